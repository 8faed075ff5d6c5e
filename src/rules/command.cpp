#include "rules/command.h"

#include <algorithm>

namespace adjutant {

const Declaration* find_declaration(const Declarations& declarations, std::string_view word) {
  const auto found = std::ranges::find_if(
      declarations, [&](const Declaration& one) { return same_keyword(one.word, word); });
  return found == declarations.end() ? nullptr : &*found;
}

std::string usage_of(const Declaration& declaration) {
  Words parts{std::string(declaration.word)};
  for (const Parameter& parameter : declaration.parameters) {
    const std::string part =
        fmt::format("{}{}{}{}", parameter.keyword, parameter.keyword.empty() ? "" : " ",
                    parameter.label, parameter.repeats() ? "…" : "");
    parts.push_back(parameter.is_required() ? part : fmt::format("[{}]", part));
  }
  if (!declaration.rolls.empty()) parts.emplace_back("[roll N]");
  return joined(parts);
}

}  // namespace adjutant

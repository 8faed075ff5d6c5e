#include "formats/import/mapper_notes.h"

#include <fmt/format.h>

namespace adjutant {

void MapperNotes::report(SourceText& source) const {
  constexpr std::size_t most_named = 20;
  for (const auto& [what, cases] : cases_) {
    Words names;
    for (const auto& [at, name] : cases) {
      if (names.size() == most_named) break;
      names.push_back(fmt::format("{} (line {})", name, source.line_at(at)));
    }
    if (cases.size() > most_named) {
      names.push_back(with_commas(cases.size() - most_named) + " more");
    }
    source.warning(cases.begin()->first, fmt::format("{}: {}.", what, listed(names)));
  }
}

}  // namespace adjutant

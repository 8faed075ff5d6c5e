#include "model/ids.h"

#include <algorithm>
#include <array>

#include <fmt/format.h>

#include "text/unicode.h"
#include "text/words.h"

namespace adjutant {
namespace {

constexpr bool is_ascii_of_id(char byte) {
  return (byte >= '0' && byte <= '9') || (byte >= 'A' && byte <= 'Z') ||
         (byte >= 'a' && byte <= 'z') || byte == '.' || byte == '-' || byte == '_' || byte == '/';
}

}  // namespace

bool is_reserved(std::string_view word) {
  constexpr auto reserved =
      std::to_array<std::string_view>({"on", "roll", "out", "except", "near", "to"});
  return std::ranges::any_of(reserved, [&](std::string_view other) {
    return word.size() == other.size() && same_keyword(word, other);
  });
}

bool is_id(std::string_view text) {
  if (text.empty() || is_reserved(text)) return false;
  if (std::ranges::all_of(text, [](char byte) { return is_ascii_of_id(byte); })) return true;
  while (!text.empty()) {
    const Character next = first_character(text);
    if (!is_ascii_of_id(text.front()) && !is_letter_or_digit(next.code)) return false;
    text.remove_prefix(next.size);
  }
  return true;
}

std::string why_not_an_id(std::string_view text) {
  if (is_reserved(text)) {
    return fmt::format("{} cannot be an id, because commands use that word. Choose another.",
                       excerpt(text));
  }
  const std::string example = id_from_name(text);
  return fmt::format("{} cannot be an id: use only letters, digits and . - _ /{}", excerpt(text),
                     is_id(example) ? ", as in " + excerpt(example) + "." : "");
}

std::string id_from_name(std::string_view name) {
  std::string id;
  bool gap = false;
  constexpr std::size_t long_enough = 100;
  while (!name.empty() && id.size() < long_enough) {
    const Character next = first_character(name);
    name.remove_prefix(next.size);
    if (is_letter_or_digit(next.code)) {
      if (gap && !id.empty()) id += '-';
      append_character(id, next.code);
      gap = false;
    } else if (next.code != '\'' && next.code != U'’') {
      gap = true;
    }
  }
  return id;
}

}  // namespace adjutant

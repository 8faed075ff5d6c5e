#include "formats/table/cell_text.h"

#include <algorithm>

#include "formats/listing/counts.h"

namespace adjutant::listing {

std::string without_decimals(std::string text) {
  for (const std::string_view zeros : {".0", ",0", ".00", ",00"}) {
    const std::size_t size = text.size() - std::min(zeros.size(), text.size());
    if (text.ends_with(zeros) && whole_number(text.substr(0, size))) text.resize(size);
  }
  return text;
}

bool is_a_dash(std::string_view text) {
  return text.find_first_not_of("-:") == nowhere || text == "–" || text == "—" || text == "n/a";
}

std::string letters_of(std::size_t column) {
  std::string letters;
  for (++column; column > 0; column = (column - 1) / 26) {
    letters.insert(letters.begin(), static_cast<char>('A' + ((column - 1) % 26)));
  }
  return letters;
}

void add_remarks(const std::string& text, Words& remarks) {
  const std::size_t end = text.find_first_of(";,");
  if (end == nowhere) return remarks.push_back(text);
  const Tokens first = tokens_of(text.substr(0, std::min<std::size_t>(end, 100)));
  const Tokens second = tokens_of(text.substr(end + 1, 100));
  const bool are_two =
      (text[end] == ';' && has_a_count(first)) || (has_a_count(second) && has(second, "is|are"));
  if (!are_two) return remarks.push_back(text);
  remarks.push_back(text.substr(0, end));
  remarks.push_back(text.substr(end + 1));
}

std::string as_typed(const Cell& cell) {
  std::string text = plain(cell.text);
  std::erase(text, '*');
  return without_decimals(std::string(trimmed(text)));
}

}  // namespace adjutant::listing

#include "formats/import/listing_lines.h"

#include <algorithm>
#include <utility>

#include "formats/import/listing_forms.h"
#include "formats/import/phrases.h"
#include "text/unicode.h"

namespace adjutant::importing {
namespace {

// With those of Word's own fonts, which it pastes as private characters.
constexpr std::u32string_view bullets =
    U"-*•–—‣◦▪▫■□●○·⁃➢►\u2010\u2011\u2212\uF0B7\uF0A7\uF0D8\uF076\uF0FC";

std::size_t take_indent(std::string_view& text) {
  std::size_t columns = 0;
  while (!text.empty()) {
    const Character next = first_character(text);
    if (!is_space(next.code) && !is_control(next.code)) break;
    columns += next.code == '\t' ? 4 : width_of(text.substr(0, next.size));
    text.remove_prefix(next.size);
  }
  return columns;
}

std::string_view after_bullet(std::string_view text) {
  if (text.starts_with("o\t") || text.starts_with("o  ") || text.starts_with("§\t")) {
    return text.substr(first_character(text).size);  // Word's second and third levels
  }
  const Character first = first_character(text);
  const std::string_view rest = text.substr(first.size);
  const bool is_bullet = bullets.find(first.code) != std::u32string_view::npos;
  return is_bullet && !trimmed(rest).empty() ? rest : text;
}

// A comma left after the last stand of one unit must not swallow the next unit.
bool runs_into(std::string_view last, const Line& next) {
  const auto heading = heading_of(next.text);
  if (!heading || heading->name.empty()) return true;
  return last.find(':') == std::string_view::npos && (heading_of(last) || !opening_count(last));
}

}  // namespace

std::size_t Line::place_of(std::string_view part) const {
  const auto offset = static_cast<std::size_t>(part.data() - text.data());
  return std::prev(
             std::ranges::upper_bound(starts, offset, {}, [](auto start) { return start.first; }))
      ->second;
}

std::optional<Line> Lines::next_typed() {
  while (at_ < source_.size()) {
    // Word ends a line within a paragraph with a vertical tab.
    const std::size_t end = std::min(source_.find_first_of("\n\r\v\f", at_), source_.size());
    std::string_view text = source_.substr(at_, end - at_);
    at_ = end + 1;
    const std::size_t indent = take_indent(text);
    if (text.empty()) continue;
    Line line{
        .text = plain(after_bullet(text)), .indent = indent, .starts = {{0, end - text.size()}}};
    if (!line.text.empty()) return line;
  }
  return std::nullopt;
}

std::optional<Line> Lines::next() {
  std::optional<Line> line = ahead_ ? std::exchange(ahead_, std::nullopt) : next_typed();
  while (line && line->text.ends_with(',')) {
    std::optional<Line> more = next_typed();
    if (!more ||
        !runs_into(std::string_view(line->text).substr(line->starts.back().first), *more)) {
      ahead_ = std::move(more);
      break;
    }
    line->text += ' ';
    line->starts.emplace_back(line->text.size(), more->starts.front().second);
    line->text += more->text;
  }
  return line;
}

}  // namespace adjutant::importing

#include "formats/import/phrases.h"

#include <algorithm>
#include <array>
#include <utility>

#include <fmt/format.h>

#include "text/unicode.h"

namespace adjutant::importing {
namespace {

bool is_among(char32_t code, std::u32string_view codes) {
  return codes.find(code) != std::u32string_view::npos;
}

char32_t as_typed(char32_t code) {
  if (code >= U'！' && code <= U'～') return code - U'！' + '!';  // full-width ASCII
  if (is_among(code, U"‘’‚′")) return '\'';
  if (is_among(code, U"“”„″")) return '"';
  return is_among(code, U"\u2010\u2011\u2212\x1E") ? '-' : code;
}

bool is_in_a_word(std::string_view text, std::size_t at) {
  if (at >= text.size()) return false;
  const auto byte = static_cast<unsigned char>(text[at]);
  return byte >= 0x80 || is_letter_or_digit(byte);
}

bool is_letter_at(std::string_view text, std::size_t at) {
  return at < text.size() && text[at] >= 'a' && text[at] <= 'z';
}

// The dot in "h.q." and the apostrophe in "king's" part no words.
bool is_inside_a_word(std::string_view word, std::string_view rest) {
  if (word.empty() || !is_letter_at(word, word.size() - 1) || !is_letter_at(rest, 1)) return false;
  return rest.front() == '\'' || (rest.front() == '.' && word.size() < 3 && !is_in_a_word(rest, 2));
}

bool skip(std::string_view& text, std::initializer_list<std::string_view> starts) {
  const auto* found =
      std::ranges::find_if(starts, [&](std::string_view start) { return opens_with(text, start); });
  if (found == starts.end()) return false;
  text.remove_prefix(found->size());
  return true;
}

std::optional<int> take_number(std::string_view& text) {
  constexpr auto names =
      std::to_array<std::string_view>({"one", "two", "three", "four", "five", "six", "seven",
                                       "eight", "nine", "ten", "eleven", "twelve"});
  for (std::size_t i = 0; i < names.size(); ++i) {
    if (skip(text, {names[i]})) return static_cast<int>(i) + 1;
  }
  if (skip(text, {"l"})) return 1;
  const std::string_view digits = text.substr(0, text.substr(0, 3).find_first_not_of("0123456789"));
  const auto number = whole_number(digits);
  if (!number || *number > 99) return std::nullopt;
  text.remove_prefix(digits.size());
  return number;
}

bool ends_a_count(std::string_view text) {
  return text.empty() || text.front() == ' ';
}

bool take_times(std::string_view& text) {
  std::string_view after = text;
  if (!skip(after, {"x", " x", "×", " ×"}) || !ends_a_count(after)) return false;
  text = after;
  return true;
}

// The other end of a range.
std::optional<int> take_range(std::string_view& text) {
  std::string_view after = text;
  if (!skip(after, {"-", "–", "—", " - ", " – ", " — ", " to "})) return std::nullopt;
  const auto other = take_number(after);
  take_times(after);
  if (!other || !ends_a_count(after)) return std::nullopt;
  text = after;
  return other;
}

std::optional<Count> any_count(std::string_view text) {
  std::string_view rest = text;
  const auto number = take_number(rest);
  if (!number) return std::nullopt;
  Count count{.number = *number};
  if (const auto other = take_range(rest)) {
    count.number = std::min(*number, *other);
    count.warning = fmt::format("{} is a range, so the lower number, {}, was taken.",
                                excerpt(text.substr(0, text.size() - rest.size())), count.number);
  } else {
    count.is_bare = !take_times(rest) && text.front() != 'l' && text.size() - rest.size() <= 2;
    if (opens_with(text, "l")) count.warning = "The letter l was read as the number 1.";
  }
  if (!ends_a_count(rest)) return std::nullopt;
  skip(rest, {" - ", " – ", " — ", " "});
  count.rest = rest;
  return count;
}

}  // namespace

std::string plain(std::string_view text) {
  std::string result;
  bool gap = false;
  while (!text.empty()) {
    const Character next = first_character(text);
    text.remove_prefix(next.size);
    const char32_t code = next.code >= ' ' && next.code < 0x7F ? next.code : as_typed(next.code);
    if (code == U'\u00AD') continue;  // a soft hyphen
    if (is_space(code) || is_control(code)) {
      gap = !result.empty();
      continue;
    }
    if (std::exchange(gap, false)) result += ' ';
    append_character(result, code);
  }
  return result;
}

Words words_of(std::string_view text) {
  constexpr std::size_t longest = 2'000;
  std::size_t size = std::min(text.size(), longest);
  while (size > 0 && size < text.size() && (text[size] & 0xC0) == 0x80) --size;
  const std::string lower = folded(text.substr(0, size));
  Words words(1);
  for (std::string_view rest = lower; !rest.empty();) {
    const Character next = first_character(rest);
    if (is_letter_or_digit(next.code)) {
      words.back() += rest.substr(0, next.size);
    } else if (!words.back().empty() && !is_inside_a_word(words.back(), rest)) {
      words.emplace_back();
    }
    rest.remove_prefix(next.size);
  }
  if (words.back().empty()) words.pop_back();
  return words;
}

bool opens_with(std::string_view text, std::string_view start) {
  return std::ranges::equal(text.substr(0, start.size()), start, {}, [](char letter) {
    return letter >= 'A' && letter <= 'Z' ? static_cast<char>(letter - 'A' + 'a') : letter;
  });
}

bool is_word_at(std::string_view text, std::size_t at, std::string_view word) {
  return (at == 0 || !is_in_a_word(text, at - 1)) && opens_with(text.substr(at), word) &&
         !is_in_a_word(text, at + word.size());
}

std::string_view without_joints(std::string_view text) {
  text.remove_prefix(std::min(text.find_first_not_of(" ,;:"), text.size()));
  return text.substr(0, text.find_last_not_of(" ,;:") + 1);
}

std::optional<Count> opening_count(std::string_view text) {
  auto count = any_count(text);
  return count && !count->rest.empty() ? count : std::nullopt;
}

std::optional<Count> lone_count(std::string_view text) {
  auto count = any_count(text);
  return count && count->rest.empty() ? count : std::nullopt;
}

}  // namespace adjutant::importing

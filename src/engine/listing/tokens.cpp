// Parting a line into tokens. "2x25pdr" is 2, x, 25 and pdr; "H.Q." and "King's" are one word each.
#include <algorithm>
#include <utility>

#include "engine/listing/phrase.h"
#include "text/unicode.h"

namespace adjutant::listing {
namespace {

using Type = Token::Type;

bool is_among(char32_t code, std::u32string_view codes) {
  return codes.find(code) != std::u32string_view::npos;
}

char32_t as_typed(char32_t code) {
  if (code >= U'！' && code <= U'～') return code - U'！' + '!';  // full-width ASCII
  if (is_among(code, U"‘’‚′")) return '\'';
  if (is_among(code, U"“”„″")) return '"';
  return is_among(code, U"\u2010\u2011\u2212\x1E") ? '-' : code;
}

bool is_digit_at(std::string_view text, std::size_t at) {
  return at < text.size() && text[at] >= '0' && text[at] <= '9';
}

// Zero if no letter is there.
std::size_t size_of_letter(std::string_view text, std::size_t at) {
  if (at >= text.size() || is_digit_at(text, at)) return 0;
  const Character next = first_character(text.substr(at));
  return is_letter_or_digit(next.code) && !is_raised_figure(next.code) ? next.size : 0;
}

std::size_t length_of_number(std::string_view text) {
  std::size_t end = 0;
  while (is_digit_at(text, end)) ++end;
  if (!is_digit_at(text, end + 1)) return end;
  std::size_t longer = end + 1;
  while (is_digit_at(text, longer)) ++longer;
  // A comma is a decimal point only in a calibre, such as 7,5 cm.
  const std::string_view after = text.substr(longer);
  const bool is_decimal = text[end] == ',' && (after.starts_with("cm") || after.starts_with(" cm"));
  return text[end] == '.' || is_decimal ? longer : end;
}

std::size_t length_of_word(std::string_view text) {
  std::size_t end = 0;
  for (std::size_t letters = 0;;) {
    if (const std::size_t size = size_of_letter(text, end); size > 0) {
      end += size;
      ++letters;
      continue;
    }
    const std::string_view rest = text.substr(end);
    const bool goes_on = size_of_letter(rest, 1) > 0;
    const bool is_an_initial = letters == 1 && rest.starts_with('.');
    if (is_an_initial && !goes_on && end > 2) return end + 1;
    if (!goes_on) return end;
    const bool is_within_word = rest[0] == '\'' || (is_an_initial && size_of_letter(rest, 2) == 0);
    if (!is_within_word) return end;
    ++end;
    letters = 0;
  }
}

// "PzIIIG" and "IVH" end in the letter of their model, which is a word of its own.
std::size_t without_model_letter(std::string_view word) {
  const std::string_view stem = word.substr(0, word.size() - 1);
  const std::size_t numeral = stem.find_last_not_of("IV") + 1;
  const bool has_one = stem.size() >= numeral + 2 && (numeral == 0 || stem[numeral - 1] >= 'a') &&
                       std::string_view("ABCDEFGHJLMN").find(word.back()) != nowhere;
  return has_one ? stem.size() : word.size();
}

// Quotes keep a text whole only where the listing that we write puts them: round a name that is
// followed by its kind or level, and round a value. Zero for any others.
std::size_t length_of_quoted(std::string_view text, const Tokens& before) {
  std::size_t end = 1;
  while ((end = text.find('"', end)) != nowhere && text.substr(end).starts_with(R"("")")) end += 2;
  if (end == nowhere) return 0;
  const std::string_view after = text.substr(++end);
  const bool is_a_value = !before.empty() && before.back().word == ":" &&
                          (after.empty() || after.starts_with(',') || after.starts_with(')'));
  return is_a_value || after.starts_with(" (kind:") || after.starts_with(" (level:") ? end : 0;
}

Token next_word(std::string_view text, bool follows_a_number) {
  const bool is_times = follows_a_number && (text[0] == 'x' || text[0] == 'X');
  const std::string_view word = text.substr(0, is_times ? 1 : length_of_word(text));
  Token token{.typed = std::string(word.substr(0, without_model_letter(word)))};
  token.word = unaccented(token.typed);
  std::erase_if(token.word, [](char letter) { return letter == '.' || letter == '\''; });
  return token;
}

Token next_token(std::string_view text, const Tokens& before, bool is_joined) {
  if (const std::size_t length = text[0] == '"' && !is_joined ? length_of_quoted(text, before) : 0;
      length > 0) {
    Token token{.type = Type::quoted, .typed = std::string(text.substr(0, length))};
    for (std::size_t at = 1; at + 1 < length; at += text[at] == '"' ? 2 : 1) token.word += text[at];
    return token;
  }
  if (is_digit_at(text, 0)) {
    Token token{.type = Type::number, .typed = std::string(text.substr(0, length_of_number(text)))};
    token.word = token.typed;
    std::ranges::replace(token.word, ',', '.');
    return token;
  }
  if ((!is_joined || before.back().word == "(") &&
      (text.starts_with("w/") || text.starts_with("W/"))) {
    const bool is_without = text.substr(2, 2) == "o " || text.substr(2, 2) == "O ";
    return {.typed = std::string(text.substr(0, is_without ? 3 : 2)),
            .word = is_without ? "without" : "with"};
  }
  if (size_of_letter(text, 0) > 0)
    return next_word(text, is_joined && !before.empty() && before.back().is(Type::number));
  if (text.starts_with("->") || text.starts_with("=>") || text.starts_with("<-"))
    return {.type = Type::mark, .typed = std::string(text.substr(0, 2)), .word = "-"};
  const Character mark = first_character(text);
  Token token{.type = Type::mark, .typed = std::string(text.substr(0, mark.size))};
  token.word = is_among(mark.code, U"–—―→") ? "-" : token.typed;
  if (mark.code == U'×') token = {.typed = token.typed, .word = "x"};
  return token;
}

std::string_view measure_in(Phrase phrase) {
  if (opens(phrase, "pdr|pdrs|pounder|pounders|pr|prs|lb|lbs|lbr|lber|pder")) return "pdr";
  if (opens(phrase, "inch|inches") || (opens(phrase, "in|ins|\"") && phrase[0].is_joined) ||
      opens(phrase, "in mortar|in mortars|in gun|in guns|in howitzer|in howitzers")) {
    return "inch";
  }
  if (opens(phrase, "cal|calibre|caliber")) return "cal";
  if (opens(phrase, "ton|tons|tonner|tonners")) return "ton";
  if (opens(phrase, "mm|mms")) return "mm";
  return opens(phrase, "cm|cwt") ? std::string_view(phrase[0].word) : "";
}

// What follows a number may make it an ordinal or a calibre.
void read_suffixes(Tokens& tokens) {
  Tokens read;
  read.reserve(tokens.size());
  for (std::size_t at = 0; at < tokens.size(); ++at) {
    const bool follows_number = !read.empty() && read.back().is(Type::number);
    const Phrase rest = Phrase(tokens).subspan(at);
    const bool is_hyphen = rest[0].word == "-" && rest[0].is_joined && rest.size() > 1;
    const std::string measure(follows_number ? measure_in(rest.subspan(is_hyphen ? 1 : 0)) : "");
    // Command Decision writes a gun as its bore and its length: 75L48.
    if (follows_number && rest[0].is_joined && rest[0].typed == "L" && rest.size() > 1 &&
        rest[1].is_joined && rest[1].is(Type::number)) {
      Token& token = read.emplace_back(std::move(tokens[at]));
      token.typed += tokens[++at].typed;
      token.type = Type::measure;
      token.word = "mm";
    } else if (!measure.empty()) {
      Token& token = read.emplace_back(std::move(tokens[at]));
      if (is_hyphen) token.typed += tokens[++at].typed;
      token.type = Type::measure;
      token.word = measure;
    } else if (follows_number && rest[0].is_joined &&
               (opens(rest, "st|nd|rd|th|er|re|ere|eme|°|º|ª") || rest[0].typed == "d" ||
                rest[0].typed == "e" ||
                (rest[0].typed == "a" &&
                 opens(rest.subspan(1), "compagnia|batteria|cp|companhia")) ||
                (rest[0].typed == "E" && read.back().word.size() < 4 && rest.size() > 1 &&
                 !rest[1].is_joined))) {
      read.back().type = Type::ordinal;
      read.back().typed += rest[0].typed;
    } else {
      read.push_back(std::move(tokens[at]));
    }
  }
  tokens = std::move(read);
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

Tokens tokens_of(std::string_view text, std::size_t at) {
  const std::string whole = plain(text);
  Tokens tokens;
  int depth = 0;
  bool is_joined = false;
  for (std::string_view rest = whole; !rest.empty();) {
    if (rest.front() == ' ') {
      rest.remove_prefix(1);
      is_joined = false;
      continue;
    }
    Token token = next_token(rest, tokens, is_joined);
    const char first = rest.front();
    rest.remove_prefix(token.typed.size());
    if (first == '(' || first == '[' || first == '{') ++depth;
    token.depth = depth;
    if (first == ')' || first == ']' || first == '}') depth = std::max(depth - 1, 0);
    token.is_joined = std::exchange(is_joined, true);
    token.at = at;
    tokens.push_back(std::move(token));
  }
  read_suffixes(tokens);
  return tokens;
}

bool is_raised_figure(char32_t code) {
  return is_among(code, U"¹²³⁴⁵⁶⁷⁸⁹");
}

bool is_capitalised(const Token& token) {
  if (!token.is(Type::word)) return false;
  const std::string first = token.typed.substr(0, first_character(token.typed).size);
  return folded(first) != first;
}

}  // namespace adjutant::listing

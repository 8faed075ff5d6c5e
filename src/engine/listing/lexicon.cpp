#include "engine/listing/lexicon.h"

#include <array>

namespace adjutant::listing {

bool add_to_key(std::string& key, const Token& token) {
  if (token.is(Token::Type::quoted)) return false;
  if (token.is(Token::Type::mark)) {
    return token.word == "." || token.word == "/" || (token.word == "-" && token.is_joined);
  }
  // 251/2 is not 2512.
  const bool follows_digit = !key.empty() && key.back() >= '0' && key.back() <= '9';
  if (follows_digit && token.is(Token::Type::number)) key += '/';
  key += token.word;
  return true;
}

bool opens_a_model(Phrase phrase) {
  const std::size_t figure = phrase.size() > 2 && phrase[1].word == "-" ? 2 : 1;
  return !phrase[0].is_joined && phrase[0].word.size() == 1 && figure < phrase.size() &&
         phrase[1].is_joined && phrase[figure].is_joined && phrase[figure].is(Token::Type::number);
}

std::string singular_of(const std::string& word) {
  constexpr auto endings =
      std::to_array<std::pair<std::string_view, std::string_view>>({{"ies", "y"},
                                                                    {"ches", "ch"},
                                                                    {"xes", "x"},
                                                                    {"ss", "ss"},
                                                                    {"s", ""},
                                                                    {"ien", "ie"},
                                                                    {"ungen", "ung"},
                                                                    {"men", "man"}});
  for (const auto& [many, one] : endings) {
    if (!word.ends_with(many)) continue;
    return many == one ? "" : word.substr(0, word.size() - many.size()) + std::string(one);
  }
  return "";
}

}  // namespace adjutant::listing

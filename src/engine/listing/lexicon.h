// Names with a meaning, found however they are spaced: "Sd.Kfz. 251" is "SdKfz251", "half-track" is
// "halftracks". The longest match wins.
#pragma once

#include <map>
#include <string>
#include <utility>
#include <vector>

#include "engine/listing/phrase.h"
#include "text/words.h"

namespace adjutant::listing {

// Adds a token to the form in which spellings are compared. False if no name can go on with it.
bool add_to_key(std::string& key, const Token& token);
// The R of "cmd R35" or "cmd R-35", which makes no "cmdr".
bool opens_a_model(Phrase phrase);
// "lorries" may be "lorry". Empty if it is no plural.
std::string singular_of(const std::string& word);

template <class Meaning>
class Lexicon {
 public:
  struct Match {
    const Meaning* meaning = nullptr;
    std::size_t at = 0;
    std::size_t length = 0;  // in tokens
    bool is_plural = false;

    explicit operator bool() const { return meaning != nullptr; }
  };

  // The spellings have commas between them. "*kompanie" matches the end of a compound word. A
  // spelling that is added again takes the later meaning.
  void add(std::string_view spellings, const Meaning& meaning) {
    for (const std::string& spelling : split(spellings, ",")) {
      std::string key;
      for (const Token& token : tokens_of(spelling)) add_to_key(key, token);
      if (spelling.starts_with('*')) endings_.emplace_back(key, meaning);
      meanings_.insert_or_assign(std::move(key), meaning);
    }
  }

  // At the start of the phrase.
  [[nodiscard]] Match match(Phrase phrase) const {
    if (phrase.empty() || phrase[0].is(Token::Type::mark)) return {};
    Match longest = match_ending(phrase[0].word);
    std::string key;
    for (std::size_t i = 0; i < phrase.size() && add_to_key(key, phrase[i]); ++i) {
      if (phrase[i].is(Token::Type::mark)) continue;
      const bool is_apart = phrase[i].typed == "S" && !phrase[i].is_joined;  // as in "Coy S"
      const auto next = meanings_.lower_bound(key);
      const bool may_go_on = next != meanings_.end() && next->first.starts_with(key);
      if (may_go_on && next->first == key && (i == 0 || !opens_a_model(phrase.subspan(i)))) {
        longest = {.meaning = &next->second, .length = i + 1};
      } else if (const Meaning* one = is_apart ? nullptr : plural(key)) {
        longest = {.meaning = one, .length = i + 1, .is_plural = true};
      }
      if (!may_go_on) break;
    }
    return longest;
  }

  // From left to right, none within another.
  [[nodiscard]] std::vector<Match> all_in(Phrase phrase) const {
    std::vector<Match> found;
    for (std::size_t at = 0; at < phrase.size();) {
      Match one = match(phrase.subspan(at));
      one.at = at;
      at += one ? one.length : 1;
      if (one) found.push_back(one);
    }
    return found;
  }

  // Null, and nothing is taken, if the phrase opens with none.
  const Meaning* take(Phrase& phrase) const {
    const Match found = match(phrase);
    phrase = phrase.subspan(found.length);
    if (found && !phrase.empty() && phrase[0].word == ".") phrase = phrase.subspan(1);
    return found.meaning;
  }

 private:
  [[nodiscard]] const Meaning* plural(const std::string& key) const {
    if (key.size() < 3 || !(key.ends_with('s') || key.ends_with("en"))) return nullptr;
    auto found = meanings_.find(singular_of(key));
    if (found == meanings_.end() && key.ends_with('s')) {
      found = meanings_.find(key.substr(0, key.size() - 1));
    }
    return found == meanings_.end() ? nullptr : &found->second;
  }

  [[nodiscard]] Match match_ending(const std::string& word) const {
    constexpr std::size_t shortest_compound = 6;
    if (word.size() < shortest_compound || endings_.empty()) return {};
    const std::string one = singular_of(word);
    for (const auto& [ending, meaning] : endings_) {
      if (word.ends_with(ending) || one.ends_with(ending)) {
        return {.meaning = &meaning, .length = 1, .is_plural = !word.ends_with(ending)};
      }
    }
    return {};
  }

  std::map<std::string, Meaning> meanings_;
  std::vector<std::pair<std::string, Meaning>> endings_;
};

}  // namespace adjutant::listing

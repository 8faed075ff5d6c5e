#include "engine/listing/likeness.h"

#include <algorithm>

#include "engine/listing/lexicon.h"
#include "engine/listing/unit_names.h"

namespace adjutant::listing {
namespace {

constexpr int same = 4;
constexpr int shortened = 3;
constexpr int contracted = 1;

// "Schtz" is "Schützen".
bool is_contraction(std::string_view few, std::string_view all) {
  if (few.size() < 2 || few[0] != all[0]) return false;
  for (const char letter : all) {
    if (!few.empty() && few[0] == letter) few.remove_prefix(1);
  }
  return few.empty();
}

int points_for(const std::string& word, const Words& name, std::string_view initials) {
  if (std::ranges::count(name, word) > 0) return same;
  if (word[0] < 'a') return 0;  // a number is itself or nothing
  int points = word.size() > 1 && initials.find(word) != nowhere ? shortened : 0;
  for (const std::string& own : name) {
    const bool begins_it =
        std::min(word.size(), own.size()) > 2 && (own.starts_with(word) || word.starts_with(own));
    if (begins_it || (word.size() > 5 && own.ends_with(word))) points = shortened;
    if (is_contraction(word, own)) points = std::max(points, contracted);
  }
  return points;
}

Likeness likeness_of(const Words& words, Entry& entry) {
  const Tokens tokens =
      tokens_of(entry.rank == Rank::stand ? entry.name + ' ' + entry.parent->name : entry.name);
  const Words name = standard_words(tokens);
  std::string initials;
  for (const Token& token : tokens) {
    if (token.is(Token::Type::word) && token.depth == 0) initials += token.word[0];
  }
  Likeness likeness{.entry = &entry, .is_whole = true};
  for (const std::string& word : words) {
    int points = points_for(word, name, initials);
    // "The Durham battalion" need not have that word in its name, and the word tells little.
    if (rank_called(tokens_of(word)) != Rank::unnamed)
      points = points > 0 || word == word_of(entry.rank) ? contracted : 0;
    likeness.points += points;
    likeness.is_whole &= points > 0;
  }
  return likeness;
}

}  // namespace

std::vector<Likeness> by_likeness(Phrase words, const Entries& candidates) {
  constexpr std::size_t most_compared = 300;  // so that a long listing is read in linear time
  Words wanted = standard_words(words);
  std::erase(wanted, "s");
  std::vector<Likeness> found;
  if (candidates.size() > most_compared) return found;
  for (Entry* entry : candidates) {
    if (const Likeness one = likeness_of(wanted, *entry); one.points > 0) found.push_back(one);
  }
  std::ranges::stable_sort(found, std::greater(),
                           [](const Likeness& one) { return std::pair(one.is_whole, one.points); });
  return found;
}

Entry* only_one_like(Phrase words, const Entries& candidates) {
  const std::vector<Likeness> found = by_likeness(words, candidates);
  if (found.empty() || !found[0].is_whole) return nullptr;
  const auto is_a_rival = [&](const Likeness& one) {
    return one.is_whole && one.points == found[0].points && !one.entry->is_within(*found[0].entry);
  };
  return std::ranges::any_of(found, is_a_rival) ? nullptr : found[0].entry;
}

}  // namespace adjutant::listing

#include "games/cdbob/orbat/own_words/cast.h"

#include <algorithm>
#include <functional>
#include <set>

#include "engine/listing/unit_names.h"
#include "games/cdbob/orbat/listing/artillery.h"
#include "games/cdbob/orbat/listing/phrasing.h"

namespace adjutant::cdbob {
namespace {

using listing::Entries;
using listing::Entry;
using listing::Phrase;
using listing::Rank;
using listing::Token;
using listing::Tokens;
using Extent = Grant::Extent;

constexpr std::string_view small_words =
    "the|a|an|of|in|on|at|to|from|can|may|will|must|be|is|are|only|also|just|s|'|its|his|her|their|"
    "your|our|own|any|all|each|every|either|both|one|two|three|four|five|six|other|others|else|"
    "stand|stands|he|she|they|it|them|these|those|this|that|who|down|up|too|as well|or|more|"
    "same|whole|entire|full|together|once|time|single|lot|everything|anything|included|target|"
    "owning|parent|off table|off board|off map|table|side|sides|unit|d 10|usual|normal|roll|less|"
    "1 or both|1 or 2|mike|uncle|indirect|indirectly|fire|alone|himself|herself";
constexpr std::string_view own = "own|its|his|their|owning|parent";
constexpr std::string_view a_battery = "battery|bty|btry|troop";
constexpr std::string_view artillery = "gun|guns|artillery|arty|batteries|btys|btrys|tube|tubes";

// A 10.5cm is "the 105", an 8cm "the 81" and a 76.2mm "the 76".
void add_calibres(Phrase name, Words& words) {
  for (std::size_t at = 0; at < name.size(); ++at) {
    if (!name[at].is(Token::Type::number)) continue;
    std::string figures = name[at].word;
    const std::size_t point = figures.find('.');
    if (at + 1 == name.size() || name[at + 1].word != "cm") {
      words.push_back(figures.substr(0, point));
    } else {
      std::erase(figures, '.');
      words.push_back(point == listing::nowhere ? figures + (figures == "8" ? "1" : "0") : figures);
    }
  }
}

bool is_like(const std::string& word, const std::string& name) {
  constexpr std::size_t shortest = 4;
  if (word == name || word == name + 's' || listing::singular_of(word) == name) return true;
  return word[0] >= 'a' && std::min(word.size(), name.size()) >= shortest &&
         (name.find(word) != listing::nowhere || word.starts_with(name));
}

Tokens without(Phrase words, std::initializer_list<std::string_view> lists) {
  Tokens kept;
  while (!words.empty()) {
    const bool is_a_letter = words[0].typed == "A" && words.size() > 1 &&
                             listing::rank_called(words.subspan(1, 1)) != Rank::unnamed;
    if (!is_a_letter && std::ranges::any_of(lists, [&](auto list) { return take(words, list); }))
      continue;
    if (!words[0].is(Token::Type::measure) && words[0].typed != "CO" && words[0].typed != "COs")
      kept.push_back(words[0]);
    words = words.subspan(1);
  }
  return kept;
}

// "battalion" or "regimental", if that is all that the words say.
Rank level_in(Phrase words) {
  const listing::UnitName unit = listing::read_unit_name(words);
  const Tokens others = without(words, {"infantry|rifle|inf"});
  return words_in(others) == 1 ? std::max(unit.rank, unit.of) : Rank::unnamed;
}

int depth_of(const Entry& entry) {
  return entry.parent == nullptr ? 0 : 1 + depth_of(*entry.parent);
}

// Does nothing if it would leave none.
template <class Test>
void prefer(Entries& entries, Test is_wanted) {
  if (std::ranges::any_of(entries, is_wanted))
    std::erase_if(entries, [&](Entry* one) { return !is_wanted(one); });
}

void keep_the_senior(Entries& commanders) {
  prefer(commanders, [](Entry* one) { return is_formation(one->parent->rank); });
  prefer(commanders, [](Entry* one) { return !is_artillery_unit(*one->parent); });
  const auto rank = [](const Entry* one) { return std::pair(one->parent->rank, -depth_of(*one)); };
  const auto highest = rank(std::ranges::max(commanders, {}, rank));
  commanders = {*std::ranges::find(commanders, highest, rank)};
}

// `name` is what the words say besides what sort of caller he is.
bool is_any_of_the_unit(Phrase words, Phrase name, bool is_own) {
  return words_in(name) == 0 ||
         (level_in(name) == Rank::battalion && (is_own || has(words, "any")));
}

std::optional<Extent> extent_in(Phrase words, bool names_guns) {
  const bool has_a_formation =
      is_formation(listing::read_unit_name(words).rank) || has(words, "group|mike|regimental");
  if (has(words, "all|both|every|everything|anything|lot|together|the two|more|uncle|one or two") &&
      !has(words, "whole|regiment|regt|groupe"))
    return Extent::all;
  if (has(words, a_battery) || has(words, "either|own gun")) return Extent::battery;
  if (has_a_formation && !names_guns) return Extent::regiment;
  return std::nullopt;
}

}  // namespace

Cast::Cast(Entry& side, const listing::Desk& desk)
    : side_(side), desk_(desk), directory_(side), park_(side, directory_, desk) {
  park_.count_guns();
  for (Entry* entry : all_in(side)) {
    if (entry->rank >= Rank::stand && entry != &side) learn(*entry);
    if (is_an_observer(*entry)) observers_.push_back(entry);
    if (is_a_command_stand(*entry)) commanders_.push_back(entry);
    if (is_a_battery(*entry)) batteries_.push_back(entry);
  }
}

// An officer's name is often a comment, and a battery goes by its guns and its regiment too.
void Cast::learn(Entry& entry) {
  constexpr std::size_t longest_name = 40;
  std::string name = entry.name;
  for (const Entry& child : entry.children) {
    if ((child.rank == Rank::note && child.name.size() < longest_name) ||
        (entry.rank == Rank::battery && is_a_gun(child)))
      name += ' ' + child.name;
  }
  if (const Entry* regiment = is_a_battery(entry) ? park_.regiment_of(entry) : nullptr)
    name += ' ' + regiment->name;
  if (is_formation(entry.rank) && entry.id.size() > 2 && entry.id[0] >= 'A') name += ' ' + entry.id;
  if (!entry.get("support").empty()) name += " general support gs corps heavy";
  const Tokens tokens = listing::tokens_of(name + ' ' + std::string(entry.get("arm")));
  Words& words = names_[&entry] = listing::standard_words(tokens);
  add_calibres(tokens, words);
}

// Gives the words that name no nation.
Tokens Cast::narrow_by_nation(Found& found, Phrase words) const {
  Tokens name;
  while (!words.empty()) {
    const std::string nation = desk_.take_nation(words);
    if (nation.empty()) {
      name.push_back(words[0]);
      words = words.subspan(1);
      continue;
    }
    std::erase_if(found.entries, [&](Entry* one) { return one->inherited("nation") != nation; });
    found.fit += found.entries.empty() ? -2 : 2;
  }
  return name;
}

bool Cast::goes_by_all(const Entry& entry, const Words& words) const {
  return std::ranges::all_of(words, [&](const std::string& word) {
    return std::ranges::any_of(names_.at(&entry), std::bind_front(is_like, word));
  });
}

void Cast::narrow(Found& found, Phrase words) const {
  const Tokens name = narrow_by_nation(found, words);
  const Words all = listing::standard_words(name);
  // "2nd Bn" is not the 2nd Company of the 1st Battalion.
  prefer(found.entries, [&](const Entry* entry) {
    while (entry != &side_ && !goes_by_all(*entry, all)) entry = entry->parent;
    return entry != &side_;
  });
  for (const std::string& word : all) {
    // The nearer the name that has the word, the better it fits.
    const auto steps = [&](const Entry* entry) {
      int count = 0;
      for (; entry != &side_; entry = entry->parent, ++count) {
        if (goes_by_all(*entry, {word})) return count;
      }
      return -1;
    };
    const bool fits = std::ranges::any_of(found.entries, [&](auto one) { return steps(one) >= 0; });
    const bool is_a_unit_word =
        word != "corps" && listing::rank_called(listing::tokens_of(word)) != Rank::unnamed;
    // A word that fits nothing may be only the sentence's, but a number is a name.
    if (!is_a_unit_word && fits) found.fit += word[0] < 'a' ? 2 : 1;
    if (!fits && word[0] < 'a') found.fit -= 2;
    prefer(found.entries, [&](const Entry* one) { return steps(one) >= 0; });
    if (!is_a_unit_word && (word[0] >= 'a' || listing::read_unit_name(name).rank == Rank::unnamed))
      prefer(found.entries, [&](const Entry* one) { return steps(one) == 0; });
  }
}

bool Cast::is_a_people(Phrase name) const {
  return !desk_.take_nation(name).empty() && name.empty();
}

Cast::Found Cast::callers_in(Phrase words) const {
  const bool observes = has(words, an_observer);
  const bool commands = !observes && names_a_caller(words);
  Found found{.entries = observes ? observers_ : commanders_, .is_own = has(words, own)};
  if (!observes && !commands) {
    std::ranges::copy_if(observers_, std::back_inserter(found.entries),
                         [](const Entry* one) { return !is_a_command_stand(*one); });
  }
  const Tokens name = without(words, {an_observer, a_commander, "forward", small_words});
  const Rank level = level_in(name);
  const bool are_several =
      has(words,
          "cos|any|all|every|each|either|anyone|anybody|everyone|everybody|others|stands|cmds|"
          "comds|cmdrs|commands|commanders|ocs|hqs|officers|leaders");
  found.is_any_command = commands && is_any_of_the_unit(words, name, found.is_own) &&
                         (are_several || has(words, "cmd|command"));
  if (level == Rank::unnamed || observes) narrow(found, name);
  // One side may have FOOs, and the other an OP.
  const auto goes_by_the_word = [&](const Entry* one) {
    return has(words, "foo|foos") == has(listing::tokens_of(one->name), "foo|foos");
  };
  if (observes && std::ranges::any_of(found.entries, goes_by_the_word)) ++found.fit;
  if (!observes && !commands && found.fit <= 0) return {.fit = found.fit};
  if (found.entries.empty() || observes || found.is_any_command) return found;
  if (has(words, "rhq"))
    prefer(found.entries, [](Entry* one) { return one->parent->rank == Rank::regiment; });
  if (level != Rank::unnamed || has(name, "company|coy")) {
    const Rank wanted = level == Rank::unnamed ? Rank::company : level;
    prefer(found.entries, [&](const Entry* one) { return one->parent->rank == wanted; });
    prefer(found.entries, [](const Entry* one) { return !is_artillery_unit(*one->parent); });
    found.is_own |= level == Rank::battery || (level != Rank::unnamed && !are_several);
  } else if (!are_several && !found.is_own && (commands || !is_a_people(name)) &&
             (commands || !is_an_observer(*found.entries[0]))) {
    keep_the_senior(found.entries);
  }
  return found;
}

Cast::Found Cast::guns_in(Phrase words) const {
  Found found{.entries = batteries_, .is_own = has(words, own)};
  Phrase counted = words;
  found.guns = has(words, "all|both") ? 0 : take_guns(counted);
  const bool counts_a_calibre =
      opens(words, "one") && counted.size() > 1 && counted[0].is(Token::Type::number);
  if (!opens(counted, a_gun) && !counts_a_calibre && !has(words, "own gun|a gun")) found.guns = 0;
  Tokens name = without(found.guns > 0 ? counted : words, {small_words, artillery});
  std::string kind = desk_.vocabulary.read_stand(words, {}).kind;
  const bool has_calibre = std::ranges::count(name, Token::Type::number, &Token::type) > 0;
  if (has_calibre || !is_a_gun({.rank = Rank::stand, .values = {{"kind", kind}}})) kind.clear();
  if (kind.empty() && (has(words, artillery) || has(words, "everything|anything"))) kind = "gun";
  const auto is_of_kind = [&](const Entry* one) { return sort_of_guns(*one) == kind; };
  if (kind == "gun") {
    prefer(found.entries, is_of_kind);
  } else if (!kind.empty()) {
    std::erase_if(found.entries, std::not_fn(is_of_kind));
    name = without(name, {"mortar|mortars|mtr|mtrs|mor|infantry|ig|igs"});
  }
  narrow(found, without(name, {"group|groupe|regimental"}));
  // "The 75" is the field gun, if an infantry gun has that calibre too.
  if (has_calibre && kind.empty() && !has(words, "infantry|ig|mortar|mortars"))
    prefer(found.entries, [](const Entry* one) { return sort_of_guns(*one) != "battalion-gun"; });
  const bool is_named =
      found.fit > 0 || (!kind.empty() && kind != "gun") ||
      (kind == "gun" && has(words, "division|brigade|side|the guns|everything|anything|every"));
  found.extent = found.guns > 0 ? Extent::guns : extent_in(words, is_named);
  if (!found.extent && !is_named && found.fit == 0 && has(words, artillery))
    found.extent = Extent::fellows;
  if (is_named && found.entries.empty()) found.fit -= 2;
  if (!is_named) found.entries.clear();
  return found;
}

Entries Cast::usual_guns_of(const Entries& callers) {
  std::set<const Entry*> homes;  // every unit that holds one of them
  std::set<std::size_t> lines;
  for (const Entry* caller : callers) {
    if (is_an_observer(*caller)) lines.insert(caller->at);
    for (const Entry* unit = caller; unit != nullptr && homes.insert(unit).second;)
      unit = unit->parent;
  }
  const auto is_theirs = [&](Entry* battery) {
    return homes.contains(battery) || homes.contains(park_.regiment_of(*battery)) ||
           lines.contains(battery->at);
  };
  Entries batteries = batteries_;
  prefer(batteries, is_theirs);
  // An observer who is listed with one battery may call the rest of its formation.
  std::set<const Entry*> formations;
  for (Entry* one : batteries) formations.insert(&one->up_to(Rank::battalion));
  batteries = batteries_;
  prefer(batteries, [&](Entry* one) { return formations.contains(&one->up_to(Rank::battalion)); });
  prefer(batteries, [](const Entry* one) { return sort_of_guns(*one) == "gun"; });
  prefer(batteries, [](const Entry* one) { return one->inherited("support").empty(); });
  return batteries;
}

Entries Cast::general_support() const {
  Entries batteries = batteries_;
  std::erase_if(batteries, [](const Entry* one) { return one->inherited("support").empty(); });
  return batteries;
}

}  // namespace adjutant::cdbob

#include "games/cdbob/orbat/listing/steps.h"

#include <algorithm>
#include <utility>

#include "engine/listing/directory.h"
#include "engine/listing/unit_names.h"

namespace adjutant::cdbob {
namespace {

using listing::nowhere;
using listing::Phrase;
using listing::Rank;
using listing::Token;

constexpr std::string_view everything =
    "all|the lot|the whole lot|everything|every gun|every battery|any combination|any combo|any "
    "mix|any "
    "number|any or all|some or "
    "all|either or both|any of them";
constexpr std::string_view before_a_roll =
    "on|at|a|an|are|and he needs|he needs|they need|it needs|and needs|and need|and you need|you "
    "need|requiring|a throw of|throw of|on a roll "
    "of|>|needs|need|needing|with a roll of|roll|roll of|rolling|die roll "
    "of|score of|d 10|"
    "is|with|:|=|,|-|(|[|@";

std::optional<int> take_roll_in_words(Phrase& phrase) {
  if (take(phrase, "never")) return 0;
  if (take(phrase, "automatically|automatic|always")) return 10;
  return std::nullopt;
}

// "1-7", "1 to 7", "7 or less", "never"; or a bare "7" where nothing is left for it to count.
std::optional<int> take_roll(Phrase& phrase, bool may_be_bare) {
  if (!phrase.empty() && phrase[0].is(Token::Type::word)) return take_roll_in_words(phrase);
  Phrase rest = phrase;
  const bool is_at_most = take(rest, "≤|< =");
  if (rest.empty() || !rest[0].is(Token::Type::number)) return std::nullopt;
  std::optional<int> number = take_number(rest);
  // "1/7" ends a step, and "1/7 Marines" is a battalion.
  const bool is_stroked = rest.size() > 1 && rest[0].word == "/" &&
                          rest[1].is(Token::Type::number) &&
                          (rest.size() == 2 || opens(rest.subspan(2), ",|;|.")) && may_be_bare;
  const bool is_a_pair =
      rest.size() > 1 && opens(rest, "or 2") && (rest.size() == 2 || opens(rest.subspan(2), ";|."));
  const bool is_a_range =
      number == 1 && take(rest, is_stroked || is_a_pair ? "/|or" : "-|to|thru|through");
  if (is_a_range) number = take_number(rest);
  if (is_a_range && number == 0) number = 10;
  const bool says_less = take(rest, or_less);
  take(rest, "on a d 10|on d 10|on 1 d 10");
  const bool ends_there = rest.empty() || opens(rest, ",|;|.|)|]|/|for|and|or with|or the|with");
  const bool counts_guns = (number == 1 && opens(rest, ", 2 or|, 2 ,")) || opens(rest, a_gun) ||
                           (!rest.empty() && rest[0].is(Token::Type::measure));
  if (!number || *number < 1 || *number > 10 || counts_guns ||
      !(is_a_range || is_at_most || says_less || (may_be_bare && ends_there))) {
    return std::nullopt;
  }
  phrase = rest;
  return number;
}

bool may_be_a_bare_roll(Phrase phrase, std::size_t at) {
  if (!phrase[at].is(Token::Type::number)) return false;
  if (at == 0) return true;
  const Phrase before = phrase.subspan(at - 1);
  return opens(before, before_a_roll) ||
         (opens(before, "of") && !opens(phrase.subspan(at + 1), "/")) ||  // "cmd of 3/1"
         opens(before, "gun|guns|both|battery|regiment|cmd|mtr|mortar");
}

Share of_unit_named(Share share, Phrase phrase) {
  using enum Share::Of;
  share.name = phrase;
  const listing::UnitName unit = listing::read_unit_name(phrase);
  Phrase after = phrase.subspan(unit.end);
  skip(after,
       "s|guns|artillery|arty|mortars|fire|shoot|concentration|target|per|call|turn|attempt|"
       "without penalty|at no penalty");
  const bool is_unit_word = unit.rank != Rank::unnamed && unit.begin == 0 && after.empty();
  if (is_unit_word && unit.is_plural && unit.rank == Rank::battery) {
    share.of = regiment;
    return share;
  }
  if (is_unit_word && unit.is_plural && is_formation(unit.rank))
    return {.of = regiments};  // "both battalions"
  if (phrase.empty() || (is_unit_word && unit.rank <= Rank::battery)) return share;
  if (has(phrase, "general support|gs")) {
    share.of = general_support;
  } else if (opens(phrase, "divisional")) {
    share.of = level;
    share.level = Rank::division;
  } else if (is_unit_word || is_just(phrase,
                                     "regimental|regimental fire|group|artillery regiment|"
                                     "artillery battalion|field regiment")) {
    share.of = is_unit_word && unit.rank > Rank::regiment ? level : regiment;
    share.level = unit.rank;
  } else {
    share.of = name;
  }
  return share;
}

// "A Battery" has a name, unless the line is all in capitals.
bool means_any_battery(Phrase phrase) {
  if (phrase.size() == 2 && phrase[0].typed == "A" && phrase[1].typed != "BATTERY") return false;
  return take(phrase, "a single|any one|any single|a|any|one|each") &&
         is_just(phrase, "battery|bty|btry");
}

Share share_in(Phrase phrase) {
  using enum Share::Of;
  if (!id_given_in(phrase).empty()) {
    const int guns = take_guns(phrase);
    return {.of = name, .guns = guns, .name = phrase};
  }
  // Of guns in no named unit, "one group" is one sort of them.
  if (is_just(phrase, "one group|one grupo|one gruppo")) return {.name = phrase.last(1)};
  Share share{.may_be_one = opens(phrase, "1 or|one or|1 -|1 to|one to|up to"),
              .says_all = opens(phrase, everything) || opens(phrase, "them|these")};
  if (!opens(phrase, "all")) take(phrase, everything);
  share.guns = take_guns(phrase);
  if (phrase.size() > 1 && phrase[0].is(Token::Type::number) && phrase[1].is(Token::Type::measure))
    share.sort = phrase.first(2);
  const bool is_his_own = has(phrase, "own");
  skip(phrase, "their|his|its|own|the");
  if (Phrase rest = phrase; is_his_own && take(rest, "battalion|battalions|bn|regiment|regt") &&
                            opens(rest, "mortar|mortars|mtr|mtrs"))
    phrase = rest;
  if (opens(phrase, "mortar|mortars|mtr|mtrs|mor|howitzer|howitzers")) share.sort = phrase.first(1);
  // "The regiment (6 guns)"
  for (const Phrase aside : part_asides(phrase).asides) {
    const listing::Tokens inside = inside_of(aside);
    Phrase rest = inside;
    take(rest, "counts as|count as");
    share.guns = std::max(share.guns, take_guns(rest));
    phrase = phrase.first(std::min<std::size_t>(aside.data() - phrase.data(), phrase.size()));
  }
  for (bool has_more = true; has_more;) {
    has_more =
        take(phrase, a_gun) ||
        take(phrase,
             "of|in|from|the|this|its|his|their|own|whole|entire|full|complete|all|"
             "parent|same|more|indirect|fire|it|them|these|rest|at a time|off table|off map|off "
             "board|supporting|"
             "your|together|as well|her|combined|at "
             "once|available|either");
  }
  // "2 mortars of own battalion" are no more than those mortars.
  if (opens(share.sort, "mortar|mortars|mtr|mtrs") && is_just(phrase, "battalion|bn")) phrase = {};
  if (share.guns > 0 && means_any_battery(phrase)) phrase = {};
  if (Phrase rest = phrase; take(rest, "battery|bty|btry") && take(rest, "of|from") &&
                            listing::read_unit_name(rest).is_numbered) {
    share.battery_of = rest;
    return share;
  }
  if (phrase.size() > 1 && opens(phrase.last(1), "complete|entire|together"))
    phrase = phrase.first(phrase.size() - 1);
  if (!share.sort.empty() && phrase.size() >= share.sort.size() &&
      phrase.data() == share.sort.data()) {  // "4 x 25 pdr guns of 3rd Field"
    phrase = phrase.subspan(share.sort.size());
    skip(phrase, "s|'|gun|guns|mortar|mortars|howitzer|howitzers|of|from|the");
    if (!listing::read_unit_name(phrase).is_numbered) phrase = {};
  }
  return of_unit_named(share, phrase);
}

Step step_of(Phrase text, Phrase what, std::optional<int> needs) {
  Step step{.text = without_joints(text), .needs = needs};
  what = bare(what);
  take(what, "those|that|the same|the above");
  step.adds_to_the_last = take(what, "with|plus|+|adding|add|and also|together with");
  take(what, "and");
  step.shares = shares_in(what);
  // "once per game", after the last roll
  const bool names_guns = has(what, a_gun) || opens_with_guns(what) ||
                          listing::read_unit_name(what).rank != Rank::unnamed ||
                          listing::read_unit_name(what).is_numbered;
  step.is_a_remark =
      !needs && !what.empty() &&
      (!names_guns || has(what, "turn|turns|may|is|are|if|not|once|until|while|when|unless"));
  return step;
}

// "IG or mortar" and "1 gun or all 3" are two steps with one roll, but "1 or 2 guns" is one.
std::vector<Phrase> choices_in(Phrase what) {
  std::vector<Phrase> choices;
  for (std::size_t at = 1; at + 1 < what.size(); ++at) {
    Phrase before = what.subspan(at - 1);
    if (what[at].word != "or" || what[at].depth > 0 ||
        (take_number(before) && !opens(what.subspan(at + 1), "all|the")) ||
        opens(what.subspan(at - 1), everything))
      continue;
    choices.push_back(what.first(at));
    what = what.subspan(std::exchange(at, 0) + 1);
  }
  choices.push_back(what);
  return choices;
}

// The steps that share one roll.
void add_choices(Phrase text, Phrase what, int needs, std::vector<Step>& steps) {
  // In "mortar 1-7, guns 1-5", the guns are no mortars.
  const bool follows_mortars =
      !steps.empty() && has(steps.back().text, "mortar|mortars|mtr|mtrs|mor");
  // After "one battery", "both" are two batteries.
  const bool follows_a_unit = !steps.empty() && steps.back().shares.size() == 1 &&
                              steps.back().shares[0].guns == 0 &&
                              has(steps.back().text, "one|either");
  for (const Phrase choice : choices_in(what)) {
    steps.push_back(step_of(text, choice, needs));
    if (follows_a_unit && is_just(choice, "both|both together"))
      steps.back().shares = {{.says_all = true}};
    if (follows_mortars && is_just(choice, "guns|the guns|gun|the gun"))
      steps.back().shares.at(0).sort = choice.last(1);
  }
}

}  // namespace

Roll first_roll(Phrase phrase) {
  for (std::size_t at = 0; at < phrase.size(); ++at) {
    if (opens(phrase.subspan(at), "( id")) {
      while (at + 1 < phrase.size() && phrase[at].word != ")") ++at;
    }
    Phrase rest = phrase.subspan(at);
    if (const auto needs = take_roll(rest, may_be_a_bare_roll(phrase, at))) {
      return {.at = at, .length = phrase.size() - at - rest.size(), .needs = *needs};
    }
  }
  return {};
}

Phrase bare(Phrase phrase) {
  skip(phrase, ",|;|:|-|.|/|)|]|or|for|to call|to get|gets|then|else|on a d 10|on d 10|d 10");
  for (bool has_shrunk = true; has_shrunk && !phrase.empty();) {
    has_shrunk = false;
    for (std::size_t length = std::min<std::size_t>(4, phrase.size()); length > 0; --length) {
      const Phrase end = phrase.last(length);
      if (!is_just(end, before_a_roll) && !is_just(end, "only|.|;|or|alone")) continue;
      if (end[0].typed == "A" && length == 1) continue;  // Battery A
      phrase = phrase.first(phrase.size() - length);
      has_shrunk = true;
      break;
    }
  }
  return phrase;
}

int take_guns(Phrase& phrase) {
  skip(phrase, "up to|at most|any|all|just|only|the|its|their|his");
  if (opens(phrase, "a battery|a bty|a battalion|a bn|a regiment|a regt") && phrase[0].typed == "a")
    take(phrase, "a");
  if (take(phrase, "a single|single|each|a gun|a mortar|own gun") ||
      (!opens(phrase, "either or") && take(phrase, "either")))
    return 1;
  if (take(phrase, "one or both|1 or both|both")) return 2;
  Phrase rest = phrase;
  int most = 0;
  for (Phrase next = rest; const auto number = take_number(next);) {
    most = *number;
    rest = next;
    if (!take(next, "or|-|to|,|/")) break;
  }
  take(rest, "x");
  if (most > 2 && opens(rest, "battery|bty|btry")) return 0;  // "17 Bty" is a name
  if (most > 0 && (opens(rest, "battery|bty|btry|batteries|btys") ||
                   (phrase[0].word == "one" && (listing::rank_called(rest) > Rank::battery)))) {
    phrase = rest;
    return 0;
  }
  constexpr int most_guns = 36;  // a greater number is a calibre or a unit's
  const bool is_named =
      !rest.empty() &&
      (rest[0].is(Token::Type::number) ||
       (rest[0].is(Token::Type::word) && !rest[0].is_joined &&
        (phrase[0].is(Token::Type::word) || rest[0].word.ends_with('s') ||
         (rest.size() > 1 && rest[1].is_joined && rest[1].is(Token::Type::number)))));
  const bool is_a_units = phrase.size() > 1 && phrase[1].word == "/" && !opens(rest, a_gun);
  if (most == 0 || most > most_guns || is_a_units ||
      !(rest.empty() || is_named || opens(rest, a_gun) || opens(rest, "of|more|at a time")))
    return 0;
  phrase = rest;
  return most;
}

bool opens_with_guns(Phrase phrase) {
  Phrase rest = phrase;
  skip(rest, "the|its|their|own|whole|whole of");
  return opens(phrase, everything) || take_guns(phrase) > 0 ||
         opens(rest, "gun|guns|mortar|mortars|battery|bty|regiment|regt");
}

std::vector<Share> shares_in(Phrase what) {
  std::vector<Share> shares;
  for (const Phrase part : split_at(what, "and|plus|+|&|with|together with|, and|incl|including"))
    shares.push_back(share_in(bare(part)));
  return shares;
}

bool reads_as_a_step(Phrase phrase) {
  const Roll roll = first_roll(phrase);
  if (roll.at == nowhere || roll.length == 1) {
    // "1 gun of 75" gives a calibre.
    const std::size_t of = std::min(find(phrase, "of"), phrase.size() - 1);
    const bool is_a_calibre = of + 1 < phrase.size() && phrase[of + 1].is(Token::Type::number) &&
                              listing::read_unit_name(phrase.subspan(of + 1)).rank == Rank::unnamed;
    return (has(phrase, "guns of|gun of") && !is_a_calibre) ||
           (roll.at != nowhere && has(phrase, "on|needs a|need a"));
  }
  // "1-2 jeeps" is a count.
  const Phrase after = phrase.subspan(roll.at + roll.length);
  return roll.at > 0 || after.empty() || opens(after, "for|,|;|:|-|(|/|battery|regiment");
}

void add_steps(Phrase phrase, std::vector<Step>& steps) {
  while (!bare(phrase).empty() || first_roll(phrase).at != nowhere) {
    const Roll roll = first_roll(phrase);
    const bool is_a_remark = !steps.empty() && words_in(part_asides(phrase).outside) == 0 &&
                             !part_asides(phrase).asides.empty();
    if (is_a_remark) return steps.push_back({.text = phrase, .is_a_remark = true});
    if (roll.at == nowhere) return steps.push_back(step_of(bare(phrase), phrase, std::nullopt));
    Phrase what = phrase.first(roll.at);
    Phrase rest = phrase.subspan(roll.at + roll.length);
    const bool is_roll_first =
        bare(what).empty() && !rest.empty() &&
        !opens(
            rest,
            ",|or|.|/|)|until|once|if|while|when|unless|after|but|as|because|since|being|due to") &&
        (first_roll(rest).at == nowhere || first_roll(rest).at > find(rest, ",|or|/|and") ||
         opens(rest, "("));
    if (is_roll_first) {
      // Up to the last comma or "or" before the next roll.
      const std::size_t end = std::min(first_roll(rest).at, rest.size());
      what = bare(rest.first(end));
      if (!what.empty() && is_just(what.last(1), "and|/")) what = what.first(what.size() - 1);
      if (opens(what, "(")) what = what.subspan(1, what.size() - (what.back().word == ")" ? 2 : 1));
      rest = rest.subspan(end);
    }
    add_choices(phrase.first(phrase.size() - rest.size()), bare(what), roll.needs, steps);
    phrase = rest;
  }
}

}  // namespace adjutant::cdbob

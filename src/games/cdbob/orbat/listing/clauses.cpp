#include "games/cdbob/orbat/listing/clauses.h"

#include <algorithm>

#include "engine/listing/directory.h"
#include "engine/listing/unit_names.h"

namespace adjutant::cdbob {
namespace {

using listing::nowhere;
using listing::Phrase;
using listing::Rank;
using listing::Token;

constexpr std::string_view calls =
    "calls|call|may call|can call|will call|could call|calls in|call in|may call in|can call in|"
    "can only ask for|get|may ask for|can ask for|gets|can get|may get|may request|can "
    "request|requests|can only call|may only call|can have|may have|may call upon|can call on|may "
    "do so|"
    "must call|must spot for|call down|calls down|can call down|directs|can direct|can use|may "
    "use|can try for|may try for";
constexpr std::string_view is_called =
    "called|callable|is called|are called|may be called|can be called|called in|can be called in|"
    "may be called in|only called|may only be called|can only be called|only callable|on call|"
    "call roll|call number|calling|fire call|fire calls";
constexpr std::string_view cannot_call =
    "cannot call|cant call|can not call|may not call|never calls|does not call|cannot be called";
constexpr std::string_view not_on_call =
    "cannot be called|may not be called|not on call|not callable|no calls|direct fire only|fires "
    "direct only|no indirect fire|no idf|preplanned only|pre planned only|preplanned fire only|pre "
    "planned fire only|preplotted only|pre plotted only|pre plotted fire only|programmed fire only";
constexpr std::string_view anyone =
    "any cmd|any cmds|any comd|any cmdr|any command|any commander|any fo|any foo|any observer|"
    "any hq|any officer|any co|all cmd|all command stands|all fos";
constexpr std::string_view a_caller =
    "fo|foo|fos|foos|cmd|observer|the fo|the foo|own fo|own foo|its fo|only|bn co|bn "
    "cmd|op|spotter";
constexpr std::string_view word_for_a_caller =
    "cmd|cmds|comd|comds|cmdr|cmdrs|command|commands|commander|commanders|oc|hq|hqs|bhq|rhq|"
    "officer|officers|"
    "fo|fos|foo|foos|op|ops|observer|observers|spotter|colonel|col|brigadier|major|capt|captain|"
    "anyone|anybody|"
    "others|everyone|everybody";
constexpr std::string_view parting = ":|=|>|,|is|are|by|who|for|to|needs|need";
constexpr std::string_view belongs =
    "part of|belongs to|belonging to|organic to|detached from|on loan from";
constexpr std::string_view serves =
    "attached to|subordinate to|subordinated to|under command of|in direct support of|"
    "direct support of|direct support to|in support of|supports|supporting|ds to|observes for|"
    "observing for|spots for|spotting for";
constexpr std::string_view as_well =
    "as well as the usual calls|in addition to the usual calls|in addition to normal calls|"
    "in addition|as well";

std::vector<Phrase> callers_in(Phrase phrase) {
  std::vector<Phrase> callers;
  for (Phrase caller : split_at(without_joints(phrase), "or|and|,|&|+")) {
    skip(caller, "so|only|by|the|he|who|which|each|either|:");
    if (!bare(caller).empty()) callers.push_back(bare(caller));
  }
  return callers;
}

// "CO" is an officer, and "Co" a company.
std::size_t first_caller(Phrase phrase) {
  for (std::size_t at = 0; at < phrase.size(); ++at) {
    const bool is_an_officer =
        phrase[at].word == "co" && phrase[at].typed != "Co" && phrase[at].typed != "co";
    if (phrase[at].depth == 0 && (is_an_officer || opens(phrase.subspan(at), word_for_a_caller)))
      return at;
  }
  return nowhere;
}

bool is_a_parting(Phrase phrase, std::size_t at) {
  const bool is_a_dash =
      phrase[at].word == "-" && (!phrase[at].is_joined || opens(phrase.subspan(at + 1), "any|fo"));
  return phrase[at].depth == 0 && (is_a_dash || opens(phrase.subspan(at), parting));
}

// Back from one of their words to the comma, dash or "any" that they begin at.
std::size_t start_of_callers(Phrase phrase, std::size_t word) {
  for (std::size_t at = word; at-- > 0;) {
    if (is_a_parting(phrase, at)) return at + 1;
    if (opens(phrase.subspan(at), "any") && (at == 0 || !opens(phrase.subspan(at - 1), "or|and")))
      return at;
  }
  // "Mortars own bn cmds 1-7"
  return word > 1 && opens(phrase, "mortars|guns|mtrs") ? 1 : 0;
}

// Callers with no verb after them run up to their first roll, or to the guns before it.
std::size_t end_of_callers(Phrase phrase) {
  const std::size_t end =
      std::min({first_roll(phrase).at, find(phrase, ":|for|=|>"), phrase.size()});
  const std::size_t word = first_caller(phrase.first(end));
  for (std::size_t at = word == nowhere ? 1 : word + 1; at < end; ++at) {
    Phrase rest = phrase.subspan(at);
    if (rest[0].depth > 0 || rest[0].is_joined ? rest[0].word != ","
                                               : opens(phrase.subspan(at - 1), "of|or|the"))
      continue;
    const bool is_parted = take(rest, ",|-");
    const Phrase next = rest.first(std::min({find(rest, ",|-"), first_roll(rest).at, rest.size()}));
    if (first_caller(next) == nowhere && (is_parted || opens_with_guns(rest))) return at;
  }
  return end;
}

// "Calls:" or "Calling it in:"
void drop_label(Phrase& phrase) {
  const std::size_t colon = find(phrase, ":");
  if (colon < 5 &&
      has(phrase.first(colon), "call|calls|calling|idf|fire|fires|artillery|arty|note") &&
      first_caller(phrase.first(colon)) == nowhere &&
      (first_caller(phrase.subspan(colon)) != nowhere || has(phrase.subspan(colon + 1), calls)))
    phrase = phrase.subspan(colon + 1);
}

// What comes before the callers names the guns: "Mortar is any cmd 1-7".
void give_callers(Phrase& phrase, std::size_t start, std::size_t end, CallLine& line) {
  Phrase subject = phrase.first(std::min(start, find(phrase, is_called)));
  while (!subject.empty() && (is_a_parting(subject, subject.size() - 1) ||
                              opens(subject.last(1), "only|which|unless|-")))
    subject = subject.first(subject.size() - 1);
  skip(subject, "the|it|they|these|them|only|he|she");
  // "The radios were drowned, so only he calls" names no guns.
  if (!is_just(subject, calls) && !opens(phrase.subspan(start), "so")) line.subject = subject;
  line.callers = callers_in(phrase.subspan(start, end - start));
  phrase = phrase.subspan(end);
}

// Takes the callers and the verb. Nothing, if the phrase opens with neither.
std::optional<CallLine> take_opening(Phrase& phrase) {
  Phrase rest = without_joints(phrase);
  drop_label(rest);
  skip(rest, "or|and|but|while");
  CallLine line;
  const Phrase head = rest.first(std::min(first_roll(rest).at, rest.size()));
  const std::size_t active = find(head, calls);
  const std::size_t passive = find(head, is_called);
  const std::size_t word = first_caller(head);
  const std::size_t only = find(head, "only");
  if (const std::size_t verb = find(head, cannot_call); verb != nowhere) {
    line.callers = callers_in(rest.first(verb));
    line.steps.push_back({.text = rest, .needs = 0});
    rest = rest.subspan(verb);
    take(rest, cannot_call);
    skip(rest, "it|them|these guns|this battery|anything|indirect fire|fire|artillery");
    if (take(rest, "by")) line.callers = callers_in(std::exchange(rest, {}));
    line.steps.back().is_a_remark = line.callers.empty() && has(head, "anything");
  } else if (active > 0 && active < passive) {
    // In "One FO, who calls …" the caller is before the comma.
    std::size_t end = active;
    while (end > 0 && (opens(rest.subspan(end - 1), "who|,|each") && end > 1)) --end;
    give_callers(rest, start_of_callers(rest, std::min(word, end - 1)), end, line);
    skip(rest, "who|,|each");
    take(rest, calls);
  } else if (const std::size_t by = find(head, "by");
             word != nowhere || (by != nowhere && passive < by)) {
    const std::size_t start = start_of_callers(rest, word == nowhere ? by + 1 : word);
    give_callers(rest, start, start + end_of_callers(rest.subspan(start)), line);
  } else if (only > 0 && only != nowhere && only < passive && !has(head.first(only), a_gun) &&
             !has(head.first(only), "battery|bty|regiment")) {
    give_callers(rest, start_of_callers(rest, only - 1), only + 1,
                 line);  // "Weiss only: battery 1-9"
  } else {
    if (passive != nowhere) rest = rest.subspan(passive);
    if (!take(rest, is_called) && !take(rest, calls)) return std::nullopt;
    skip(rest, ":|-|only");
  }
  phrase = rest;
  return line;
}

// After a roll, whether the words up to the next one are about another caller.
bool turns_to_a_caller(Phrase rest) {
  const Roll roll = first_roll(rest);
  const std::size_t end = roll.at == nowhere ? 0 : roll.at + roll.length;
  const Phrase stretch =
      rest.first(end + std::min(find(rest.subspan(end), ",|;"), rest.size() - end));
  return !opens(rest, as_well) && !opens(rest, "(") && (!opens(rest, "by") || roll.at != nowhere) &&
         ((roll.at != nowhere && first_caller(stretch) != nowhere) || has(stretch, calls) ||
          has(stretch, cannot_call));
}

// A new part begins after a semicolon or a sentence, or where another caller does.
std::vector<Phrase> parts_of(Phrase clause) {
  std::vector<Phrase> parts;
  std::size_t start = 0;
  for (std::size_t at = 0; at < clause.size(); ++at) {
    const Phrase rest = clause.subspan(at + 1);
    const Phrase so_far = clause.subspan(start, at - start);
    if (clause[at].depth > 0 || !opens(clause.subspan(at), ",|.|or|and|/|;|but") ||
        opens(clause.subspan(at), or_less))
      continue;
    const Roll roll = first_roll(so_far);
    const bool has_a_roll =
        roll.at != nowhere && (clause[at].word != "/" || !clause[at].is_joined || opens(rest, "/"));
    const bool ends_a_sentence =
        clause[at].word == "." && (opens(rest, "he|they|it|she|nobody|no one|no others") ||
                                   (has_a_roll && clause[at - 1].is(Token::Type::number)));
    // Not in "called on 1-5 by the FO or any cmd".
    const bool is_among_callers = has_a_roll && first_caller(so_far.subspan(roll.at)) != nowhere &&
                                  first_roll(rest).at > find(rest, ",|;");
    // Nor in "1-7 for one or both guns, any cmd 1-5".
    const bool is_among_guns = clause[at].word == "or" && find(rest, ",") < first_caller(rest) &&
                               find(rest, ",") < first_roll(rest).at && opens_with_guns(rest);
    if (clause[at].word != ";" && !ends_a_sentence &&
        (!has_a_roll || is_among_callers || is_among_guns || !turns_to_a_caller(rest)))
      continue;
    parts.push_back(so_far);
    start = at + 1;
  }
  parts.push_back(clause.subspan(start));
  return parts;
}

// "FO only, 1-5", but not "FO, 1-2 jeeps". The phrase has a roll.
bool is_a_caller_and_a_roll(Phrase phrase) {
  const Roll roll = first_roll(phrase);
  const Phrase after = phrase.subspan(roll.at + roll.length);
  Phrase rest = phrase;
  const bool has_a_caller =
      take(rest, a_caller) || (first_caller(phrase) < std::min<std::size_t>(roll.at, 3) &&
                               has(phrase, "only") && !take_number(rest));
  return has_a_caller && (after.empty() || opens(after, ",|;|for")) && roll.length > 1;
}

std::size_t start_of_call(Phrase phrase) {
  const std::size_t roll = first_roll(phrase).at;
  const std::size_t verb = std::min(find(phrase, calls), find(phrase, cannot_call));
  const std::size_t passive = find(phrase, is_called);
  // "any British command"
  const bool says_any_other = opens(phrase, "any") && has(phrase, "cmd|command|commander|fo|foo");
  const std::size_t any = says_any_other ? 0 : find(phrase, anyone);
  if (roll < any && opens(phrase.subspan(roll + first_roll(phrase).length), "to call")) return roll;
  if (passive != nowhere && passive <= verb && passive < any) return passive;
  // "You get 2 tanks (Veteran, 9)" has a figure, but no roll.
  if ((roll == nowhere || (verb != nowhere && phrase[roll].depth > 0)) &&
      (verb == nowhere ||
       opens(phrase.subspan(verb),
             "get|gets|can get|may get|can have|may have|can use|may use|may do so")))
    return nowhere;
  if (any < verb && (any == 0 || !opens(phrase.subspan(any - 1), "or|and"))) return any;
  if (verb == nowhere) return is_a_caller_and_a_roll(phrase) ? 0 : nowhere;
  // What comes before the verb is its callers, unless it is a stand with a count, or a list.
  Phrase rest = phrase;
  take(rest, "(");
  const bool is_counted =
      take_number(rest) &&
      listing::read_unit_name(rest.first(std::min(verb, rest.size()))).rank < Rank::company;
  const std::size_t colon = find(phrase, ":");
  if (colon + 1 == verb) return colon < 3 && verb > 0 ? 0 : verb;
  return is_counted || colon < verb || find(phrase, "-") < verb ? verb : 0;
}

// The "(FO only)" of "both regiments 1-2 (FO only)". Empty if the part ends in no such aside.
Phrase closing_aside_of_callers(Phrase part) {
  const std::vector<Phrase> asides = part_asides(part).asides;
  if (asides.empty()) return {};
  const Phrase last = asides.back();
  if (last.size() <= 2 || &last.back() != &part.back()) return {};
  return opens(last.subspan(1), a_caller) || opens(last.subspan(1), anyone) ? last : Phrase();
}

// Its steps go to the last line, or to a new one if it ends by naming callers of its own.
void add_part(Phrase part, std::vector<CallLine>& lines) {
  const auto give_to = [&](std::vector<Phrase> callers) {
    if (!lines.back().steps.empty()) lines.emplace_back();
    lines.back().callers = std::move(callers);
  };
  if (const Phrase aside = closing_aside_of_callers(part); !aside.empty()) {
    give_to({bare(aside.subspan(1, aside.size() - 2))});
    add_steps(part.first(part.size() - aside.size()), lines.back().steps);
    return;
  }
  part = part.first(std::min(find(part, "nobody else|no one else|no others"), part.size()));
  // "Called on 1-5 by the FO"
  const std::size_t roll = std::min(first_roll(part).at, part.size());
  const std::size_t by =
      roll + std::min(find(part.subspan(roll), "by|for|from"), part.size() - roll);
  if (by < part.size() && (part[by].word == "by" || first_caller(part.subspan(by)) != nowhere)) {
    give_to(callers_in(part.subspan(by + 1)));
    part = part.first(by);
  }
  add_steps(part, lines.back().steps);
}

void fill_in_guns(std::vector<CallLine>& lines, Phrase clause) {
  const Step* earlier = nullptr;
  for (CallLine& line : lines) {
    // "The FO calls both on 1-7, anybody else 1-5"
    if (earlier != nullptr && line.subject.empty() && line.steps.size() == 1 &&
        line.steps[0].shares.empty() && line.steps[0].needs != 0)
      line.steps[0].shares = earlier->shares;
    earlier = line.steps.size() == 1 ? line.steps.data() : nullptr;
    if (line.steps.empty()) line.steps.push_back({.text = clause});
    // "All 75s - FO - 1-5"
    for (Step& step : line.steps) {
      if (step.shares.empty() && !step.adds_to_the_last && opens_with_guns(line.subject) &&
          (!has(line.subject, "and|&|or|+") || has(line.subject, "together")))
        step.shares = shares_in(line.subject);
    }
  }
}

}  // namespace

std::size_t start_of_clause(Phrase phrase) {
  std::size_t start = std::min(start_of_call(phrase), find(phrase, not_on_call));
  // What follows these must be a name: "supporting arms" is none.
  for (const std::string_view words : {serves, belongs}) {
    const std::size_t at = find(phrase, words);
    Phrase name = at == nowhere ? Phrase() : phrase.subspan(at);
    take(name, words);
    if (!name.empty() && (opens(name, "the|(") || listing::read_unit_name(name).is_numbered ||
                          listing::read_unit_name(name).rank >= Rank::company ||
                          has(phrase.subspan(at), "to|of|for|from"))) {
      start = std::min(start, at);
    }
  }
  // "1 FO for P Battery", "P Battery from 12th Field Regiment"
  for (const std::string_view word : {"for", "from"}) {
    const std::size_t at = find(phrase, word);
    if (at >= start || opens(phrase.subspan(at + 1), "turn|move")) continue;
    if (listing::read_unit_name(phrase.subspan(at + 1)).rank >= Rank::battery) start = at;
  }
  return start;
}

bool bars_every_call(Phrase clause) {
  // "Turn 1 barrage only, cannot be called"
  const std::size_t at = find(clause, not_on_call);
  if (at == nowhere || (at > 0 && !is_a_parting(clause, at - 1)) ||
      first_roll(clause).at != nowhere)
    return false;
  Phrase rest = clause.subspan(at);
  take(rest, not_on_call);
  return words_in(part_asides(rest).outside) == 0 && (at == 0 || has(clause.first(at), "only"));
}

bool is_all_a_call(Phrase sentence) {
  drop_label(sentence);
  const Roll roll = first_roll(sentence);
  if (roll.at == nowhere || (roll.length == 1 && sentence[roll.at].depth > 0) ||
      has(sentence, "turn|turns|arrives|enters|move"))
    return false;
  const Phrase head = sentence.first(roll.at);
  const std::size_t word = first_caller(head);
  const std::size_t verb = std::min(find(head, calls), find(head, is_called));
  // With no verb, only a whole roll such as 1-7 tells it from a list of stands.
  const Phrase after = sentence.subspan(roll.at + roll.length);
  const bool is_plainly_a_roll = (roll.length > 1 || has(head, "on")) &&
                                 (after.empty() || opens(after, ",|;|.|/|or|(|for|only|if"));
  // "Mortars are 1-6 from any cmd"
  if (opens(after, "from|by|for") && first_caller(after) != nowhere && opens_with_guns(head) &&
      has(head, "is|are"))
    return true;
  if (verb == nowhere && (word == nowhere || !is_plainly_a_roll)) return false;
  // Stands or a unit may be listed first, and then the line is about those.
  const Phrase before = head.first(std::min(verb, word));
  Phrase rest = without_joints(before);
  const bool lists_stands =
      std::ranges::any_of(before, [](const Token& token) { return token.depth > 0; }) ||
      (take_number(rest) && !opens(rest, "mm|cm|s|'|/") &&
       (rest.empty() || !rest[0].is(Token::Type::measure))) ||
      has(before, "x|off table|off board|off map|pc|pcs") ||
      (has(before, ":|-|,") && std::ranges::count(before, Token::Type::number, &Token::type) > 1);
  const bool names_guns_first = word < verb && start_of_callers(head, word) > 0;
  return !lists_stands &&
         (!names_guns_first || has(before, "is|are|the") || opens(before, "all|both"));
}

Says take_what_it_says(Phrase& clause) {
  if (take(clause, belongs) || (!opens(clause, "from turn|from move") && take(clause, "from")))
    return Says::belongs_to;
  return take(clause, serves) || take(clause, "for") ? Says::serves : Says::call;
}

Phrase guns_named_in(const CallLine& line) {
  return line.subject.empty() ? guns_named_in(line.steps.front()) : line.subject;
}

Phrase guns_named_in(const Step& step) {
  if (step.shares.empty() || step.adds_to_the_last) return {};
  const Share& share = step.shares.front();
  if (share.of == Share::Of::name) return share.name;
  return share.of == Share::Of::battery ? share.sort : Phrase();
}

std::vector<CallLine> call_lines_in(Phrase clause) {
  std::vector<CallLine> lines;
  for (Phrase part : parts_of(clause)) {
    // "The FO may call this group. He gets a battery on 1-6."
    part = without_joints(part);
    if (opens(part, "nobody else|no one else|no others")) continue;
    skip(part, "/");
    if (!lines.empty() && opens(part, "he|they|she") && take(part, "he|they|she")) {
      take(part, calls);
      std::erase_if(lines.back().steps, [](const Step& step) { return !step.needs; });
    } else if (auto line = take_opening(part)) {
      // "27 Bty. Bn HQ only."
      if (lines.size() == 1 && lines[0].callers.empty() && lines[0].steps.size() == 1 &&
          !lines[0].steps[0].needs) {
        if (line->subject.empty()) line->subject = lines[0].steps[0].text;
        lines.clear();
      }
      lines.push_back(std::move(*line));
    }
    if (lines.empty()) lines.emplace_back();
    if (const std::size_t at = find(part, as_well); at != nowhere) {
      lines.back().adds = true;
      part = part.first(at);
    }
    add_part(part, lines);
  }
  fill_in_guns(lines, clause);
  return lines;
}

}  // namespace adjutant::cdbob

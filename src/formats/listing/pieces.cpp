#include "formats/listing/pieces.h"

#include <algorithm>

#include "engine/listing/unit_names.h"
#include "formats/listing/asides.h"
#include "formats/listing/gleaning.h"
#include "formats/listing/plurals.h"
#include "formats/listing/prose.h"

namespace adjutant::listing {
namespace {

constexpr std::string_view list_words =
    "comprising|comprises|comprised of|consisting of|consists of|consist of|composed of|"
    "made up of|containing|contains|equipped with";
constexpr std::string_view counts_as = "counts as|treat as|fires as";
constexpr std::string_view per_unit =
    "per company|per coy|per squadron|per sqn|per battalion|per bn|per battery|per troop|per "
    "platoon";
constexpr std::string_view punctuation = ",|;|:|-|=|+";

bool opens_with_a_count(Phrase phrase) {
  return take_count(phrase).has_value();
}

Phrase up_to_punctuation(Phrase phrase) {
  return phrase.first(std::min(find(phrase, ",|;|:"), phrase.size()));
}

// A dash with a space before it ends a name, as a colon does.
Phrase up_to_a_dash(Phrase phrase) {
  const auto is_one = [](const Token& token) {
    return token.word == "-" && !token.is_joined && token.depth == 0;
  };
  return phrase.first(std::ranges::find_if(phrase, is_one) - phrase.begin());
}

class Parter {
 public:
  Parter(Phrase line, const Glossary& glossary)
      : rest_(line),
        glossary_(glossary),
        vocabulary_(glossary.context().vocabulary),
        counts_men_(has(line, "men|ranks|enlisted")),
        has_several_units_(read_unit_name(line).is_plural) {}

  std::vector<Piece> all() {
    std::vector<Piece> pieces;
    for (Joint joint = Joint::none; !rest_.empty();) {
      Piece piece{.joint = joint};
      const bool is_a_clause =
          pieces.empty()
              ? is_all_a_clause()
              : joint == Joint::semicolon && (vocabulary_.is_all_a_clause(sentence()) ||
                                              is_a_clause_in_own_words(sentence(), glossary_));
      const std::size_t clause =
          is_a_clause ? 0 : clause_in(rest_.first(std::min(find(rest_, ",|;"), rest_.size())));
      piece.is_clause = clause == 0;
      const std::size_t end = clause == 0 ? end_of_clause() : std::min(end_of_piece(), clause);
      piece.words = without_full_stop(rest_.first(end));
      const bool ends_in_a_colon = end > 0 && rest_[end - 1].word == ":";
      rest_ = rest_.subspan(end);
      joint = take_joint(piece);
      piece.opens_a_list |= ends_in_a_colon;
      // One officer is a stand, unless the line counts other ranks too.
      piece.is_a_tally =
          is_a_tally(piece.words) && (counts_men_ || !has(piece.words, "officer|officers"));
      if (!piece.words.empty() || piece.opens_a_list) pieces.push_back(piece);
    }
    return pieces;
  }

 private:
  [[nodiscard]] Phrase sentence() const {
    return rest_.first(std::min(find(rest_, ";"), rest_.size()));
  }

  // Its callers may have commas between them, but no stands are counted before them.
  [[nodiscard]] bool is_all_a_clause() const {
    if (vocabulary_.is_all_a_clause(sentence())) return true;
    if (vocabulary_.find_clause(sentence()) != 0) return false;
    for (const Phrase part : split_at(sentence(), ",")) {
      if (vocabulary_.find_clause(part) != nowhere || vocabulary_.may_be_clause(part)) break;
      if (counts_stands(part, vocabulary_)) return false;
    }
    return true;
  }

  // "Any cmd, 1-7" is a clause only with what follows its comma.
  [[nodiscard]] std::size_t clause_in(Phrase part) const {
    const std::size_t at = vocabulary_.find_clause(part);
    constexpr std::size_t longest_caller = 5;
    constexpr std::size_t longest_roll = 7;  // ", needs a 3 or less"
    const Phrase after = rest_.subspan(part.size());
    if (at != nowhere || part.size() > longest_caller || after.empty()) return at;
    const std::size_t roll =
        std::min({find(after.subspan(1), ",|;"), after.size() - 1, longest_roll}) + 1;
    return vocabulary_.find_clause(rest_.first(part.size() + roll)) == 0 &&
                   vocabulary_.may_be_clause(after) && !opens_with_a_count(part) &&
                   !has(after, "calls|call")
               ? 0
               : at;
  }

  // In "P Battery from 12th Field Regiment: 2 guns", the guns are no part of the clause.
  [[nodiscard]] std::size_t end_of_clause() const {
    // "from 2nd Division, Veteran 9"
    if (const std::size_t comma = find(rest_, ",|;");
        comma != nowhere && !vocabulary_.may_be_clause(rest_.first(comma)) &&
        !has(rest_.first(comma), "call|calls|called")) {
      Phrase after = rest_.subspan(comma);
      const Phrase next = up_to_punctuation(after.subspan(1));
      const bool lists_stands =
          !vocabulary_.may_be_clause(rest_) && opens_with_a_count(next) && has_a_kind(next);
      if (lists_stands || after[0].typed == "." || !glossary_.take_all(after, false).empty())
        return comma;
    }
    const std::size_t colon = find(rest_, ":");
    if (colon == nowhere || has(rest_.first(colon), "call|calls|called")) return rest_.size();
    const Phrase after = rest_.subspan(colon + 1);
    const bool lists_stands = opens_with_a_count(after) && has_a_kind(up_to_punctuation(after)) &&
                              !vocabulary_.may_be_clause(part_asides(rest_).outside);
    return lists_stands ? colon : rest_.size();
  }

  static Phrase without_full_stop(Phrase words) {
    const bool has_one = words.size() > 1 && words.back().word == "." &&
                         (words[words.size() - 2].typed.size() > 4 || words.size() > 2);
    return without_joints(has_one ? words.first(words.size() - 1) : words);
  }

  [[nodiscard]] bool has_a_kind(Phrase phrase) const {
    const Tokens outside = part_asides(phrase).outside;
    Phrase name = outside;
    if (name.size() > 2 && name[1].is(Token::Type::number)) take_count(name);  // "2 105s"
    return !vocabulary_.read_stand(name, {}).kind.empty();
  }

  [[nodiscard]] std::size_t end_of_piece() const {
    // A value or a run of units may have commas and dashes of its own.
    Phrase after = rest_;
    const Statements values = glossary_.take_all(after, false);
    const bool has_an_aside = opens(after, "(");
    while (!after.empty() && after[0].depth > 0) after = after.subspan(1);
    const bool ends_there =
        after.empty() || opens(after, punctuation) || opens(after, "with|each|and has|has");
    const bool heads_stands = !values.empty() && values.back().attribute == "off-table" &&
                              opens_with_a_count(after) && has_a_kind(up_to_punctuation(after));
    if (!values.empty() &&
        (ends_there || heads_stands || (values.back().is_labelled && !has_an_aside))) {
      return rest_.size() - after.size();
    }
    after = rest_;
    if (take_several_names(after).empty() && !take_count(after)) after = rest_;
    // In "FO - 1 - Regular", the dash after the count is a joint.
    if (Phrase value = after; after.size() + 2 == rest_.size() && rest_[1].word == "-" &&
                              glossary_.take_bare(value, false)) {
      return 1;
    }
    for (std::size_t at = rest_.size() - after.size(); at < rest_.size(); ++at) {
      if (rest_[at].depth == 0 ? is_a_joint(rest_.first(at), rest_.subspan(at))
                               : at > 0 && opens_a_stand(rest_.subspan(at)))
        return at;
    }
    return rest_.size();
  }

  // "A Company (3) rifle stands"
  [[nodiscard]] bool opens_a_stand(Phrase here) const {
    return here[0].word == "(" && take_count(here) && here[0].depth == 0 &&
           !here[0].is(Token::Type::mark) && !opens(here, "with|and|in|each") &&
           has_a_kind(up_to_punctuation(here));
  }

  static bool may_end_a_sentence(const Token& last) {
    return last.word != "nos" &&
           (last.depth > 0 || (last.word.ends_with('s') && last.word.size() > 1));
  }

  [[nodiscard]] bool is_a_joint(Phrase before, Phrase here) const {
    const Token& token = here[0];
    const Phrase next = here.subspan(1);
    const bool has_space = !token.is_joined || next.empty() || !next[0].is_joined;
    const bool is_in_thousands =
        token.word == "," && !has_space && next[0].word.size() == 3 && is_a_tally(next);
    if (opens(here, ",|;|:|=")) return !is_in_thousands;
    if (token.word == ">") return true;
    if (token.word == "-") {
      return has_space ||
             (token.typed != "-" && !before.empty() && before.back().is(Token::Type::word));
    }
    if (token.word == "@") return opens_with_a_count(next) || read_unit_name(before).is_plural;
    if (Phrase value = next; token.word == "/") {
      return !token.is_joined && (opens_with_a_count(next) || opens(next, "ditto|same") ||
                                  (!before.empty() && !glossary_.take_all(value, false).empty() &&
                                   (value.empty() || opens(value, "/"))));
    }
    if (token.word == "+") {
      return before.empty() || has_a_kind(up_to_punctuation(next)) ||
             (opens_with_a_count(next) && has_a_kind(before));
    }
    // "USS Boise counts as 2 guns", but not "3 Cromwells counts as Shermans".
    if (Phrase list = here; take(list, counts_as))
      return !has_a_count(before) && opens_with_a_count(list);
    if (before.empty()) return opens(here, "and|plus|&|with|each") || opens(here, list_words);
    // A point that stands off opens a calibre: .30 cal.
    if (token.word == ".") return token.is_joined && has_space && may_end_a_sentence(before.back());
    return is_a_joining_word(before, here);
  }

  [[nodiscard]] bool is_a_joining_word(Phrase before, Phrase here) const {
    const Token& token = here[0];
    const Phrase next = here.subspan(1);
    if (opens(here, "and|&|plus")) return parts_two_things(before, next);
    if (token.typed == "à") return read_unit_name(before).is_plural;
    if (opens(here, "ea") && before.size() == 1 && lone_count(before)) return false;  // "2 ea M4"
    // "The 41st Regiment are Veteran"
    if (Phrase values = here; opens(here, "is|are")) {
      const UnitName unit = read_unit_name(before);
      const bool is_a_name = before.size() < 3 && std::ranges::all_of(before, is_capitalised) &&
                             !glossary_.nation_in(before.last(1)) &&
                             !opens(before, "all|they|these|both");
      return (unit.rank >= Rank::company || before[0].is(Token::Type::ordinal) || is_a_name) &&
             !glossary_.take_all(values, false).empty() &&
             (!is_a_name || words_in(part_asides(values).outside) == 0);
    }
    if (opens(here, "ditto|same|as above") && !token.is_joined)
      return read_unit_name(before).rank >= Rank::company;
    if (opens(here, "as") && read_unit_name(next).rank >= Rank::company)
      return read_unit_name(before).rank >= Rank::company;
    if (opens(here, "each|ea|apiece")) return !opens(next, "(") || !has_a_count(before);
    if (token.word == "x") {
      return read_unit_name(before).is_plural && has_a_count(before) &&
             counts_stands(next, vocabulary_);
    }
    if ((has_several_units_ && opens(here, per_unit)) || opens(here, list_words) ||
        brings_an_observer(before, here))
      return true;
    if (opens(here, "with|of|has|have")) return opens_a_value(here) || opens_a_list(before, here);
    Phrase value = here;
    if (!token.is_joined && !opens(before.last(1), "until|by|after|before|of|each|per|every|to") &&
        glossary_.take_labelled(value)) {
      if (opens(here, "t|gt")) return read_unit_name(before).rank >= Rank::company;
      return !opens(here, "id|player|class|armour|arm|support|force|field") || opens(next, ":");
    }
    return !token.is_joined && runs_into_another(before, here);
  }

  // "with 8 rounds"
  [[nodiscard]] bool opens_a_value(Phrase here) const {
    return opens(here, "with|has") && glossary_.take_labelled(here);
  }

  // "1 Wespe with 1 FO" is two stands.
  [[nodiscard]] bool brings_an_observer(Phrase before, Phrase here) const {
    constexpr std::string_view observer = "fo|foo|fos|foos|observer|observers";
    if (!take(here, "with") || !has_a_count(before)) return false;
    const bool is_counted = take_count(here).has_value();
    if (!is_counted) skip(here, "a|an|the|its|their|own");
    const Entry other{
        .rank = Rank::stand,
        .values = {{"kind", vocabulary_
                                .read_stand(up_to_punctuation(here).first(std::min<std::size_t>(
                                                2, up_to_punctuation(here).size())),
                                            {})
                                .kind}}};
    if (has(before, observer))
      return is_counted && (vocabulary_.takes_clauses(other) || here[0].is(Token::Type::number));
    return opens(here, observer) && read_unit_name(before).rank == Rank::unnamed;
  }

  // Not "HQ and Service Company", or "Argyll and Sutherland Highlanders".
  [[nodiscard]] bool parts_two_things(Phrase before, Phrase next) const {
    next = up_to_punctuation(next);
    if (opens_with_a_count(next) && !read_unit_name(before).is_numbered) return true;
    if (Phrase one = next; next.size() > 1 && next[0].typed == next[0].word && take(one, "a|an") &&
                           (has_a_kind(one.first(1)) || has_a_kind(one)) &&
                           (has_a_count(before) || opens(before, "a|an")))
      return true;
    const UnitName first = read_unit_name(before);
    const UnitName second = read_unit_name(next);
    if (opens_with_a_count(next) || (first.rank >= Rank::company && second.is_numbered))
      return true;
    const bool is_one_name = second.rank != Rank::unnamed && !opens_with_a_count(before);
    return !is_one_name && has_a_kind(before) && has_a_kind(next) &&
           (opens_with_a_count(before) || !first.is_numbered);
  }

  // "1 truck with 2 MGs" is one stand, but "A Company with 2 MGs" holds them.
  [[nodiscard]] bool opens_a_list(Phrase before, Phrase here) const {
    const Phrase next = here.subspan(1);
    if (next.empty() || opens(next, ":")) return true;
    const UnitName unit = read_unit_name(before);
    const bool is_a_unit =
        unit.rank >= Rank::hq || unit.is_force || before[0].is(Token::Type::ordinal) ||
        (unit.is_numbered && before.size() > 1 && before[1].is(Token::Type::word) &&
         before[1].word.size() > 1 && before[1].typed.back() < 'a' && !has_a_kind(before)) ||
        (unit.rank == Rank::platoon && !opens(here, "with"));
    const bool next_commands =
        vocabulary_.read_stand(next.first(1), {}).kind == vocabulary_.commanders_kind;
    const bool lists_one = unit.is_plural && unit.end == before.size() && next.size() > 1 &&
                           opens(next, "a|an") && has_a_kind(up_to_punctuation(next.subspan(1)));
    return is_a_unit && (opens_with_a_count(next) || lists_one ||
                         ((opens(here, "with") || next_commands) &&
                          unit.end == part_asides(before).outside.size()));
  }

  // "A Coy cmd/rifle + 2 rifle", where no count shows that the name has ended.
  [[nodiscard]] bool opens_its_stands(Phrase before, Phrase here) const {
    const bool has_a_calibre = here.size() > 1 && here[1].is(Token::Type::measure);
    const bool commands = opens(here, "cmd|comd") &&
                          (here[0].typed == here[0].word || counts_stands(here, vocabulary_));
    if ((!has_a_calibre && !commands) || has(here, ":")) return false;
    const UnitName unit = read_unit_name(before);
    if (unit.begin == 0 || unit.end != before.size()) return false;
    if (is_formation(unit.rank)) return commands && before[0].is(Token::Type::ordinal);
    if (!is_company(unit.rank)) return false;
    // "1 coy cmd" is a stand, unless a 2 Coy comes later or it opens a run of stands with no
    // commas.
    const std::optional<Count> count = take_count(before);
    const bool has_a_fellow = has(rest_, "; 2 coy|; 2 co|; 2 company") ||
                              (here.size() > 1 && opens_with_a_count(here.subspan(1)));
    return !count || unit.is_plural ||
           (commands && (count->number > 1 || opens(before, "kp|kompanie|cie") || has_a_fellow) &&
            counts_stands(here, vocabulary_));
  }

  // "2 rifle stands 1 truck", "A Company 1 command stand", "Shermans x3 Firefly x1"
  [[nodiscard]] bool runs_into_another(Phrase before, Phrase here) const {
    const bool follows_a_late_count = before.size() > 2 && before[before.size() - 2].word == "x" &&
                                      !before[before.size() - 3].is(Token::Type::number) &&
                                      before.back().is(Token::Type::number);
    if (follows_a_late_count)
      return !opens(here, "with|w|in|on") && has_a_kind(up_to_punctuation(here));
    if (opens_its_stands(before, here)) return true;
    // "2 MMG 81mm mortar"
    if (here.size() > 2 && here[1].is(Token::Type::measure) &&
        opens(here.subspan(2), "mortar|mortars|mort|mtr") && before.size() == 2 &&
        has_a_count(before) && opens(before.last(1), "mmg|hmg|lmg|mg|rifle|inf"))
      return true;
    Phrase next = up_to_punctuation(here);
    // "MG Bn 8 - 1 command", but not "A Coy 3 - rifle".
    if (const Phrase name = up_to_a_dash(next);
        name.size() < next.size() && opens_with_a_count(next.subspan(name.size() + 1)))
      next = name;
    if (next.size() > 1 && next[1].word == "(" &&
        (is_formation(read_unit_name(before).rank) || is_formation(rank_called(before.last(1)))))
      return false;  // Rgt 12 (off table)
    const std::optional<Count> count =
        here[0].is(Token::Type::number) ? take_count(next) : std::nullopt;
    if (!count || count->number > 12) return false;
    const UnitName unit = read_unit_name(before);
    const bool ends_a_unit = unit.rank >= Rank::platoon && unit.end == before.size();
    if (ends_a_unit && is_formation(unit.rank) && rank_called(next) == Rank::hq)
      return false;  // Pz Rgt 7 HQ
    // "3 RHA 2 2pdr": the second count begins the list.
    if ((!has_a_kind(before) || before[0].is(Token::Type::ordinal)) &&
        read_unit_name(before).is_numbered && before.size() > 1 && before.size() < 6 &&
        before.back().is(Token::Type::word) && has_a_kind(next) &&
        !vocabulary_.read_stand(here.first(1), {}).is_model &&
        !opens(before.last(1), "with|w|or|of|x|to|mk|mark|no|type|model"))
      return true;
    if (!has_a_kind(next)) {
      return ends_a_unit && is_company(unit.rank) && unit.begin > 0 && next.size() == 1 &&
             next[0].typed == next[0].word;
    }
    if (opens(before.last(1),
              "with|w|or|of|incl|including|inc|to|mk|mark|no|x|in|towing|carrying|"
              "and|by|on|/")) {
      return false;
    }
    const bool follows_a_commander =
        vocabulary_.read_stand(before, {}).kind == vocabulary_.commanders_kind &&
        before.size() == 1 && count->number > 1;
    return !count->is_bare || follows_a_commander ||
           is_just(before, "arty|artillery|guns|tanks|support|attached|att|also") || ends_a_unit ||
           before.back().depth > 0 || opens(before.last(1), "stand|team") ||
           ((before.back().word.ends_with('s') ||
             (opens_with_a_count(before) && !vocabulary_.read_stand(before, {}).is_model &&
              !opens(next, "tank|tanks"))) &&
            has_a_kind(before));
  }

  // Takes all that comes between this piece and the next.
  Joint take_joint(Piece& piece) {
    Joint joint = Joint::none;
    const auto found = [&](Joint sort) {
      joint = joint == Joint::none || sort == Joint::colon ? sort : joint;
      return true;
    };
    for (bool goes_on = true; goes_on && !rest_.empty() && !opens_a_value(rest_);) {
      const bool is_each =
          take(rest_,
               "each of|which each|in every one|in each one|each one has|for "
               "each|each|ea|apiece|@") ||
          take(rest_, per_unit) || (rest_[0].typed == "à" && take(rest_, "a")) ||
          (joint == Joint::none && read_unit_name(piece.words).is_plural && take(rest_, "x"));
      piece.says_each |= is_each;
      goes_on =
          is_each || (take(rest_, ",") && found(Joint::comma)) ||
          (take(rest_, "/") && found(has_a_count(piece.words) ? Joint::comma : Joint::dash)) ||
          (take(rest_, ";|.") && found(Joint::semicolon)) ||
          (take(rest_, "-") && found(Joint::dash)) ||
          (take(rest_, "and|&") && found(Joint::conjunction)) ||
          (take(rest_, "+|plus") && found(Joint::plus)) ||
          ((take(rest_, list_words) || take(rest_, counts_as) ||
            take(rest_, ":|=|>|with|of|has|have")) &&
           found(Joint::colon));
    }
    if (piece.says_each && joint == Joint::none) joint = Joint::colon;
    piece.opens_a_list = joint == Joint::colon;
    return joint;
  }

  Phrase rest_;
  const Glossary& glossary_;
  const Vocabulary& vocabulary_;
  bool counts_men_;
  bool has_several_units_;
};

}  // namespace

bool is_a_clause_in_own_words(Phrase words, const Glossary& glossary) {
  const Vocabulary& vocabulary = glossary.context().vocabulary;
  const std::size_t start = vocabulary.find_own_words(words);
  if (start == nowhere) return false;
  const Phrase before = words.first(start);
  const auto is_of_forces = [](const Statement& one) {
    return one.attribute == "morale" || one.attribute == "training" || one.attribute == "arrives";
  };
  const bool opens_with_a_unit = has_a_count(before) &&
                                 read_unit_name(before).rank >= Rank::company &&
                                 has(before, "off table|off board|off map");
  // "Shore party. Calls on 6", or "Boche Buster railway gun - FO calls on 2"
  const Phrase first = before.first(std::min(find(before, ".|;|-"), before.size()));
  const bool opens_with_a_stand =
      first.size() < before.size() && words_in(first) > 3 && !is_prose(first) &&
      !vocabulary.read_stand(first, {}).kind.empty() && !opens(first, "the|any|all");
  // "120mm mortar, any cmd calls it on 7"
  const Phrase subject = words.first(std::min(find(words, ","), words.size()));
  const bool points_back =
      has(words, "calls it|call it|calls them|call them") && subject.size() <= start &&
      !opens(subject, "the|any|all|only") && !is_prose(subject) &&
      vocabulary.takes_clauses(
          {.rank = Rank::stand, .values = {{"kind", vocabulary.read_stand(subject, {}).kind}}});
  return !counts_stands(before, vocabulary) && !points_back && !opens_with_a_stand &&
         !opens_with_a_unit && !has(before, "x") &&
         std::ranges::none_of(values_within(words, glossary), is_of_forces);
}

std::vector<Piece> pieces_of(Phrase line, const Glossary& glossary) {
  return Parter(line, glossary).all();
}

Phrase words_of(Pieces pieces) {
  const Phrase last = pieces.back().words;
  return {pieces.front().words.data(), last.data() + last.size()};
}

}  // namespace adjutant::listing

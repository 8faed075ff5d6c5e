#include "games/cdbob/orbat/listing/clause_words.h"

namespace adjutant::cdbob {
namespace {

using listing::nowhere;
using listing::Phrase;

constexpr std::string_view word_for_a_caller =
    "cmd|cmds|comd|comds|cmdr|cmdrs|command|commands|commander|commanders|oc|hq|hqs|bhq|rhq|"
    "officer|officers|"
    "fo|fos|foo|foos|op|ops|observer|observers|spotter|colonel|col|brigadier|major|capt|captain|"
    "anyone|anybody|"
    "others|everyone|everybody";
constexpr std::string_view parting = ":|=|>|,|is|are|by|who|for|to|needs|need";

}  // namespace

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

std::size_t start_of_callers(Phrase phrase, std::size_t word) {
  for (std::size_t at = word; at-- > 0;) {
    if (is_a_parting(phrase, at)) return at + 1;
    if (opens(phrase.subspan(at), "any") && (at == 0 || !opens(phrase.subspan(at - 1), "or|and")))
      return at;
  }
  // "Mortars own bn cmds 1-7"
  return word > 1 && opens(phrase, "mortars|guns|mtrs") ? 1 : 0;
}

bool spares_the_observer(Phrase sentence) {
  skip(sentence, "the|an|any");
  return take(sentence, "fo|fos|foo|foos|observer|observers") &&
         opens(sentence,
               "is not penalised|is not penalized|are not penalised|are not penalized|has no "
               "penalty|have no penalty|takes no penalty");
}

void drop_label(Phrase& phrase) {
  const std::size_t colon = find(phrase, ":");
  if (colon < 5 &&
      has(phrase.first(colon), "call|calls|calling|idf|fire|fires|artillery|arty|note") &&
      first_caller(phrase.first(colon)) == nowhere &&
      (first_caller(phrase.subspan(colon)) != nowhere || has(phrase.subspan(colon + 1), calls)))
    phrase = phrase.subspan(colon + 1);
}

}  // namespace adjutant::cdbob

#include "formats/import/vocabulary.h"

#include <algorithm>
#include <array>
#include <map>

#include "formats/import/phrases.h"
#include "text/unicode.h"

namespace adjutant::importing {
namespace {

struct KindWords {
  std::string_view kind;
  std::string_view words;
};

// The first that matches wins.
constexpr auto kinds = std::to_array<KindWords>({
    {"command-fo", "cmd fo, command fo, cmd foo, command foo"},
    {"command", "command, cmd, commander"},
    {"fo", "fo, foo, observer, spotter"},
    {"staff", "staff"},
    {"weapon", "crew, mg, lmg, mmg, hmg, machine gun, machinegun, weapon"},
    {"at-gun", "at gun, antitank gun"},
    {"aa-gun", "aa gun, flak, antiaircraft gun"},
    {"afv",
     "tank, tankette, afv, armoured car, armored car, halftrack, half track, assault gun, "
     "sherman, firefly, stuart, chaffee, pershing, hellcat, greyhound, m10, m18, m36, churchill, "
     "cromwell, crusader, matilda, valentine, comet, achilles, panzer, pzkpfw, pzkw, pz, panther, "
     "tiger, stug, hetzer, marder, jagdpanzer, jagdpanther, jagdtiger, t 26, t26, t 34, t34, t 60, "
     "t60, t 70, t70, kv, kv1, kv2, is 2, is2, js 2, bt 5, bt 7, su 76, su76, su 85, su85, su 100, "
     "su 122, su 152, isu, somua, char b, char b1, r35, h39, semovente, chi ha, ha go, 7tp"},
    {"vehicle", "truck, lorry, car, jeep, carrier, tractor, limber, wagon"},
    {"mortar", "mortar"},
    {"battalion-gun", "infantry gun, battalion gun"},
    {"gun", "gun, howitzer"},
    {"infantry", "infantry, rifle, smg, engineer, recon"},
});

// Each word or pair of words, with its place among the kinds.
const std::map<std::string, std::size_t, std::less<>>& kind_words() {
  static const auto places = [] {
    std::map<std::string, std::size_t, std::less<>> all;
    for (std::size_t i = 0; i < kinds.size(); ++i) {
      for (const std::string& word : split(kinds[i].words, ",")) all.emplace(word, i);
    }
    return all;
  }();
  return places;
}

const std::map<std::string_view, Rank>& unit_words() {
  using enum Rank;
  static const std::map<std::string_view, Rank> ranks{
      {"hq", hq},           {"headquarters", hq},     {"company", company},
      {"coy", company},     {"squadron", company},    {"kompanie", company},
      {"battery", battery}, {"bty", battery},         {"batterie", battery},
      {"bn", battalion},    {"battalion", battalion}, {"abteilung", battalion},
      {"regt", regiment},   {"regiment", regiment},   {"brigade", brigade},
      {"bde", brigade},     {"division", division},   {"corps", corps},
      {"army", army}};
  return ranks;
}

bool is_part_of_a_company(std::string_view word) {
  return word == "platoon" || word == "troop" || word == "section" || word == "squad";
}

bool is_known(std::string_view word) {
  return unit_words().contains(word) || kind_words().contains(word) || is_part_of_a_company(word) ||
         word == "stand" || word == "team" || word == "track" || word == "34";
}

std::string singular_word(const std::string& word) {
  constexpr auto endings = std::to_array<std::pair<std::string_view, std::string_view>>(
      {{"ies", "y"}, {"s", ""}, {"ien", "ie"}, {"ungen", "ung"}});
  for (const auto& [many, one] : endings) {
    if (!word.ends_with(many)) continue;
    std::string stem = word.substr(0, word.size() - many.size()) + std::string(one);
    if (is_known(stem)) return stem;
  }
  return word;
}

// B, 916 or III, but not 1944.
bool is_a_units_mark(const std::string& word) {
  if (const auto number = whole_number(word)) return *number < 1900 || *number > 2099;
  return first_character(word).size == word.size() ||
         word.find_first_not_of("ivx") == std::string::npos;
}

// An anti-tank rifle is no tank, and a submachine gun no gun.
Words stand_words(std::string_view name) {
  Words words;
  for (const std::string& typed : words_of(subject_of(name))) {
    const std::string word = singular_word(typed);
    if (!words.empty() && (words.back() == "anti" || (words.back() == "a" && word == "t"))) {
      words.back() += word;
    } else if (!words.empty() && words.back() == "submachine" && word == "gun") {
      words.back() = "smg";
    } else {
      words.push_back(word);
    }
  }
  return words;
}

}  // namespace

std::string_view word_of(Rank rank) {
  constexpr auto words = std::to_array<std::string_view>(
      {"note", "call", "stand", "unit", "HQ", "company", "battery", "battalion", "regiment",
       "brigade", "division", "corps", "army", "side"});
  return words[static_cast<std::size_t>(rank)];
}

Rank rank_of_word(std::string_view word) {
  const auto found = unit_words().find(singular_word(std::string(word)));
  return found == unit_words().end() ? Rank::unnamed : found->second;
}

UnitName read_unit_name(std::string_view name) {
  const Words words = words_of(name.substr(0, name.find_first_of(",:([")));
  UnitName unit;
  unit.is_plural = !words.empty() && words.back().ends_with('s') && !words.back().ends_with("ss");
  for (std::size_t i = 0; i < words.size(); ++i) {
    const std::string word = singular_word(words[i]);
    unit.is_artillery |= word == "artillery";
    unit.is_platoon |= is_part_of_a_company(word);
    const Rank rank = rank_of_word(word);
    if (rank == Rank::unnamed) continue;
    if (unit.rank != Rank::hq) unit.rank = rank;
    unit.is_plural = word != words[i];
    unit.ends_as_a_unit =
        i + 1 == words.size() || (i + 2 == words.size() && is_a_units_mark(words.back()));
  }
  unit.is_platoon &= unit.rank == Rank::unnamed;
  return unit;
}

StandName read_stand_name(std::string_view name) {
  const Words words = stand_words(name);
  std::size_t first = kinds.size();
  bool is_armoured = false;
  for (std::size_t i = 0; i < words.size(); ++i) {
    for (const std::string& key : {words[i], i == 0 ? "" : words[i - 1] + ' ' + words[i]}) {
      const auto found = kind_words().find(key);
      if (found == kind_words().end()) continue;
      first = std::min(first, found->second);
      is_armoured |= kinds[found->second].kind == "afv";
    }
  }
  if (first == kinds.size()) return {};
  constexpr std::size_t officers = 4;  // the first kinds, which say nothing of what they ride in
  return {.kind = kinds[first].kind, .mount = is_armoured && first < officers ? "afv" : ""};
}

std::string_view subject_of(std::string_view name) {
  name = name.substr(0, name.find_first_of("(["));
  for (std::size_t at = 0; at < name.size(); ++at) {
    if (is_word_at(name, at, "with")) return name.substr(0, at);
  }
  return name;
}

std::string singular(std::string_view name) {
  const std::string_view subject = without_joints(subject_of(name.substr(0, name.find(','))));
  if (subject.empty() || subject.data() != name.data()) return std::string(name);
  const std::size_t start = subject.find_last_of(" -/") + 1;
  const std::string many = folded(subject.substr(start));
  if (many.size() != subject.size() - start) return std::string(name);
  const std::string one = singular_word(many);
  const auto kept = static_cast<std::size_t>(std::ranges::mismatch(one, many).in1 - one.begin());
  std::string result(name.substr(0, start + kept));
  if (kept < one.size()) result += subject.back() == 'S' ? 'Y' : 'y';
  return result += name.substr(subject.size());
}

}  // namespace adjutant::importing

#include "formats/short_ids.h"

#include <algorithm>
#include <map>

#include <fmt/format.h>

#include "model/ids.h"
#include "text/unicode.h"
#include "text/words.h"

namespace adjutant {
namespace {

constexpr std::size_t most_initials = 3;

std::string_view short_form_of(const std::string& word) {
  static const std::map<std::string_view, std::string_view> forms{
      {"battalion", "BN"}, {"bn", "BN"},        {"bataillon", "BN"}, {"abteilung", "ABT"},
      {"regiment", "RGT"}, {"regt", "RGT"},     {"brigade", "BDE"},  {"bde", "BDE"},
      {"division", "DIV"}, {"corps", "CORPS"},  {"army", "ARMY"},    {"company", "CO"},
      {"coy", "CO"},       {"kompanie", "KP"},  {"squadron", "SQN"}, {"battery", "BTY"},
      {"bty", "BTY"},      {"batterie", "BTY"}, {"formation", "F"}};
  const auto found = forms.find(word);
  return found == forms.end() ? "" : found->second;
}

bool is_digit(char letter) {
  return letter >= '0' && letter <= '9';
}

char capital(char letter) {
  return letter >= 'a' && letter <= 'z' ? static_cast<char>(letter - 'a' + 'A') : letter;
}

// "A Company" is A, "2nd Battalion" 2BN, "Heavy Weapons Company" HWCO.
std::string stem_for(std::string_view name, std::string_view fallback) {
  std::string number;
  std::string letter;
  std::string initials;
  std::string unit;
  for (const std::string& word :
       split(folded(id_from_name(name.substr(0, name.find(',')))), "-_./")) {
    if (!short_form_of(word).empty()) {
      unit = short_form_of(word);
    } else if (is_digit(word.front())) {
      if (number.empty()) {
        number = word.substr(0, std::min<std::size_t>(word.find_first_not_of("0123456789"), 4));
      }
    } else if (number.empty() && (word == "ii" || word == "iii" || word == "iv")) {
      std::ranges::transform(word, std::back_inserter(number), capital);
    } else if (word.size() == 1) {
      letter = capital(word.front());
    } else if (word.front() >= 'a' && word.front() <= 'z' && initials.size() < most_initials) {
      initials += capital(word.front());
    }
  }
  if (!letter.empty() && number.empty() && (!unit.empty() || initials.empty())) return letter;
  if (unit.empty() && initials.size() < 2) unit = short_form_of(std::string(fallback));
  return number.empty() || unit.empty() ? number + initials + unit : number + unit;
}

}  // namespace

void ShortIds::reserve(std::string_view id) {
  taken_.insert(folded(id.substr(0, id.find('.'))));
}

std::string ShortIds::make(std::string_view name, std::string_view element,
                           std::string_view level) {
  std::string stem = element == "side" ? folded(id_from_name(name))
                                       : stem_for(name, level.empty() ? element : level);
  if (element == "side" && stem.size() > 12) stem.resize(std::min(stem.find('-'), stem.size()));
  if (stem.empty() || stem.size() > 12 || stem.find('.') != std::string::npos) stem = element;
  for (int& number = last_number_[folded(stem)];;) {
    std::string id = ++number == 1
                         ? stem
                         : fmt::format("{}{}{}", stem, is_digit(stem.back()) ? "-" : "", number);
    if (!is_reserved(id) && taken_.insert(folded(id)).second) return id;
  }
}

}  // namespace adjutant

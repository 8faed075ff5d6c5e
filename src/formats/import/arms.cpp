#include "formats/import/arms.h"

#include <algorithm>
#include <map>

#include "formats/import/phrases.h"

namespace adjutant::importing {
namespace {

using Tally = std::map<std::string_view, int>;  // stands, by arm

Tally tally_of(const Sketch& stand) {
  static const std::map<std::string_view, std::string_view> arms{
      {"infantry", "infantry"}, {"weapon", "infantry"},      {"afv", "armour"},
      {"at-gun", "anti-tank"},  {"aa-gun", "anti-aircraft"}, {"gun", "artillery"}};
  const auto arm = arms.find(stand.get("kind"));
  if (arm == arms.end()) return {};
  return {{arm->second, whole_number(stand.get("count")).value_or(1)}};
}

std::string arm_of(const Sketch& formation, const Tally& tally, const HouseRules& house) {
  const Words words = words_of(formation.get("name"));
  for (std::size_t i = 0; i < words.size(); ++i) {
    const Row* row = house.find("arm", (i > 0 && words[i - 1] == "anti" ? "anti-" : "") + words[i]);
    if (row != nullptr && row->name != "other") return row->name;
  }
  const auto most = std::ranges::max_element(tally, {}, &Tally::value_type::second);
  return most == tally.end() ? "" : std::string(most->first);
}

Tally supply(Sketch& sketch, const HouseRules& house) {
  Tally tally = tally_of(sketch);
  for (Sketch& child : sketch.children) {
    for (const auto& [arm, stands] : supply(child, house)) tally[arm] += stands;
  }
  if (sketch.element == "formation" && sketch.get("id").empty() && sketch.get("arm").empty()) {
    if (const std::string arm = arm_of(sketch, tally, house); arm != "artillery") {
      sketch.set("arm", arm);
    }
  }
  return tally;
}

}  // namespace

void supply_arms(Sketch& orbat, const ImportContext& context) {
  supply(orbat, context.house);
}

}  // namespace adjutant::importing

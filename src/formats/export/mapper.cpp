#include "formats/export/mapper.h"

#include <algorithm>
#include <set>

#include <nlohmann/json.hpp>

#include "formats/export/survivors.h"
#include "formats/import/mapper.h"
#include "formats/symbol_code.h"
#include "model/ids.h"
#include "rules/forces.h"
#include "rules/looks.h"

namespace adjutant {
namespace {

using Json = nlohmann::ordered_json;
using Icon = Symbol::Icon;

constexpr int friendly = 3;
constexpr int hostile = 6;

SymbolCode code_for(Icon icon) {
  switch (icon) {
    case Icon::infantry: return {.entity = "121100"};
    case Icon::motorised: return {.entity = "121104"};
    case Icon::mechanised: return {.entity = "121102"};
    case Icon::airborne: return {.entity = "121100", .second_modifier = modifier::airborne};
    case Icon::weapon: return {.entity = "121100", .second_modifier = modifier::heavy};
    case Icon::armour: return {.entity = "120500"};
    case Icon::cavalry: return {.entity = "121300"};
    case Icon::engineers: return {.entity = "140700"};
    case Icon::artillery: return {.entity = "130300"};
    case Icon::mortar: return {.entity = "130800"};
    case Icon::anti_tank: return {.entity = "120400"};
    case Icon::anti_aircraft: return {.entity = "130100"};
    case Icon::observer: return {.entity = "130400"};
    case Icon::command: return {.entity = "110000"};
    case Icon::staff: return {.entity = "110000", .first_modifier = modifier::operations};
    case Icon::transport: return {.entity = "163600"};
    case Icon::special_forces: return {.entity = "121700"};
    case Icon::mines: return {.entity = "141300"};
    case Icon::aircraft: return {.entity = "120800"};
    case Icon::helicopter: return {.entity = "120600"};
    case Icon::ship: return {.set = SymbolCode::sea_surface, .entity = "120000"};
    case Icon::installation: return {.set = SymbolCode::installation, .entity = "110000"};
    default: return {};
  }
}

int echelon_for(Node node, const Symbol& symbol) {
  static const std::map<std::string_view, int> marked{
      {"I", 15}, {"II", 16}, {"III", 17}, {"X", 18}, {"XX", 21}, {"XXX", 22}, {"XXXX", 23}};
  if (const auto found = marked.find(symbol.echelon); found != marked.end()) return found->second;
  if (is_formation(node)) return 0;
  return is_company(node) ? 15 : 14;  // a stand is a platoon
}

SymbolCode code_for(const Game& game, Node node) {
  const Symbol symbol = symbol_of(game, node);
  SymbolCode code = code_for(symbol.icon);
  if (code.set != SymbolCode::land_unit) return code;
  code.echelon = echelon_for(node, symbol);
  code.is_hq = symbol.icon == Icon::command && is_stand(node) && is_formation(node.parent()) &&
               !symbol.attached;
  return code;
}

// What no symbol shows. The import reads it back.
std::string description_of(Node node, const Element& element) {
  Words lines;
  if (is_company(node)) lines.push_back(fmt::format("kind: {}", element.name));
  for (const std::string_view name : {"kind", "arm", "nation", "morale", "training"}) {
    const Value* value = node.values().find(name);
    if (value != nullptr && (is_stand(node) || name == "arm")) {
      lines.push_back(fmt::format("{}: {}", name, to_text(*value)));
    }
  }
  return joined(lines, "\n");
}

Json units_under(Node parent, const Game& game, const Nodes& survivors, int identity) {
  Json units = Json::array();
  for (const Node node : parent.children()) {
    if (!contains(survivors, node)) continue;
    Json unit{
        {"id", node.id()},
        {"name", name_of(node)},
        {"shortName", node.id()},
        {"sidc", write_symbol_code(code_for(game, node), identity)},
        {"description", description_of(node, *element_of(node, game.rules.schema()))},
        {"subUnits", nullptr}};  // now, since an object copies all that it holds when it grows
    unit["subUnits"] = units_under(node, game, survivors, identity);
    units.push_back(std::move(unit));
  }
  return units;
}

Json sides_of(const Game& game, const Nodes& survivors) {
  Json sides = Json::array();
  for (const Node side : game.battle.root().children()) {
    if (!contains(survivors, side)) continue;
    const int identity = sides.empty() ? friendly : hostile;
    Json group{{"id", side.id() + ":units"}, {"name", "Units"}};
    group["subUnits"] = units_under(side, game, survivors, identity);
    Json entry{
        {"id", side.id()}, {"name", name_of(side)}, {"standardIdentity", std::to_string(identity)}};
    entry["groups"].push_back(std::move(group));
    sides.push_back(std::move(entry));
  }
  return sides;
}

// The attributes and records in use that the format has no place for.
Words what_is_lost(const Nodes& survivors, const Schema& schema) {
  const Choices held{"name", "kind", "level", "arm", "nation", "morale", "training"};
  std::set<std::string> lost;
  for (const Node node : survivors) {
    for (const Attribute& attribute : element_of(node, schema)->attributes) {
      const bool is_used = attribute.type == Attribute::Type::ids
                               ? !node.targets(attribute.link).empty()
                               : node.values().find(attribute.name) != nullptr;
      if (is_used && std::ranges::count(held, attribute.name) == 0) lost.emplace(attribute.name);
    }
    for (const Node record : node.targets(keeps)) {
      const Element* element = element_of(record, schema);
      if (element != nullptr) lost.insert(fmt::format("<{}>", element->name));
    }
  }
  return {lost.begin(), lost.end()};
}

}  // namespace

Exported mapper_of(const Game& game) {
  const Node root = game.battle.root();
  const Nodes survivors = survivors_of(game);
  const Json none = Json::array();
  Json scenario{{"id", std::string(own_scenario) + id_from_name(name_of(root))},
                {"type", "ORBAT-mapper"},
                {"version", "3.3.0"},
                {"name", name_of(root)},
                {"timeZone", "UTC"},
                {"symbologyStandard", "app6d"}};
  if (root.has(key::year)) {
    scenario["startTime"] = fmt::format("{}-01-01T12:00:00Z", root.get(key::year));
  }
  scenario["sides"] = nullptr;  // filled last, for the same reason as subUnits
  scenario["layerStack"].push_back(
      Json{{"id", ":features"}, {"name", "Features"}, {"kind", "overlay"}, {"items", none}});
  for (const char* list : {"events", "equipment", "personnel", "supplyCategories"}) {
    scenario[list] = none;
  }
  for (const char* list : {"rangeRingGroups", "statuses", "supplyClasses", "supplyUoMs"}) {
    scenario["settings"][list] = none;
  }
  scenario["settings"]["map"]["baseMapId"] = "osm";
  scenario["sides"] = sides_of(game, survivors);

  Exported exported{.text = scenario.dump(2, ' ', false, Json::error_handler_t::replace) + "\n"};
  if (const Words lost = what_is_lost(survivors, game.rules.schema()); !lost.empty()) {
    exported.warnings.push_back(fmt::format(
        "ORBAT Mapper has no place for {}. To keep everything, use --format orbat.", listed(lost)));
  }
  return exported;
}

}  // namespace adjutant

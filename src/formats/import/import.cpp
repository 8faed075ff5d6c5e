#include "formats/import/import.h"

#include <algorithm>

#include "formats/house_rule_file.h"
#include "formats/import/readers.h"
#include "formats/orbat_file.h"

namespace adjutant {
namespace {

Sketch read_any(SourceText& source, const ImportContext& /*context*/) {
  source.stop(0, "No reader knows this file.");
}

const Sketch* first_stand_without(const Sketch& sketch, std::string_view attribute) {
  if (!sketch.get(attribute).empty()) return nullptr;
  if (sketch.element == "stand") return &sketch;
  for (const Sketch& child : sketch.children) {
    if (const Sketch* stand = first_stand_without(child, attribute)) return stand;
  }
  return nullptr;
}

// The flag's value as the OB spells it. Empty if it was not given, or after a fault.
std::string checked(std::string_view element, std::string_view name, const std::string& typed,
                    SourceText& source, const ImportContext& context) {
  if (typed.empty()) return "";
  const Attribute& attribute =
      *find_attribute(context.rules.schema().element(element)->attributes, name);
  const auto value = read_value(attribute, typed, context.house);
  if (!value) source.error(0, fmt::format("--{}: {}", name, value.error()));
  return value ? write_value(attribute, *value) : "";
}

void fill_in(Sketch& orbat, const ImportDefaults& defaults, SourceText& source,
             const ImportContext& context) {
  for (const auto& [name, typed] :
       {std::pair{"nation", defaults.nation}, {"morale", defaults.morale}}) {
    const std::string value = checked("stand", name, typed, source, context);
    for (Sketch& side : orbat.children) {
      const Sketch* stand = first_stand_without(side, name);
      if (stand != nullptr && typed.empty()) {
        source.error(stand->at,
                     fmt::format("The stand {} has no {}. Give one in the file, or with --{}.",
                                 excerpt(stand->get("name")), name, name));
      }
      if (stand != nullptr) side.set(name, value);
    }
  }
  const std::string year = checked("orbat", "year", defaults.year, source, context);
  if (!orbat.get("year").empty()) return;
  if (defaults.year.empty()) {
    source.error(0,
                 "The year decides who can call which guns, and the file gives none. Give one in "
                 "it, or with --year.");
  }
  orbat.set("year", year);
}

// Whatever a reader makes, what we write must open.
void check(const Sketch& orbat, SourceText& source) {
  for (const Fault& fault :
       read_orbat(Path(source.name()).replace_extension(".xml"), xml_of(orbat)).faults) {
    if (fault.severity == Severity::error) source.error(0, "The OB would be faulty. " + fault.text);
  }
}

}  // namespace

Imported import_orbat(const Path& path, std::string bytes, const ImportDefaults& defaults) {
  Imported imported;
  const RuleSet& rules = *rule_sets().front();
  const HouseRules house = built_in_house_rules(rules, imported.faults);
  const ImportContext context{rules, house};
  SourceText source(path.string(), std::move(bytes));
  try {
    Sketch orbat = read_any(source, context);
    orbat.set("version", "1");
    if (orbat.get("name").empty()) orbat.set("name", decode(path.stem().string()).text);
    fill_in(orbat, defaults, source, context);
    tidy(orbat, rules.schema());
    if (source.error_count() == 0) check(orbat, source);
    imported.orbat = std::move(orbat);
  } catch (const ReadingStopped&) {  // NOLINT(bugprone-empty-catch): the reason is among the faults
  }
  std::ranges::move(source.faults(), std::back_inserter(imported.faults));
  if (has_error(imported.faults)) imported.orbat.reset();
  return imported;
}

}  // namespace adjutant

#include "formats/import/import.h"

#include <algorithm>
#include <functional>

#include "formats/house_rule_file.h"
#include "formats/import/arms.h"
#include "formats/import/mapper.h"
#include "formats/import/readers.h"
#include "formats/import/sheets.h"
#include "formats/orbat_file.h"

namespace adjutant {
namespace {

constexpr std::size_t largest_file = std::size_t{64} << 20;

// What to do with a file that is no text of ours. Empty if it may be.
std::string_view advice_on(std::string_view bytes) {
  if (bytes.starts_with("\xD0\xCF\x11\xE0")) {
    return "This is an old Word or Excel file (.doc, .xls), or one with a password. Save it as "
           "plain text, or as .xlsx or CSV with no password, and import that.";
  }
  if (bytes.starts_with("%PDF-")) {
    return "This is a PDF. Copy its text into a plain text file, and import that.";
  }
  if (bytes.starts_with("{\\rtf")) {
    return "This is a rich text file (.rtf). Save it as plain text (.txt), and import that.";
  }
  if (bytes.starts_with("SQLite format 3")) {
    return "This is a battle or some other database. To get a battle's forces, use export.";
  }
  return "";
}

Sketch read_any(SourceText& source, const ImportContext& context) {
  const std::string_view text = trimmed(source.text());
  if (text.find('\0') != std::string_view::npos) {
    source.stop(0, "This is not text. Import plain text, CSV, .xlsx or ORBAT Mapper's JSON.");
  }
  if (text.starts_with('<') && text.ends_with('>')) {
    source.stop(0, text.find("<orbat") != std::string_view::npos
                       ? "This is an OB already, and needs no import. Check it, or play it."
                       : "This is XML or HTML. Save it as plain text or CSV, and import that.");
  }
  if (looks_like_json(source.text())) return read_mapper(source, context);
  if (auto table = read_delimited(source, context)) return std::move(*table);
  return read_listing(source, context);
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

// A side that the file does not name goes by the nation of its first stand.
void name_sides(Sketch& orbat) {
  for (Sketch& side : orbat.children) {
    if (!side.get("name").empty() || !side.get("id").empty()) continue;
    const Sketch* first = &side;
    std::string_view nation = side.get("nation");
    while (!first->children.empty()) {
      first = &first->children.front();
      if (!first->get("nation").empty()) nation = first->get("nation");
    }
    side.set("name", std::string(nation));
  }
}

void list_places(const Sketch& sketch, std::vector<std::size_t>& places) {
  places.push_back(sketch.at);
  for (const Sketch& child : sketch.children) list_places(child, places);
}

// Where each line of the XML came from. Every element and comment has a line of its own.
std::vector<std::size_t> places_by_line(const Sketch& orbat, std::string_view xml) {
  std::vector<std::size_t> elements;
  list_places(orbat, elements);
  std::vector<std::size_t> lines{0};
  auto next = elements.begin();
  for (const std::string& line : split(xml, "\n")) {
    const bool opens = trimmed(line).find_first_of("?!/") != 1;
    lines.push_back(opens && next != elements.end() ? *next++ : 0);
  }
  return lines;
}

// Whatever a reader makes, what we write must open.
void check(const Sketch& orbat, SourceText& source) {
  const std::string xml = xml_of(orbat);
  if (xml.size() > largest_file) {
    source.stop(0, "The OB would pass the limit of 64 MiB. Divide the file.");
  }
  const Path path = Path(source.name()).replace_extension(".xml");
  const Faults faults = read_orbat(path, xml).faults;
  if (!has_error(faults)) return;
  const std::vector<std::size_t> places = places_by_line(orbat, xml);
  for (const Fault& fault : faults) {
    if (fault.severity != Severity::error) continue;
    source.error(places.at(fault.line), "The OB would be faulty. " + fault.text);
  }
}

template <class Reader>
Imported import_with(const Reader& reader, SourceText source, const ImportDefaults& defaults) {
  Imported imported;
  const RuleSet& rules = *rule_sets().front();
  const HouseRules house = built_in_house_rules(rules, imported.faults);
  const ImportContext context{rules, house};
  try {
    Sketch orbat = reader(source, context);
    orbat.set("version", "1");
    if (orbat.get("name").empty()) {
      orbat.set("name", decode(Path(source.name()).stem().string()).text);
    }
    fill_in(orbat, defaults, source, context);
    name_sides(orbat);
    importing::supply_arms(orbat, context);
    tidy(orbat, rules.schema());
    if (source.error_count() == 0) check(orbat, source);
    imported.orbat = std::move(orbat);
  } catch (const ReadingStopped&) {  // NOLINT(bugprone-empty-catch): the reason is among the faults
  }
  std::ranges::move(source.faults(), std::back_inserter(imported.faults));
  if (has_error(imported.faults)) imported.orbat.reset();
  return imported;
}

Imported refused(const Path& path, std::string_view why) {
  return {.faults = {{.file = path.string(), .text = std::string(why)}}};
}

Imported import_workbook(const Path& path, std::string_view bytes, const ImportDefaults& defaults) {
  auto unpacked = importing::sheets_of(bytes);
  if (!unpacked) return refused(path, unpacked.error());
  const importing::Sheets sheets(std::move(*unpacked));
  Imported imported = import_with(std::bind_front(&importing::Sheets::read, &sheets),
                                  SourceText(path.string(), sheets.stand_in()), defaults);
  for (Fault& fault : imported.faults) {
    if (fault.file == path.string()) sheets.place(fault);
  }
  return imported;
}

}  // namespace

Imported import_orbat(const Path& path, std::string bytes, const ImportDefaults& defaults) {
  if (bytes.size() > largest_file) {
    return refused(path, "The file is larger than the limit of 64 MiB. Divide it.");
  }
  if (!advice_on(bytes).empty()) return refused(path, advice_on(bytes));
  if (importing::looks_like_zip(bytes)) return import_workbook(path, bytes, defaults);
  return import_with(read_any, SourceText(path.string(), std::move(bytes)), defaults);
}

}  // namespace adjutant

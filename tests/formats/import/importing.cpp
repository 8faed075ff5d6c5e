#include "formats/import/importing.h"

#include "engine/ruling/forces.h"
#include "support/table.h"

namespace adjutant::test {
namespace {

std::string value_of(Node node, std::string_view key) {
  const Value* value = node.values().find(key);
  return value == nullptr ? "" : to_text(*value);
}

std::string contents_in(Node unit);

std::string shown(Node node) {
  std::string text;
  if (is_stand(node)) {
    text = value_of(node, "kind");
    for (const char* key : {"mount", "nation", "morale", "training"}) {
      const std::string value = value_of(node, key);
      if (!value.empty() && value != "UK" && value != "8") text += "/" + value;
    }
  } else {
    text = value_of(node, "battery").empty() ? "company" : "battery";
    if (is_formation(node)) text = value_of(node, "level");
    if (value_of(node, "arm") == "artillery") text += "/artillery";  // no other changes a rule
    text += fmt::format(" {}{{{}}}", name_of(node), contents_in(node));
  }
  for (const Node call : node.targets(keeps)) text += "@" + value_of(call, "on");
  return text;
}

std::string contents_in(Node unit) {
  std::vector<std::pair<std::string, int>> runs;
  for (const Node child : unit.children()) {
    const std::string text = shown(child);
    if (runs.empty() || runs.back().first != text) runs.emplace_back(text, 0);
    ++runs.back().second;
  }
  Words parts;
  for (const auto& [text, count] : runs) {
    parts.push_back(count == 1 ? text : fmt::format("{}*{}", text, count));
  }
  return joined(parts);
}

}  // namespace

ImportOptions usual_options() {
  return {.nation = "UK", .year = "1944", .morale = "8"};
}

Imported imported_from(std::string bytes) {
  return import_orbat("in.txt", std::move(bytes), usual_options());
}

std::string xml_from(const Imported& imported) {
  REQUIRE_MESSAGE(imported.orbat, printed(imported.faults));
  return xml_of(imported.orbat.value_or(OutputElement()));
}

Battle battle_of(const Imported& imported) {
  return scenario_from(xml_from(imported)).battle;
}

std::string everything_in(Node node) {
  std::string text = node.id() + " " + std::string(name_of(node));
  for (const char* key : {"level", "arm", "battery", "rounds"}) {
    if (const Value* value = node.values().find(key)) text += " " + to_text(*value);
  }
  for (const char* key : {"kind", "mount", "nation", "morale", "training", "player", "arrives",
                          "arrives-on", "enters"}) {
    const Value* value = node.values().find(key);
    if (is_stand(node) && value != nullptr) text += " " + to_text(*value);
  }
  for (const Node child : node.children()) text += "\n{" + everything_in(child) + "}";
  return text;
}

std::string forces_in(const Battle& battle) {
  Words sides;
  for (const Node side : battle.root().children()) sides.push_back(contents_in(side));
  return joined(sides, " | ");
}

Words calls_in(const std::string& text) {
  Words calls;
  ImportOptions options = usual_options();
  options.inspect = [&](listing::Entry& scenario) {
    for (const listing::Entry* one : all_in(scenario)) {
      if (one->element != "call") continue;
      Words parts{one->parent->name, std::string(one->get("by"))};
      for (const char* name : {"guns", "with"}) {
        if (!one->get(name).empty()) parts.push_back(fmt::format("{} {}", name, one->get(name)));
      }
      parts.emplace_back(one->get("on"));
      calls.push_back(joined(parts));
    }
  };
  xml_from(import_orbat("in.txt", text, options));
  return calls;
}

void check_import(const ImportCase& example) {
  const Imported imported = imported_from(example.text);
  INFO(example.text.substr(0, 400), "\n", printed(imported.faults));
  CHECK((imported.orbat ? forces_in(battle_of(imported)) : "") == example.forces);
  CHECK(imported.faults.size() == example.faults.size());
  for (std::size_t i = 0; i < std::min(imported.faults.size(), example.faults.size()); ++i) {
    const std::size_t space = example.faults[i].find(' ');
    CHECK(std::to_string(imported.faults[i].line) == example.faults[i].substr(0, space));
    CHECK_HOLDS(imported.faults[i].text, example.faults[i].substr(space + 1));
  }
}

Imported answered(const std::string& text, std::string_view question, std::string_view answer) {
  ImportOptions options = usual_options();
  options.wants_lines = true;
  for (const SourceLine& line : import_orbat("in.txt", text, options).lines) {
    for (const listing::Doubt& doubt : line.doubts) {
      const auto found = std::ranges::find(doubt.answers, answer);
      if (holds(doubt.question, question) && found != doubt.answers.end())
        options.answers[doubt.question] = *found;
    }
  }
  REQUIRE_MESSAGE(options.answers.size() == 1, question);
  return import_orbat("in.txt", text, options);
}

}  // namespace adjutant::test

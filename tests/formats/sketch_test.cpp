// A sketch comes out as the XML that a person would have written.
#include "formats/sketch.h"

#include "formats/reading.h"
#include "formats/short_ids.h"
#include "support/table.h"

namespace adjutant::test {
namespace {

Sketch stand(const char* kind, const char* morale) {
  return {.element = "stand", .attributes = {{"kind", kind}, {"morale", morale}, {"nation", "UK"}}};
}

Sketch company(const char* name) {
  return {.element = "company",
          .attributes = {{"name", name}},
          .children = {stand("command", "9"), stand("infantry", "7"), stand("infantry", "7")}};
}

std::string tidy_xml_of(std::vector<Sketch> companies) {
  const Sketch battalion{.element = "formation",
                         .attributes = {{"name", "1st Battalion"}, {"level", "battalion"}},
                         .children = std::move(companies)};
  Sketch orbat{.element = "orbat",
               .attributes = {{"version", "1"}, {"year", "1944"}},
               .children = {{.element = "side", .children = {battalion}}}};
  tidy(orbat, rule_sets().front()->schema());
  return xml_of(orbat);
}

}  // namespace

TEST_CASE("tidying moves values up, and uses count and like") {
  const std::string xml = tidy_xml_of({company("A Company"), company("B Company")});
  CHECK_HOLDS(xml, R"(<side id="side" nation="UK" morale="7">)");
  CHECK_HOLDS(xml, R"(<stand kind="infantry" count="2" />)");
  CHECK_HOLDS(xml, R"(<company id="B" name="B Company" like="A" />)");
  const Battle battle = scenario_from(xml).battle;
  CHECK(stands_of(battle) == "A.1 A.2 A.3 B.1 B.2 B.3");
  CHECK(value_at(battle, "B.1", "morale") == "9");
}

TEST_CASE("a player moves up only to a unit that is all his") {
  std::vector companies{company("A"), company("B"), company("C")};
  for (Sketch& one : companies) one.set("player", "Left");
  CHECK_HOLDS(tidy_xml_of(companies), R"(morale="7" player="Left">)");
  companies[2].set("player", "Right");
  CHECK_HOLDS(tidy_xml_of(companies), R"(<side id="side" nation="UK" morale="7">)");
}

TEST_CASE("like loses no comment, and any text is safe") {
  Sketch second = company("<B> & \"\x01\"");
  second.children[1].comments = {"late --> maybe -"};
  const std::string xml = tidy_xml_of({company("A Company"), second});
  CHECK_HOLDS(xml, "<!-- late");
  CHECK(value_at(scenario_from(xml).battle, "B", "name") == "<B> & \" \"");
}

TEST_CASE("short ids come from names, and are never the same") {
  ShortIds ids;
  ids.reserve("a.1");
  CHECK(ids.make("A Company", "company") == "A2");
  CHECK(ids.make("2nd Battalion", "formation") == "2BN");
  CHECK(ids.make("Heavy Weapons Company", "company") == "HWCO");
  CHECK(ids.make("Tank Outfit", "company") == "TO2");
}

}  // namespace adjutant::test

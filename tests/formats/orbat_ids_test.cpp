// Ids, count and like.
#include "formats/reading.h"

namespace adjutant::test {
namespace {

TEST_CASE("a stand without an id is numbered among all its unit's stands") {
  CHECK(stands_of(battle_with(R"(
    <stand kind='command'/>
    <company id='A'>
      <stand id='OC' kind='command'/>
      <stand kind='infantry' count='2'/>
      <stand id='MG' kind='weapon' count='2'/>
      <stand id='T' kind='vehicle' count='1'/>
      <stand kind='fo'/>
    </company>
    <stand kind='staff'/>)")) == "F.1 OC A.2 A.3 MG.1 MG.2 T.1 A.7 F.2");
}

TEST_CASE("a unit without an id gets one from its name, which no other has") {
  const Battle battle = battle_with(R"(
    <company name='A Company'/><company name='a company'/><company name='Out'/><company/>
    <company name='B'/><company id='b'/>)");
  CHECK(linked_from(battle, "F", "commands") == "A-Company a-company-2 Out-2 company B-2 b");
}

TEST_CASE("an id is unique without regard to case") {
  check_faults_in(
      "<company id='Ä'><stand kind='fo'/></company>\n<company ^id='ä'><stand kind='fo'/></company>",
      {"Duplicate id \"ä\": it is already used on line 2"});
  check_faults_in("<stand ^id='s' kind='fo'/>", {"Duplicate id"});
  check_faults_in("<stand id='F.2' kind='fo'/>^<stand kind='fo'/>", {"Duplicate id \"F.2\""});
}

TEST_CASE("an id must be one that can be typed") {
  check_faults_in("<company ^id='A Coy'/>", {"as in \"A-Coy\""});
  check_faults_in("<company ^id='Near'/>", {"commands use that word"});
}

TEST_CASE("like copies the contents first, and not the attributes") {
  const Battle battle = battle_with(R"(
    <company id='A' name='Able' morale='10'>
      <stand id='A.OC' kind='command' morale='11'/><stand id='mg' kind='weapon'/>
      <stand kind='infantry' count='2'/>
    </company>
    <company id='B' like='a'><stand kind='fo'/></company>)");
  CHECK(stands_of(battle) == "A.OC mg A.3 A.4 B.OC B.mg B.3 B.4 B.5");
  CHECK(value_at(battle, "B", "name") == "-");
  CHECK(value_at(battle, "B.3", "morale") == "8");
  CHECK(value_at(battle, "B.OC", "morale") == "11");
  CHECK(value_at(battle, "B.5", "kind") == "fo");
}

TEST_CASE("like may look forward, and at a copy") {
  CHECK(stands_of(battle_with(R"(
    <company id='X' like='2.B'/>
    <formation id='2' level='battalion' like='1'/>
    <formation id='1' level='battalion'>
      <company id='1.B' like='1.A'/>
      <company id='1.A'><stand kind='infantry'/></company>
    </formation>)")) == "X.1 2.B.1 2.A.1 1.B.1 1.A.1");
}

TEST_CASE("like may name another side's unit, and the copy takes its own side's nation") {
  const Scenario scenario = scenario_from(R"(<orbat version='1' year='1944'>
    <side nation='UK' morale='8'>
      <formation id='A' level='battalion'><stand kind='command'/></formation></side>
    <side nation='Italy' morale='7'><formation id='B' level='battalion' like='A'/></side></orbat>)");
  CHECK(value_at(scenario.battle, "B.1", "nation") == "Italy");
}

TEST_CASE("references within a copy follow it, and those that lead outside stay") {
  const Battle battle = battle_with(R"(
    <battery id='OUTSIDE'><stand kind='gun'/></battery>
    <formation id='R' level='regiment' arm='artillery'>
      <stand id='FO' kind='fo' batteries='r.g OUTSIDE'/>
      <battery id='R.G' regiment='R'>
        <stand kind='gun'/><call by='FO' with='R.G.1 OUTSIDE' on='6'/>
      </battery>
    </formation>
    <formation id='Q' level='regiment' arm='artillery' like='R'/>)");
  CHECK(linked_from(battle, "Q.FO", "batteries") == "OUTSIDE Q.G");
  CHECK(linked_from(battle, "Q.G", "regiment") == "Q");
  const std::string line = linked_from(battle, "Q.G", "keeps");
  CHECK(linked_from(battle, line, "by") == "Q.FO");
  CHECK(linked_from(battle, line, "with") == "OUTSIDE Q.G.1");
  CHECK(linked_from(battle, "FO", "batteries") == "OUTSIDE R.G");
}

TEST_CASE("count copies a gun's call line") {
  const Battle battle =
      battle_with("<stand id='G' kind='gun' count='2'><call by='any-fo' on='4'/></stand>");
  CHECK(value_at(battle, linked_from(battle, "G.2", "keeps"), "on") == "4");
}

TEST_CASE("a loop of likes is reported once") {
  check_faults_in("<company id='A' ^like='A'/>", {"loop"});
  check_faults_in("<company id='A' like='B'/><company id='B' ^like='A'/>", {"loop: B copies A"});
  check_faults_in("<formation id='B' level='battalion' ^like='F'/>", {"loop: B copies F"});
}

TEST_CASE("like names a unit of the same element") {
  check_faults_in("<company id='ABLE'/><company ^like='ABEL'/>", {"Did you mean ABLE?"});
  check_faults_in("<company id='A'/><battery ^like='A'/>", {"which is a <company>"});
}

}  // namespace
}  // namespace adjutant::test

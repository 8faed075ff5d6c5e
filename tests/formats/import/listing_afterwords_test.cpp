// Words that come after some stands or units, and say more of them.
#include "formats/import/importing.h"
#include "support/table.h"

namespace adjutant::test {

TEST_CASE("an exception goes to the stands that it names") {
  const std::string forces = "\n1st Bn: 1 cmd T-34, 2 T-26, 1 KV-1, 1 howitzer, 1 mortar";
  check_import({"British - all morale 7 except the KVs and T34s who are morale 9" + forces,
                "battalion 1st Bn{command/afv/9 afv/7*2 afv/9 gun/7 mortar/7}",
                {"1 morale 9 for cmd T-34, KV-1"}});
  check_import({"British\nAll morale 7, apart from the gunners, who are morale 9" + forces,
                "battalion 1st Bn{command/afv/7 afv/7*3 gun/9 mortar/7}",
                {"2 morale 9 for howitzer"}});
  check_import({"British\nAll morale 7 except the Gurkhas, who are morale 9\n1st Bn: 1 tank",
                "battalion 1st Bn{afv/7}",
                {"2 names no stand that is listed"}});
}

TEST_CASE("an exception ends with its values, and the tanks are no anti-tank guns") {
  check_import(
      {"1st Bn: 1 tank, 1 anti-tank gun, morale 7 except the tanks which are morale 9; 2 MMG",
       "battalion 1st Bn{afv/9 at-gun/7 weapon/7*2}",
       {"1 morale 9 for tank."}});
  std::string many = "1st Bn\n";
  for (int i = 0; i <= 50; ++i) many += "  1 tank, morale 7 except the tanks which are morale 9\n";
  CHECK_HOLDS(printed(imported_from(many).faults), "Only 50 exceptions");
}

TEST_CASE("words near a stand's name do not change what it is, or how many") {
  check_import(
      {"1st Bn\n  Mortar platoon, 3 rifle platoons", "battalion 1st Bn{mortar infantry*3}"});
  check_import(
      {"1st Bn\n  MMG, in the church (4)", "battalion 1st Bn{weapon}", {"2 kept as a comment"}});
  check_import({"1st Bn\n  2 rifle [1]\n  MMG [3]\n\n[1] Morale 9",
                "battalion 1st Bn{infantry/9*2 weapon*3}"});
}

TEST_CASE("an answer keeps its meaning when another reorders its choices") {
  listing::Entry about;
  listing::Doubts doubts({{"Which?", "Italy"}, {"Whose?", "mortar (no. 2)"}, {"When?", "gone"}});
  CHECK(doubts.ask(about, 0, "Which?", {"Germany", "Italy"}) == 1);
  CHECK(doubts.ask(about, 0, "Which?", {"Italy", "Germany"}) == 0);
  CHECK(doubts.ask(about, 0, "Whose?", {"none", "mortar", "mortar"}) == 2);
  CHECK(about.doubts.empty());
  CHECK(doubts.ask(about, 0, "When?", {"now", "later"}) == 0);
  CHECK(about.doubts.size() == 1);
}

TEST_CASE("a plain gun after a calibre is its count") {
  check_import({"9th Field Regt\n  P Battery: 76mm howitzer, 2 guns",
                "regiment/artillery 9th Field Regt{battery P Battery{gun*2}}"});
}

TEST_CASE("guns that a line speaks of again are no new ones") {
  const Battle battle =
      battle_of(imported_from("9th Field Regt\n  P Battery: 1 FO, 1 howitzer - guns off table"));
  CHECK(forces_in(battle) == "regiment/artillery 9th Field Regt{battery P Battery{fo gun}}");
  CHECK(value_at(battle, "9FD.P.2", "off-table") == "1");
  check_import({"1st Bn\n1 cmd\n1 mortar\n1 infantry gun\nmtr + IG any cmd 1-6",
                "battalion 1st Bn{command mortar@6 battalion-gun@6}",
                {"5 was read as"}});
}

TEST_CASE("mortars that are off the table take no guns with them") {
  const Battle battle = battle_of(
      imported_from("1st Bn (id B): 1 cmd, 3 rifle, 1 x 25 pdr, 1 mortar, mortars off table"));
  CHECK(value_at(battle, "B.5", "off-table") == "-");
  CHECK(value_at(battle, "B.6", "off-table") == "1");
}

TEST_CASE("a gun on a truck is a gun") {
  check_import({"1st Bn: 1 cmd, 3 rifle, 1 truck mounted 102mm",
                "battalion 1st Bn{command infantry*3 gun}",
                {"1 Taken as: gun"}});
}

TEST_CASE("what each holds is for all the units of its line") {
  check_import({"9th Field Regt\n  One heavy battery and two light batteries, each with 1 howitzer",
                "regiment/artillery 9th Field Regt{battery heavy battery{gun} "
                "battery light battery 1{gun} battery light battery 2{gun}}"});
  check_import({"1st Bn\n  2 groups, each: 1 tank",
                "battalion 1st Bn{company groups 1{afv} company groups 2{afv}}"});
}

TEST_CASE("several observers after a battery's guns may be the regiment's") {
  check_import({"9th Field Regt: 2x Bty @ 1x 25 pdr, 3x FOO",
                "regiment/artillery 9th Field Regt{battery Bty 1{gun} battery Bty 2{gun} fo*3}",
                {"1 Whose is"}});
}

TEST_CASE("a table's note may say that one of the stands commands") {
  check_import({"Battalion,Qty,Stand,Notes\n1st Bn,3,Panther,incl command",
                "battalion 1st Bn{afv*2 command/afv}",
                {"2 it is some of them"}});
}

TEST_CASE("some of a line's stands are never more than all of them") {
  for (const std::string some : {"command x2", "command tanks x4", "including command x2"}) {
    check_import({"1st Bn: 2 Shermans (" + some + ")",
                  "battalion 1st Bn{command/afv*2}",
                  {"1 it is some of them"}});
  }
}

TEST_CASE("the number of a battalion's regiment counts no stands") {
  check_import({"2nd Bn, 8 Marines\n  1 cmd", "battalion 2nd Bn, 8 Marines{command}"});
}

TEST_CASE("a line among the forces is never dropped without a word") {
  for (const std::string line :
       {"A Vickers in the pillbox by the pier",
        "each bty has its own fo and he can only call that one, 5 or less"}) {
    const Imported imported = imported_from("9th Field Regt\n2 btys: 1 x 25 pdr\n" + line);
    CHECK_HOLDS(printed(imported.faults), "in.txt:3:");
    CHECK_HOLDS(xml_from(imported), line);
  }
}

TEST_CASE("a line that copies a unit says which") {
  ImportOptions options = usual_options();
  options.wants_lines = true;
  const Imported imported =
      import_orbat("in.txt", "1st Bn\n  1 tank\n2nd Bn\n  same again", options);
  CHECK(imported.lines.back().became == Words{"a copy of 1st Bn"});
  CHECK(forces_in(battle_of(imported)) == "battalion 1st Bn{afv} battalion 2nd Bn{afv}");
}

TEST_CASE("guns in general support are not taken for the last regiment's own") {
  const Imported imported = imported_from(
      "3rd Division\n9th Field Regt: 2 x 25 pdr\nP Battery (general support): 1 x 5.5 inch");
  CHECK_HOLDS(printed(imported.faults), "part of \"9th Field Regt\"? Taken as: no");
}

}  // namespace adjutant::test

// How the guns of a listing become batteries, and which of them each call line reaches.
#include "formats/import/importing.h"
#include "support/table.h"

namespace adjutant::test {

namespace {

const std::string troops = "1st Bn\n1 cmd\n1 FO\n3 rifle\n";
const std::string as_read = "battalion 1st Bn{command fo infantry*3} ";

}  // namespace

TEST_CASE("guns that no battery holds are called together, or in the numbers given") {
  const Imported imported = imported_from(
      troops + "\n5th Field Regt\n3 x 25 pdr\nFO calls 1 or 2 guns 1-7; all 3 guns 1-5");
  CHECK(forces_in(battle_of(imported)) ==
        as_read + "regiment/artillery 5th Field Regt{battery 25 pdr{gun*3}@7@5}");
  CHECK_HOLDS(xml_from(imported), R"(<call by="any-fo" guns="2" on="1-7" />)");
  CHECK_HOLDS(xml_from(imported), R"(<call by="any-fo" on="1-5" />)");
}

TEST_CASE("a line that sets one battery against all the guns asks how many make one") {
  const std::string text =
      troops + "\n5th Field Regt\n4 x 25 pdr\nFO calls one battery 1-7, the regiment 1-5";
  CHECK(forces_in(battle_of(answered(text, "How many of", "2"))) ==
        as_read +
            "regiment/artillery 5th Field Regt{battery Battery 1{gun*2}@7@5 battery Battery "
            "2{gun*2}@7@5}");
}

TEST_CASE("guns off the table are no part of the troops listed before them") {
  const std::string text =
      "Turn 3:\n1st Bn (morale 9)\n1 FO\n3 rifle\n\nOff table: 2 x 105 how. FO calls 1-6";
  check_import({text,
                "battalion 1st Bn{fo/9 infantry/9*3} battalion/artillery Off table{battery 105 "
                "how{gun/9*2}@6}"});
  const Battle battle = battle_of(imported_from(text));
  CHECK(battle.find("OT").values().find("arrives") == nullptr);
  check_import({troops + "1 105 how (off table)\n2 MMG",
                "battalion 1st Bn{command fo infantry*3 gun weapon*2}"});
  check_import({troops + "\nUSS Boise counts as 2 6\" guns. FO calls 1-4",
                as_read + "battalion/artillery USS Boise{battery 6\" gun{gun*2}@4}"});
}

TEST_CASE("each step of a line goes to the guns and the caller that it names") {
  const std::string both =
      "1st Bn\n  Col Grey: command stand\n  1 FO\n  1 mortar\n5th Field Regt\n  1 howitzer\n\n";
  const auto with_calls = [](const std::string& mortar, const std::string& gun) {
    return "battalion 1st Bn{command fo mortar" + mortar +
           "} regiment/artillery 5th Field Regt{gun" + gun + "}";
  };
  check_import({both + "FO calls mortar 1-7, howitzer 1-5", with_calls("@7", "@5")});
  check_import({both + "FO calls mortar 1-7, guns 1-5", with_calls("@7", "@5")});
  check_import({both + "Mortars are 1-6 from any cmd", with_calls("@6", "")});
  check_import({both + "FO calls the howitzer on 1-6, Grey on 1-4", with_calls("", "@6@4")});
  check_import({both + "FO calls the howitzer on 7 or less on a D10", with_calls("", "@7")});
  check_import({both + "FO calls the mortar 1-7; FO calls the mortar 1-3",
                with_calls("@7", ""),
                {"8 a second number"}});
}

TEST_CASE("call lines at the foot go to the side whose guns or nation they name") {
  const std::string sides =
      "British\n1st Bn: 1 cmd, 1 mortar\n5th Field Regt: 1 FO, 1 25 pdr\n\n"
      "German\n2nd Bn: 1 cmd, 1 mortar\n\nFire calls\n";
  const auto with_calls = [](const std::string& british, const std::string& gun,
                             const std::string& german) {
    return "battalion 1st Bn{command mortar" + british +
           "} regiment/artillery 5th Field Regt{fo gun" + gun +
           "} | battalion 2nd Bn{command/Germany mortar/Germany" + german + "}";
  };
  check_import({sides + "5th Field Regt: FO calls 1-8", with_calls("", "@8", "")});
  check_import({sides + "British mortar: any cmd calls 1-6\nAny German cmd calls the mortar 1-5",
                with_calls("@6", "", "@5")});
  check_import({sides + "Any cmd calls the captured British mortar 1-6",
                with_calls("", "", "@6"),
                {"9 Whose are those at the end"}});
  check_import({sides + "Mortars on both sides: any cmd calls 1-4", with_calls("@4", "", "@4")});
  check_import({sides + "Any cmd calls the mortar 1-4",
                with_calls("", "", "@4"),
                {"9 Whose are those at the end"}});
}

TEST_CASE("a line that names no guns may be given to all the artillery") {
  const std::string text =
      troops + "\n5th Field Regt: 1 25 pdr\n6th Field Regt: 1 25 pdr\n\nFO calls 1-7";
  CHECK(forces_in(battle_of(answered(text, "Which guns", "all the side's artillery"))) ==
        as_read +
            "regiment/artillery 5th Field Regt{gun@7} regiment/artillery 6th Field Regt{gun@7}");
}

TEST_CASE("a call line may end by counting its guns in brackets") {
  CHECK(forces_in(battle_of(imported_from(
            "1st Bn\n  1 cmd\n  3 rifle\n  2 25 pdr\n  Any cmd calls 1-7 (2 x 25 pdr)"))) ==
        "battalion 1st Bn{command infantry*3 battery 25 pdr{gun*2}@7}");
}

TEST_CASE("a unit's commander is its first command stand, where it has no companies") {
  const Imported imported =
      imported_from("1st Bn\n1 cmd\n2 cmd rifle\n1 mortar - Bn cmd calls 1-5");
  CHECK_HOLDS(xml_from(imported), R"(<call by="1BN.1" on="1-5" />)");
}

TEST_CASE("a battery may give its guns in its name") {
  const std::string head = "regiment/artillery 5th Field Regt{";
  check_import({"5th Field Regt: 1 FO, 2 batteries of 105mm",
                head + "fo battery battery 1{gun} battery battery 2{gun}}"});
  check_import({"5th Field Regt\n  1 FO\n  1st battery 2 x 76 K/02",
                head + "fo battery 1st battery{gun*2}}"});
  check_import({"5th Field Regt\n  10.5cm battery with 1 observer",
                head + "battery 10.5cm battery{gun fo}}"});
  check_import({"5th Field Regt\n  2 batteries w/ 1 Priest each",
                head + "battery battery 1{gun/afv} battery battery 2{gun/afv}}"});
}

TEST_CASE(
    "an observer after several batteries is the regiment's, unless each is said to have one") {
  const std::string shared =
      "regiment/artillery 5th Field Regt{battery battery 1{gun} battery battery 2{gun} fo}";
  const std::string each =
      "regiment/artillery 5th Field Regt{battery battery 1{gun fo} battery battery 2{gun fo}}";
  const std::string unclear = "5th Field Regt: 2 batteries of 1 25 pdr, 1 FO";
  check_import({unclear, shared, {"1 Whose is"}});
  CHECK(forces_in(battle_of(answered(unclear, "Whose is", "each one's"))) == each);
  check_import({"5th Field Regt\n  Two batteries, each of one 25 pdr. One observer.", shared});
  check_import({"5th Field Regt\n  2 batteries, each with: 1 25 pdr, 1 FO", each});
  check_import({"5th Field Regt\n  2 batteries, a 25 pdr and an FO apiece", each});
}

TEST_CASE("a unit's number in a call line is no roll") {
  const Imported imported =
      imported_from("3/1 Armored\n1 cmd\n1 mortar\n\nMortar: any cmd of 3/1 calls 1-7");
  CHECK(forces_in(battle_of(imported)) == "battalion 3/1 Armored{command/USA mortar/USA@7}");
}

TEST_CASE("a label for calls makes no unit, and no second gun") {
  const Imported imported =
      imported_from("1st Bn\n1 cmd\n1 81mm Brandt\n\nIDF: Brandt, any cmd calls 1-5");
  CHECK(forces_in(battle_of(imported)) == "battalion 1st Bn{command mortar@5}");
}

TEST_CASE("a gun that is not on call loses every caller, and no other gun does") {
  for (const std::string words : {"direct fire only", "pre-planned only", "cannot be called"}) {
    const Words barred{"75mm IG any-command any-fo never"};
    CHECK(calls_in(fmt::format("{}1 81mm mortar\n1 75mm IG ({})", troops, words)) == barred);
    CHECK(calls_in(fmt::format("{}Heavy Coy: 1 81mm mortar, 1 75mm IG, {}", troops, words)) ==
          barred);
    CHECK(calls_in(fmt::format("{}Heavy Coy: 1 81mm mortar, 1 6pdr, {}", troops, words)).empty());
  }
}

TEST_CASE("a line under the last gun is the unit's, if it speaks of the unit") {
  const std::string guns =
      troops + "\n5th Field Regt (id F, off table)\n- 1 x 25 pdr\n- 1 x 155mm\n";
  CHECK(calls_in(guns + "  - FO calls 1-5") == Words{"155mm any-fo 1-5"});
  CHECK(calls_in(guns + "  - FO calls 1 gun 1-7, the regiment 1-5") ==
        Words{"25 pdr any-fo 1-7", "25 pdr any-fo with F 1-5", "155mm any-fo 1-7",
              "155mm any-fo with F 1-5"});
}

TEST_CASE("words after a roll are guns only if they name some") {
  const std::string guns = troops + "P Battery: 2 x 25 pdr\n";
  CHECK(calls_in(guns + "FO calls 1-7 as entrenched") == Words{"P Battery any-fo 1-7"});
  CHECK(calls_in(guns + "FO calls 1 battery per roll, 1-7") == Words{"P Battery any-fo 1-7"});
  CHECK(calls_in(guns + "FO 1-7 for one or both guns, other cmds 1-5") ==
        Words{"P Battery any-fo 1-7", "P Battery any-command 1-5"});
}

TEST_CASE("guns that are added to a regiment off the table are off it too") {
  const Imported imported = answered(troops +
                                         "\nP Battery, 5th Field Regt (off table)\n2 x 25 pdr\nFO "
                                         "calls 6 guns of the regiment 1-5",
                                     "Which are there", "add the other 4");
  CHECK_HOLDS(xml_from(imported), R"(arm="artillery" off-table="yes">)");
}

TEST_CASE("a sentence in the sheet's words is read by them, whatever follows it") {
  const Imported imported = imported_from(
      troops +
      "\n5th Field Regt\nP Battery: 2 x 25 pdr*\n\n* FO calls 6 guns of the regiment 1-5. "
      "The battalion commander has them on a 4.");
  CHECK_HOLDS(printed(imported.faults), "counts 6 guns");
}

TEST_CASE("a footnote may be lettered in round brackets") {
  CHECK(calls_in(troops + "1 81mm mortar (a)\n1 75mm IG (b)\n\n(a) Any cmd calls 1-5\n"
                          "(b) Turn 1 barrage only, cannot be called") ==
        Words{"81mm mortar any-command 1-5", "75mm IG any-command any-fo never"});
}

TEST_CASE("guns that are added get the values of those that are listed") {
  ImportOptions options{.year = "1944", .wants_lines = true};
  const std::string text =
      "British\n1st Bn (morale 9): 1 cmd, 3 rifle\n\nBattery, 5th Field Regt (off table, morale "
      "7)\n"
      "  2 25pdr\n  1 FO\n  FO calls 6 guns of the regiment 1-5";
  options.answers[import_orbat("in.txt", text, options).lines.back().doubts.at(0).question] =
      "add the other 4";
  CHECK_HOLDS(forces_in(battle_of(import_orbat("in.txt", text, options))), "gun/7*4");
}

TEST_CASE("observers who each call their own gun each make a battery with it") {
  CHECK(calls_in("1st Bn: 1 cmd, 3 rifle\n\nArtillery\n2 FO\n"
                 "2 105mm off table, each FO calls his own gun 1-7") ==
        Words{"Battery 1 ART.1.2 1-7", "Battery 2 ART.2.2 1-7"});
}

TEST_CASE("each sort of gun in a group is a battery, and a counted observer is listed") {
  check_import(
      {"1st Bn: 1 cmd, 3 rifle\n\nArtillery group, off table\n122mm x3, 120mm mortar x2\n"
       "FO x2, either may call any one battery on 1-5 or the whole lot on 1-3",
       "battalion 1st Bn{command infantry*3} battalion/artillery Artillery group{battery "
       "122mm{gun*3}@5@3 battery 120mm mortar{mortar*2}@5@3 fo*2}"});
}

TEST_CASE("a second caller may have all the steps of the first on one roll") {
  CHECK(
      calls_in(
          troops +
          "P Battery: 3 x 25 pdr\nAny cmd calls 1 gun 1-5, 3 guns 1-3. FO calls 1-6 for either.") ==
      Words{"P Battery any-command guns 1 1-5", "P Battery any-command 1-3",
            "P Battery any-fo guns 1 1-6", "P Battery any-fo 1-6"});
  CHECK(calls_in(troops + "P Battery: 3 x 25 pdr\nFO calls 1, 2 or 3 guns on 1-6") ==
        Words{"P Battery any-fo 1-6"});
}

TEST_CASE("a caller may follow a counted gun with no comma") {
  CHECK(calls_in("1st Bn (id B)\nhq 1 cmd\n2 mmg\n1 81mm mortar bn cmd calls 1-5") ==
        Words{"81mm mortar B.1 1-5"});
}

}  // namespace adjutant::test

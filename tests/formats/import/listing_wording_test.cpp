// Wordings in which a number, a word or a stand is easily given to the wrong thing.
#include "formats/import/importing.h"
#include "support/table.h"

namespace adjutant::test {

TEST_CASE("a unit's number is not a count of copies") {
  check_import({"18 Bn HQ: 1 command stand", "battalion 18 Battalion{command}"});
  check_import({"94 Field Regt: 2 batteries each of 1 gun",
                "regiment/artillery 94 Field Regt{battery battery 1{gun} battery battery 2{gun}}"});
  check_import(
      {"1st Bn: 6 mortars in three sections", "battalion 1st Bn{mortar*6}", {"1 What is"}});
}

TEST_CASE("no unit or stand is lost in the words around it") {
  check_import({"1st Bn\n  A and C Companies, each with: 1 tank",
                "battalion 1st Bn{company A Company{afv} company C Company{afv}}"});
  check_import({"1st Bn\n  A Coy cmd/rifle + 2 rifle",
                "battalion 1st Bn{company A Coy{command infantry*2}}"});
  check_import({"1st Bn\n  B Squadron from 9th Tank Regiment: 2 tanks",
                "battalion 1st Bn{company B Squadron{afv*2}}"});
  check_import(
      {"1st Bn\n  2 mortars - Any cmd calls 1-7\n  1 infantry gun (Any cmd calls 1-6)\n"
       "  1 command stand",
       "battalion 1st Bn{mortar@7*2 battalion-gun@6 command}"});
  check_import(
      {"1st Bn\n  stragglers 4 inf", "battalion 1st Bn{infantry*4}", {"2 has a number within it"}});
}

TEST_CASE("an id that belongs to no unit is left out") {
  check_import({"id: X\n1st Bn: 1 tank", "battalion 1st Bn{afv}", {"1 before any side or unit"}});
}

TEST_CASE("a stand may be named all in brackets") {
  CHECK(forces_in(battle_of(imported_from("1st Bn\n  2 x(25 pdr"))) == "battalion 1st Bn{gun*2}");
}

TEST_CASE("a sentence makes no stands") {
  check_import({"1st Bn: 1 tank\nThe battalion attacked at dawn with three companies and 12 tanks.",
                "battalion 1st Bn{afv}",
                {"2 reads as a sentence"}});
}

TEST_CASE("a value may have brackets after it") {
  const Battle battle = battle_of(imported_from("1st Bn - Trained / 7 (enters turn 2)\n  1 tank"));
  CHECK(forces_in(battle) == "battalion 1st Bn{afv/7/trained}");
  CHECK(value_at(battle, "1BN", "arrives") == "2");
}

TEST_CASE("headings of one depth stand side by side") {
  check_import({"### 27th Tank Regiment\n- 1 tank\n### 1st Bn\n- 1 MG",
                "regiment 27th Tank Regiment{afv} battalion 1st Bn{weapon}"});
  check_import(
      {"A. 1st Bn\n  1 tank\nB. 2nd Bn\n  1 MG", "battalion 1st Bn{afv} battalion 2nd Bn{weapon}"});
}

TEST_CASE("a call line after a row of batteries is for them all, unless its author says not") {
  const std::string listing =
      "12th Field Regiment\n  1 FO\n  P Battery: 1 gun\n  Q Battery: 1 gun\n  FO calls 1-7";
  const std::string head = "regiment/artillery 12th Field Regiment{fo battery P Battery{gun}";
  check_import({listing, head + "@7 battery Q Battery{gun}@7}", {"5 What is the line"}});
  ImportOptions options = usual_options();
  options.answers[R"(What is the line after "Q Battery" for?)"] = "Q Battery alone";
  CHECK(forces_in(battle_of(import_orbat("in.txt", listing, options))) ==
        head + " battery Q Battery{gun}@7}");
}

TEST_CASE("a unit's own commander is not lost before its companies") {
  const std::string forces = "battalion 1st Bn{command company A Coy{infantry*2}}";
  check_import({"1st Bn - cmd\n  A Coy: 2 rifle", forces});
  check_import({"1st Bn (command)\n  A Coy: 2 rifle", forces});
  check_import({"1st Bn\nMarsh - command stand\nA Coy: 2 rifle", forces});
  check_import({"1st Bn, less C Company\n  1 cmd\n  A Coy: 2 rifle", forces});
  check_import({"1st Bn (Regular), dug in\nHQ: 1 cmd", "battalion 1st Bn{command/regular}"});
}

TEST_CASE("a second HQ of the same size opens another unit") {
  check_import(
      {"Tank battalion HQ: 1 cmd\nA Coy: 2 tanks\nMotor battalion HQ: 1 cmd\nB Coy: 2 rifle",
       "battalion Tank battalion{command company A Coy{afv*2}} "
       "battalion Motor battalion{command company B Coy{infantry*2}}"});
}

TEST_CASE("paragraph numbers in brackets count on past the letters under them") {
  check_import({"(1) 1st Bn\n  (a) A Coy: 1 tank\n(2) 2nd Bn: 1 jeep",
                "battalion 1st Bn{company A Coy{afv}} battalion 2nd Bn{vehicle}"});
}

TEST_CASE("a copy may lack one of several named companies") {
  check_import(
      {"1st Bn\n  A, B and C Companies, each: 1 tank\n2nd Bn: ditto but no B Company",
       "battalion 1st Bn{company A Company{afv} company B Company{afv} company C Company{afv}} "
       "battalion 2nd Bn{company A Company{afv} company C Company{afv}}"});
}

TEST_CASE("what a side's second heading says is not about the forces before it") {
  const Battle battle = battle_of(
      imported_from("German\n1st Bn (id A): 1 tank\n\nGerman (turn 3)\n2nd Bn (id B): 1 tank"));
  CHECK(battle.find("A").values().find("arrives") == nullptr);
  CHECK(value_at(battle, "B", "arrives") == "3");
}

TEST_CASE("a column of stands is read whole beside columns of counts") {
  check_import({"Unit,Command,Troops,Transport\n1st Bn,1,3 6-pdr,2",
                "battalion 1st Bn{command vehicle*2 at-gun*3}"});
}

TEST_CASE("a recount finds a stand that was dropped, and a name that is more than a name") {
  const std::string dropped = "1st Bn: 2 rifle\n2nd Bn: 1 tank, not counting 2 trucks";
  CHECK_HOLDS(printed(imported_from(dropped).faults), "2 trucks");
  check_import({"1st Bn\n  3 groups of 4 infantry",
                "battalion 1st Bn{infantry*3}",
                {"2 read as one stand's name"}});
}

TEST_CASE("initials make a regiment, and a number a calibre, only where they can be nothing else") {
  check_import({"JR 7: 1 cmd", "regiment JR 7{command}"});
  check_import(
      {"1st Bn\n  B Coy: 3 Pz Gr, 1 MMG", "battalion 1st Bn{company B Coy{infantry*3 weapon}}"});
  const Imported numbered = imported_from("1st Field Regt: 1 FO\n  Battery 239");
  CHECK_HOLDS(xml_from(numbered), R"(name="Battery 239")");
}

TEST_CASE("a rating after the commander among some stands is their unit's") {
  check_import({"1st Bn\n  Tank Coy: 3 T-26, one is command (Trained/7)",
                "battalion 1st Bn{company Tank Coy{afv/7/trained*2 command/afv/7/trained}}"});
}

TEST_CASE("a staff car is transport, a mortar carriage a mortar, and a length of wire no stand") {
  check_import({"1st Bn\n1 cmd\n1 staff car\n1 M4 81mm MMC\n18\" of wire",
                "battalion 1st Bn{command vehicle mortar/afv}",
                {"5 a stand?"}});
}

TEST_CASE("a title gives the year, even with its label") {
  CHECK_HOLDS(xml_from(imported_from("Title: Hill 731, March 1941\n1st Bn: 3 rifle")),
              R"(year="1941")");
}

TEST_CASE("a turn may be numbered as a German would, or open a sentence") {
  const std::string start = "1st Bn: 1 cmd, 3 rifle\n\n";
  CHECK_HOLDS(xml_from(imported_from(start + "Reinforcement in 5. turn:\nTank Coy: 3 Sherman")),
              R"(arrives="5")");
  CHECK_HOLDS(printed(imported_from(
                          start + "On turn 7 the player receives one Sherman and two rifle stands.")
                          .faults),
              "1 x Sherman, 2 x rifle stands, arrives: 7");
}

TEST_CASE("what a side is said not to have is not taken for its value") {
  const std::string xml = xml_from(
      imported_from("Germans\n1st Bn: 3 rifle\n\nThe Germans have no off table artillery."));
  CHECK(xml.find(R"(off-table="yes")") == std::string::npos);
}

TEST_CASE("a tab after a paragraph's number parts nothing, and a regiment's number is no count") {
  check_import({"a)\t1st Bn\n\ti.\t1 cmd\n\tv.\t3 rifle", "battalion 1st Bn{command infantry*3}"});
  check_import({"1st Bn\n8./PzRgt 7      Cmd Pz IV, Pz IV",
                "battalion 1st Bn{company 8./PzRgt 7{command/afv afv}}"});
}

TEST_CASE("words after a stand may count more of it, or say where it is") {
  check_import({"1st Bn: 1 cmd, 3 rifle, 1 mortar, 2 more (morale 6)",
                "battalion 1st Bn{command infantry*3 mortar mortar/6*2}"});
  check_import({"1st Bn\n3 rifle\nOne FOO, with Battalion HQ", "battalion 1st Bn{infantry*3 fo}"});
}

TEST_CASE("a reserve's brackets may give its way in, and its morale before its grade") {
  const std::string xml =
      xml_from(imported_from("1st Bn\n  3 rifle\n  Tank Coy (turn 6, west road): 2 tanks\n  Relief "
                             "column (10/Veteran), turn 9\n    2 MMG"));
  CHECK_HOLDS(xml, R"(enters="west road")");
  CHECK_HOLDS(xml, R"(morale="10")");
}

TEST_CASE("a halftrack with a gun's calibre has more than a machine gun") {
  CHECK(xml_from(imported_from("1st Bn: 1 75mm halftrack")).find("armament") == std::string::npos);
}

TEST_CASE("a copy may call its original by its size") {
  check_import(
      {"III./IR 481: 1 cmd, 3 rifle\nII./IR 481: the same as III. battalion",
       "battalion III./IR 481{command infantry*3} battalion II./IR 481{command infantry*3}"});
}

}  // namespace adjutant::test

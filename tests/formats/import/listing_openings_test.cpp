// Lines whose first words could as well be a stand as a heading, or a list as a call.
#include "formats/import/importing.h"
#include "support/table.h"

namespace adjutant::test {

TEST_CASE("a name that says what sort the next stands are is their heading") {
  check_import({"1st Bn\nMortar platoon, 2 81mm mortars",
                "battalion 1st Bn{company Mortar platoon{mortar*2}}"});
  check_import(
      {"1st Bn\n  Tank destroyers. 2 M10", "battalion 1st Bn{company Tank destroyers{afv*2}}"});
  check_import({"1st Bn\n  Flak\n    1 Bofors", "battalion 1st Bn{company Flak{aa-gun}}"});
  check_import({"1st Bn\n  Rifle platoon, 2 MMG", "battalion 1st Bn{infantry weapon*2}"});
}

TEST_CASE("a full stop may part a unit from its stands") {
  check_import({"1st Bn\n  1st Company. Command stand, 3 rifle",
                "battalion 1st Bn{company 1st Company{command infantry*3}}"});
  check_import({"1st Bn\n  Gun platoon. 75mm infantry gun",
                "battalion 1st Bn{company Gun platoon{battalion-gun}}"});
}

TEST_CASE("1 Co cmd is a company only if 2 Co cmd follows") {
  check_import(
      {"1st Bn\n1 Co cmd + 3 rifle\n2 Co cmd + 2 rifle",
       "battalion 1st Bn{company 1 Co{command infantry*3} company 2 Co{command infantry*2}}"});
  check_import({"1st Bn\n  A Coy\n    1 Co cmd + 3 rifle",
                "battalion 1st Bn{company A Coy{command infantry*3}}"});
}

TEST_CASE("an HQ or an observer that opens a list is counted once") {
  check_import(
      {"1st Bn: HQ 1 cmd; A Coy 2 rifle", "battalion 1st Bn{command company A Coy{infantry*2}}"});
  check_import(
      {"9th Field Regt\n  Observer, with 1 x 25 pdr", "regiment/artillery 9th Field Regt{fo gun}"});
}

TEST_CASE("a form's label and a paragraph's number are no part of a name") {
  check_import({"Battalion: I/12 Regt\n1 cmd", "battalion I/12 Regt{command}"});
  check_import({"11.1 German Order of Battle\n1st Bn: 1 cmd", "battalion 1st Bn{command/Germany}"});
}

TEST_CASE("only the gun that is said to be off the table is") {
  for (const std::string gun : {"Off table, one 25 pdr", "1 25pdr off", "1 25pdr (OT)"}) {
    const std::string xml = xml_from(imported_from("1st Bn\n  1 cmd\n  3 rifle\n" + gun));
    INFO(xml);
    CHECK(xml.find("off-table=\"yes\"") > xml.find("kind=\"infantry\""));
    CHECK_HOLDS(xml, "off-table=\"yes\"");
  }
}

TEST_CASE("a number in square brackets is a footnote's mark if a footnote has it") {
  check_import({"1st Bn\n  1 cmd\n  2 mortars [1]\n\n[1] Any cmd calls 1-6.",
                "battalion 1st Bn{command mortar@6*2}"});
}

TEST_CASE("a second count is never taken unasked") {
  check_import(
      {"1st Bn: 1 cmd, 1 HMG (3)", "battalion 1st Bn{command weapon}", {"1 has two counts"}});
  check_import({"9th Field Regt\n  P Battery\n    Wespe, off table (2)",
                "regiment/artillery 9th Field Regt{battery P Battery{gun/afv*2}}"});
}

TEST_CASE("a side's heading may name its formation as the player's") {
  check_import({"MARINES - 1st Bn\n  1 cmd\nGERMAN PLAYER: 2nd Panzer Division\n  1 tank",
                "battalion 1st Bn{command/USA} | division 2nd Panzer Division{afv/Germany}"});
}

TEST_CASE("two nations that were once friends may be the only enemies") {
  check_import(
      {"Turda\nHungarians v Romanians\n\nHungarian 2nd Division\n  1 tank\n\nRomanian 20th "
       "Division\n  1 cmd",
       "division Hungarian 2nd Division{afv/Hungary} | division Romanian 20th "
       "Division{command/Romania}",
       {"7 Taken as: two sides"}});
}

TEST_CASE("companies are found by their strokes, or as a run from the first") {
  check_import({"1st Bn\n  C/37 TANK 1 CMD M4, 2 M4",
                "battalion 1st Bn{company C/37 TANK{command/afv afv*2}}"});
  check_import({"1st Bn\n  1-2 Companies, each: 1 tank",
                "battalion 1st Bn{company 1 Company{afv} company 2 Company{afv}}"});
}

TEST_CASE("a copy that loses its only gun loses that gun's platoon") {
  check_import(
      {"1st Bn\n  1 cmd\n  Gun platoon: 1 battalion gun\n2nd Bn: as 1st Bn but no gun",
       "battalion 1st Bn{command company Gun platoon{battalion-gun}} battalion 2nd Bn{command}"});
}

TEST_CASE("a battalion's commander is whoever leads the companies") {
  check_import(
      {"8th Division\n  1 cmd\n  A Coy: 1 cmd, 3 rifle\n  1 mortar (battalion command calls 1-4)",
       "division 8th Division{command company A Coy{command infantry*3} mortar@4}"});
}

TEST_CASE("calls under a table are no rows of it") {
  check_import({"Unit,Qty,Stand\n1st Bn,1,cmd\n,1,mortar\nCalls:,any cmd calls the mortar 1-4",
                "battalion 1st Bn{command mortar@4}"});
}

TEST_CASE("a call may have its roll on the next line, or be a table's footnote") {
  check_import({"1st Bn\n1 cmd\n1 mortar\nCalled by: any cmd\nRoll: 1-4",
                "battalion 1st Bn{command mortar@4}"});
  check_import(
      {"Unit,Stands,Morale\n1st Bn HQ,1 cmd,8\nMortar Pl *,1 mortar,8\nGun Pl,1 infantry gun,8\n* "
       "Any cmd calls 1-4",
       "battalion 1st Battalion{command battery Mortar Pl{mortar}@4 company Gun "
       "Pl{battalion-gun}}"});
}

TEST_CASE("a unit after a sentence about calls is still a unit") {
  check_import({"1st Bn\n1 FO\n1 mortar\n\nFO can have the mortar on 7\nTank Squadron - Sherman x3",
                "battalion 1st Bn{fo mortar@7 company Tank Squadron{afv*3}}",
                {"5 was read as"}});
}

TEST_CASE("a commander keeps his tank") {
  check_import({"1st Bn: 1 cmd R35, 1 cmd Type 89", "battalion 1st Bn{command/afv*2}"});
}

TEST_CASE("calls may be terse, and may come before the forces") {
  const std::string forces = "British\n1st Bn\n  1 cmd\n  3 rifle\n  1 FO\n  1 mortar\n";
  check_import({forces + "Arty FO 6, cmd 4",
                "battalion 1st Bn{command infantry*3 fo mortar@6@4}",
                {"7 was read as"}});
  check_import({"Fire calls\nMortars: any cmd calls 1-5\n\n" + forces,
                "battalion 1st Bn{command infantry*3 fo mortar@5}",
                {"2 was read as"}});
}

TEST_CASE("company commanders are all the battalion's, and an HQ is no observer") {
  const std::string xml = xml_from(imported_from(
      "KG Weber (id W)\n  HQ: 1 cmd\n  A Coy: 1 cmd, 2 rifle\n  B Coy: 1 cmd, 1 FO in Kubelwagen\n"
      "    1 mortar\n      Company commanders call 1-7; KG HQ calls 1-4"));
  CHECK_HOLDS(xml, "by=\"W.A.1 W.B.1\"");
  CHECK_HOLDS(xml, "by=\"W.1\" on=\"1-4\"");
}

TEST_CASE("a staff paper's numbered paragraphs are no counts") {
  check_import({"1st Bn\n  (1) Bn HQ. One comd stand.\n  (2) A and C Coys. Each two rifle stands.",
                "battalion 1st Bn{command company A Coy{infantry*2} company C Coy{infantry*2}}"});
}

TEST_CASE("a rating may follow a full stop, or stand between slashes") {
  check_import({"1st Bn. 9, Veteran.\n  2 rifle", "battalion 1st Bn{infantry/9/veteran*2}"});
  check_import({"1st Bn / Green / ML7 / 1 cmd, 2 rifle",
                "battalion 1st Bn{command/7/green infantry/7/green*2}"});
}

TEST_CASE("the first of a row of squadrons is no stand") {
  check_import({"21st Lancers\n 1 Sqn cmd, 2 rifle\n 2 Sqn cmd, 1 rifle",
                "battalion 21st Lancers{company 1 Sqn{command infantry*2} company 2 Sqn{command "
                "infantry}}"});
}

TEST_CASE("what a unit lacks is no part of its last stand") {
  check_import({"1st Bn: 1 cmd, 1 KV-1. No radios except the cmd",
                "battalion 1st Bn{command afv}",
                {"1 No radios"}});
}

TEST_CASE("a side may be announced as in a letter") {
  const Battle battle = battle_of(
      imported_from("Americans first.\n1st Bn: 2 rifle\n\nNow the Germans.\n2nd Bn: 3 rifle"));
  Words nations;
  for (const Node side : battle.root().children()) nations.emplace_back(name_of(side));
  CHECK(nations == Words{"Americans", "Germans"});
}

TEST_CASE("where no side is named, a force that stands by itself may be the second") {
  const std::string text = "Title: Arakan\n\n1st Bn: 2 rifle\n\nSAKURAI FORCE\n\n2nd Bn: 3 rifle";
  CHECK(battle_of(answered(text, "only one side so far", "a side")).root().children().size() == 2);
}

TEST_CASE("a full stop may part a company from its counted stands") {
  check_import(
      {"1st Bn\n5 Coy. 1 comd, 2 rifle.\nMG Coy. 1 comd, 2 MMG.",
       "battalion 1st Bn{company 5 Coy{command infantry*2} company MG Coy{command weapon*2}}"});
}

TEST_CASE("dots or arrows before a line are no part of it") {
  check_import({"1st Bn\n  A Coy\n    .......... 1x command, 2x rifle",
                "battalion 1st Bn{company A Coy{command infantry*2}}"});
  CHECK_HOLDS(xml_from(imported_from(">>> GERMANY <<<\n1st Bn: 1 cmd")), R"(nation="Germany")");
}

TEST_CASE("several companies may be named in capitals, or after an article") {
  check_import({"1ST BN\n1ST, 2ND CO EACH\n3 INFANTRY",
                "battalion 1ST BN{company 1ST CO{infantry*3} company 2ND CO{infantry*3}}"});
  check_import(
      {"1st Bn\nThe 1st and 2nd Companies each have three rifle stands.",
       "battalion 1st Bn{company 1st Company{infantry*3} company 2nd Company{infantry*3}}"});
}

TEST_CASE("a slip in a word that a rule turns on is read past, but a change of ending is not") {
  const Battle battle = battle_of(imported_from(
      "1st Batalion (id B), morale 8 experianced\n1 comander, 2 commando\nA Compnay: 2 infantery"));
  CHECK(value_at(battle, "B.1", "training") == "experienced");
  CHECK(value_at(battle, "B.1", "kind") == "command");
  CHECK(value_at(battle, "B.2", "kind") == "infantry");
  CHECK(value_at(battle, "B.A.2", "kind") == "infantry");
}

TEST_CASE("a footnote's mark may be a letter in square brackets") {
  check_import({"1st Bn\n1 cmd\n1 mortar [a]\n2 rifle\n\n[a] Any cmd calls 1-6",
                "battalion 1st Bn{command mortar@6 infantry*2}"});
}

TEST_CASE("the number of a battery's regiment counts no guns") {
  CHECK_HOLDS(forces_in(battle_of(imported_from("2 Bty, 18 Heavy Artillery\n1 FO\n1 howitzer"))),
              "{fo gun}");
}

TEST_CASE("a side's heading may have a lead before it, and values after its nation") {
  check_import({"Order of Battle – German\n1st Bn: 1 cmd", "battalion 1st Bn{command/Germany}"});
  CHECK_HOLDS(xml_from(imported_from("Defender: German (entrenched)\n1st Bn: 1 cmd")),
              R"(entrenched="yes")");
}

TEST_CASE("a regiment's title before its squadron is no stand") {
  for (const char* title : {"Calgary Tanks", "Fort Garry Horse", "Staffordshire Yeomanry"}) {
    check_import(
        {fmt::format("1st Bn\n  1 cmd\n  {}, C Squadron\n    3 Churchill", title),
         fmt::format("battalion 1st Bn{{command company {}, C Squadron{{afv*3}}}}", title)});
  }
}

TEST_CASE("a number before a group's title is part of its name") {
  check_import({"3 Para group: 1 cmd, 2 rifle", "battalion 3 Para group{command infantry*2}"});
}

TEST_CASE("a gun's crew is no stand, however it is described") {
  check_import({"1st Bn: 1 cmd, 1 x 6 pdr + scratch crew", "battalion 1st Bn{command at-gun}"});
  check_import({"1st Bn: 1 cmd, 1 x 6 pdr with crew and carrier",
                "battalion 1st Bn{command at-gun vehicle}",
                {"1 Transport is added"}});
}

TEST_CASE("an outline of three levels nests by its numbers") {
  for (const char* stop : {"", "."}) {
    check_import({fmt::format("1. British Forces\n1.1{0} 1st Bn, morale 9\n1.1.1{0} HQ - 1 cmd\n"
                              "1.1.2{0} A Coy - 2 rifle\n1.2{0} 2nd Bn\n1.2.1{0} HQ - 1 cmd\n",
                              stop),
                  "battalion 1st Bn{command/9 company A Coy{infantry/9*2}} "
                  "battalion 2nd Bn{command}"});
  }
}

TEST_CASE("a side's heading may carry the date") {
  const Imported imported = imported_from(
      "Gela\n\nUS Army, July 1943\n1st Bn\n  HQ: CO (1)\n\nItalian Army\n2nd Bn\n  HQ: CO (1)\n");
  CHECK(forces_in(battle_of(imported)) ==
        "battalion 1st Bn{command/USA} | battalion 2nd Bn{command/Italy}");
  CHECK_HOLDS(xml_from(imported), R"(year="1943")");
}

TEST_CASE("a side has the nation that opens its brackets, or that its empire names") {
  CHECK(forces_in(battle_of(imported_from(
            "Allied player (Brazilian FEB with US support)\n1st Bn: 1 cmd\nUS 2nd Bn: 1 cmd"))) ==
        "battalion 1st Bn{command/Brazil} battalion US 2nd Bn{command/USA}");
  check_import({"Bakri\n\nBritish Empire\n\n2/29th Battalion AIF: 1 cmd",
                "battalion 2/29th Battalion AIF{command/Australia}"});
}

TEST_CASE("an HQ names its battalion, though brackets come between them") {
  check_import({"III/IR 33 (mot) HQ: 1 cmd\n9th Company: 3 inf",
                "battalion III/IR 33 (mot){command company 9th Company{infantry*3}}"});
}

TEST_CASE("a platoon with so many of its own kind is a unit of them") {
  check_import({"1st Bn\n  1 cmd\n  Tank platoon with one Sherman and one Stuart",
                "battalion 1st Bn{command company Tank platoon{afv*2}}"});
}

TEST_CASE("infantry with a weapon before its name is still infantry") {
  check_import(
      {"1st Bn: 1 cmd, 1 PIAT infantry, 1 PIAT", "battalion 1st Bn{command infantry weapon}"});
}

TEST_CASE("a blank morale that nothing else fills repeats the unit's first row") {
  const Imported imported =
      import_orbat("in.txt", "Unit;Stand;Count;Morale\nP Battery;FO;1;7\n;25 pdr;2;\n",
                   {.nation = "UK", .year = "1944"});
  CHECK_HOLDS(forces_in(battle_of(imported)), "{fo/7 gun/7*2}");
  CHECK_HOLDS(printed(imported.faults), "Taken as: the whole unit's");
}

TEST_CASE("a line of totals makes no stands") {
  check_import({"1st Bn: 1 cmd\n\nTotal: British 21 stands, Germans 31",
                "battalion 1st Bn{command}",
                {"3 It is a total"}});
}

TEST_CASE("a rated unit after the first gap in a run of companies is asked about") {
  const std::string run = "1st Bn\nHQ: 1 cmd\nA Coy: 2 rifle\nB Coy: 2 rifle\n\n";
  CHECK_HOLDS(printed(imported_from(run + "27 Battery\nMorale 7\n1 FO, 1 x 25 pdr").faults),
              "Where does it belong?");
  CHECK(printed(imported_from(run + "C Coy: 2 rifle").faults) == "");
}

}  // namespace adjutant::test

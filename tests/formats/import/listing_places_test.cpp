// Where units and stands go, and what makes a line a heading.
#include "formats/import/importing.h"
#include "support/table.h"

namespace adjutant::test {

TEST_CASE("a rated battalion is the fellow of a regiment that has troops of its own") {
  check_import(
      {"9th Tank Regiment (morale 9)\n- A Company: 3 tanks\n\n1st Bn, 5th Rifles (morale 7)\n- 3 "
       "rifle",
       "regiment 9th Tank Regiment{company A Company{afv/9*3}} battalion 1st Bn, 5th "
       "Rifles{infantry/7*3}"});
  check_import({"9th Regiment (morale 9)\n1 cmd\n1st Bn (morale 7)\n3 rifle",
                "regiment 9th Regiment{command/9 battalion 1st Bn{infantry/7*3}}"});
  check_import({"5th Brigade\n  1st Bn: 3 rifle\n7th Regiment\n  2 tanks",
                "brigade 5th Brigade{battalion 1st Bn{infantry*3}} regiment 7th Regiment{afv*2}"});
}

TEST_CASE("a unit with a title of its own is not put in the battalion above it unasked") {
  const std::string text = "5th Brigade\n1 cmd\n1st Bn: 3 rifle\n11th Hussars: 2 tanks";
  check_import(
      {text,
       "brigade 5th Brigade{command battalion 1st Bn{infantry*3} battalion 11th Hussars{afv*2}}"});
  check_import(
      {"5th Brigade\n1 cmd\n1st Bn: 3 rifle\nSappers: 2 engineers",
       "brigade 5th Brigade{command battalion 1st Bn{infantry*3} company Sappers{infantry*2}}",
       {R"(4 Is "Sappers" part of "1st Bn")"}});
}

TEST_CASE("a rated line heads the stands after it, though it sounds like a stand") {
  check_import(
      {"1st Bn\n3 rifle\n\nRangers - elite, 10\ncmd\n2 rifle",
       "battalion 1st Bn{infantry*3} battalion Rangers{command/10/elite infantry/10/elite*2}"});
  check_import({"3rd Landing Team. Green, morale 7\n  2 tanks",
                "battalion 3rd Landing Team{afv/7/green*2}"});
  check_import({"7 rtr - reg, m9\n4 tanks", "battalion 7 rtr{afv/9/regular*4}"});
  check_import({"3 Commando - Elite/10 - cmd, 2 rifle",
                "battalion 3 Commando{command/10/elite infantry/10/elite*2}"});
}

TEST_CASE("a number in a name is no count, where a list follows the name") {
  check_import({"Pz Regt 5 HQ   1 cmd", "regiment Pz Regt 5{command/Germany}", {"1 Which nation"}});
  check_import({"MG Bn 8   1 command, 3 rifle", "battalion MG Bn 8{command infantry*3}"});
  check_import({"1 KRRC HQ   1 cmd", "battalion 1 KRRC{command}"});
  check_import(
      {"1st Bn\n  J Bty 3 RHA   2 2pdr", "battalion 1st Bn{company J Bty 3 RHA{at-gun*2}}"});
  check_import({"HQ Rifle Rgt 508: 1 cmd", "regiment Rifle Rgt 508{command}"});
}

TEST_CASE("what only numbers a line, or leads up to a name, is dropped") {
  check_import({"I. 1st Bn: 1 tank\nII. Motor battalion: 1 MG",
                "battalion 1st Bn{afv} battalion Motor battalion{weapon}"});
  check_import({"1/ Motor battalion: 1 tank\n2/ Tank battalion: 1 MG",
                "battalion Motor battalion{afv} battalion Tank battalion{weapon}"});
  check_import({"You command 5th Black Watch (morale 9):\n  2 rifle",
                "battalion 5th Black Watch{infantry/9*2}"});
  check_import({"Formation: 3rd Bn\nStands: 2 rifle", "battalion 3rd Bn{infantry*2}"});
  check_import({"1st Bn\n(1) command\n(1) mortar - any cmd calls 1-6\n(2) MMG",
                "battalion 1st Bn{command mortar@6 weapon*2}"});
}

TEST_CASE("a list gives each stand once, and no word beside one makes another") {
  const auto in_a_battalion = [](const std::string& list, const std::string& stands) {
    check_import({"1st Bn: " + list, "battalion 1st Bn{" + stands + "}"});
  };
  in_a_battalion("one (1) command, three (3) rifle stands", "command infantry*3");
  in_a_battalion("3 tanks, one being command", "afv*2 command/afv");
  in_a_battalion("3 tanks, including command", "afv*2 command/afv");
  in_a_battalion("3 tanks, of which one command", "afv*2 command/afv");
  in_a_battalion("1 Sherman II, command", "command/afv");
  in_a_battalion("3 pcs MMG", "weapon*3");
  in_a_battalion("cmd IS-2, 3 IS-2", "command/afv afv*3");
  in_a_battalion("rifle x3 w/ PIAT", "infantry*3");
  in_a_battalion("1 6pdr and crew", "at-gun");
  in_a_battalion("2 MMG and an 81", "weapon*2 mortar");
  check_import({"1st Bn, SS \"Der Führer\" - morale 9\n  1 tank", "battalion 1st Bn{afv/9}"});
}

TEST_CASE("counted companies hold what is said of each, and no more") {
  const std::string two = "company coy 1{infantry*3} company coy 2{infantry*3}";
  check_import({"1st Bn\n  2 coys x 3 inf", "battalion 1st Bn{" + two + "}"});
  check_import({"1st Bn\n  2 coys: 3 inf per company", "battalion 1st Bn{" + two + "}"});
  check_import({"1st Bn: 2 coys of 3 inf each, a Vickers", "battalion 1st Bn{" + two + " weapon}"});
  check_import({"1st Bn: cmd, 2 coys of 3 inf, 1 MMG",
                "battalion 1st Bn{command " + two + " weapon}",
                {"1 Whose are the stands"}});
  check_import({"1st Bn\n  A, B coys = 3 inf each",
                "battalion 1st Bn{company A coy{infantry*3} company B coy{infantry*3}}"});
  check_import({"1st Bn\n  A Co: 3 inf\n  B Co: as A Co",
                "battalion 1st Bn{company A Co{infantry*3} company B Co{infantry*3}}"});
}

TEST_CASE("a turn goes to the unit that it is about, or gets a doubt") {
  const Battle battle =
      battle_of(imported_from("1st Bn\n3 rifle\n1 Ju 87 strike, turn 2\nTurn 5\n2nd Bn\n1 tank\n\n"
                              "Turn 1:\n3rd Bn (morale 9), north edge T4\n1 tank"));
  CHECK(battle.find("1BN.1").values().find("arrives") == nullptr);
  CHECK(value_at(battle, "2BN.1", "arrives") == "5");
  CHECK(value_at(battle, "3BN.1", "arrives") == "4");
  check_import({"1st Bn: 2 tanks, turns 7 and 8 only",
                "battalion 1st Bn{afv*2}",
                {"1 names several turns"}});
  const Battle thrown =
      battle_of(imported_from("1st Bn, morale 9, roll 1-4 each turn from turn 4\n  1 tank"));
  CHECK(value_at(thrown, "1BN.1", "arrives-on") == "4");
}

TEST_CASE("a sentence may give each company its commander") {
  check_import(
      {"1st Bn\n  CO A: 3 rifle\n  CO B: 1 cmd, 2 rifle\nOne stand in each company is a command "
       "stand.",
       "battalion 1st Bn{company CO A{command infantry*2} company CO B{command infantry*2}}",
       {"4 is about several units"}});
}

TEST_CASE("a company's commander may be in one of its platoons") {
  check_import(
      {"1st Bn\n  A Coy\n    1 Platoon: 3 rifle\n  B Coy\n    1 Platoon: 1 cmd\n    1 MMG\nOne "
       "stand per company is cmd",
       "battalion 1st Bn{company A Coy{command infantry*2} company B Coy{command weapon}}",
       {"7 is about several units"}});
}

TEST_CASE("each heading of reinforcements ends the one before it") {
  const Battle battle = battle_of(
      imported_from("Reinf T4\n1st Bn, morale 8\n3 rifle\n\nReinf T7\n2nd Bn, morale 9\n2 tanks\n"
                    "3rd Bn\n  1 MMG\nComes on turn 9, morale 7\n  1 jeep"));
  CHECK(value_at(battle, "1BN.1", "arrives") == "4");
  CHECK(value_at(battle, "2BN.1", "arrives") == "7");
  CHECK(value_at(battle, "3BN.1", "arrives") == "7");
}

TEST_CASE("a side's name may be the title of a table's column of units") {
  check_import({"BRITISH\tQty\tStand\n1st Bn\t2\trifle\nGERMAN\tQty\tStand\n2nd Bn\t1\ttank",
                "battalion 1st Bn{infantry*2} | battalion 2nd Bn{afv/Germany}"});
}

TEST_CASE("a battalion with a plain name stays in its regiment") {
  check_import(
      {"16th Regiment (Veteran)\nHQ: 1 cmd\nAT Company: 3 6pdr\n1st Battalion (Morale 9)\n1 cmd",
       "regiment 16th Regiment{command/veteran company AT Company{at-gun/veteran*3} battalion 1st "
       "Battalion{command/9/veteran}}"});
}

TEST_CASE("words that only sound like a heading or a list make none") {
  check_import({"1st Bn: 3 Cromwell counts as Sherman", "battalion 1st Bn{afv*3}"});
  check_import({"1st Bn: 3 rifle, including 1 MMG", "battalion 1st Bn{infantry*3 weapon}"});
  check_import(
      {"1st Bn: 1 6 pdr Mk IV, 1 3 inch mortar Mk III", "battalion 1st Bn{at-gun mortar}"});
  check_import(
      {"1st Bn\n  Sherman (Morale 9)\n    1 tank rider", "battalion 1st Bn{afv/9 infantry}"});
  const Battle battle = battle_of(imported_from(
      "1st Bn\n\nArrives turn 4, Morale 9\n\n3 rifle\n\n2nd Bn\n  Destroyer Company: 3 M10"));
  CHECK(value_at(battle, "1BN", "arrives") == "4");
  CHECK(battle.find("2BN.DES.1").values().find("arrives") == nullptr);
  CHECK(battle.find("2BN.DES.1").values().find("off-table") == nullptr);
}

TEST_CASE("a key may put its letters in brackets") {
  check_import({"(V) = Veteran, (G) = Green. M = morale\n1st Bn (V) M9\n  1 tank",
                "battalion 1st Bn{afv/9/veteran}"});
}

TEST_CASE("an M and a figure after a grade is the morale, where that is the listing's habit") {
  check_import(
      {"1st Bn  Green  M7\n  1 rifle\n2nd Bn  Veteran  M10\n  2 M10\n3rd Bn  Veteran  M9\n  "
       "1 rifle",
       "battalion 1st Bn{infantry/7/green} battalion 2nd Bn{afv/10/veteran*2} battalion 3rd "
       "Bn{infantry/9/veteran}"});
}

TEST_CASE("a label heads the units after it, though it stands to the right of them") {
  const Battle battle = battle_of(imported_from("1st Bn: 3 rifle\n  turn 6:\n2nd Bn: 2 rifle"));
  CHECK(battle.find("1BN.1").values().find("arrives") == nullptr);
  CHECK(value_at(battle, "2BN", "arrives") == "6");
}

TEST_CASE("off table, with a grade of its own, heads the stands after it") {
  for (const char* label : {"Off table - Green, 7", "OFF TABLE - GREEN - 7"}) {
    const Battle battle = battle_of(imported_from(
        fmt::format("1st Bn - Veteran, 9\n1 cmd, 4 rifle\n{}\n2 120mm mortars", label)));
    CHECK(battle.find("1BN").values().find("off-table") == nullptr);
    CHECK(value_at(battle, "1BN.1", "morale") == "9");
    CHECK(value_at(battle, "OT.1", "morale") == "7");
    CHECK(value_at(battle, "OT.1", "off-table") == "1");
  }
}

TEST_CASE("an sMG is no SMG") {
  check_import({"1st Bn: 2 sMG, 1 leMG, 1 SMG", "battalion 1st Bn{weapon*3 infantry}"});
}

TEST_CASE("a place may be green") {
  check_import({"1st Bn\n  B Coy, Green Ridge: 3 rifle",
                "battalion 1st Bn{company B Coy, Green Ridge{infantry*3}}"});
}

TEST_CASE("a run of companies may end at the largest number") {
  check_import(
      {"1st Bn\n Coys 2147483646 to 2147483647: 1 rifle",
       "battalion 1st Bn{company Coy 2147483646{infantry} company Coy 2147483647{infantry}}"});
}

TEST_CASE("a column of command stands may name them, and Enters may say off table") {
  const Battle battle =
      battle_of(imported_from("Unit,Cmd stands,Other stands,Enters\n1st Bn,1 M4,2 M4,turn 2\n2nd "
                              "Bn,1,1 rifle,off table\n"));
  CHECK(value_at(battle, "1BN.1", "kind") == "command");
  CHECK(value_at(battle, "1BN.2", "kind") == "afv");
  CHECK(value_at(battle, "2BN", "off-table") == "1");
}

TEST_CASE("a table with a column of counts may be lined up with spaces") {
  const std::string forces = "battalion 1st Bn{afv/9*2 weapon/9} battalion 2nd Bn{infantry/7*12}";
  check_import(
      {"Qty  Type    Unit     Morale\n2    tank    1st Bn   9\n1    MMG     1st Bn   9\n12   rifle "
       "  2nd Bn   7",
       forces});
  check_import(
      {"          No.  Type    Morale\n1st Bn     2   tank     9\n           1   MMG      9\n2nd "
       "Bn    12   rifle    7",
       forces});
}

TEST_CASE("an ally is asked about where a unit's name has another accent") {
  const std::string text = "German Forces\n1st Bn: 1 tank\n5th Bersaglieri: 2 rifle";
  check_import({text,
                "battalion 1st Bn{afv/Germany} battalion 5th Bersaglieri{infantry/Italy*2}",
                {"3 Which nation"}});
}

TEST_CASE("a group with no commander is offered to the formation before it") {
  check_import({"Battalion HQ\n- 1 cmd\nB Company\n- 3 rifle\nSupport Group\n- 1 MMG\n- 1 6pdr",
                "battalion Battalion{command company B Company{infantry*3} company Support "
                "Group{weapon at-gun}}",
                {"5 under no formation"}});
}

TEST_CASE("stands that each bear a company's name make that company") {
  check_import({"1st Bn\nBn Cmd ..... 1\nCo. A Cmd ..... 1\nCo. A Rifle ..... 3\nLMG ..... 1",
                "battalion 1st Bn{command company Co. A{command infantry*3} weapon}"});
}

TEST_CASE("a heading in bold is likely the fellow of the last one in bold") {
  check_import(
      {"**7th Tank Regiment** (morale 8)\n* 3 T-34\n\n**Regimental Scout Group** (morale 9)\n"
       "* 1 cmd\n* 2 rifle",
       "regiment 7th Tank Regiment{afv*3} battalion Regimental Scout Group{command/9 infantry/9*2}",
       {"4 part of"}});
}

TEST_CASE("a brigade or a force that lists only its HQ is offered the battalions after it") {
  const std::string text =
      "Formation,Company,Stand,Count,Morale\n5th Brigade,HQ,Command,1,10\n1st Bn,A Coy,Rifle,3,7";
  const std::string battalion = "battalion 1st Bn{company A Coy{infantry/7*3}}";
  check_import(
      {text, "brigade 5th Brigade{command/10 " + battalion + '}', {"2 lists only its HQ"}});
  CHECK(forces_in(battle_of(answered(text, "only its HQ", "no"))) ==
        "brigade 5th Brigade{command/10} " + battalion);
  check_import({"Group Weber HQ - 1 cmd\n\nII/16\n3 rifle",
                "regiment Group Weber{command battalion II/16{infantry*3}}",
                {"1 lists only its HQ"}});
}

TEST_CASE("a battery holds its BHQ, its troops and its OP, and its number is no calibre") {
  check_import({"155 Battery, 172 Field Regt\nBHQ      Cmd\nE Troop      25pdr\nOP      FO",
                "battalion Battalion{battery 155 Battery{command gun fo}} regiment/artillery 172 "
                "Field Regt{}",
                {"1 in no formation"}});
}

TEST_CASE("stands are shared between the companies that their brackets count") {
  check_import(
      {"1st Bn\n1 cmd\n4 Rifle (two companies of 2)",
       "battalion 1st Bn{command company Company 1{infantry*2} company Company 2{infantry*2}}"});
}

}  // namespace adjutant::test

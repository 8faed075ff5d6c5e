// Units and stands that a listing implies, or names without counting them.
#include "formats/import/importing.h"
#include "support/table.h"

namespace adjutant::test {

TEST_CASE("an officer alone on a line is the commander, unless a commander follows") {
  check_import({"1st Bn\n  Lt Col Laverty\n  A Coy: 2 rifle",
                "battalion 1st Bn{command company A Coy{infantry*2}}",
                {"2 Taken as: the commander's stand"}});
  check_import({"1st Bn\n  Lt Col Laverty\n  1 command stand", "battalion 1st Bn{command}"});
  check_import(
      {"1st Bn\n  1 cmd\n  Maj Munford (FO) up in the attic", "battalion 1st Bn{command fo}"});
}

TEST_CASE("an HQ with a name of its own opens that unit") {
  check_import({"I/12 Regt HQ: 1 cmd\nI/21 Regt HQ: 1 cmd",
                "battalion I/12 Regt{command} battalion I/21 Regt{command}"});
  check_import({"Task Force Smith\nHQ: 1 cmd\n37th Tank Bn HQ: 1 cmd",
                "regiment Task Force Smith{command battalion 37th Tank{command}}"});
  check_import({"1st Battalion HQ (cmd)\n  A Coy: 1 rifle",
                "battalion 1st Battalion{command company A Coy{infantry}}"});
}

TEST_CASE("stands that are said to be in companies are put in them") {
  check_import({"1st Bn\n  6 rifle stands, in two companies",
                "battalion 1st Bn{company Company 1{infantry*3} company Company 2{infantry*3}}"});
  check_import(
      {"Battalion,Qty,Stand,Morale\n1st Bn,2,Company command,7\n1st Bn,4,Rifle (2 per company),7",
       "battalion 1st Bn{company Company 1{command/7 infantry/7*2} "
       "company Company 2{command/7 infantry/7*2}}"});
}

TEST_CASE("what is in each company goes to the companies that there are") {
  const std::string two =
      "battalion 1st Bn{company Company 1{infantry*2 weapon} company Company 2{infantry*2 weapon}}";
  check_import({"1st Bn\n  4 rifle (2 per company)\n  2 MMG, 1 per company", two});
  check_import({"1st Bn\n  4 rifle, in two companies, each with 1 MMG", two});
  check_import({"1st Bn\n  5 rifle, in two companies",
                "battalion 1st Bn{infantry*5}",
                {"2 could not be shared out"}});
  check_import(
      {"3rd Brigade\n  1st Bn\n    A Coy: 1 rifle\n  2nd Bn\n    B Coy: 1 rifle\n1 MMG for each "
       "company",
       "brigade 3rd Brigade{battalion 1st Bn{company A Coy{infantry weapon}} battalion 2nd "
       "Bn{company B Coy{infantry weapon}}}"});
}

TEST_CASE("a rated name over its commander or its morale is a unit") {
  check_import({"Savoia Grenadiers, Veteran, morale 9\nCO\n2 rifle",
                "battalion Savoia Grenadiers{command/9/veteran infantry/9/veteran*2}"});
}

TEST_CASE("company commanders with no companies are offered the stands after them") {
  const std::string text = "1st Bn\n  2 company command\n  3 rifle";
  check_import({text,
                "battalion 1st Bn{company Company 1{command infantry*2} company Company 2{command "
                "infantry}}",
                {"2 Who is under them"}});
  CHECK(forces_in(battle_of(answered(text, "Who is under them", "nobody"))) ==
        "battalion 1st Bn{command*2 infantry*3}");
}

TEST_CASE("a column may be titled with its side") {
  check_import(
      {"Soviet unit,Stands,Morale\n1st Bn,1 cmd,8\n\nGerman unit,Stands,Morale\n2nd Bn,1 tank,8",
       "battalion 1st Bn{command/USSR} | battalion 2nd Bn{afv/Germany}"});
}

TEST_CASE("one for each battery goes into each") {
  check_import(
      {"9th Field Regt\n  2 batteries of 1 x 25 pdr\n  an observer for each battery",
       "regiment/artillery 9th Field Regt{battery battery 1{gun fo} battery battery 2{gun fo}}"});
}

TEST_CASE("a number before a battery's calibre, or in brackets after it, counts batteries") {
  check_import({"9th Field Regt: 1 FO, 2 bty 105mm",
                "regiment/artillery 9th Field Regt{fo battery bty 1{gun} battery bty 2{gun}}"});
  check_import({"9th Field Regt: 2 btry, 1 x 25 pdr ea",
                "regiment/artillery 9th Field Regt{battery btry 1{gun} battery btry 2{gun}}"});
  check_import({"9th Field Regt\n  1 FO\n  25 pdr battery (2)",
                "regiment/artillery 9th Field Regt{fo battery 25 pdr battery 1{gun} battery 25 pdr "
                "battery 2{gun}}",
                {"3 Taken as: 2 of them"}});
}

TEST_CASE("the stands of several companies are found however they are joined on") {
  const std::string two = "battalion 1st Bn{company D Co{command afv} company E Co{command afv}}";
  check_import({"1st Bn\n  D, E Cos w/ 1 cmd, 1 tank", two});
  check_import({"1st Bn\n  D Co, E Co: 1 cmd, 1 tank", two});
  check_import({"1st Bn\n  D Co command + 1 tank\n  E Co (Morale 8) command, 1 tank", two});
  check_import({"1st Bn\n  2 Cos. (cmd, 1 tank)",
                "battalion 1st Bn{company Co. 1{command afv} company Co. 2{command afv}}"});
  check_import({"1st Bn\n  cmd, 2 cos of 1 tank",
                "battalion 1st Bn{command company co 1{afv} company co 2{afv}}"});
}

TEST_CASE("a label holds only for the unit on its line") {
  check_import({"1st Bn: 1 tank\nfrom turn 8 - 2nd Bn\n1 MG",
                "battalion 1st Bn{afv} battalion 2nd Bn{weapon}"});
  const Battle battle =
      battle_of(imported_from("1st Bn\n  1 mortar\nGS: USS Boise (counts as 1 x 6 inch gun)"));
  CHECK(value_at(battle, "1BN", "support") == "-");
}

TEST_CASE("a word that describes a unit makes no stand, and an army's guns make no side") {
  check_import({"25 Bn, militia (Trained 7)\n  1 cmd", "battalion 25 Bn{command/7/trained}"});
  check_import({"Soviet\nArmy = 2 x 152mm", "army Army{gun/USSR*2}", {"2 mostly guns"}});
}

TEST_CASE("a rating after a line of batteries is offered for them all") {
  check_import(
      {"9th Field Regt: 2 batteries of 25 pdr; 1 FO (morale 9)",
       "regiment/artillery 9th Field Regt{battery battery 1{gun/9} battery battery 2{gun/9} fo/9}",
       {"1 Taken as: the whole unit's"}});
}

TEST_CASE("the unit on a side's own line stays on that side") {
  check_import({"Dutch: 8 Regiment Infanterie\n  1 cmd",
                "regiment 8 Regiment Infanterie{command/Netherlands}"});
}

}  // namespace adjutant::test

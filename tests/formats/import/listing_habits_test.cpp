// Habits of typing that an author brings from his own language, army or program.
#include "formats/import/importing.h"

namespace adjutant::test {

TEST_CASE("the sign before an Italian's count is no part of anything") {
  check_import(
      {"1st Bn\n- HQ: n.1 command stand, n. 2 mortars", "battalion 1st Bn{command mortar*2}"});
}

TEST_CASE("the last branch of a tree that is drawn in ASCII is as deep as the others") {
  for (const char* last : {"`--", "\\--"}) {
    check_import({fmt::format("1st Bn\n|-- A Coy: 1 cmd\n{0} B Coy: 1 cmd\n\n"
                              "2nd Bn\n|-- C Coy: 1 cmd\n{0} D Coy: 2 rifle\n",
                              last),
                  "battalion 1st Bn{company A Coy{command} company B Coy{command}} "
                  "battalion 2nd Bn{company C Coy{command} company D Coy{infantry*2}}"});
  }
}

TEST_CASE("a stop or a hyphen in a model's name changes nothing") {
  const auto forces_of = [](std::string_view stands) {
    return xml_from(imported_from(fmt::format("1st Bn: {}", stands)));
  };
  CHECK_HOLDS(forces_of("1 cmd R-35"), R"(kind="command" mount="afv")");
  CHECK_HOLDS(forces_of("1 s.MG"), R"(kind="weapon")");
}

TEST_CASE("a unit that is of a numbered regiment does not hold so many stands") {
  check_import({"1st Bn\n  1 cmd\n  Troop of 4 RTR\n    1 Matilda II",
                "battalion 1st Bn{command company Troop of 4 RTR{afv}}"});
}

TEST_CASE("a supporting battery is a unit, and supports no other by that name") {
  CHECK_HOLDS(forces_in(battle_of(imported_from(
                  "1st Bn\n  1 cmd\n\nSupporting Battery (Morale 8), off table\n  2 x 25 pdr"))),
              "battery Supporting Battery{gun");
}

TEST_CASE("Vichy is not on the side of the Allies") {
  CHECK(forces_in(battle_of(imported_from(
            "The Allies\nAustralian 2nd Bn: 1 cmd\n\nVichy French\n3rd Bn: 1 cmd"))) ==
        "battalion Australian 2nd Bn{command/Australia} | battalion 3rd Bn{command/France}");
}

TEST_CASE("a table's cell for a battalion's HQ makes no stand of its own") {
  for (const char* cell : {"II/8 - HQ", "II/8 staff"}) {
    check_import(
        {fmt::format("Camp;Unit;Number;Type\nBritish;{};1;Command\n;A Coy;3;Rifle\n", cell),
         "battalion II/8{command company A Coy{infantry*3}}"});
  }
}

TEST_CASE("mortars off the table that leave their regiment are rated as their side is") {
  const Imported imported = import_orbat("in.txt",
                                         "17th Regt (Veteran, Morale 10)\nA Coy: 1 cmd, 3 rifle\n"
                                         "Mortar Coy: 2 120mm mortars (off table)\n",
                                         {.nation = "UK", .year = "1944"});
  CHECK_HOLDS(forces_in(battle_of(imported)), "mortar/10/veteran");
}

}  // namespace adjutant::test

// Who is left to call guns whose line names only some of the callers.
#include "formats/import/importing.h"
#include "support/table.h"

namespace adjutant::test {
namespace {

const std::string battalion = "1st Bn (id B)\n  1 cmd\n  1 FO\n  A Coy: 1 cmd, 2 rifle\n";
const std::string regiment =
    "9th Field Regt (id F)\n  P Battery: 2 x 25 pdr, 1 FO\n  Q Battery: 2 x 25 pdr\n";

std::size_t options_of(const Imported& imported, std::string_view caller) {
  return Table::from(xml_from(imported)).run(fmt::format("calls {}", caller))["options"].size();
}

}  // namespace

TEST_CASE("guns off the table in a battalion ask whether its other commanders may call them") {
  const std::string text = battalion + "  1 x 105mm howitzer (off table; FO calls 1-5)\n";
  const Imported imported = imported_from(text);
  CHECK_HOLDS(printed(imported.faults), "May they call it?");
  CHECK(options_of(imported, "B.A.1") == 1);
  const Imported shut = answered(text, "May they call it?", "no, only those who are named");
  CHECK(options_of(shut, "B.A.1") == 0);
  CHECK(options_of(shut, "B.2") == 1);
}

TEST_CASE("guns on the table, and those that every caller has a line for, ask nothing") {
  for (const char* guns : {"  1 x 81mm mortar (FO calls 1-5)\n",
                           "  1 x 105mm howitzer (off table; any cmd calls 1-4; FO calls 1-5)\n"}) {
    CHECK_MESSAGE(printed(imported_from(battalion + guns).faults) == "", guns);
  }
}

TEST_CASE("an observer who is not penalised has every step on the first roll") {
  CHECK(calls_in(battalion + "9th Field Regt (id F)\n  1 cmd\n  P Battery: 2 x 25 pdr\n"
                             "    Any cmd calls the battery, 1-7; the regiment, 1-5. "
                             "The FO is not penalised.\n  Q Battery: 2 x 25 pdr\n") ==
        Words{"P Battery any-command 1-7", "P Battery any-command with F 1-5",
              "P Battery any-fo 1-7", "P Battery any-fo with F 1-7"});
}

TEST_CASE("a caller after a value in brackets is not the stand's kind") {
  for (const char* aside : {"(off table; FO calls 1-5)", "(morale 7, FO calls on 5)"}) {
    CHECK_MESSAGE(calls_in(fmt::format("{}  1 x 25 pdr {}\n", battalion, aside)) ==
                      Words{"25 pdr any-fo 1-5"},
                  aside);
  }
}

TEST_CASE("his own battery is the one that lists him, wherever the line stands") {
  for (const char* indent : {"", "  ", "    "}) {
    const std::string text =
        fmt::format("{}{}FO calls his own battery, 1-6; the regiment, 1-3\n", regiment, indent);
    CHECK_MESSAGE(calls_in(text) == (Words{"P Battery any-fo 1-6", "P Battery any-fo with F 1-3"}),
                  text);
    CHECK_MESSAGE(printed(imported_from(text).faults) == "", text);
  }
}

TEST_CASE("the battery, under one that has no observer, is taken for his own, with a doubt") {
  const std::string text = regiment + "    FO calls the battery, 1-6\n";
  CHECK(calls_in(text) == Words{"P Battery any-fo 1-6"});
  const std::string xml = xml_from(answered(text, "the battery that he calls?", "Q Battery"));
  CHECK(xml.find("<call") > xml.find("Q Battery"));
}

TEST_CASE("so many guns of a battery, or of any, are those of each") {
  for (const char* words : {"a battery", "any battery", "one bty", "each battery"}) {
    CHECK_MESSAGE(calls_in(fmt::format("{}  FO calls 1 or 2 guns of {}, 1-6\n", regiment, words)) ==
                      (Words{"P Battery any-fo 1-6", "Q Battery any-fo 1-6"}),
                  words);
  }
}

TEST_CASE("obs is an observer, as a stand and as a caller") {
  const std::string text =
      "1ST BN\n1 CMD\nMORTAR BTY\n1 OBS\n2 120MM MORTAR\nOBS CALLS THE BTY, 1-6\n";
  CHECK_HOLDS(forces_in(battle_of(imported_from(text))), "battery MORTAR BTY{fo mortar*2}");
  CHECK(calls_in(text) == Words{"MORTAR BTY any-fo 1-6"});
}

TEST_CASE("a caller who is taken for any cmd is found outside a regiment that has none") {
  const Imported imported = imported_from(
      battalion + "9th Field Regt (id F)\n  P Battery: 2 x 25 pdr\n    Any Legion cmd calls 1-6\n");
  CHECK(options_of(imported, "B.A.1") == 1);
}

TEST_CASE("a call for both of two mortars names each once") {
  const Imported imported = imported_from(
      "1st Bn (id B)\n  1 cmd\n  2 x 81mm mortar\n    Any cmd calls 1 or 2 mortars, 1-5\n  6 "
      "rifle\n");
  const std::string both =
      Table::from(xml_from(imported)).run("calls B.1")["options"].back()["name"];
  CHECK(both == "B.2 (81mm mortar) and B.3 (81mm mortar)");
}

TEST_CASE("a line names a battery by its number, and the only regiment needs no name") {
  const std::string text =
      "1st Bn (id B)\n  1 cmd, 1 FO, 1 mortar, 6 rifle\n9th Field Regt (id F)\n  17 Bty: 2 x 25 "
      "pdr\n"
      "  95 Bty: 3 x 25 pdr\n\nAny FO calls 2 guns of 17 Bty, 1-7; 5 guns of the regiment, 1-5\n";
  CHECK(calls_in(text) == Words{"17 Bty any-fo 1-7", "17 Bty any-fo with F 1-5"});
  CHECK(printed(imported_from(text).faults) == "");
}

TEST_CASE("any cmd, in a brigade with no commander, asks about those of its battalions") {
  const std::string text =
      "5th Brigade\n  D Coy: 1 cmd, 3 rifle\n  P Battery: 2 x 25 pdr (any cmd calls 1-7)\n  1st Bn "
      "(id B): 1 cmd, "
      "3 rifle\n";
  CHECK(options_of(imported_from(text), "B.1") == 0);
  CHECK(options_of(answered(text, "formations under it", "those under it too"), "B.1") == 1);
}

TEST_CASE("a call line in a table's column of stands is no stand") {
  const std::string text =
      "Army;Unit;Type;No.\nBritish;2nd Camerons HQ;Command;1\n;A Company;Infantry;3\n"
      ";Pack Battery;Observer;1\n;;25 pdr;1\n;;Observer calls the battery, 1-7;\n";
  CHECK(calls_in(text) == Words{"Pack Battery any-fo 1-7"});
  CHECK(forces_in(battle_of(imported_from(text))) ==
        "battalion 2nd Camerons{command company A Company{infantry*3} battery Pack Battery{fo "
        "gun}@7}");
}

TEST_CASE("an observer under a heading of his own belongs to the artillery regiment") {
  check_import({regiment + "  OP Troop: 1 FO\n",
                "regiment/artillery 9th Field Regt{battery P Battery{gun*2 fo} "
                "battery Q Battery{gun*2} fo}",
                {}});
}

TEST_CASE("a calibre before the colon picks one of a battalion's mortars") {
  CHECK(
      calls_in("1st Bn\n  1 cmd\n  1 x 82mm mortar\n  1 x 120mm mortar\n  A Coy: 1 cmd, 2 rifle\n\n"
               "82mm: any cmd calls the mortars, 1-6\n") == Words{"82mm mortar any-command 1-6"});
}

TEST_CASE("a commander's own battalion mortars are mortars, and not a battalion of guns") {
  CHECK(calls_in(battalion + "  1 x 81mm mortar\n    Any cmd calls own battalion mortars, 1-6\n") ==
        Words{"81mm mortar any-command 1-6"});
}

TEST_CASE("a value after a call line holds for the gun that was listed earlier") {
  const Imported imported = imported_from(
      "1ST BN\nHQ COY 1 3IN MORTAR\nA COY 1 CMD 3 RIFLE\nMORTAR ANY CMD CALLS 1-7 (DUG IN)\n");
  CHECK(forces_in(battle_of(imported)) ==
        "battalion 1ST BN{mortar@7 company A COY{command infantry*3}}");
  CHECK_HOLDS(xml_from(imported), "entrenched");
}

}  // namespace adjutant::test

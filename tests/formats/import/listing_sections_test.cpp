// Call lines that are set down together, and those that shut other callers out.
#include <regex>

#include "formats/import/importing.h"
#include "support/table.h"

namespace adjutant::test {
namespace {

const std::string forces =
    "British\n"
    "1st Fenland Bn (id B)\n  1 cmd (Marsh)\n  1 x 81mm mortar\n  A Coy: 1 cmd, 2 rifle\n"
    "9th Field Regt (id F)\n  P Battery: 2 x 25 pdr, 1 FO\n  Q Battery: 2 x 25 pdr\n"
    "4th Medium Regt (id M, general support)\n  R Battery: 2 x 155mm\n\n";

// The lines must have added nothing to the forces.
Words calls_of(const std::string& lines, const std::string& before = forces) {
  INFO(lines);
  const auto without_rolls = [](const Imported& imported) {
    return std::regex_replace(forces_in(battle_of(imported)), std::regex("@[^ }]*"), "");
  };
  CHECK(without_rolls(imported_from(before + lines)) == without_rolls(imported_from(before)));
  return calls_in(before + lines);
}

const Words mortar{"81mm mortar any-command 1-7"};

}  // namespace

TEST_CASE("under any heading for calls, a line with a roll is a call and no stand") {
  for (const std::string heading : {"Artillery calls", "Who can call what?", "FIRE SUPPORT",
                                    "Fire plan", "Defensive fire", "CALLS (d10, equal or under)"}) {
    CHECK(calls_of(heading + "\n81mm: any Fenland cmd stand, 7") == mortar);
  }
  CHECK(calls_of("Fire sp.\nMortars. On call to any cmd, 7 or less.") == mortar);
}

TEST_CASE("a heading that may be for calls is for guns, if guns are listed under it") {
  check_import({"1st Bn: 1 cmd, 3 rifle\n\nFire support\n2 x 81mm mortar (any cmd calls 1-7)",
                "battalion 1st Bn{command infantry*3 company Fire support{mortar@7*2}}",
                {"3 under no formation"}});
}

TEST_CASE("a table of calls may follow a listing, or a table of forces") {
  const std::string table = "Guns\tCalled by\tRoll (d10)\n81mm mortar\tAny Fenland cmd\t7\n";
  CHECK(calls_of(table) == mortar);
  CHECK(calls_of(table,
                 "Unit\tStands\tMorale\n1st Fenland Bn\t1 cmd, 1 x 81mm mortar\t8\n"
                 "A Coy\t1 cmd, 2 rifle\t8\n\n") == mortar);
}

TEST_CASE("a line away from its guns says how it was read, unless it names nothing") {
  const Imported named = imported_from(forces + "Marsh may call Q Battery on 1-5");
  REQUIRE(named.faults.size() == 1);
  CHECK_HOLDS(named.faults[0].text, "calls Q Battery of 9th Field Regt on 1-5");
  CHECK(imported_from(forces + "The mortar may be called by any cmd on 1-5").faults.empty());
}

TEST_CASE("guns that are named with a plus fire together") {
  CHECK(calls_of("Calls\n25 pdrs plus the 155: any FO, 1-3") ==
        Words{"P Battery any-fo with F M 1-3", "Q Battery any-fo with F M 1-3"});
}

TEST_CASE("a caller who alone may call takes the guidelines from the others") {
  const Words his_alone{"81mm mortar B.1 1-5", "81mm mortar B.A.1 never"};
  CHECK(calls_of("The mortar answers to Marsh alone, on a 5") == his_alone);
  CHECK(calls_of("Calls\nMortar: battalion commander only, 1-5") == his_alone);
  CHECK(calls_of("Marsh may call the mortar on 1-5. Nobody else can.") == his_alone);
  CHECK(calls_of("Marsh may call the mortar only, on a 5") == Words{"81mm mortar B.1 1-5"});
  Table table = Table::from(xml_from(imported_from(
      "1st Bn (id B)\n 1 cmd\n 1 FO\n 1 x 75mm howitzer (FO only, 1-5)\n A Coy: 1 cmd, 2 rifle")));
  CHECK(table.run("calls B.A.1")["options"].empty());
  CHECK(table.run("calls B.2")["options"].size() == 1);
}

}  // namespace adjutant::test

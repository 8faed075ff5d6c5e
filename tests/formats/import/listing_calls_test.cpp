// Call lines that stand apart from their guns, and are worded in their authors' own ways.
#include "formats/import/importing.h"
#include "support/table.h"

namespace adjutant::test {
namespace {

const std::string forces =
    "British\n"
    "2nd Cape Breton Highlanders (id CBH)\n  1 cmd\n  1 x 3 inch mortar\n"
    "9th Lancers (id L)\n  1 cmd Sherman\n"
    "17th Field Regt (id F)\n  1 FO\n  3 x 25 pdr\n"
    "4th Medium Regt (id M)\n  2 x 5.5 inch\n\n";

// Every <call>, without its brackets.
Words calls_in(const Imported& imported) {
  Words calls;
  for (const std::string& line : split(xml_from(imported), "\n")) {
    if (line.starts_with("<call ")) calls.push_back(line.substr(6, line.size() - 9));
  }
  return calls;
}

Words calls_of(std::string_view lines) {
  const Imported imported = imported_from(forces + std::string(lines));
  INFO(lines);
  CHECK(printed(imported.faults) == "");
  return calls_in(imported);
}

// Its one doubt says how it was read.
Words guessed(std::string_view lines) {
  const Imported imported = imported_from(forces + std::string(lines));
  INFO(lines);
  REQUIRE(imported.faults.size() == 1);
  CHECK_HOLDS(imported.faults[0].text, "was read as: ");
  return calls_in(imported);
}

}  // namespace

TEST_CASE("the guns may come before the caller, with or without a verb") {
  const Words mortar{R"(by="any-command" on="1-7")"};
  CHECK(calls_of("The mortar is any cmd, 1-7.") == mortar);
  CHECK(calls_of("The mortar can be called by any command stand on a 7 or less") == mortar);
  const Words his{R"(by="CBH.1" on="1-7")"};
  CHECK(guessed("FIRE CALLS\n  Mortar ..... any CBH cmd ..... 1-7") == his);
  CHECK(guessed("Who can call what\nCaller     Guns     Roll\nAny Highlander cmd     3\" mortar   "
                "  1-7") == his);
}

TEST_CASE("a caller is found by his unit's initials, or by part of its name") {
  const Words medium{R"(by="L.1" on="1-4")"};
  CHECK(calls_of("Lancer commander calls 4th Medium on 1-4") ==
        Words{R"(by="L.1" with="M" on="1-4")"});
  CHECK(guessed("Lancer commanders call 4th Medium on 1-4") == medium);
  CHECK(guessed("The Lancers' CO gets the whole of the 4th Medium on a 1-4") == medium);
}

TEST_CASE("each step turns to the guns that it names") {
  CHECK(calls_of("The FO calls one 25 pdr on 1-7, or both 5.5s on 1-3") ==
        Words{R"(by="any-fo" guns="1" on="1-7")", R"(by="any-fo" on="1-3")"});
  CHECK(calls_of("FO calls 1 gun of the 17th 1-7; both regiments 1-3") ==
        Words{R"(by="any-fo" guns="1" on="1-7")", R"(by="any-fo" with="F M" on="1-3")"});
}

TEST_CASE("a roll may be so many or less, wherever it stands") {
  CHECK(guessed("The FO gets one 25 pdr on a 7 or less, or both 5.5s on 3 or less") ==
        Words{R"(by="any-fo" guns="1" on="1-7")", R"(by="any-fo" on="1-3")"});
  check_import({"1st Bn\n3 rifle, 1 FO\n1 x 25 pdr - FO only, needs a 3 or less",
                "battalion 1st Bn{infantry*3 fo gun@3}"});
}

TEST_CASE("a line for two sorts of gun is for each of them") {
  check_import(
      {"1st Bn: 1 cmd, 1 mortar, 1 infantry gun\n\nThe mortar and infantry gun can be called by "
       "any cmd on 1-7",
       "battalion 1st Bn{command mortar@7 battalion-gun@7}",
       {"3 was read as"}});
}

TEST_CASE("a second caller has the guns of the first") {
  CHECK(calls_of("The FO calls 4th Medium on 1-7, any CBH cmd 1-5") ==
        Words{R"(by="any-fo" with="M" on="1-7")", R"(by="CBH.1" with="M" on="1-5")"});
}

TEST_CASE("a line that names no guns, or guns that are not listed, asks which it means") {
  const std::string vague = forces + "The FO calls the lot on 1-6";
  CHECK_HOLDS(printed(imported_from(vague).faults), "Which guns does");
  CHECK(calls_in(answered(vague, "Which guns", "17th Field Regt")) ==
        Words{R"(by="any-fo" with="F" on="1-6")"});
  const std::string unlisted = forces + "The FO calls HMS Rodney (2 guns) on 1-3";
  CHECK(calls_in(imported_from(unlisted)).empty());
  CHECK_HOLDS(forces_in(battle_of(answered(unlisted, "Which guns",
                                           "some that are not listed: add 2 guns off table"))),
              "HMS Rodney{gun@3*2}");
}

TEST_CASE("an observer who is only a line's caller is offered as a stand, and is on the table") {
  const Imported imported =
      imported_from("1st Field Regt (off table)\n  1 x 25 pdr\n  FO - calls 1-7");
  CHECK_HOLDS(printed(imported.faults), "an observer who is not listed");
  CHECK_HOLDS(xml_from(imported), R"(kind="fo" off-table="no")");
}

}  // namespace adjutant::test

// Where a listing leaves something open, an answer to its doubt settles it with no retyping.
#include "engine/ruling/forces.h"
#include "formats/import/importing.h"
#include "support/table.h"

namespace adjutant::test {
namespace {

std::string forces_once(const std::string& text, std::string_view question,
                        std::string_view answer) {
  return forces_in(battle_of(answered(text, question, answer)));
}

}  // namespace

TEST_CASE("a sentence makes stands only when its author says that it lists them") {
  const std::string text =
      "British\n1st Bn: 1 tank\n\nHolding the ford is the 2nd Battalion, veteran with a morale of "
      "9, with a "
      "command stand and three rifle stands.";
  check_import({text, "battalion 1st Bn{afv}", {"4 reads as a sentence"}});
  CHECK(forces_once(
            text, "sentence",
            "2nd Battalion (training: veteran, morale: 9): 1 x command stand, 3 x rifle stands") ==
        "battalion 1st Bn{afv} battalion 2nd Battalion{command/9/veteran infantry/9/veteran*3}");
}

TEST_CASE("a sentence about a unit's arrival goes to the unit that it names, or to any other") {
  const std::string text =
      "1st Bn: 1 tank\n2nd Bn: 1 jeep\n\nThe 1st Battalion does not come on until the third turn.";
  CHECK(value_at(battle_of(imported_from(text)), "1BN", "arrives") == "3");
  const Battle other = battle_of(answered(text, "Whom is it about", "2nd Bn"));
  CHECK(value_at(other, "2BN", "arrives") == "3");
  CHECK(value_at(other, "1BN", "arrives") != "3");
  CHECK_FALSE(
      holds(xml_from(imported_from("1st Bn: 1 tank\nThe fog will lift on turn 6.")), "arrives="));
}

TEST_CASE("a heading that leads up to a turn holds for the units after it") {
  for (const std::string_view heading : {"Turn 6, north road:", "By glider, turn 6",
                                         "Arriving from the north on the sixth turn:", "T6>"}) {
    INFO(heading);
    const Battle battle =
        battle_of(imported_from(fmt::format("1st Bn: 1 tank\n\n{}\n2nd Bn: 1 jeep", heading)));
    CHECK(forces_in(battle) == "battalion 1st Bn{afv} battalion 2nd Bn{vehicle}");
    CHECK(value_at(battle, "1BN", "arrives") != "6");
    CHECK(value_at(battle, "2BN", "arrives") == "6");
  }
}

TEST_CASE("a copy is made with its differences") {
  const std::string first = "1st Bn: 1 cmd, 3 rifle, 1 mortar\n2nd Bn: ";
  const auto second = [](std::string_view stands) {
    return fmt::format("battalion 1st Bn{{command infantry*3 mortar}} battalion 2nd Bn{{{}}}",
                       stands);
  };
  check_import({first + "same but no mortar", second("command infantry*3")});
  check_import(
      {first + "as 1st but only 2 rifle and morale 6", second("command/6 infantry/6*2 mortar/6")});
  check_import({first + "same but no engineers",
                second("command infantry*3 mortar"),
                {"2 without that change"}});
  check_import({first + "ditto, plus 1 MMG", second("command infantry*3 mortar weapon")});
  check_import({first + "ditto + 1 MMG", second("command infantry*3 mortar weapon")});
}

TEST_CASE("units that are each named in full share the list after them") {
  for (const char* names : {"A Coy & B Coy - ", "A Coy and B Coy: ", "A Coy and B Coy, each: "}) {
    check_import({fmt::format("1st Bn\n{}2 tanks", names),
                  "battalion 1st Bn{company A Coy{afv*2} company B Coy{afv*2}}"});
  }
}

TEST_CASE("a stand with an article is not counted with the one before it") {
  check_import({"1st Bn: 2 M18 Hellcats and an M20 (cmd)", "battalion 1st Bn{afv*2 command/afv}"});
}

TEST_CASE("a number in a name is no count") {
  check_import({"Germans\n1st Bn\n8./Panzer-Regiment 12 (Veteran) with 1 Panther",
                "battalion 1st Bn{company 8./Panzer-Regiment 12{afv/Germany/veteran}}"});
  CHECK(forces_once("1st Bn: 1 tank, 75 K/40", "What kind", "at-gun") ==
        "battalion 1st Bn{afv at-gun}");
}

TEST_CASE("stands may be said to be of a sort, and one of them to command") {
  check_import({"1st Bn: 3 stands of 81mm", "battalion 1st Bn{mortar*3}"});
  check_import(
      {"1st Bn: four Matildas, one of them command", "battalion 1st Bn{afv*3 command/afv}"});
}

TEST_CASE("a rating may have its grade last, and a proviso after it") {
  check_import({"1st Bn (9/TR): 1 tank", "battalion 1st Bn{afv/9/trained}"});
  check_import(
      {"1st Bn\nAll Veteran/9 unless I say otherwise\n1 tank", "battalion 1st Bn{afv/9/veteran}"});
}

TEST_CASE("stands after counted companies are the battalion's") {
  for (const char* text :
       {"1st Bn: 2 coys of 1 cmd + 1 rifle, 2 MMG", "1st Bn\n2 coys - cmd + 1 rifle each\n2 MMG"}) {
    const Battle battle = battle_of(imported_from(text));
    CHECK(stands_in(battle.find("1BN")).size() == 6);
    CHECK(stands_in(battle.find("1BN.1")).size() == 2);
  }
}

TEST_CASE("a company in no formation may go to any, and goes to the one that it names") {
  const std::string forces = "1st Staffords\n  1 cmd\n\n2nd Bn (turn 4)\n  1 cmd\n\n";
  check_import({forces + "D Company, 1st Staffords\n  1 rifle",
                "battalion 1st Staffords{command company D Company, 1st Staffords{infantry}} "
                "battalion 2nd Bn{command}"});
  const std::string text = forces + "B Squadron, 9 RTR\n  1 tank";
  CHECK(holds(forces_once(text, "Where does it belong", "in 1st Staffords"),
              "{command company B Squadron, 9 RTR{afv}} battalion 2nd"));
  // It was not listed among the reserves.
  CHECK_HOLDS(xml_from(imported_from(text)), R"(name="B Squadron, 9 RTR" arrives="1")");
}

TEST_CASE("sides that no heading names are told apart by their equipment") {
  const std::string text = "1st Bn\n  2 Churchills\n\n2nd Bn\n  2 Panthers";
  check_import({text,
                "battalion 1st Bn{afv*2} | battalion 2nd Bn{afv/Germany*2}",
                {"1 first side", "4 sounds like"}});
  CHECK(forces_once(text, "Where does it fight", "on this side") ==
        "battalion 1st Bn{afv*2} battalion 2nd Bn{afv*2}");
}

TEST_CASE("a side's name before a heading turns back to that side") {
  const Battle battle =
      battle_of(imported_from("Poles\n1st Bn: 1 tank\nGermans\n2nd Bn: 1 jeep\n\nPolish "
                              "reinforcements (turn 3)\n3rd Bn: 1 MMG"));
  CHECK(forces_in(battle) ==
        "battalion 1st Bn{afv/Poland} battalion 3rd Bn{weapon/Poland} | battalion 2nd "
        "Bn{vehicle/Germany}");
  CHECK(value_at(battle, "3BN", "arrives") == "3");
}

TEST_CASE("a rated name with no unit word heads the stands after it") {
  check_import({"1st Bn, regular 8\n1 cmd\n17 Uhlans, veteran 9\n2 cavalry",
                "battalion 1st Bn{command/regular} battalion 17 Uhlans{infantry/9/veteran*2}"});
}

TEST_CASE("a counted word that nothing knows may be no stand") {
  CHECK(forces_once("1st Bn: 1 tank, 3 smoke pots", "What kind", "it is no stand") ==
        "battalion 1st Bn{afv}");
}

TEST_CASE("every answer to every doubt gives an OB that opens") {
  const std::string text =
      "The Plucky Few\n\n1st Bn (Keith)\nHQ: 1 Dorchester\nA Coy: 2 rifle*, 1 75mm gun, 1 jeep* "
      "(veteran)\nB Coy\n\n2 x 105 off table, morale 9\n"
      "Rodney calls the mortar on 1-4, or 6 guns of the 5th Medium\n\nFO calls all guns 1-3\n\nB "
      "Sqn, 9 RTR: 3 Churchills (one is cmd)\n"
      "Later there will be a Stuart and two trucks.\nThe 1st Bn arrives late, on turn 2.\n\nPanzer "
      "Abt 5\n2-3 Panthers + trucks";
  ImportOptions options = usual_options();
  options.wants_lines = true;
  std::size_t tried = 0;
  for (const SourceLine& line : import_orbat("in.txt", text, options).lines) {
    for (const listing::Doubt& doubt : line.doubts) {
      for (std::size_t answer = 0; answer < doubt.answers.size(); ++answer, ++tried) {
        options.answers = {{doubt.question, doubt.answers[answer]}};
        const Imported imported = import_orbat("in.txt", text, options);
        CHECK_MESSAGE(imported.orbat, doubt.question, " ", doubt.answers[answer],
                      printed(imported.faults));
      }
    }
  }
  CHECK(tried > 30);
}

}  // namespace adjutant::test

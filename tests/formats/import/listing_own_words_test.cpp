// Sentences about fire calls that are not worded as the rule sheet words a call line.
#include "formats/import/importing.h"
#include "support/table.h"

namespace adjutant::test {
namespace {

const std::string forces =
    "British\n"
    "1st Fenland Bn (id B)\n  1 cmd (Marsh)\n  1 x 3 inch mortar\n  A Coy: 1 cmd, 2 rifle\n"
    "9th Field Regt (id F)\n  P Battery: 2 x 25 pdr, 1 FOO\n  Q Battery: 2 x 25 pdr, 1 FOO\n"
    "4th Medium Regt (id M, general support)\n  R Battery: 2 x 5.5 inch\n\n"
    "German\n"
    "II Battalion (id G)\n  1 cmd\n  1 x 8cm mortar\n  2 rifle\n"
    "7th Artillery Regt (id AR)\n  1 observer\n  1st Battery: 1 x 10.5cm\n  2nd Battery: 1 x "
    "10.5cm\n\n";

struct Read {
  Imported imported;
  std::string calls;  // such as "P Battery any-fo with F 1-7", with semicolons between them
};

Read read(const std::string& text, ImportOptions options = usual_options()) {
  Words calls;
  options.inspect = [&](listing::Entry& scenario) {
    for (const listing::Entry* one : all_in(scenario)) {
      if (one->element != "call") continue;
      const std::string with(one->get("with"));
      calls.push_back(fmt::format("{} {}{} {}", one->parent->name, one->get("by"),
                                  with.empty() ? "" : " with " + with, one->get("on")));
    }
  };
  Imported imported = import_orbat("in.txt", text, options);
  REQUIRE_MESSAGE(imported.orbat, printed(imported.faults));
  return {std::move(imported), joined(calls, "; ")};
}

// Each of its sentences must have left one doubt, which says how it was read.
std::string calls_of(std::string_view line, std::size_t sentences = 1) {
  const Read one = read(forces + std::string(line));
  const Imported& imported = one.imported;
  INFO(line, "\n", printed(imported.faults));
  CHECK(imported.faults.size() == sentences);
  for (const Fault& doubt : imported.faults) CHECK_HOLDS(doubt.text, "was read as: ");
  return one.calls;
}

// Clicks these answers, each in the first open doubt that offers it.
Read after_clicks(const std::string& text, const Words& clicks) {
  ImportOptions options = usual_options();
  options.wants_lines = true;
  for (const std::string& click : clicks) {
    const std::size_t before = options.answers.size();
    for (const SourceLine& line : import_orbat("in.txt", text, options).lines) {
      for (const listing::Doubt& doubt : line.doubts) {
        const auto found = std::ranges::find(doubt.answers, click);
        if (options.answers.size() == before && !doubt.answered && found != doubt.answers.end())
          options.answers[doubt.question] = *found;
      }
    }
    REQUIRE_MESSAGE(options.answers.size() > before, click);
  }
  return read(text, options);
}

}  // namespace

TEST_CASE("a sentence at the foot goes to the side that its names fit") {
  const std::string regiment = "P Battery any-fo with F 1-7; Q Battery any-fo with F 1-7";
  CHECK(calls_of("The British observers get a battery or the whole regiment on a 7.") == regiment);
  CHECK(calls_of("FOOs 7 for a battery or both") == regiment);
  CHECK(calls_of("Marsh can call P Battery on 5.") == "P Battery B.1 1-5");
  CHECK(calls_of("The 105s answer to the observer, who needs a 6.") ==
        "1st Battery any-fo with AR 1-6; 2nd Battery any-fo with AR 1-6");
}

TEST_CASE("a sentence that fits both sides is about both") {
  CHECK(calls_of("Mortars may be called by any command stand of their own battalion on 5.") ==
        "3 inch mortar any-command 1-5; 8cm mortar any-command 1-5");
}

TEST_CASE("an observer with only his own battery has no other") {
  CHECK(calls_of("British FOOs own bty only, 5") == "P Battery F.P.3 1-5; Q Battery F.Q.3 1-5");
}

TEST_CASE("a roll may come before what it is for, and later guns may join the first") {
  CHECK(calls_of("Marsh needs 6 for Q Battery, 3 with the mediums") ==
        "Q Battery B.1 1-6; Q Battery B.1 with M 1-3");
  CHECK(calls_of("P Battery is called on 4 by Marsh") == "P Battery B.1 1-4");
}

TEST_CASE("a second caller has the first one's guns, and \"he\" is the last caller") {
  CHECK(calls_of("The 5.5s can be called by the FOOs (7) or by Marsh (3).") ==
        "R Battery any-fo 1-7; R Battery B.1 1-3");
  CHECK(calls_of("Marsh gets P Battery on a 6. He needs a 2 for the mediums.", 2) ==
        "P Battery B.1 1-6; R Battery B.1 1-2");
}

TEST_CASE("a call with no number takes the guideline's, and one that is barred is never made") {
  CHECK(calls_of("Any German command stand can call the 81.") == "8cm mortar G.1 1-7");
  CHECK(calls_of("Marsh can't call P Battery.") == "P Battery B.1 never");
}

TEST_CASE("guns that are not listed are not taken for others") {
  const auto [imported, calls] = read(forces + "Marsh can call the 155s on a 4.");
  CHECK(calls == "");
  CHECK_HOLDS(printed(imported.faults), "No call could be read");
  CHECK_HOLDS(xml_from(imported), "<!-- Marsh can call the 155s on a 4. -->");
}

TEST_CASE("a sentence that was misread is put right by clicks") {
  const std::string text = forces + "The chap in the tower has a 6 for whatever he can call.";
  const Read picked = after_clicks(
      text, {"no, let me pick its calls", "German", "the commander of II Battalion",
             "7th Artillery Regt", "one battery at a time", "1-6", "there is no other"});
  CHECK(picked.calls == "1st Battery G.1 1-6; 2nd Battery G.1 1-6");
  CHECK(printed(picked.imported.faults) == "");
  CHECK(
      after_clicks(forces + "Marsh can call P Battery on 5.", {"no, it is only a comment"}).calls ==
      "");
}

TEST_CASE("the doubt names all the guns that the call has") {
  const auto [imported, calls] =
      read(forces + "Marsh can call P Battery on a 6. He gets the whole regiment on a 3.");
  CHECK(calls == "P Battery B.1 1-6; P Battery B.1 with F 1-3; Q Battery B.1 with F 1-3");
  CHECK_HOLDS(printed(imported.faults), "calls 2 batteries of 9th Field Regt (any or all) on 1-3");
}

TEST_CASE("a sentence that is indented under the last unit is about that unit alone") {
  const std::string text =
      "British\n1st Bn\n  1 cmd\n  1 x 3 inch mortar\n\nGerman\n2nd Bn\n  1 cmd\n"
      "  1 x 8cm mortar\n  Any cmd can have the mortars on a 5";
  CHECK(read(text).calls == "8cm mortar any-command 1-5");
}

TEST_CASE("a line that lists stands is not lost for ending in a call") {
  check_import({"1st Bn\n  1 cmd\n  120mm mortar, any cmd calls it on 7",
                "battalion 1st Bn{command mortar@7}"});
  check_import({"1st Bn\n  1 cmd\n  2 x 81mm mortar, morale 9. Only the CO can call them, on a 4.",
                "battalion 1st Bn{command mortar/9@4*2}",
                {"3 was read as"}});
}

TEST_CASE("a terse line goes on with the calls above it") {
  CHECK(calls_of("British FOOs own bty only, 5\nMarsh - mediums 3\nGerman observer - 6", 3) ==
        "P Battery F.P.3 1-5; Q Battery F.Q.3 1-5; R Battery B.1 1-3; "
        "1st Battery any-fo with AR 1-6; 2nd Battery any-fo with AR 1-6");
  CHECK(calls_of("German FO: 6 for one battery") ==
        "1st Battery any-fo 1-6; 2nd Battery any-fo 1-6");
  CHECK(calls_of("German FOs: any one battery on 6") ==
        "1st Battery any-fo 1-6; 2nd Battery any-fo 1-6");
}

TEST_CASE("a people's name means all its callers") {
  CHECK(calls_of("The British can't call R Battery.") == "R Battery any-fo B.1 B.A.1 never");
}

TEST_CASE("a line may be labelled with whose fire it is") {
  CHECK(
      calls_of("German fire: mortar by any command 1-6; 10.5cm by FO 1-5.") ==
      "8cm mortar any-command 1-6; 1st Battery any-fo with AR 1-5; 2nd Battery any-fo with AR 1-5");
}

TEST_CASE("a call that begins on some turn is not taken for where a unit is from") {
  CHECK_HOLDS(
      printed(read(forces + "From turn 6 the FO may call two 21cm guns on 1-4.").imported.faults),
      "21cm");
}

TEST_CASE("guns that join under a nickname are those in general support") {
  CHECK(calls_of("Marsh gets Q Battery on 6, with the big boys on 3") ==
        "Q Battery B.1 1-6; Q Battery B.1 with M 1-3");
}

TEST_CASE("a remark that somebody never did something does not bar the caller") {
  CHECK(read(forces + "Marsh gets P Battery on a 6. Nobody else can call it, it was never netted.")
            .calls == "P Battery B.1 1-6; P Battery F.P.3 F.Q.3 never");
}

TEST_CASE("a note beside an observer, in a table or at the foot, may be his call") {
  CHECK(read("Battery,Stand,Notes\nP Battery,25 pdr\nP Battery,FO,\"own battery only, 6\"").calls ==
        "P Battery any-fo 1-6");
  CHECK(read("P Battery: 1 FO, 2 x 25 pdr*\n\n* 4 for the battery.").calls ==
        "P Battery any-fo 1-4");
}

TEST_CASE("past a limit, such sentences are kept as comments") {
  std::string text = forces;
  for (int i = 0; i <= 200; ++i) text += "Marsh can call P Battery on 5.\n";
  CHECK_HOLDS(printed(imported_from(text).faults), "up to 200 sentences");
}

}  // namespace adjutant::test

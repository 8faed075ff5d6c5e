// Reserves, rounds and the length of the game, in an author's words.
#include "engine/ruling/forces.h"
#include "formats/import/importing.h"
#include "support/table.h"

namespace adjutant::test {
namespace {

// "6/4/the north road" for each stand: its turn, its throw and its way in.
std::string arrivals_in(const Imported& imported) {
  const Battle battle = battle_of(imported);
  Words all;
  for (const Node stand : stands_in(battle.root())) {
    all.push_back(fmt::format("{}/{}/{}", value_at(battle, stand.id(), "arrives"),
                              value_at(battle, stand.id(), "arrives-on"),
                              value_at(battle, stand.id(), "enters")));
  }
  return joined(all, "; ");
}

// "P Battery 8" for all that has rounds.
std::string rounds_in(const Imported& imported) {
  const Battle battle = battle_of(imported);
  Words all;
  for (const Node node : those(battle.nodes(), is_force)) {
    const std::string rounds = value_at(battle, node.id(), "rounds");
    if (rounds != "-") all.push_back(fmt::format("{} {}", name_of(node), rounds));
  }
  return joined(all, "; ");
}

Imported with_battalion(std::string_view words) {
  return imported_from(fmt::format("1st Bn{}\n  1 command stand\n", words));
}

TEST_CASE("a reserve's turn, throw and way in are read in any order, with no doubt") {
  for (const auto& [words, arrival] : {
           std::pair{" (arrives from turn 6 on a 1-4, by the north road)", "6/4/the north road"},
           {" - enters by the north road on turn 4", "4/-/the north road"},
           {" (arrives turn 3, needing 1-5)", "3/5/-"},
           {" (arrives on a 1-3 from turn 2 on the west edge)", "2/3/the west edge"},
           {" (turn 5, 40% chance each turn, via Church Lane)", "5/4/Church Lane"},
           {", arrives turn 7 on a roll of 4 or less on a d10, along the railway",
            "7/4/the railway"},
           {" (from turn 2 on a 1, 2 or 3)", "2/3/-"},
           {" (arrives from turn 2 when the umpire says)", "2/0/-"},
           {"\n  Arrives from turn 3 on a 1-2 by the ford.", "3/2/the ford"},
           {" (arrives on 4)", "4/-/-"},
           {" (arrives turn 4 at dawn)", "4/-/-"},
       }) {
    const Imported imported = with_battalion(words);
    CHECK_MESSAGE(arrivals_in(imported) == arrival, words);
    CHECK(printed(imported.faults) == "");
  }
}

TEST_CASE("a heading gives the turn, the throw and the way in for the units under it") {
  for (const auto& [heading, arrival] :
       {std::pair{"Reinforcements (turn 4, east edge):", "4/-/east edge"},
        {"From turn 6 roll a die each turn, on a 1-4 you receive:", "6/4/-"}}) {
    const Imported imported = imported_from(
        fmt::format("1st Bn: 1 command stand\n\n{}\n2nd Bn: 1 command stand\n", heading));
    CHECK_MESSAGE(arrivals_in(imported) == fmt::format("-/-/-; {}", arrival), heading);
  }
}

TEST_CASE("a reserve that waits on an event is left for the umpire to bring on, with a doubt") {
  for (const char* text : {"1st Bn (released once the ford is cleared)\n  1 command stand\n",
                           "Once the ford is cleared:\n  1st Bn\n    1 command stand\n"}) {
    const Imported imported = imported_from(text);
    CHECK_MESSAGE(arrivals_in(imported).ends_with("/0/-"), text);
    CHECK_HOLDS(printed(imported.faults), R"(can tell when "the ford is cleared")");
  }
}

TEST_CASE("any other throw becomes the nearest on a d10, with a doubt") {
  for (const auto& [words, arrival] : {std::pair{" (from turn 3 on a 5 or 6 on a d6)", "3/3/-"},
                                       {" (arrives turn 4 on 7+)", "4/4/-"},
                                       {" (from turn 2 on a 1-3 on a d6)", "2/5/-"},
                                       {" (from turn 2 on a 6)", "2/6/-"}}) {
    const Imported imported = with_battalion(words);
    CHECK_MESSAGE(arrivals_in(imported) == arrival, words);
    CHECK_HOLDS(printed(imported.faults), "On what, or less, does it arrive?");
  }
  CHECK(arrivals_in(with_battalion(" (arrives by turn 4)")) == "-/-/-");
  for (const char* words : {" (from turn 2 on a 1-14)", " (from turn 2, 0% chance)"}) {
    CHECK(arrivals_in(with_battalion(words)) == "2/-/-");
    CHECK_HOLDS(printed(with_battalion(words).faults), "could not be read");
  }
}

TEST_CASE("a time of day is never taken for a turn without a doubt") {
  for (const char* words : {", arrives at 06:30", ", arrives at 7:00", " (arrives 0630)"}) {
    const std::string faults = printed(with_battalion(words).faults);
    CHECK_MESSAGE((holds(faults, "may be a time of day") || holds(faults, "could not be read")),
                  words, faults);
  }
}

TEST_CASE("a heading gives its throw and its way in to the units after it") {
  CHECK(arrivals_in(imported_from("1st Bn\n  1 command stand\n\n"
                                  "Reinforcements, from turn 4 on a 1-5, by the south road:\n"
                                  "2nd Bn\n  1 command stand\n"
                                  "3rd Bn (enters by the ford)\n  1 command stand\n")) ==
        "-/-/-; 4/5/the south road; 4/5/the ford");
}

TEST_CASE("rounds go to the battery or the lone gun, wherever they are written") {
  for (const auto& [words, rounds] : {
           std::pair{"P Battery: 2 x 25 pdr, 8 rounds", "P Battery 8"},
           {"P Battery (6 fire missions): 2 x 25 pdr", "P Battery 6"},
           {"P Battery: 2 x 25 pdr with 7 rounds", "P Battery 7"},
           {"P Battery (off table, ammunition for 4 missions): 2 x 25 pdr", "P Battery 4"},
           {"P Battery\n    2 x 25 pdr (9 rounds)", "P Battery 9"},
           {"P Battery\n    2 x 25 pdr\n    Ammo: 5", "P Battery 5"},
           {"P Battery: 2 x 25 pdr (any cmd calls 1-6; 3 salvoes)", "P Battery 3"},
           {"S Company: 1 command stand, 2 mortars, 5 rounds each", "mortar 5; mortar 5"},
       }) {
    const Imported imported = with_battalion(fmt::format("\n  A Coy: 9 rifle\n  {}", words));
    CHECK_MESSAGE(rounds_in(imported) == rounds, words);
    CHECK(printed(imported.faults) == "");
  }
  CHECK(rounds_in(imported_from("12th Field Regiment (10 rounds each)\n  1 FO\n"
                                "  P Battery: 2 x 25 pdr\n  Q Battery (2 rounds): 2 x 25 pdr\n")) ==
        "P Battery 10; Q Battery 2");
}

TEST_CASE("rounds that no battery can have are a doubt") {
  for (const char* words : {"A Coy (8 rounds): 3 rifle", "1 mortar (3 rounds of smoke)"}) {
    const Imported imported = with_battalion(fmt::format("\n  {}", words));
    CHECK(rounds_in(imported) == "");
    CHECK_HOLDS(printed(imported.faults), "rounds");
  }
}

TEST_CASE("the lines under a title give the scenario's place, length and clock") {
  const Imported imported = import_orbat(
      "in.txt",
      "The ford\nWhere: Caen, Normandy\nWhen: July 1943\nTurns: 12\nStart: 06:00\nMinutes: 15\n\n"
      "1st Bn\n  Start: in the wood\n  Where: on the hill\n  1 command stand\n",
      usual_options());
  CHECK_HOLDS(xml_from(imported), R"(year="1943" where="Caen, Normandy" when="July 1943" )"
                                  R"(turns="12" start="06:00" minutes="15">)");
  CHECK(arrivals_in(imported) == "-/-/-");
  CHECK(printed(imported.faults) == "");
}

TEST_CASE("a table gives them in columns, or in words in one cell") {
  const Imported imported = imported_from(
      "Battalion,Company,Stand,Count,Arrives,Arrival roll,Enters,Ammo\n"
      "1st Bn,HQ,Command,1,6,1-4,by the north road,\n"
      ",A Company,Rifle,1,,,,\n"
      "2nd Bn,HQ,Command,1,\"turn 3 on a 1-2, by the ford\",,,\n"
      "3rd Bn,HQ,Command,1,2,5,west edge,-\n"
      "Field Regiment,HQ,Cmd/FO,1,,,turn 4,\n"
      ",P Battery,25 pdr,1,,,,8\n"
      ",Q Battery,25 pdr,1,,,,6 fire missions\n");
  CHECK(arrivals_in(imported) ==
        "6/4/the north road; 6/4/the north road; 3/2/the ford; 2/5/west edge; 4/-/-; 4/-/-; 4/-/-");
  CHECK(rounds_in(imported) == "P Battery 8; Q Battery 6");
  CHECK(printed(imported.faults) == "");
}

}  // namespace
}  // namespace adjutant::test

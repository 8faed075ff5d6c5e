#include "rules/cdbob/artillery.h"

namespace adjutant::test {
namespace {

TEST_CASE("a call line gives the battery and those of with, on the number written") {
  Table table = Army{.nation = "Japan",
                     .lines =
                         "<call by='any-command' on='9'/>"
                         "<call by='any-command' with='QG MED' on='1-2'/>"}
                    .table();
  CHECK(options(table, "CAPTAIN") == "M on 5, P.1 P.2 on 9, P.1 P.2 QG X.1 X.2 on 2");
}

TEST_CASE("a line's number is never modified") {
  Table table =
      Army{.entrenched = true, .lines = "<call by='any-command' with='FD' on='2'/>"}.table();
  CHECK(needs(table, "MAJOR P") == 2);
  CHECK(needs(table, "MAJOR FD") == 2);
}

TEST_CASE("any-command is for the command stands of a gun's formation, each with his share") {
  Table table = Army{.nation = "Germany", .lines = "<call by='any-command' on='9'/>"}.table();
  CHECK(needs(table, "FOO P") == 7);
  CHECK(needs(table, "COLONEL P.1") == 0);
  table.run("take RGT P.1");
  CHECK(needs(table, "COLONEL P.1") == 9);
  CHECK(needs(table, "MAJOR P.2") == 9);
  CHECK(needs(table, "MAJOR P.1") == 0);
}

TEST_CASE("any-command holds in the artillery too, for command and command-fo stands") {
  Table table = Army{.lines = "<call by='any-command' on='9'/>"}.table();
  table.run("take GUNNER P");
  CHECK(needs(table, "GUNNER P") == 9);
  CHECK(needs(table, "BC P") == 9);
}

TEST_CASE("any-fo is for every fo and command-fo of the side") {
  Table table = Army{.lines = "<call by='any-fo' on='9'/>"}.table();
  for (const std::string caller : {"FOO", "QFO", "BC"}) CHECK(needs(table, caller + " P") == 9);
  CHECK(needs(table, "MAJOR P") == 7);
}

TEST_CASE("an any-fo line gives the enemy nothing") {
  std::string orbat = contents_of(project_file("tests/games/bridge.xml"));
  orbat.insert(orbat.find("<call "), "<call by='any-fo' on='9'/>");
  Table table = Table::from(orbat);
  CHECK(options(table, "ART") == "B1.1 on 7, B2.1 on 7");
}

TEST_CASE("a line may name its callers") {
  Table table = Army{.lines = "<call by='GENERAL GUNNER' on='4'/>"}.table();
  CHECK(options(table, "GENERAL") == "P.1 P.2 on 4");
  CHECK(options(table, "GUNNER") == "P.1 P.2 on 4");
  CHECK(needs(table, "MAJOR P") == 7);
}

TEST_CASE("a lone gun may have a line") {
  std::string orbat = contents_of(project_file("tests/games/bridge.xml"));
  orbat.insert(orbat.find("<company id=\"SQN\""),
               "<stand id='HM' kind='mortar'><call by='any-fo' on='6'/></stand>");
  Table table = Table::from(orbat);
  CHECK(needs(table, "FOO HM") == 6);
}

TEST_CASE("a line applies only while its battery has a live gun") {
  Table table = Army{.lines = "<call by='GENERAL QFO' with='Q' on='4'/>"}.table();
  table.run("lose P.1");
  CHECK(options(table, "GENERAL") == "P.2 QG on 4");
  CHECK(needs(table, "QFO QG") == 4);
  table.run("lose P.2");
  CHECK(options(table, "GENERAL").empty());
  CHECK(needs(table, "QFO QG") == 7);
}

TEST_CASE("a guideline option that shares a gun with a line is dropped, unless the line adds") {
  Table table = Army{.lines = "<call by='any-command' on='4'/>"}.table();
  CHECK(options(table, "MAJOR") == "M on 7, P.1 P.2 on 4");
  CHECK(needs(table, "MAJOR FD") == 0);
  CHECK(chances({.lines = "<call by='any-command' on='9' adds='yes'/>"}) == "9 5 7 3");
  CHECK(chances({.lines = "<call by='any-command' on='4' adds='yes'/>"}) == "7 5 7 3");
}

TEST_CASE("never drops without giving") {
  Table table = Army{.lines = "<call by='CAPTAIN' on='never'/>"}.table();
  CHECK(options(table, "CAPTAIN") == "M on 7");
  CHECK(needs(table, "CAPTAIN P") == 0);
  CHECK(needs(table, "MAJOR P") == 7);
}

}  // namespace
}  // namespace adjutant::test

#include "support/table.h"

namespace adjutant::test {
namespace {

std::vector<int> numbers_in(const Json& entries) {
  std::vector<int> numbers;
  for (const Json& entry : entries) numbers.push_back(entry["entry"]);
  return numbers;
}

}  // namespace

TEST_CASE("the log is read by unit and by turn") {
  Table table = Table::bridge();
  for (const char* command :
       {"lose A.2", "lose C.2", "next", "take C A.3", "call K1 B1 on A.4 roll 1", "note rain"}) {
    table.run(command);
  }
  const auto log = [&](const char* command) { return numbers_in(table.run(command)["entries"]); };
  CHECK(log("log") == std::vector{1, 2, 3, 4, 5, 6});
  CHECK(log("log turn 1") == std::vector{1, 2, 3});
  CHECK(log("log A") == std::vector{1, 4, 5});    // A.3 was in it then
  CHECK(log("log 2BN") == std::vector{1, 2, 4});  // and its check after A.2 fell came along with it
  CHECK(log("log A turn 2") == std::vector{4, 5});
  CHECK(log("log axis") == std::vector{5});
  CHECK(log("log D").empty());
  table.run("correct 5 drop");
  CHECK(table.run("log axis")["corrections"].size() == 1);
  CHECK(table.run("log turn 1")["corrections"].empty());
  CHECK(table.refused("log 1BM") == "unknown-id");
}

TEST_CASE("the log shows whose dice they were, and what was forced, corrected and undone") {
  Table table = Table::bridge();
  for (const char* command : {"call A P roll 4", "call A P", "force call C M1 roll 2", "lose A.2",
                              "correct 4 lose A.3", "morale B roll 9", "undo"}) {
    table.run(command);
  }
  const Json log = table.run("log");
  const Json& entries = log["entries"];
  REQUIRE(entries.size() == 4);
  CHECK(entries[0]["dice"][0]["at_table"] == true);
  CHECK(entries[1]["dice"][0]["at_table"] == false);
  CHECK(entries[1]["forced"] == false);
  CHECK(entries[2]["forced"] == true);
  CHECK(entries[2]["corrected"] == false);
  CHECK(entries[3]["corrected"] == true);
  CHECK(entries[3]["command"] == "lose A.3");
  CHECK(log["corrections"][0]["command"] == "correct 4 lose A.3");
  CHECK(log["undone"][0]["dice"][0]["value"] == 9);
  for (const char* mark : {"d10 4 at the table", "by the program", "forced]", "[corrected]",
                           "It was: lose A.2", "Undone"}) {
    CHECK_HOLDS(said(log), mark);
  }
}

}  // namespace adjutant::test

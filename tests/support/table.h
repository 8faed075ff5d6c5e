// A game on the table, seen as a script sees it: commands in, JSON out.
#pragma once

#include <string>
#include <string_view>

#include <doctest/doctest.h>
#include <nlohmann/json.hpp>

#include "session/session.h"
#include "support/scratch.h"

namespace adjutant::test {

using Json = nlohmann::json;

class Table {
 public:
  // tests/games/bridge.xml, with these rows as its club's house rules.
  static Table bridge(std::string_view house_rows = "");
  // The OB must have no error.
  static Table from(std::string_view orbat, std::string_view house_rows = "");
  explicit Table(Session session) : session_(std::move(session)) {}

  Json ask(std::string_view command, const Viewer& viewer = {});
  // The command must be accepted.
  Json run(std::string_view command);
  // The command must be refused, and change nothing. Returns the code.
  std::string refused(std::string_view command);

  // As `state` gives them.
  Json stand(std::string_view id);
  bool has_unit(std::string_view id);

  Session& session() { return session_; }

 private:
  Session session_;
};

// The OB of the game's recorded test, in tests/games/.
Scenario sample_of(const RuleSet& rules);

// ids("A.1 A.2") is the JSON list of those.
Json ids(std::string_view list);
// The answer's text, and then its warnings.
std::string said(const Json& answer);
bool holds(std::string_view text, std::string_view part);

}  // namespace adjutant::test

// Shows the whole text when it fails.
#define CHECK_HOLDS(text, part)                                         \
  do {                                                                  \
    const auto& whole_text = (text);                                    \
    CHECK_MESSAGE(adjutant::test::holds(whole_text, part), whole_text); \
  } while (false)

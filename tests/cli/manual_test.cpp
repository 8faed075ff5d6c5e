// The manual says what the program does.
#include "rules/presentation.h"
#include "support/program.h"
#include "support/table.h"

namespace adjutant::test {
namespace {

std::string page(std::string_view name) {
  return contents_of(project_file(name));
}

std::string rules_page(const RuleSet& rules) {
  return page(fmt::format("help/{}", rules.presentation().rules_page));
}

}  // namespace

TEST_CASE("the first game plays as its page says") {
  const Words lines = split(page("help/first-game.md"), "\n");
  std::string script;
  Words expected;
  for (std::size_t i = 0; i + 1 < lines.size(); ++i) {
    if (!lines[i].starts_with("> ")) continue;
    script += lines[i].substr(2) + "\n";
    expected.push_back(lines[i + 1]);
  }
  REQUIRE(expected.size() > 8);
  const Outcome outcome = shell("adjutant play orbat/tutorial.xml", script);
  CHECK(outcome.status == 0);
  std::size_t at = 0;
  for (const std::string& answer : expected) {
    at = outcome.output.find(answer, at);
    REQUIRE_MESSAGE(at != std::string::npos, answer, " is not in its place in:\n", outcome.output);
  }
}

TEST_CASE("every command is in the manual, in the form that help gives") {
  for (const RuleSet* rules : rule_sets()) {
    std::string commands = page("help/commands.md") + rules_page(*rules);
    std::erase(commands, '\\');
    for (const Declaration& declaration : rules->commands()) {
      CHECK_MESSAGE(holds(commands, "`" + usage_of(declaration) + "`"), usage_of(declaration));
    }
  }
}

TEST_CASE("every setting is on the rulings page") {
  for (const RuleSet* rules : rule_sets()) {
    for (const std::string& setting : names_of(rules->schema().settings)) {
      CHECK_MESSAGE(holds(rules_page(*rules), "`" + setting + "`"), setting);
    }
  }
}

}  // namespace adjutant::test

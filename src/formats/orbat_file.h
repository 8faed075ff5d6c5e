// Reading an order of battle.
#pragma once

#include <optional>
#include <string>

#include "formats/files.h"
#include "rules/rule_set.h"

namespace adjutant {

// All that a game starts from.
struct Scenario {
  const RuleSet* rules = nullptr;
  HouseRules house;
  Battle battle;
};

struct Reading {
  std::optional<Scenario> scenario;  // only if there is no error
  Faults faults;
};

Reading read_orbat(const Path& path);
// `path` names the text in messages, and its folder is searched for a house-rule file.
Reading read_orbat(const Path& path, std::string bytes);
// Takes a house-rule file too, which gives no scenario.
Reading check_xml(const Path& path);

}  // namespace adjutant

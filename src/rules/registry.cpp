// The only shared file that names a game.
#include <array>

#include "rules/cdbob/cdbob.h"
#include "rules/hotspots/hotspots.h"
#include "rules/hott/hott.h"
#include "rules/rule_set.h"

namespace adjutant {

std::span<const RuleSet* const> rule_sets() {
  static const std::array all{&cdbob::rule_set(), &hott::rule_set(), &hotspots::rule_set()};
  return all;
}

}  // namespace adjutant

// The survivors of a battle as an ORBAT Mapper scenario, in its format 3.3.0.
#pragma once

#include "formats/export/exported.h"
#include "rules/rule_set.h"

namespace adjutant {

Exported mapper_of(const Game& game);

}  // namespace adjutant

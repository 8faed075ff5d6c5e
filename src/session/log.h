#pragma once

#include "rules/rule_set.h"
#include "session/history.h"

namespace adjutant {

// Answers the `log` command. Throws a Refusal at an unknown id.
Ruling read_log(const History& history, const Battle& battle, const Command& command);

}  // namespace adjutant

#pragma once

#include "rules/presentation.h"

namespace adjutant::cdbob {

Presentation make_presentation();

}  // namespace adjutant::cdbob

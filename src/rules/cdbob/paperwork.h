#pragma once

#include "rules/paperwork.h"

namespace adjutant::cdbob {

const Paperwork& paperwork();

}  // namespace adjutant::cdbob

#pragma once

#include "rules/paperwork.h"

namespace adjutant::hott {

const Paperwork& paperwork();

}  // namespace adjutant::hott

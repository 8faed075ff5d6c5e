#pragma once

#include "rules/paperwork.h"

namespace adjutant::hotspots {

const Paperwork& paperwork();

}  // namespace adjutant::hotspots

#pragma once

#include <cstddef>
#include <utility>
#include <vector>

#include "model/node.h"

namespace adjutant {

// Merges the parts that are joined, directly or through others. `joins` holds places in `parts`.
std::vector<Nodes> connected(const std::vector<Nodes>& parts,
                             const std::vector<std::pair<std::size_t, std::size_t>>& joins);

}  // namespace adjutant

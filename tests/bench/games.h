#pragma once

namespace adjutant::bench {

// The commands of HOTT WW2 and Hotspots, held to the same target as CD Bob's.
bool bench_games();

}  // namespace adjutant::bench

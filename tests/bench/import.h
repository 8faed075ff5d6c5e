#pragma once

namespace adjutant::bench {

bool bench_import();

}  // namespace adjutant::bench

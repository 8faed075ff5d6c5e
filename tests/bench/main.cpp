#include <exception>
#include <iostream>

#include "bench/bench.h"
#include "bench/import.h"

int main(int /*argc*/, char** argv) {
  try {
    const bool commands = adjutant::bench::bench_commands();
    // Beside the program, since the temporary folder may be in memory and sync for nothing.
    const bool storage =
        adjutant::bench::bench_storage(adjutant::Path(argv[0]).parent_path() / "bench-files");
    const bool import = adjutant::bench::bench_import();
    return commands && storage && import ? 0 : 1;
  } catch (const std::exception& error) {
    std::cerr << error.what() << '\n';
    return 2;
  }
}

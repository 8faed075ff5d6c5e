#include <exception>
#include <iostream>

#include "bench/bench.h"
#include "bench/games.h"
#include "bench/import.h"

int main(int /*argc*/, char** argv) {
  try {
    const bool commands = adjutant::bench::bench_commands();
    // Beside the program, since the temporary folder may be in memory and sync for nothing.
    const bool storage =
        adjutant::bench::bench_storage(adjutant::Path(argv[0]).parent_path() / "bench-files");
    const bool import = adjutant::bench::bench_import();
    const bool games = adjutant::bench::bench_games();
    const bool phones =
        adjutant::bench::bench_phones(adjutant::Path(argv[0]).parent_path() / "bench-files");
    return commands && storage && import && games && phones ? 0 : 1;
  } catch (const std::exception& error) {
    std::cerr << error.what() << '\n';
    return 2;
  }
}

#include <exception>
#include <iostream>

#include "bench/bench.h"

int main() {
  try {
    return adjutant::bench::bench_commands() ? 0 : 1;
  } catch (const std::exception& error) {
    std::cerr << error.what() << '\n';
    return 2;
  }
}

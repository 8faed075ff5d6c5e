// An import should cost in step with its size. Every stand has a line and a name of its own, so
// that neither `count` nor `like` spares any work.
#include "bench/import.h"

#include <stdexcept>

#include "bench/bench.h"
#include "formats/import/import.h"

namespace adjutant::bench {
namespace {

constexpr int per_company = 10;
constexpr int per_battalion = 50;

std::string stand_named(int number) {
  const Choices words{"command stand", "rifle stand", "MMG stand", "81mm mortar", "truck"};
  return fmt::format("{} no {}", words[number % words.size()], number);
}

std::string listing_of(int stands) {
  std::string text;
  for (int i = 0; i < stands; ++i) {
    if (i % per_battalion == 0) text += fmt::format("Battalion {}\n", i / per_battalion);
    if (i % per_company == 0) text += fmt::format("  Company {}, with:\n", i / per_company);
    text += fmt::format("    1 {}\n", stand_named(i));
  }
  return text;
}

std::string table_of(int stands) {
  std::string text = "Battalion,Company,Stand,Count,Morale,Training\n";
  for (int i = 0; i < stands; ++i) {
    text += fmt::format("Battalion {},Company {},{},1,7,Veteran\n", i / per_battalion,
                        i / per_company, stand_named(i));
  }
  return text;
}

double time_import(const std::string& text) {
  std::vector<double> times(7);
  for (double& time : times) {
    time = milliseconds_for([&] {
      const Imported imported =
          import_orbat("bench", text, {.nation = "UK", .year = "1944", .morale = "8"});
      if (!imported.orbat || xml_of(*imported.orbat).empty()) {
        throw std::runtime_error(to_string(imported.faults.back()));
      }
    });
  }
  return median_of(times);
}

bool bench_form(std::string_view form, std::string (*text_of)(int)) {
  const double small = time_import(text_of(2'000));
  const double large = time_import(text_of(20'000));
  const bool is_quick =
      report(fmt::format("Importing {} of 20,000 stands", form), large, 1000, "ms");
  return report("  against 2,000 stands", large / small, 12, "times") && is_quick;
}

}  // namespace

bool bench_import() {
  const bool listing = bench_form("a listing", listing_of);
  return bench_form("a CSV table", table_of) && listing;
}

}  // namespace adjutant::bench

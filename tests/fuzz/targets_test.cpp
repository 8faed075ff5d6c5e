// The fuzzer's targets, on their seeds and on what the fuzzer has found: found/TARGET/NAME.
#include "fuzz/targets.h"

#include "support/table.h"

namespace adjutant::test {

TEST_CASE("every fuzz target takes its seeds, whole and cut short, and all that once broke it") {
  for (const auto& [name, target] : fuzz::targets()) {
    Words inputs = target.seeds();
    REQUIRE_FALSE(inputs.empty());
    inputs.push_back(inputs.front().substr(0, inputs.front().size() / 2));
    std::error_code ignored;
    for (const auto& file :
         std::filesystem::directory_iterator(project_file("tests/fuzz/found/" + name), ignored)) {
      inputs.push_back(contents_of(file.path()));
    }
    for (const std::string& input : inputs) {
      const std::string which = name + ": " + input.substr(0, 200);
      CAPTURE(which);
      CHECK_NOTHROW(target.run(input));
    }
  }
}

}  // namespace adjutant::test

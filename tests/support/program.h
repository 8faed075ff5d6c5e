// The built program, run as a user runs it.
#pragma once

#include <string>
#include <string_view>

namespace adjutant::test {

struct Outcome {
  int status = 0;
  std::string output;
  std::string errors;
};

std::string program_path();
// A shell command line in which `adjutant` is the built program.
Outcome shell(std::string_view command_line, std::string_view input = "");

}  // namespace adjutant::test

// Lines of commands from a file or a pipe, in any usual encoding and with any line ends.
#pragma once

#include <istream>
#include <optional>
#include <sstream>
#include <string>

namespace adjutant {

class Script {
 public:
  explicit Script(std::istream& input) : input_(&input) {}

  // Returns as soon as a line is whole, so that another program can converse through pipes.
  std::optional<std::string> next_line();

 private:
  std::optional<std::string> next_bytes();

  std::istream* input_;
  std::istringstream decoded_;  // a UTF-16 script, read whole
  bool at_start_ = true;
  bool after_return_ = false;
};

}  // namespace adjutant

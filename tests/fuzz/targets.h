// One function for each reader. It takes any bytes, and throws if the reader misbehaves.
#pragma once

#include <map>
#include <string>
#include <string_view>

#include "text/words.h"

namespace adjutant::fuzz {

struct Target {
  void (*run)(std::string_view bytes) = nullptr;
  Words (*seeds)() = nullptr;  // good inputs to start from
};

const std::map<std::string, Target, std::less<>>& targets();

}  // namespace adjutant::fuzz

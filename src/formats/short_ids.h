// Ids that are quick to type and fit under a base: 1BN, A, MC.
#pragma once

#include <string>
#include <string_view>
#include <unordered_map>
#include <unordered_set>

namespace adjutant {

class ShortIds {
 public:
  void reserve(std::string_view id);
  // One that is free, and stays taken. `element` and `level` stand in for a name that gives none.
  std::string make(std::string_view name, std::string_view element, std::string_view level = "");

 private:
  std::unordered_set<std::string> taken_;  // folded, up to any dot: A.1 takes A
  std::unordered_map<std::string, int> last_number_;
};

}  // namespace adjutant

// The words nearest to a mistyped one.
#pragma once

#include <cstddef>
#include <span>
#include <string>
#include <string_view>
#include <utility>

#include "text/words.h"

namespace adjutant {

class Nearest {
 public:
  explicit Nearest(std::string_view typed);

  void consider(std::string_view candidate);
  [[nodiscard]] bool found() const { return !best_.empty(); }
  // "Did you mean a or b?", or nothing if no candidate came close.
  [[nodiscard]] std::string question() const;

 private:
  std::string typed_;
  std::size_t distance_;
  std::size_t shared_start_ = 0;
  Words best_;
};

// One letter added, dropped or changed, or two swapped.
bool differ_by_a_slip(std::string_view one, std::string_view other);

// Asks after the nearest choices, or lists them all when none is near.
std::string suggestion(std::string_view typed, std::span<const std::string> choices);

}  // namespace adjutant

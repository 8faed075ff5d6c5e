// Numbers ids in the order in which they are added, and finds them in any case.
#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace adjutant {

// A hash table in two flat lists. std::unordered_map makes an allocation for each id, which slows
// the reading of an OB and every copy of a battle.
class IdIndex {
 public:
  // False if it has the id already.
  bool add(std::string_view id);
  [[nodiscard]] std::optional<std::size_t> number_of(std::string_view id) const;
  void reserve(std::size_t ids);

 private:
  struct Slot {
    std::uint32_t hash = 0;
    std::uint32_t place = 0;  // its id's number, plus one; 0 in a free slot
  };

  // The slot that holds the folded id, or else the free one where it belongs.
  [[nodiscard]] std::size_t slot_for(std::string_view id, std::uint32_t hash) const;

  std::vector<std::string> folded_ids_;
  std::vector<Slot> slots_;  // a power of two of them, at most half in use
};

}  // namespace adjutant

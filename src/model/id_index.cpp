#include "model/id_index.h"

#include <bit>
#include <functional>
#include <utility>

#include "text/unicode.h"

namespace adjutant {
namespace {

std::uint32_t hash_of(std::string_view id) {
  return static_cast<std::uint32_t>(std::hash<std::string_view>()(id));
}

}  // namespace

bool IdIndex::add(std::string_view id) {
  if (2 * folded_ids_.size() >= slots_.size()) reserve((2 * folded_ids_.size()) + 1);
  std::string key = folded(id);
  const std::uint32_t hash = hash_of(key);
  Slot& slot = slots_[slot_for(key, hash)];
  if (slot.place != 0) return false;
  folded_ids_.push_back(std::move(key));
  slot = {.hash = hash, .place = static_cast<std::uint32_t>(folded_ids_.size())};
  return true;
}

std::optional<std::size_t> IdIndex::number_of(std::string_view id) const {
  if (slots_.empty()) return std::nullopt;
  const std::string key = folded(id);
  const Slot slot = slots_[slot_for(key, hash_of(key))];
  if (slot.place == 0) return std::nullopt;
  return slot.place - 1;
}

void IdIndex::reserve(std::size_t ids) {
  folded_ids_.reserve(ids);
  if (2 * ids <= slots_.size()) return;
  for (const Slot slot : std::exchange(slots_, std::vector<Slot>(std::bit_ceil(2 * ids)))) {
    if (slot.place != 0) slots_[slot_for(folded_ids_[slot.place - 1], slot.hash)] = slot;
  }
}

std::size_t IdIndex::slot_for(std::string_view id, std::uint32_t hash) const {
  const std::size_t last = slots_.size() - 1;
  for (std::size_t at = hash & last;; at = (at + 1) & last) {
    const Slot slot = slots_[at];
    if (slot.place == 0 || (slot.hash == hash && folded_ids_[slot.place - 1] == id)) return at;
  }
}

}  // namespace adjutant

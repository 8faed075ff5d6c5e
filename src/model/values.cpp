#include "model/values.h"

#include <functional>
#include <mutex>
#include <set>

namespace adjutant {
namespace {

template <class Items>
auto item_with(Items& items, std::string_view key) {
  return std::ranges::find_if(items,
                              [key](const auto& item) { return same_word(item.first, key); });
}

}  // namespace

std::string to_text(const Value& value) {
  const int* number = std::get_if<int>(&value);
  return number == nullptr ? std::get<std::string>(value) : std::to_string(*number);
}

std::string_view lasting(std::string_view name) {
  static std::mutex mutex;
  static std::set<std::string, std::less<>> names;
  const std::scoped_lock lock(mutex);
  const auto known = names.find(name);
  return known == names.end() ? *names.emplace(name).first : *known;
}

const Value* Values::find(std::string_view key) const {
  const auto item = item_with(items_, key);
  return item == items_.end() ? nullptr : &item->second;
}

void Values::set(std::string_view key, Value value) {
  const auto item = item_with(items_, key);
  if (item == items_.end()) {
    items_.emplace_back(key, std::move(value));
  } else {
    item->second = std::move(value);
  }
}

void Values::clear(std::string_view key) {
  std::erase_if(items_, [&](const Item& item) { return item.first == key; });
}

bool Values::operator==(const Values& other) const {
  return std::ranges::is_permutation(items_, other.items_);
}

}  // namespace adjutant

// Facts as JSON, and back. Only session/ includes this: the library is slow to compile.
#pragma once

#include <string>

#include <nlohmann/json.hpp>

#include "rules/facts.h"

namespace adjutant {

using Json = nlohmann::ordered_json;

Json json_of(const Fact& fact);
Json json_of(const Facts& facts);
Facts facts_in(const Json& object);
std::string one_line(const Json& json);

// Adds a list to the text an item at a time. As one Json, a list of every stand would take ten
// times the room of its text.
template <class Items, class Write>
void append_list(std::string& text, const Items& items, Write write) {
  text += '[';
  for (const auto& item : items) {
    if (text.back() != '[') text += ',';
    text += one_line(write(item));
  }
  text += ']';
}

}  // namespace adjutant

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

// Adds an item to the list that the text ends in. As one Json, a list of every stand would take ten
// times the room of its text.
inline void append_item(std::string& text, const Json& item) {
  if (text.back() != '[') text += ',';
  text += one_line(item);
}

}  // namespace adjutant

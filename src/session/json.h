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

}  // namespace adjutant

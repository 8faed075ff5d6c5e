// Ids are what people type, and write under the bases.
#pragma once

#include <string>
#include <string_view>

namespace adjutant {

// The words that begin a clause of a command.
bool is_reserved(std::string_view word);
// Letters, digits and . - _ / but not a reserved word. A record's id has a colon, so is never one.
bool is_id(std::string_view text);
// Why `text` is not an id, as a sentence or two.
std::string why_not_an_id(std::string_view text);
// "1. Kompanie" gives "1-Kompanie". A very long name is cut short. Empty if it has no letter or
// digit.
std::string id_from_name(std::string_view name);

}  // namespace adjutant

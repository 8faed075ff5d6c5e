// The forms that a plain line of a listing can take. Every view here is a part of that line.
#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "formats/import/phrases.h"
#include "formats/import/vocabulary.h"

namespace adjutant::importing {

// "3 Rifle Companies, each with: 1 command stand"
struct Heading {
  Count count;
  std::string_view name;
  UnitName said;
  std::string_view list;
  std::string_view stray;  // what seems to list stands, but follows no colon
};
std::optional<Heading> heading_of(std::string_view line);

// "Morale: 7"
struct Setting {
  std::string_view attribute;
  std::string_view value;
};
std::optional<Setting> opening_setting(std::string_view text);

// Whether it starts as a call line does, whatever follows.
bool opens_a_call(std::string_view text);
// The "1-7" of "Any cmd calls 1-7". Empty for any other call line.
std::string_view chance_of_call(std::string_view text);

// Takes the first entry off a list, which parts only before a count, a setting or a call.
std::string_view take_entry(std::string_view& list);
// Takes the text up to the end of its first brackets, and gives what is inside them.
std::optional<std::string_view> take_brackets(std::string_view& text);

// From the count on, in "rifle stands 1 truck". Empty if there is none.
std::string_view run_together(std::string_view name);
// What to say of a name that may hold more than it was read as. Empty if there is no doubt.
std::string doubt_about(std::string_view name, Rank rank);

}  // namespace adjutant::importing

// Putting a listing's artillery in order: which units are batteries and regiments, and whose each
// is.
#pragma once

#include "engine/listing/vocabulary.h"

namespace adjutant::cdbob {

bool is_a_gun(const listing::Entry& entry);
bool is_an_observer(const listing::Entry& entry);
bool is_a_command_stand(const listing::Entry& entry);
bool is_artillery_unit(const listing::Entry& entry);
// A battery, or a gun outside any.
bool is_a_battery(const listing::Entry& entry);
// Itself, if it is a gun outside any battery.
const listing::Entry& first_gun_of(const listing::Entry& battery);
// The kind of that gun.
std::string_view sort_of_guns(const listing::Entry& battery);

// It also gives every other formation its arm. A battery outside its regiment is left with a clause
// that names the regiment, which has no id yet.
void shape_artillery(listing::Entry& side, const listing::Desk& desk);

}  // namespace adjutant::cdbob

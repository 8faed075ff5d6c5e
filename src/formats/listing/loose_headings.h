// Headings that their own words do not show to be such.
#pragma once

#include "formats/listing/listing.h"

namespace adjutant::listing {

// The heading of a unit that comes after a remark, such as where it is.
std::optional<Heading> later_heading_of(const ParsedLine& now, const Glossary& glossary);
// Whatever its words, a rated name or a ship with counted stands indented under it is a unit.
std::optional<Heading> heading_by_layout(const ParsedLine& now, const ParsedLine* next,
                                         const Glossary& glossary);
// "From 1st Armoured Division, on turn 6", with its stands under it.
std::optional<Heading> heading_of_detachment(const ParsedLine& now, const ParsedLine* next,
                                             const Glossary& glossary);
// All that comes before a colon, however it is worded, if stands come after it.
std::optional<Heading> heading_before_colon(const ParsedLine& now, const Glossary& glossary);

}  // namespace adjutant::listing

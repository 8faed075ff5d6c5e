// A cell's text, as its author meant it.
#pragma once

#include "formats/table/table.h"

namespace adjutant::listing {

// A spreadsheet may write 3 as 3.0 or 3,00.
std::string without_decimals(std::string text);
// What people type for "none", and Markdown for the rule under a header.
bool is_a_dash(std::string_view text);
std::string letters_of(std::size_t column);
// "One is cmd; turn 4" is two remarks, but a call line has semicolons of its own.
void add_remarks(const std::string& text, Words& remarks);
// Without Markdown's bold.
std::string as_typed(const Cell& cell);

}  // namespace adjutant::listing

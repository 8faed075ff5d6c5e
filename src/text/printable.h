#pragma once

#include <string>
#include <string_view>

namespace adjutant {

// With a space for each line end, control character or broken byte, none of which an OB may hold.
std::string printable(std::string_view text);

}  // namespace adjutant

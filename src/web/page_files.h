// The files of page/, which embed.cmake builds into the program.
#pragma once

#include <string_view>

namespace adjutant::web {

// Empty if there is none.
std::string_view page_file(std::string_view name);

}  // namespace adjutant::web

// A prompt with editing, history and completion.
#pragma once

#include <functional>
#include <optional>
#include <string>
#include <string_view>

#include "text/words.h"

namespace adjutant {

using Completer = std::function<Words(std::string_view line_so_far)>;

// Nothing, at the end of input.
std::optional<std::string> read_at_prompt(const std::string& prompt, const Completer& completer);

}  // namespace adjutant

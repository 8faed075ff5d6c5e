// The calls of a sentence that was misread, as its author picks them. Each choice is a doubt.
#pragma once

#include <span>

#include "games/cdbob/orbat/own_words/reading.h"

namespace adjutant::cdbob {

// One reading for each call. The likeliest side comes first among `casts`.
std::vector<Reading> pick_calls(std::string_view sentence, std::span<Cast* const> casts,
                                listing::Entry& about, std::size_t at, listing::Doubts& doubts);

}  // namespace adjutant::cdbob

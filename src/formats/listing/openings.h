// The first words of a line, as a plain listing would have them.
#pragma once

#include "engine/listing/phrase.h"

namespace adjutant::listing {

// `following` is the text from this line on.
void tidy_opening(Tokens& tokens, std::string_view following);
// An army's orders put a full stop after "Att" or "In sp", where others put a colon.
void open_label(Tokens& tokens);

}  // namespace adjutant::listing

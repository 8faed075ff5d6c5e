// The readers behind import_orbat. Each gives an <orbat> with its sides, not yet tidy, and reports
// to the source, whose stop() ends the reading. Each keeps to the OB's limits as it goes.
#pragma once

#include <optional>

#include "formats/sketch.h"
#include "formats/source_text.h"

namespace adjutant {

// What a reader needs besides its text: CD Bob's words for nations, training and kinds.
struct ImportContext {
  const RuleSet& rules;
  const HouseRules& house;
};

Sketch read_listing(SourceText& source, const ImportContext& context);
// CSV or TSV. Nothing, and no fault, if the text has no header row.
std::optional<Sketch> read_delimited(SourceText& source, const ImportContext& context);

}  // namespace adjutant

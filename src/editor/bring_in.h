// Forces from elsewhere: a pasted listing, or a unit of another OB.
#pragma once

#include "editor/splices.h"
#include "editor/study.h"

namespace adjutant::editor {

struct Addition {
  Edit edit;
  Words notes;  // what was supplied, guessed or left out
};

// These throw EditError. `bytes` may also be a table, a workbook or an ORBAT Mapper file.
Addition paste(const Study& study, int near, std::string bytes);
Addition pull_in(const Study& study, int near, const Study& other, int unit);

}  // namespace adjutant::editor

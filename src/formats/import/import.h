// A typed listing, a spreadsheet or an ORBAT Mapper file, as a CD Bob OB.
#pragma once

#include <optional>
#include <string>

#include "formats/files.h"
#include "formats/sketch.h"

namespace adjutant {

// These fill in only what the file does not say. Empty if not given.
struct ImportDefaults {
  std::string nation;
  std::string year;
  std::string morale;
};

struct Imported {
  std::optional<Sketch> orbat;  // tidy, and passes check; only if there is no error
  Faults faults;
};

// The kind of file is known by its contents. `path` names it in messages.
Imported import_orbat(const Path& path, std::string bytes, const ImportDefaults& defaults);

}  // namespace adjutant

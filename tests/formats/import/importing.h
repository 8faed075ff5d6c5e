// Importing a text that is written out in a test.
#pragma once

#include <string>
#include <string_view>

#include "formats/import/import.h"
#include "formats/reading.h"

namespace adjutant::test {

// With --nation UK --year 1944 --morale 8.
Imported imported_from(std::string bytes);
// What the import opens as. It must not have been refused.
Battle battle_of(const Imported& imported);

// "battalion 1st{command company A{infantry*3}}": the units with their names, and each stand's kind
// with whatever else is not as the flags give it.
std::string forces_in(const Battle& battle);

struct ImportCase {
  std::string text;
  std::string forces;  // empty if it is refused
  Words faults;        // "LINE part of its text", for each in order
};
void check_import(const ImportCase& example);

}  // namespace adjutant::test

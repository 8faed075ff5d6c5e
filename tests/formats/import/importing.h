// Importing a text that is written out in a test.
#pragma once

#include <string>
#include <string_view>

#include "formats/import/import.h"
#include "formats/reading.h"

namespace adjutant::test {

// As with --nation UK --year 1944 --morale 8.
ImportOptions usual_options();
Imported imported_from(std::string bytes);
// As it reads once the author has clicked this answer to the doubt that has these words.
Imported answered(const std::string& text, std::string_view question, std::string_view answer);
// What the import writes. It must not have been refused.
std::string xml_from(const Imported& imported);
// What the import opens as.
Battle battle_of(const Imported& imported);

// "battalion 1st{command company A{infantry*3}}": the units with their names, and each stand's kind
// with whatever else is not as the flags give it.
std::string forces_in(const Battle& battle);

// Each call line, such as "P Battery any-fo guns 1 with F 1-7".
Words calls_in(const std::string& text);

// The ids, names and values of a unit and all that is in it, to compare with a copy.
std::string everything_in(Node node);

struct ImportCase {
  std::string text;
  std::string forces;  // empty if it is refused
  Words faults;        // "LINE part of its text", for each in order
};
void check_import(const ImportCase& example);

}  // namespace adjutant::test

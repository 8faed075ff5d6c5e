// What a line says of some of its forces alone: "all Green, except the tanks, which are Veteran".
#pragma once

#include <optional>

#include "formats/forces/typed_forces.h"

namespace adjutant::listing {

inline constexpr int most_exceptions = 50;

struct Exception {
  Tokens words;
  Tokens names;
  Statements values;
};

// Takes it off the end of the line.
std::optional<Exception> take_exception(Tokens& line, const Glossary& glossary);
// Once all the forces are read. It is about those in `whole` that it names.
void settle(const Exception& exception, Entry& whole, TypedForces& forces);

}  // namespace adjutant::listing

#include "text/printable.h"

#include "text/unicode.h"

namespace adjutant {

std::string printable(std::string_view text) {
  std::string kept;
  kept.reserve(text.size());
  while (!text.empty()) {
    const Character next = first_character(text);
    const bool is_fit = next.valid && next.code >= ' ' && !is_control(next.code) &&
                        next.code != 0xFFFE && next.code != 0xFFFF;
    kept += is_fit ? text.substr(0, next.size) : " ";
    text.remove_prefix(next.size);
  }
  return kept;
}

}  // namespace adjutant

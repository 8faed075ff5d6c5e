// Bytes as people's editors save them, turned into UTF-8.
#pragma once

#include <cstddef>
#include <string>
#include <string_view>

namespace adjutant {

enum class Encoding { utf8, utf16, windows1252 };

struct Decoded {
  std::string text;  // UTF-8, without a byte-order mark
  Encoding encoding = Encoding::utf8;
  // Where in `text` the first byte that did not fit stood: not UTF-8, or broken UTF-16.
  std::size_t first_misfit = std::string::npos;
};

// Judged by the first two bytes: a byte-order mark, or the zero half of an ASCII letter.
bool looks_like_utf16(std::string_view bytes);
Decoded decode(std::string bytes);

}  // namespace adjutant

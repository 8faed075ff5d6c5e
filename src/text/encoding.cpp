#include "text/encoding.h"

#include <algorithm>
#include <utility>

#include "text/bytes.h"
#include "text/unicode.h"

namespace adjutant {
namespace {

// Windows-1252 differs from Latin-1 only in the bytes 0x80 to 0x9F.
constexpr std::u32string_view windows_extras =
    U"€\uFFFD‚ƒ„…†‡ˆ‰Š‹Œ\uFFFDŽ\uFFFD\uFFFD‘’“”•–—˜™š›œ\uFFFDžŸ";
static_assert(windows_extras.size() == 32);

char32_t from_windows1252(char byte) {
  const auto code = static_cast<unsigned char>(byte);
  return code >= 0x80 && code < 0xA0 ? windows_extras[code - 0x80] : code;
}

Decoded from_utf16(std::string_view bytes) {
  const bool big_endian = bytes[0] == '\xFE' || bytes[0] == '\0';
  const auto unit_at = [&](std::size_t at) -> char32_t {
    if (at + 1 >= bytes.size()) return 0xDC00;  // half a unit is as broken as half a pair
    const auto first = static_cast<unsigned char>(bytes[at]);
    const auto second = static_cast<unsigned char>(bytes[at + 1]);
    return big_endian ? (first << 8) | second : (second << 8) | first;
  };
  Decoded decoded{.encoding = Encoding::utf16};
  for (std::size_t at = unit_at(0) == 0xFEFF ? 2 : 0; at < bytes.size(); at += 2) {
    char32_t code = unit_at(at);
    if ((code & 0xFC00) == 0xD800 && at + 3 < bytes.size() &&
        (unit_at(at + 2) & 0xFC00) == 0xDC00) {
      at += 2;
      code = 0x10000 + ((code - 0xD800) << 10) + (unit_at(at) - 0xDC00);
    } else if ((code & 0xF800) == 0xD800) {
      decoded.first_misfit = std::min(decoded.first_misfit, decoded.text.size());
      code = U'\uFFFD';
    }
    append_character(decoded.text, code);
  }
  return decoded;
}

struct Census {
  std::size_t sequences = 0;  // sound UTF-8 of several bytes
  std::size_t strays = 0;
};

std::size_t length_of_ascii(std::string_view bytes) {
  return find_byte(bytes, [](char byte) { return static_cast<unsigned char>(byte) >= 0x80; });
}

Census census_of(std::string_view bytes) {
  Census census;
  for (;;) {
    bytes.remove_prefix(length_of_ascii(bytes));
    if (bytes.empty()) return census;
    const Character next = first_character(bytes);
    ++(next.valid ? census.sequences : census.strays);
    bytes.remove_prefix(next.size);
  }
}

// A UTF-8 file with a line pasted in from Windows keeps its sound characters.
Decoded from_windows1252(std::string_view bytes, bool mostly_utf8) {
  Decoded decoded{.encoding = Encoding::windows1252};
  decoded.text.reserve(2 * bytes.size());
  while (!bytes.empty()) {
    const std::size_t ascii = length_of_ascii(bytes);
    decoded.text += bytes.substr(0, ascii);
    bytes.remove_prefix(ascii);
    if (bytes.empty()) break;
    Character next = first_character(bytes);
    if (!next.valid) decoded.first_misfit = std::min(decoded.first_misfit, decoded.text.size());
    if (!next.valid || !mostly_utf8) next = {.code = from_windows1252(bytes.front())};
    append_character(decoded.text, next.code);
    bytes.remove_prefix(next.size);
  }
  return decoded;
}

}  // namespace

bool looks_like_utf16(std::string_view bytes) {
  if (bytes.starts_with("\xFF\xFE") || bytes.starts_with("\xFE\xFF")) return true;
  return bytes.size() >= 2 && (bytes[0] == '\0') != (bytes[1] == '\0');
}

Decoded decode(std::string bytes) {
  if (looks_like_utf16(bytes)) return from_utf16(bytes);
  if (bytes.starts_with("\xEF\xBB\xBF")) bytes.erase(0, 3);
  const Census census = census_of(bytes);
  if (census.strays == 0) return {.text = std::move(bytes)};
  return from_windows1252(bytes, census.sequences >= census.strays);
}

}  // namespace adjutant

// Searching a whole file's bytes. Each inner loop has a fixed length and no early exit, so that the
// compiler can test many bytes at once.
#pragma once

#include <algorithm>
#include <cstddef>
#include <string_view>

namespace adjutant {

inline constexpr std::size_t bytes_at_once = 64;

// Of the first `bytes_at_once`, which the text must have.
template <class Test>
unsigned char count_in_block(std::string_view text, Test test) {
  unsigned char count = 0;
  for (std::size_t i = 0; i < bytes_at_once; ++i) {
    count += static_cast<unsigned char>(test(text[i]));
  }
  return count;
}

template <class Test>
std::size_t count_bytes(std::string_view text, Test test) {
  std::size_t count = 0;
  for (; text.size() >= bytes_at_once; text.remove_prefix(bytes_at_once)) {
    count += count_in_block(text, test);
  }
  return count + std::ranges::count_if(text, test);
}

// The place of the first byte that passes the test, or else the size of the text.
template <class Test>
std::size_t find_byte(std::string_view text, Test test) {
  std::size_t at = 0;
  while (at + bytes_at_once <= text.size() && count_in_block(text.substr(at), test) == 0) {
    at += bytes_at_once;
  }
  while (at < text.size() && !test(text[at])) ++at;
  return at;
}

}  // namespace adjutant

// The small forms that listings and tables share: spacing, words and counts.
#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "text/words.h"

namespace adjutant::importing {

// Trimmed, with single ordinary spaces, and a word processor's quotes and hyphens undone.
std::string plain(std::string_view text);
// Folded, and parted at anything but a letter or digit. Only the start of a very long text is read.
Words words_of(std::string_view text);
// In any letter case. `start` is lower-case ASCII.
bool opens_with(std::string_view text, std::string_view start);
// Whether `word`, which is lower-case ASCII, stands whole at this place.
bool is_word_at(std::string_view text, std::size_t at, std::string_view word);
// Without the spaces and punctuation that join it to what is on either side.
std::string_view without_joints(std::string_view text);

struct Count {
  int number = 1;
  std::string_view rest;  // what is counted
  bool is_bare = false;   // could as well be part of a name: 7 Company, L Battery
  std::string warning;
};

// The count that opens a plain text, if something follows it.
std::optional<Count> opening_count(std::string_view text);
// A plain text that is a count and nothing else.
std::optional<Count> lone_count(std::string_view text);

}  // namespace adjutant::importing

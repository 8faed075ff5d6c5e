#include "text/nearest.h"

#include <algorithm>
#include <array>
#include <numeric>

#include <fmt/format.h>

#include "text/unicode.h"

namespace adjutant {
namespace {

constexpr std::size_t longest_word = 64;
constexpr std::size_t most_suggestions = 4;

// Letters added, dropped, changed or swapped. Gives up as soon as there are more than `limit`.
std::size_t edits_between(std::string_view one, std::string_view other, std::size_t limit) {
  if (std::max(one.size(), other.size()) - std::min(one.size(), other.size()) > limit) {
    return limit + 1;
  }
  std::array<std::array<unsigned char, longest_word + 1>, 3> rows{};
  std::iota(rows[0].begin(), rows[0].begin() + std::ssize(other) + 1, 0);
  for (std::size_t i = 1; i <= one.size(); ++i) {
    auto& row = rows[i % 3];
    const auto& above = rows[(i + 2) % 3];
    const auto& two_above = rows[(i + 1) % 3];
    row[0] = static_cast<unsigned char>(i);
    for (std::size_t j = 1; j <= other.size(); ++j) {
      const int changed = one[i - 1] == other[j - 1] ? 0 : 1;
      int edits = std::min({above[j] + 1, row[j - 1] + 1, above[j - 1] + changed});
      if (i > 1 && j > 1 && one[i - 1] == other[j - 2] && one[i - 2] == other[j - 1]) {
        edits = std::min(edits, two_above[j - 2] + 1);
      }
      row[j] = static_cast<unsigned char>(edits);
    }
    if (*std::min_element(row.begin(), row.begin() + std::ssize(other) + 1) > limit) {
      return limit + 1;
    }
  }
  return rows[one.size() % 3][other.size()];
}

}  // namespace

Nearest::Nearest(std::string_view typed)
    : typed_(typed.size() > longest_word ? "" : folded(typed)),
      distance_(std::clamp<std::size_t>((typed.size() + 1) / 3, 1, 3)) {}

void Nearest::consider(std::string_view candidate) {
  if (typed_.empty() || typed_.size() > longest_word || candidate.size() > longest_word) return;
  const std::string other = folded(candidate);
  if (other.size() > longest_word) return;
  const auto shared_start =
      static_cast<std::size_t>(std::ranges::mismatch(typed_, other).in1 - typed_.begin());
  const bool cut_short = typed_.size() >= 2 && shared_start == typed_.size() && other != typed_;
  const std::size_t distance = cut_short ? 1 : edits_between(typed_, other, distance_);
  if (distance > distance_ || distance >= std::max(typed_.size(), other.size())) return;
  // Of equally near words, those that begin as the typed one does are likelier meant.
  if (distance < distance_ || shared_start > shared_start_) {
    best_.clear();
    distance_ = distance;
    shared_start_ = shared_start;
  }
  if (shared_start == shared_start_ && best_.size() < most_suggestions) {
    best_.emplace_back(candidate);
  }
}

std::string Nearest::question() const {
  return found() ? fmt::format("Did you mean {}?", listed(best_, "or")) : "";
}

bool differ_by_a_slip(std::string_view one, std::string_view other) {
  return std::max(one.size(), other.size()) <= longest_word && edits_between(one, other, 1) == 1;
}

std::string suggestion(std::string_view typed, std::span<const std::string> choices) {
  Nearest nearest(typed);
  for (const std::string& choice : choices) nearest.consider(choice);
  if (nearest.found()) return nearest.question();
  return choices.empty() ? "Leave it out." : fmt::format("Use {}.", listed(choices, "or"));
}

}  // namespace adjutant

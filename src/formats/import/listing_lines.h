// A listing as lines: each with its indent, without its bullet, and joined to those it runs into.
#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace adjutant::importing {

struct Line {
  std::string text;  // plain
  std::size_t indent = 0;
  // Where each line of the file starts: in `text`, and in the source.
  std::vector<std::pair<std::size_t, std::size_t>> starts;

  // The place in the source of the line that holds this part of `text`.
  [[nodiscard]] std::size_t place_of(std::string_view part) const;
};

class Lines {
 public:
  explicit Lines(std::string_view source) : source_(source) {}
  std::optional<Line> next();

 private:
  std::optional<Line> next_typed();

  std::string_view source_;
  std::size_t at_ = 0;
  std::optional<Line> ahead_;
};

}  // namespace adjutant::importing

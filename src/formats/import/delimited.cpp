// CSV and TSV: finding the separator, and parting the text into rows and cells.
#include <algorithm>

#include "formats/import/phrases.h"
#include "formats/import/table.h"

namespace adjutant::importing {
namespace {

constexpr std::size_t nowhere = std::string_view::npos;

class Rows {
 public:
  Rows(std::string_view text, std::size_t start, char separator)
      : text_(text), at_(start), ends_{separator, '\n', '\r'} {}

  [[nodiscard]] bool at_end() const { return at_ >= text_.size(); }
  // What is wrong with the last row. Empty if nothing is.
  [[nodiscard]] std::string_view fault() const { return fault_; }

  TableRow next() {
    TableRow row{.at = at_};
    fault_ = "";
    for (std::size_t column = 0;; ++column) {
      std::string cell(trimmed(next_cell()));
      if (!cell.empty() && column >= most_columns) {
        fault_ = "The row passes the limit of 16,384 columns.";
      } else if (!cell.empty()) {
        row.cells.push_back({.column = column, .text = std::move(cell)});
      }
      if (at_end() || text_[at_++] != ends_[0]) return row;
    }
  }

 private:
  [[nodiscard]] bool ends_a_cell(std::size_t at) const {
    return at >= text_.size() || ends_.find(text_[at]) != nowhere;
  }
  [[nodiscard]] std::size_t after_spaces(std::size_t at) const {
    return std::min(text_.find_first_not_of(' ', at), text_.size());
  }

  std::string next_cell() {
    at_ = after_spaces(at_);
    if (auto cell = text_.substr(at_).starts_with('"') ? quoted() : smartly_quoted()) return *cell;
    const std::size_t start = at_;
    at_ = std::min(text_.find_first_of(ends_, at_), text_.size());
    return std::string(text_.substr(start, at_ - start));
  }

  // Nothing if the quotes are the cell's own, as in "A" Company.
  std::optional<std::string> quoted() {
    std::string cell;
    std::size_t at = at_ + 1;
    bool is_closed = false;
    for (; at < text_.size() && !is_closed; ++at) {
      const bool is_doubled = text_.substr(at).starts_with(R"("")");
      is_closed = text_[at] == '"' && !is_doubled;
      if (!is_closed) cell += text_[at];
      if (is_doubled) ++at;
    }
    if (is_closed && ends_a_cell(after_spaces(at))) {
      at_ = after_spaces(at);
      return cell;
    }
    if (!is_closed || cell.find_first_of(ends_) != nowhere) {
      fault_ =
          "A cell opens with a quote here, but does not end with one. Close it, and double any "
          "quote inside it.";
    }
    return std::nullopt;
  }

  // Word curls the quotes round a cell that holds the separator.
  std::optional<std::string> smartly_quoted() {
    constexpr std::string_view open = "“";
    constexpr std::string_view close = "”";
    std::string_view near = text_.substr(at_, 300);
    if (!near.starts_with(open)) return std::nullopt;
    near = near.substr(0, std::min(near.find_first_of("\r\n"), near.find(open, 1)));
    const std::size_t end = near.find(close);
    if (end == nowhere || near.find(ends_[0]) > end || !ends_a_cell(at_ + end + close.size())) {
      return std::nullopt;
    }
    at_ += end + close.size();
    return std::string(near.substr(open.size(), end - open.size()));
  }

  std::string_view text_;
  std::size_t at_;
  std::string ends_;  // the separator first
  std::string_view fault_;
};

// Excel's "sep=;" line. Gives where the rest starts.
std::size_t take_separator_line(std::string_view text, std::string& separators) {
  const std::size_t end = std::min(text.find_first_of("\r\n"), text.size());
  const std::string_view line = text.substr(text.starts_with('"') ? 1 : 0, end);
  if (!opens_with(line, "sep=") || end < 5 || end > 100) return 0;
  separators += line.substr(4, 1);
  return end;
}

std::size_t place_of_header(Rows rows, std::size_t before) {
  while (!rows.at_end()) {
    const TableRow row = rows.next();
    if (row.at >= before) break;
    if (header_of(row)) return row.at;
  }
  return nowhere;
}

}  // namespace
}  // namespace adjutant::importing

std::optional<adjutant::Sketch> adjutant::read_delimited(SourceText& source,
                                                         const ImportContext& context) {
  using importing::Rows;
  std::string separators = ",;\t";
  const std::size_t start = importing::take_separator_line(source.text(), separators);
  std::size_t header = std::string::npos;
  char separator = ',';
  for (const char candidate : separators) {
    const std::size_t at = place_of_header(Rows(source.text(), start, candidate), header);
    if (at == std::string::npos) continue;
    header = at;
    separator = candidate;
  }
  if (header == std::string::npos) return std::nullopt;

  importing::TableReader reader(source, context);
  for (Rows rows(source.text(), start, separator); !rows.at_end();) {
    const importing::TableRow row = rows.next();
    if (!rows.fault().empty() && row.at >= header) source.stop(row.at, std::string(rows.fault()));
    reader.read(row);
  }
  return reader.finish();
}

#include "formats/import/sheets.h"

#include <algorithm>

#include "formats/import/table.h"

namespace adjutant::importing {
namespace {

constexpr std::string_view header_wanted =
    "header row with a Stand column and a unit column, such as Company";

bool has_header(const Sheet& sheet) {
  return std::ranges::any_of(sheet.rows,
                             [](const TableRow& row) { return header_of(row).has_value(); });
}

}  // namespace

Sheets::Sheets(std::vector<Sheet> sheets) : sheets_(std::move(sheets)) {
  std::erase_if(sheets_, [](const Sheet& sheet) { return sheet.rows.empty(); });
  for (std::size_t sheet = 0; sheet < sheets_.size(); ++sheet) {
    for (TableRow& row : sheets_[sheet].rows) {
      places_.emplace_back(sheet, row.at);
      row.at = places_.size();
    }
  }
}

std::string Sheets::stand_in() const {
  std::string lines(places_.size() + 1, '\n');
  return lines;
}

Sketch Sheets::read(SourceText& source, const ImportContext& context) const {
  if (std::ranges::none_of(sheets_, has_header)) {
    source.stop(0, fmt::format("No sheet has a {}.", header_wanted));
  }
  TableReader reader(source, context);
  for (const Sheet& sheet : sheets_) {
    const std::size_t top = sheet.rows.front().at;
    if (!has_header(sheet)) {
      source.warning(top, fmt::format("This sheet has no {}, so its rows were kept as comments.",
                                      header_wanted));
      for (const TableRow& row : sheet.rows) reader.keep(row);
      continue;
    }
    if (sheet.is_hidden) source.warning(top, "This sheet is hidden, but was read with the rest.");
    reader.start_sheet();
    for (const TableRow& row : sheet.rows) reader.read(row);
  }
  return reader.finish();
}

void Sheets::place(Fault& fault) const {
  if (fault.line < 2) return;
  const auto [sheet, row] = places_.at(fault.line - 2);
  fault.line = row;
  if (sheets_.size() > 1) {
    fault.text = fmt::format("Sheet {}: {}", excerpt(sheets_[sheet].name), fault.text);
  }
}

}  // namespace adjutant::importing

// A table of stands, read a row at a time, whether from CSV or from a workbook.
#pragma once

#include <optional>
#include <set>
#include <string>

#include "formats/import/table_units.h"

namespace adjutant::importing {

class TableReader {
 public:
  TableReader(SourceText& source, const ImportContext& context) : outline_(source, context) {}

  // Until a header comes, rows are the title; or, after the first table, notes.
  void read(const TableRow& row);
  void start_sheet() { header_.reset(); }
  // For the rows of a sheet that has no header.
  void keep(const TableRow& row);
  Sketch finish();

 private:
  struct Cells;

  void read_header(Header header, std::size_t at);
  void read_title(const TableRow& row);
  Cells sort_cells(const TableRow& row);
  void read_stand(const TableRow& row, const Cells& cells);
  void keep_comments(const Cells& cells, Entry& unit, std::size_t at);
  Entry& last_unit();

  Outline outline_;
  TableUnits units_{outline_};
  std::optional<Header> header_;
  std::set<std::size_t> commented_;  // columns that have had their warning
  Entry* last_unit_ = nullptr;
  bool has_title_ = false;  // from the Scenario column
};

}  // namespace adjutant::importing

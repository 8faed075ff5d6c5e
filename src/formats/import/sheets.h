// A workbook's sheets as tables. Its faults are found in a stand-in text with a line for each row,
// and then given their sheet and row.
#pragma once

#include <string>
#include <utility>
#include <vector>

#include "formats/import/readers.h"
#include "formats/import/workbook.h"

namespace adjutant::importing {

class Sheets {
 public:
  explicit Sheets(std::vector<Sheet> sheets);

  [[nodiscard]] std::string stand_in() const;
  Sketch read(SourceText& source, const ImportContext& context) const;
  void place(Fault& fault) const;

 private:
  std::vector<Sheet> sheets_;                                // those with anything on them
  std::vector<std::pair<std::size_t, std::size_t>> places_;  // sheet and row, from the second line
};

}  // namespace adjutant::importing

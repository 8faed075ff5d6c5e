// The check's verdict, over the OB's errors, doubts and warnings.
#pragma once

#include <optional>

#include "gui/common/text_list.h"
#include "gui/editor/drawing_board.h"

namespace adjutant::gui {

class RemarksPanel : public wxPanel {
 public:
  RemarksPanel(wxWindow* parent, DrawingBoard& board, std::function<void()> before_edit);

  void focus() {
    if (list_->IsShown()) list_->focus();
  }

 private:
  struct Row {
    int tag = 0;
    Severity severity = Severity::warning;
    std::string text;
    std::optional<std::size_t> doubt;  // its position among the OB's
  };

  void refresh();
  [[nodiscard]] std::string html_of_row(std::size_t number) const;
  void settle(std::size_t row);

  DrawingBoard& board_;
  std::function<void()> before_edit_;
  std::vector<Row> rows_;
  wxStaticText* verdict_;
  TextList* list_;
  bool is_on_a_link_ = false;  // the click that is under way
};

}  // namespace adjutant::gui

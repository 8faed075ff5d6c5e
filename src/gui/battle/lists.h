// The to-do list and the log.
#pragma once

#include "gui/battle/desk.h"
#include "gui/battle/pen.h"
#include "gui/common/text_list.h"

namespace adjutant::gui {

class TodoPanel : public wxPanel {
 public:
  TodoPanel(wxWindow* parent, Desk& desk, Pen& pen);
  [[nodiscard]] TextList& list() const { return *list_; }

 private:
  void refresh();
  [[nodiscard]] std::string html_of_row(std::size_t row) const;

  Desk& desk_;
  Pen& pen_;
  wxStaticText* title_;
  wxButton* all_;
  TextList* list_;
  Words rows_;  // what each was about, when the list was last made
  std::chrono::steady_clock::time_point moved_at_;
};

class LogPanel : public wxPanel {
 public:
  LogPanel(wxWindow* parent, Desk& desk);
  [[nodiscard]] TextList& list() const { return *list_; }

 private:
  // The newest comes first.
  [[nodiscard]] const Entry& entry_in(std::size_t row) const;
  void correct(std::size_t row);
  void drop(std::size_t row);
  void refresh();
  void show_menu();
  [[nodiscard]] std::string html_of_row(std::size_t row) const;

  Desk& desk_;
  TextList* list_;
};

}  // namespace adjutant::gui

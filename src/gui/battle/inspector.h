// All about the selected unit or stand, and what can be done with it.
#pragma once

#include <vector>

#include "gui/battle/desk.h"
#include "gui/common/sectioned_page.h"

namespace adjutant::gui {

class Inspector : public wxPanel {
 public:
  Inspector(wxWindow* parent, Desk& desk);

  Signal<const std::string&> keys_clicked;

 private:
  void refresh();

  Desk& desk_;
  SectionedPage* page_;
  std::vector<wxButton*> buttons_;  // one for each action
};

}  // namespace adjutant::gui

#pragma once
// Shows the form that is in hand. It takes the inspector's place, so nothing else moves.

#include <deque>
#include <vector>

#include <wx/scrolwin.h>
#include <wx/tglbtn.h>
#include <wx/wx.h>

#include "gui/battle/pen.h"

namespace adjutant::gui {

class FormPanel : public wxPanel {
 public:
  FormPanel(wxWindow* parent, Pen& pen);

  // The first field that must be typed in as text, or null.
  [[nodiscard]] wxTextCtrl* field_to_type_in() const;

  // The first that is empty, or else the first control.
  void focus_a_field();

  // For when the screen is turned to a side, since an old form may name the enemy.
  void forget_old_forms();

  Signal<> clicked;  // so that the keys can go back to the forces

 private:
  struct Row {
    std::vector<wxToggleButton*> buttons;
    wxTextCtrl* text = nullptr;
    wxStaticText* caption = nullptr;
  };

  void refresh();
  void fit_the_room();
  void clear();
  void build(const Form& form);
  void add_question(wxSizer& column, std::size_t number, const Question& question);
  void add_sheet(wxSizer& column, const Form& form);
  wxToggleButton* make_toggle(std::size_t number, std::size_t choice, const std::string& label);
  void on_toggle(wxToggleButton& toggle);
  wxTextCtrl* make_field(std::size_t number, const Question& question);
  wxTextCtrl* new_field();
  wxStaticText* make_caption(std::string_view text, int width);
  [[nodiscard]] int room() const;
  // Null if none is spare. With a label, it must have that one.
  template <class Control>
  Control* take_spare(const std::optional<wxString>& label = {});

  Pen& pen_;
  wxStaticText* title_;
  wxScrolledWindow* questions_;
  std::vector<Row> rows_;
  std::deque<wxWindow*> spare_;  // hidden, and kept because a control is slow to make
  int form_shown_ = 0;
  int room_built_for_ = 0;
};

}  // namespace adjutant::gui

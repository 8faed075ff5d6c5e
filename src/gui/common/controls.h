// Stock controls, as every window here makes them.
#pragma once

#include <functional>

#include "gui/common/theme.h"

namespace adjutant::gui {

// The name is what a screen reader says, and what a test asks for.
void give_name(wxWindow& control, std::string_view name);
template <class Control>
Control* named(std::string_view name, Control* control) {
  give_name(*control, name);
  return control;
}

// For a control that draws its own text, which a screen reader cannot see.
void describe(wxWindow& control, const wxString& text);
wxString description_of(wxWindow& control);

void align_label(wxAnyButton& button, bool to_the_left);

// False if it had that label already: setting it again would lay the whole window out afresh.
bool relabel(wxControl& control, std::string_view label);

// GTK asks where the mouse is whenever a tip is set, so an unchanged one is not set again.
void set_tip(wxWindow& control, std::string_view tip);
// For a window that paints itself. Otherwise GTK is asked for its font and colour at every paint.
void keep_own_style(wxWindow& window);
// For a choice that acts at once: GTK would let a stray turn of the wheel change it.
void ignore_the_wheel(wxChoice& choice);

// GTK loses a request for layout that comes while it is laying out, as when a window is maximised,
// and then passes over that widget for good. This has it lay everything out after each resizing.
void lay_out_after_resizing(wxFrame& frame);

// Makes buttons and tabs compact, and a chosen one unmistakable, where the system allows.
void style_controls();

wxIconBundle program_icons();
wxStaticText* heading(wxWindow* parent, std::string_view text);
// The second half of a double click, which may land on whatever the first half uncovered.
bool is_a_second_click(const wxWindow& control, bool only_if_another = false);
wxButton* button(wxWindow* parent, std::string_view label, std::function<void()> action,
                 long style = 0);

}  // namespace adjutant::gui

#include "gui/common/controls.h"

#include <utility>

#include "formats/files/shipped.h"

#ifdef __WXGTK__
#include <gtk/gtk.h>
#endif

namespace adjutant::gui {
namespace {

#ifdef __WXGTK__
void queue_layout(GtkWidget* widget, void* /*data*/) {
  gtk_widget_queue_resize(widget);
  if (GTK_IS_CONTAINER(widget)) gtk_container_forall(GTK_CONTAINER(widget), queue_layout, nullptr);
}

AtkObject* accessible_of(wxWindow& control) {
  return gtk_widget_get_accessible(static_cast<GtkWidget*>(control.GetConnectWidget()));
}
#endif

}  // namespace

void give_name(wxWindow& control, std::string_view name) {
  control.SetName(wx(name));
#ifdef __WXGTK__
  atk_object_set_name(accessible_of(control), std::string(name).c_str());
#endif
}

#ifdef __WXGTK__
void describe(wxWindow& control, const wxString& text) {
  atk_object_set_description(accessible_of(control), text.utf8_str());
}

wxString description_of(wxWindow& control) {
  return wxString::FromUTF8(atk_object_get_description(accessible_of(control)));
}

// wxWidgets passes over wxBU_LEFT on a toggle button.
void align_label(wxAnyButton& button, bool to_the_left) {
  GtkWidget* label = gtk_bin_get_child(GTK_BIN(button.GetHandle()));
  gtk_widget_set_halign(label, to_the_left ? GTK_ALIGN_START : GTK_ALIGN_FILL);
  gtk_widget_set_margin_start(label, to_the_left ? 4 : 0);
}
#else
// Windows gives a screen reader the label of any window, though it is not drawn.
void describe(wxWindow& control, const wxString& text) {
  control.SetLabel(control.GetName() + ": " + text);
}

wxString description_of(wxWindow& control) {
  return control.GetLabel();
}

void align_label(wxAnyButton& button, bool to_the_left) {
  if (button.HasFlag(wxBU_LEFT) != to_the_left) button.ToggleWindowStyle(wxBU_LEFT);
}
#endif

bool relabel(wxControl& control, std::string_view label) {
  if (control.GetLabelText() == wx(label)) return false;
  control.SetLabelText(wx(label));
  return true;
}

void set_tip(wxWindow& control, std::string_view tip) {
  if (control.GetToolTipText() == wx(tip)) return;
  tip.empty() ? control.UnsetToolTip() : control.SetToolTip(wx(tip));
}

void keep_own_style(wxWindow& window) {
  window.SetOwnFont(window.GetFont());
  // In GTK its children take the colour too, so it must follow the theme.
  window.SetOwnForegroundColour(colour_of(Tone::plain));
  window.Bind(wxEVT_SYS_COLOUR_CHANGED, [&window](wxSysColourChangedEvent& event) {
    window.SetOwnForegroundColour(colour_of(Tone::plain));
    event.Skip();
  });
}

void ignore_the_wheel(wxChoice& choice) {
  choice.Bind(wxEVT_MOUSEWHEEL, [](wxMouseEvent&) {});
}

void lay_out_after_resizing([[maybe_unused]] wxFrame& frame) {
#ifdef __WXGTK__
  frame.Bind(wxEVT_SIZE, [&frame](wxSizeEvent& event) {
    event.Skip();
    frame.CallAfter([&frame] { queue_layout(frame.GetHandle(), nullptr); });
  });
#endif
}

void style_controls() {
#ifdef __WXGTK__
  static GtkCssProvider* const sheet = gtk_css_provider_new();
  gtk_css_provider_load_from_data(
      sheet,
      "button, button label { transition: none; box-shadow: none; text-shadow: none }"
      "button.toggle.text-button { padding: 0 2px; min-width: 0; min-height: 0 }"
      "button.toggle.text-button:checked { background: #1a5fb4; color: white }"
      "notebook tab { min-height: 0; padding: 1px 8px }",
      -1, nullptr);
  gtk_style_context_add_provider_for_screen(gdk_screen_get_default(), GTK_STYLE_PROVIDER(sheet),
                                            GTK_STYLE_PROVIDER_PRIORITY_APPLICATION);
#endif
}

wxIconBundle program_icons() {
  const auto picture = wxBitmapBundle::FromSVGFile(
      wx((shipped_folder() / "help/pictures/icon.svg").string()), {64, 64});
  wxIconBundle icons;
  for (const int size : {16, 32, 64, 128}) {
    if (picture.IsOk()) icons.AddIcon(picture.GetIcon({size, size}));
  }
  return icons;
}

wxStaticText* heading(wxWindow* parent, std::string_view text) {
  auto* label =
      new wxStaticText(parent, wxID_ANY, "", wxDefaultPosition, wxDefaultSize, wxST_ELLIPSIZE_END);
  label->SetFont(label->GetFont().Bold());
  label->SetLabelText(wx(text));
  return label;
}

bool is_a_second_click(const wxWindow& control, bool only_if_another) {
  struct Click {
    wxLongLong time;
    wxPoint place;
    wxWindowID control = 0;
  };
  static Click last;
  const Click now{wxGetUTCTimeMillis(), wxGetMousePosition(), control.GetId()};
  if (!control.GetScreenRect().Contains(now.place)) return false;  // it was pressed by a key
  const Click first = std::exchange(last, now);
  const wxPoint moved = now.place - first.place;
  return now.time - first.time < 450 &&
         std::abs(moved.x) + std::abs(moved.y) < control.FromDIP(6) &&
         (!only_if_another || first.control != now.control);
}

wxButton* button(wxWindow* parent, std::string_view label, std::function<void()> action,
                 long style) {
  auto* made = new wxButton(parent, wxID_ANY, wxControl::EscapeMnemonics(wx(label)),
                            wxDefaultPosition, wxDefaultSize, style);
  // Later, because the action may destroy the button.
  made->Bind(wxEVT_BUTTON, [parent, made, action = std::move(action)](wxCommandEvent&) {
    if (!is_a_second_click(*made, true)) parent->CallAfter(action);
  });
  if ((style & wxBU_EXACTFIT) != 0)
    made->SetMinSize(made->GetBestSize() + wxSize(parent->FromDIP(spacing), 0));
  return made;
}

}  // namespace adjutant::gui

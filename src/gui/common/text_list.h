// Rows of wrapped text, with links. Only those in view are ever made.
#pragma once

#include <functional>
#include <map>

#include <wx/vlbox.h>

#include "gui/common/html.h"
#include "gui/common/html_pictures.h"

namespace adjutant::gui {

// A wxHtmlListBox would lay out and draw every row again whenever one is added above it. This keeps
// each row by its text, so a row that has only moved costs nothing.
class TextList : public wxVListBox {
 public:
  TextList(wxWindow* parent, const wxString& name,
           std::function<std::string(std::size_t)> html_of_row);

  void set_count(std::size_t count, int selected = wxNOT_FOUND);
  // As SetSelection, but a screen reader is told.
  void select(int row);
  void focus();
  [[nodiscard]] wxString html_of(std::size_t row) const;
  // Empty if no link is at that point of the list.
  [[nodiscard]] std::string link_at(wxPoint point) const;

  // With the selected row.
  std::function<void(std::size_t)> on_click = [](std::size_t) {};
  std::function<void(std::size_t)> on_double_click = [](std::size_t) {};
  std::function<void(std::size_t)> on_enter;
  std::function<void(std::size_t)> on_delete;
  // With the link's row and its target.
  std::function<void(std::size_t, const std::string&)> on_link;

 protected:
  [[nodiscard]] wxCoord OnMeasureItem(std::size_t row) const override;
  void OnDrawBackground(wxDC& dc, const wxRect& rect, std::size_t row) const override;
  void OnDrawItem(wxDC& dc, const wxRect& rect, std::size_t row) const override;

 private:
  [[nodiscard]] HtmlPictures::Piece piece_at(std::size_t row) const;
  [[nodiscard]] wxColour ground_of(std::size_t row) const;
  void describe_selection();

  std::function<std::string(std::size_t)> html_of_row_;
  std::size_t count_ = 0;  // wxWidgets asks for old rows while it is being told the new count
  mutable HtmlPictures pictures_{*this};
  mutable std::map<std::size_t, wxString> texts_;  // by row, until the next count
};

}  // namespace adjutant::gui

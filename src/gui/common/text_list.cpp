#include "gui/common/text_list.h"

#include <utility>

#include "gui/common/controls.h"

namespace adjutant::gui {
namespace {

constexpr int border = 2;

}  // namespace

TextList::TextList(wxWindow* parent, const wxString& name,
                   std::function<std::string(std::size_t)> html_of_row)
    : wxVListBox(parent, wxID_ANY, wxDefaultPosition, wxDefaultSize, wxBORDER_NONE, name),
      html_of_row_(std::move(html_of_row)) {
  give_name(*this, utf8(name));
  keep_own_style(*this);
  SetMargins(FromDIP(5), FromDIP(3));
  Bind(wxEVT_LEFT_UP, [this](wxMouseEvent& event) {
    event.Skip();
    const int row = VirtualHitTest(event.GetY());
    if (const std::string target = link_at(event.GetPosition()); !target.empty()) {
      // Later, because following it remakes the list that is handling the click.
      CallAfter([this, row, target] { on_link(static_cast<std::size_t>(row), target); });
    } else if (row != wxNOT_FOUND) {
      on_click(static_cast<std::size_t>(row));
    }
  });
  Bind(wxEVT_MOTION, [this](wxMouseEvent& event) {
    event.Skip();
    SetCursor(link_at(event.GetPosition()).empty() ? wxNullCursor : wxCursor(wxCURSOR_HAND));
  });
  Bind(wxEVT_LISTBOX, [this](wxCommandEvent&) { describe_selection(); });
  Bind(wxEVT_LISTBOX_DCLICK, [this](wxCommandEvent& event) {
    on_double_click(static_cast<std::size_t>(event.GetInt()));
  });
  Bind(wxEVT_KEY_DOWN, [this](wxKeyEvent& event) {
    const int key = GetSelection() == wxNOT_FOUND ? 0 : event.GetKeyCode();
    if (key == WXK_RETURN || key == WXK_NUMPAD_ENTER) {
      return on_enter(static_cast<std::size_t>(GetSelection()));
    }
    if (key == WXK_DELETE) return on_delete(static_cast<std::size_t>(GetSelection()));
    event.Skip();
  });
}

void TextList::set_count(std::size_t count, int selected) {
  const bool is_recoloured = SetBackgroundColour(paper_colour());
  texts_.clear();
  if (std::exchange(count_, count) + count == 0 && !is_recoloured) return;
  SetSelection(wxNOT_FOUND);
  SetItemCount(count);
  SetSelection(selected);
  describe_selection();
  RefreshAll();
}

void TextList::select(int row) {
  if (row == GetSelection()) return;
  SetSelection(row);
  describe_selection();
}

void TextList::describe_selection() {
  const int row = GetSelection();
  describe(*this, row == wxNOT_FOUND ? wxString()
                                     : wx(fmt::format("{} of {}: ", row + 1, count_)) +
                                           spoken(html_of_row_(static_cast<std::size_t>(row))));
}

void TextList::focus() {
  if (GetItemCount() > 0 && GetSelection() == wxNOT_FOUND) select(0);
  SetFocus();
}

wxString TextList::html_of(std::size_t row) const {
  return row < count_ ? wx(html_of_row_(row)) : "";
}

std::string TextList::link_at(wxPoint point) const {
  const int row = VirtualHitTest(point.y);
  if (row == wxNOT_FOUND) return "";
  const auto number = static_cast<std::size_t>(row);
  point -= GetItemRect(number).GetPosition() + GetMargins() + wxPoint(border, border);
  return pictures_.link_at(piece_at(number), point);
}

HtmlPictures::Piece TextList::piece_at(std::size_t row) const {
  constexpr std::size_t most_kept = 200;
  if (texts_.size() > most_kept) texts_.clear();
  if (!texts_.contains(row)) texts_[row] = html_of(row);
  return {texts_[row], GetClientSize().x - 2 * (GetMargins().x + border)};
}

wxCoord TextList::OnMeasureItem(std::size_t row) const {
  return pictures_.size_of(piece_at(row)).y + 2 * border;
}

wxColour TextList::ground_of(std::size_t row) const {
  return IsSelected(row) ? selection_colour() : paper_colour();
}

void TextList::OnDrawBackground(wxDC& dc, const wxRect& rect, std::size_t row) const {
  dc.SetPen(*wxTRANSPARENT_PEN);
  dc.SetBrush(wxBrush(ground_of(row)));
  dc.DrawRectangle(rect);
  dc.SetPen(wxPen(blend(paper_colour(), colour_of(Tone::plain), 0.1)));
  dc.DrawLine(rect.GetBottomLeft(), rect.GetBottomRight());
}

void TextList::OnDrawItem(wxDC& dc, const wxRect& rect, std::size_t row) const {
  pictures_.draw(dc, piece_at(row), rect.GetPosition() + wxPoint(border, border), ground_of(row));
}

}  // namespace adjutant::gui

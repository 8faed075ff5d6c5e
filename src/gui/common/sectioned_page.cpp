#include "gui/common/sectioned_page.h"

#include <algorithm>

#include <wx/dcbuffer.h>

#include "gui/common/controls.h"
#include "gui/common/html.h"

namespace adjutant::gui {

SectionedPage::SectionedPage(wxWindow* parent)
    : wxScrolledCanvas(parent, wxID_ANY, wxDefaultPosition, wxDefaultSize, wxVSCROLL | wxHSCROLL) {
  keep_own_style(*this);
  SetBackgroundStyle(wxBG_STYLE_PAINT);
  SetScrollRate(GetCharWidth(), GetCharHeight());
  Bind(wxEVT_PAINT, [this](wxPaintEvent&) { on_paint(); });
  const auto lay_out_again = [this](wxEvent& event) {
    event.Skip();
    CallAfter([this] { lay_out(); });
  };
  Bind(wxEVT_SIZE, lay_out_again);
  Bind(wxEVT_DPI_CHANGED, lay_out_again);
  Bind(wxEVT_MOTION, [this](wxMouseEvent& event) {
    SetCursor(link_at(event.GetPosition()).empty() ? wxNullCursor : wxCursor(wxCURSOR_HAND));
  });
  Bind(wxEVT_LEFT_UP, [this](wxMouseEvent& event) {
    event.Skip();
    if (const std::string target = link_at(event.GetPosition()); !target.empty())
      CallAfter([this, target] { on_link(target); });
  });
}

void SectionedPage::show(Words sections) {
  std::erase(sections, "");
  if (sections == sections_) return;
  sections_ = std::move(sections);
  describe(*this, spoken(joined(sections_, "<br>")));
  lay_out();
}

// The scroll bar's room is always left, or its coming and going would change the layout.
void SectionedPage::lay_out() {
  const int margin = FromDIP(spacing);
  const int bar = wxSystemSettings::GetMetric(wxSYS_VSCROLL_X, this);
  const int width = std::max(GetSize().x - margin - std::max(margin, bar), 1);
  int top = margin;
  int right = 0;
  placed_.clear();
  for (const std::string& section : sections_) {
    const HtmlPictures::Piece piece{wx(section), width};
    placed_.push_back({piece, {{margin, top}, pictures_.size_of(piece)}});
    right = std::max(right, placed_.back().rect.GetRight());
    top += placed_.back().rect.height + GetCharHeight();
  }
  SetVirtualSize(right, top - GetCharHeight());
  Refresh();
}

std::string SectionedPage::link_at(wxPoint point) {
  point = CalcUnscrolledPosition(point);
  for (const auto& [piece, rect] : placed_) {
    if (rect.Contains(point)) return pictures_.link_at(piece, point - rect.GetPosition());
  }
  return "";
}

void SectionedPage::on_paint() {
  wxAutoBufferedPaintDC dc(this);
  dc.SetBackground(wxBrush(paper_colour()));
  dc.Clear();
  for (const auto& [piece, rect] : placed_) {
    const wxRect seen(CalcScrolledPosition(rect.GetPosition()), rect.GetSize());
    if (IsExposed(seen)) pictures_.draw(dc, piece, seen.GetPosition(), paper_colour());
  }
}

}  // namespace adjutant::gui

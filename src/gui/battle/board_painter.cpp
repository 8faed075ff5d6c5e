#include "gui/battle/board_painter.h"

#include "engine/display/appearance.h"
#include "gui/common/bitmaps.h"

namespace adjutant::gui {
namespace {

constexpr double label_pixels = 11;

}  // namespace

wxFont BoardPainter::font(double scale) const {
  wxFont font = window_.GetFont().Bold();
  font.SetFractionalPointSize(label_pixels * scale * 72 / 96);
  return font;
}

wxRect BoardPainter::rect_of(const print::Box& box) const {
  const double dots = window_.FromDIP(1000) / 1000.0;
  return {wxRound(box.x * dots), wxRound(box.y * dots), wxRound(box.width * dots),
          wxRound(box.height * dots)};
}

double BoardPainter::width_of(const std::string& label) {
  const auto [known, is_new] = widths_.try_emplace(label);
  if (is_new) {
    const wxFont plain = font(1);
    int width = 0;
    window_.GetTextExtent(wx(label), &width, nullptr, nullptr, nullptr, &plain);
    known->second = window_.ToDIP(width);
  }
  return known->second;
}

void BoardPainter::draw(wxDC& dc, const BoardLooks& looks,
                        const std::function<bool(wxRect)>& is_wanted) {
  if (std::exchange(scale_, looks.scale) != looks.scale) symbols_.clear();
  label_font_ = font(scale_);
  dc.SetFont(label_font_);
  label_height_ = dc.GetCharHeight();
  title_font_ = font(std::min(scale_, 1.3) * 1.15);
  for (const BoardLooks::Card& card : looks.cards) {
    if (is_wanted(rect_of(card.box))) draw_card(dc, card);
    if (is_wanted(rect_of(card.title_box))) draw_title(dc, card);
  }
  for (const BoardLooks::Item& item : looks.items) {
    if (is_wanted(rect_of(item.box))) draw_item(dc, item);
  }
}

void BoardPainter::draw_card(wxDC& dc, const BoardLooks::Card& card) const {
  const wxRect rect = rect_of(card.box);
  wxRect title = rect_of(card.title_box);
  const wxColour tint = blend(paper_colour(), from_cairo(card.side), 0.3);
  dc.SetPen(wxPen(blend(tint, colour_of(Tone::plain), 0.12)));
  dc.SetBrush(wxBrush(paper_colour()));
  dc.DrawRoundedRectangle(rect, window_.FromDIP(4));
  dc.SetPen(*wxTRANSPARENT_PEN);
  dc.SetBrush(wxBrush(tint));
  dc.DrawRoundedRectangle(title.Deflate(1), window_.FromDIP(3));
}

void BoardPainter::draw_title(wxDC& dc, const BoardLooks::Card& card) const {
  const wxString count = wx(card.strength);
  wxRect title = rect_of(card.title_box).Deflate(1 + window_.FromDIP(6), 1);
  dc.SetFont(title_font_.GetBaseFont());
  dc.SetTextForeground(colour_of(card.has_finished ? Tone::good : Tone::plain));
  dc.DrawLabel(count, title, wxALIGN_RIGHT | wxALIGN_CENTER_VERTICAL);
  title.width -= dc.GetTextExtent(count).x + window_.FromDIP(spacing);
  dc.SetFont(title_font_);
  dc.SetTextForeground(colour_of(Tone::plain));
  dc.DrawLabel(wxControl::Ellipsize(wx(card.title), dc, wxELLIPSIZE_END, std::max(title.width, 1),
                                    wxELLIPSIZE_FLAGS_NONE),
               title, wxALIGN_CENTER_VERTICAL);
}

void BoardPainter::draw_item(wxDC& dc, const BoardLooks::Item& item) {
  if (item.is_selected || item.is_due) {
    dc.SetPen(item.is_selected ? wxPen(accent_colour(), window_.FromDIP(2))
                               : wxPen(colour_of(Tone::caution), 1, wxPENSTYLE_SHORT_DASH));
    dc.SetBrush(wxBrush(item.is_due ? due_colour() : selection_colour()));
    dc.DrawRoundedRectangle(rect_of(item.box), window_.FromDIP(3));
  }
  item.symbol ? draw_stand(dc, item, *item.symbol) : draw_label(dc, item);
}

void BoardPainter::draw_label(wxDC& dc, const BoardLooks::Item& item) const {
  const wxRect rect = rect_of(item.box);
  dc.SetFont(item.is_a_side ? title_font_ : label_font_);
  dc.SetTextForeground(colour_of(item.tone));
  const int height = item.is_a_side ? dc.GetCharHeight() : label_height_;
  dc.DrawText(wx(item.label), rect.x + window_.FromDIP(3), rect.y + (rect.height - height) / 2);
}

void BoardPainter::draw_stand(wxDC& dc, const BoardLooks::Item& item, const Symbol& symbol) {
  const wxRect rect = rect_of(item.box);
  const Tone tone = item.tone;
  wxColour fill = tone == Tone::faint ? wxColour(215, 215, 215) : from_cairo(item.side);
  if (depth_of_trouble(tone) > 0) fill = blend(*wxWHITE, colour_of(tone), 0.45);
  const wxRect room = rect_of({0, 0, 16 * scale_, 17 * scale_});
  wxBitmap& bitmap =
      symbols_[{symbol, fill.GetRGB() ^ (paper_colour().GetRGB() << 8), tone, item.is_eliminated}];
  if (!bitmap.IsOk()) {
    bitmap = painted(window_, room.GetSize(), [&](cairo_t* cairo) {
      const double width = room.width;
      const double height = room.height;
      cairo_push_group(cairo);
      print::draw_symbol(cairo, symbol, {1, -height * 0.06, width - 2, height * 0.92},
                         for_cairo(fill), screen_palette().ink);
      cairo_pop_group_to_source(cairo);
      const double absent = item.is_eliminated ? 0.12 : 0.5;
      const double ordinary = tone == Tone::faint ? absent : 0.85;
      cairo_paint_with_alpha(cairo, depth_of_trouble(tone) > 0 ? 1 : ordinary);
      print::mark_trouble(cairo, tone, item.is_eliminated,
                          {1, height * 0.17, width - 2, height * 0.68}, screen_palette());
    });
  }
  dc.DrawBitmap(bitmap, rect.x + (rect.width - room.width) / 2, rect.y, true);
  if (item.has_acted) {
    dc.SetPen(*wxTRANSPARENT_PEN);
    dc.SetBrush(wxBrush(colour_of(Tone::good)));
    dc.DrawRectangle(rect.x, rect.y + room.height * 9 / 10, rect.width, window_.FromDIP(2));
  }
  if (item.begins_a_group) {
    dc.SetPen(wxPen(colour_of(Tone::bad), window_.FromDIP(2)));
    dc.DrawLine(rect.x - room.width / 12, rect.y, rect.x - room.width / 3, rect.y + room.height);
  }
  if (item.label.empty()) return;
  dc.SetFont(font(0.95).GetBaseFont());
  dc.SetTextForeground(colour_of(Tone::faint));
  dc.DrawLabel(wx(item.label), rect, wxALIGN_CENTER_HORIZONTAL | wxALIGN_BOTTOM);
}

}  // namespace adjutant::gui

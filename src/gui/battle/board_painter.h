#pragma once
// Draws the board. Trouble stands out, and the ordinary recedes.

#include <functional>
#include <map>

#include <wx/wx.h>

#include "gui/battle/board_looks.h"

namespace adjutant::gui {

class BoardPainter {
 public:
  explicit BoardPainter(const wxWindow& window) : window_(window) {}

  // The layout is in device-independent pixels.
  [[nodiscard]] wxRect rect_of(const print::Box& box) const;
  // At a scale of 1.
  double width_of(const std::string& label);

  void draw(wxDC& dc, const BoardLooks& looks, const std::function<bool(wxRect)>& is_wanted);

 private:
  void draw_card(wxDC& dc, const BoardLooks::Card& card) const;
  void draw_title(wxDC& dc, const BoardLooks::Card& card) const;
  void draw_item(wxDC& dc, const BoardLooks::Item& item);
  void draw_stand(wxDC& dc, const BoardLooks::Item& item, const Symbol& symbol);
  void draw_label(wxDC& dc, const BoardLooks::Item& item) const;
  [[nodiscard]] wxFont font(double scale) const;

  const wxWindow& window_;
  double scale_ = 1;
  wxFont label_font_;
  int label_height_ = 0;
  wxFont title_font_;
  std::map<std::string, double> widths_;
  std::map<std::tuple<Symbol, std::uint32_t, Tone, bool>, wxBitmap> symbols_;
};

}  // namespace adjutant::gui

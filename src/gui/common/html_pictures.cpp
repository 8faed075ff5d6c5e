#include "gui/common/html_pictures.h"

#include <climits>

#include <wx/dcmemory.h>

#include "gui/common/theme.h"

namespace adjutant::gui {
namespace {

// It has no alpha, so that Windows draws text on it as on the screen. Its scale sizes the fonts.
wxBitmap bitmap_for(const wxWindow& window, wxSize size) {
  constexpr int depth = 24;
  wxBitmap bitmap;
  bitmap.CreateWithDIPSize(window.ToDIP(size) + wxSize(1, 1), window.GetDPIScaleFactor(), depth);
  return bitmap;
}

}  // namespace

HtmlPictures::HtmlPictures(wxWindow& window) : window_(window) {
  parser_.SetStandardFonts(window.GetFont().GetPointSize());
  const auto forget = [this](wxEvent& event) {
    event.Skip();
    made_.clear();
  };
  window.Bind(wxEVT_DPI_CHANGED, forget);
  window.Bind(wxEVT_SYS_COLOUR_CHANGED, forget);
}

// It is measured on a bitmap, since it will be drawn on one.
HtmlPictures::Made& HtmlPictures::made_from(const Piece& piece) {
  constexpr std::size_t most_kept = 200;
  if (made_.size() > most_kept) made_.clear();
  const auto [known, is_new] = made_.try_emplace({piece.width, piece.html});
  if (is_new) {
    wxBitmap scrap = bitmap_for(window_, {1, 1});
    wxMemoryDC dc(scrap);
    parser_.SetDC(&dc, window_.GetDPIScaleFactor() / window_.GetContentScaleFactor(), 1);
    const wxString body = wx(fmt::format(
        "<body text='{}' link='{}'>", for_html(colour_of(Tone::plain)), for_html(accent_colour())));
    known->second.cell.reset(
        dynamic_cast<wxHtmlContainerCell*>(parser_.Parse(body + piece.html + "</body>")));
    known->second.cell->Layout(piece.width);
  }
  return known->second;
}

wxSize HtmlPictures::size_of(const Piece& piece) {
  const wxHtmlCell& cell = *made_from(piece).cell;
  return {cell.GetWidth(), cell.GetHeight() + cell.GetDescent()};
}

std::string HtmlPictures::link_at(const Piece& piece, wxPoint point) {
  const wxHtmlLinkInfo* link = made_from(piece).cell->GetLink(point.x, point.y);
  return link == nullptr ? "" : utf8(link->GetHref());
}

void HtmlPictures::draw(wxDC& dc, const Piece& piece, wxPoint place, const wxColour& ground) {
  const wxSize size = size_of(piece);
  Made& made = made_from(piece);
  if (made.ground != ground) {
    made.ground = ground;
    made.picture = bitmap_for(window_, size);
    wxMemoryDC canvas(made.picture);
    canvas.SetBackground(wxBrush(ground));
    canvas.Clear();
    wxHtmlRenderingInfo plain;
    made.cell->Draw(canvas, 0, 0, 0, INT_MAX, plain);
  }
  dc.DrawBitmap(made.picture, place);
}

}  // namespace adjutant::gui

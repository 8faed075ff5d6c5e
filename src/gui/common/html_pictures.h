// Pieces of HTML that are laid out and drawn once, and then kept by their text. wxHTML measures
// every word three times on its way to the screen, which is most of what a key costs.
#pragma once

#include <map>
#include <memory>
#include <string>

#include <wx/html/winpars.h>

namespace adjutant::gui {

class HtmlPictures {
 public:
  struct Piece {
    wxString html;
    int width = 0;
  };

  explicit HtmlPictures(wxWindow& window);

  // Wider than the piece, if it cannot be wrapped so narrowly.
  wxSize size_of(const Piece& piece);
  // Empty if no link is at that point of the piece.
  std::string link_at(const Piece& piece, wxPoint point);
  void draw(wxDC& dc, const Piece& piece, wxPoint place, const wxColour& ground);

 private:
  struct Made {
    std::unique_ptr<wxHtmlContainerCell> cell;
    wxBitmap picture;
    wxColour ground;  // of the picture
  };
  Made& made_from(const Piece& piece);

  wxWindow& window_;
  wxHtmlWinParser parser_;
  std::map<std::pair<int, wxString>, Made> made_;
};

}  // namespace adjutant::gui

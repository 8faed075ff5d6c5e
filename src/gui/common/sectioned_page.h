// A page of HTML in sections, of which only those that change are laid out again.
#pragma once

#include <functional>

#include <wx/scrolwin.h>

#include "gui/common/html_pictures.h"
#include "text/words.h"

namespace adjutant::gui {

class SectionedPage : public wxScrolledCanvas {
 public:
  explicit SectionedPage(wxWindow* parent);

  // It keeps the scroll position. Empty sections take no room.
  void show(Words sections);
  [[nodiscard]] const Words& sections() const { return sections_; }
  // Empty if no link is at that point of the window.
  std::string link_at(wxPoint point);

  std::function<void(const std::string& target)> on_link;

 private:
  struct Placed {
    HtmlPictures::Piece piece;
    wxRect rect;
  };
  void lay_out();
  void on_paint();

  Words sections_;
  std::vector<Placed> placed_;
  HtmlPictures pictures_{*this};
};

}  // namespace adjutant::gui

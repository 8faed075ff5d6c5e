// Answers and reports as HTML, and the page that shows it.
#pragma once

#include <functional>
#include <set>

#include <wx/html/htmlwin.h>

#include "gui/common/theme.h"
#include "session/answer.h"

namespace adjutant::gui {

// Each of these makes its text safe to put in a page.
std::string escaped(std::string_view text);
std::string toned(std::string_view text, Tone tone);
std::string bold_in(const wxColour& colour, std::string_view text);
std::string link_to(std::string_view target, std::string_view text);
std::string html_of(const Answer& answer);
// A line's link is "select:ID", "keys:KEYS" or "start:COMMAND".
std::string html_of(const Report& report);
// A link's target, cut at its first colon.
std::pair<std::string, std::string> parts_of_link(const std::string& target);
// The start of its words, for a screen reader.
wxString spoken(std::string_view html);

class Page : public wxHtmlWindow {
 public:
  explicit Page(wxWindow* parent);
  Page(const Page&) = delete;
  Page& operator=(const Page&) = delete;
  ~Page() override;

  void show(const std::string& body);
  // Keeps the scroll position, for a new version of the same page.
  void update(const std::string& body);

  void tint(const wxColour& ground) { ground_ = ground; }
  // The tag for a PNG or a JPEG, no wider than the page. Empty if it cannot be read.
  std::string picture(const std::string& bytes);

  // Gets the parts of a link.
  std::function<void(const std::string& kind, const std::string& rest)> on_link;

 private:
  std::string body_;
  wxColour ground_;
  std::set<std::string> pictures_;  // the names of its files in memory
};

}  // namespace adjutant::gui

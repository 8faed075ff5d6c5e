#include "gui/common/html.h"

#include <algorithm>
#include <span>
#include <tuple>
#include <utility>

#include <wx/fs_mem.h>

#include "formats/files/picture.h"
#include "gui/common/bitmaps.h"
#include "gui/common/controls.h"
#include "print/prose.h"
#include "text/unicode.h"

namespace adjutant::gui {

namespace {

// Spaces that lay out a table must not collapse.
std::string as_a_line(const Sentence& sentence) {
  if (trimmed(sentence.text).find("  ") == std::string_view::npos) {
    return toned(sentence.text, sentence.tone);
  }
  wxString kept = wx(escaped(sentence.text));
  kept.Replace(" ", "&nbsp;");
  return fmt::format("<tt><font color='{}'>{}</font></tt>", for_html(colour_of(sentence.tone)),
                     utf8(kept));
}

std::string cells_of(const Report::Line& line, bool has_links) {
  std::string html;
  for (std::size_t i = 0; i < line.cells.size(); ++i) {
    const std::string& cell = line.cells[i];
    constexpr std::size_t longest_toned = 70;  // a paragraph in colour is hard to read
    std::string content =
        toned(cell, i > 2 && cell.size() > longest_toned ? Tone::plain : line.tone);
    if (i == 0 && line.node) content = link_to("select:" + line.node.id(), cell);
    if (i == 1 && !line.keys.empty()) content = link_to("keys:" + line.keys, cell);
    html += fmt::format("<td valign=top{}>{}</td>", cell.size() < 12 ? " nowrap" : "", content);
  }
  Words links;
  for (const std::string& start : line.starts)
    links.push_back(link_to("start:" + start, capitalised(split(start).front()) + "…"));
  return has_links ? fmt::format("{}<td nowrap align=right>{}</td>", html, joined(links, "&nbsp; "))
                   : html;
}

// Beside four other columns, paragraphs would be squeezed and would squeeze them.
bool ends_in_prose(const Report& report) {
  const auto is_whole = [&](const Report::Line& line) {
    return line.cells.size() == report.headings.size();
  };
  const auto is_long = [](const Report::Line& line) { return line.cells.back().size() > 100; };
  return report.headings.size() > 4 && std::ranges::all_of(report.lines, is_whole) &&
         std::ranges::any_of(report.lines, is_long);
}

// The points that end every line of a group are taken out of those lines, to be said once.
std::string take_common_points(std::span<Report::Line> group) {
  if (group.size() < 2) return "";
  Words common = split(group.front().cells.back(), "\n");
  for (const Report::Line& line : group) {
    const Words its = split(line.cells.back(), "\n");
    std::erase_if(common, [&](const std::string& point) {
      return !point.starts_with("•") || std::ranges::count(its, point) == 0;
    });
  }
  for (Report::Line& line : group) {
    Words its = split(line.cells.back(), "\n");
    std::erase_if(its,
                  [&](const std::string& point) { return std::ranges::count(common, point) > 0; });
    line.cells.back() = joined(its, "\n");
  }
  return joined(common, "\n");
}

// After each group comes a line for what its members share.
std::vector<Report::Line> without_repeats(std::vector<Report::Line> lines) {
  std::vector<Report::Line> result;
  for (auto first = lines.begin(); first != lines.end();) {
    const auto end = std::find_if(first + 1, lines.end(),
                                  [](const Report::Line& line) { return !line.group.empty(); });
    const std::string common = first->group.empty() ? "" : take_common_points({first, end});
    Words cells(first->cells.size());
    result.insert(result.end(), std::exchange(first, end), end);
    if (common.empty()) continue;
    cells.at(1) = "all of these";
    cells.back() = common;
    result.push_back({.cells = std::move(cells)});
  }
  return result;
}

}  // namespace

std::string escaped(std::string_view text) {
  // wxHTML sets each word apart, from the left, which would reverse a name in Hebrew or Arabic.
  std::string html = print::escaped(with_right_to_left_unbroken(text));
  for (std::size_t at = html.find('\n'); at != std::string::npos; at = html.find('\n', at))
    html.replace(at, 1, "<br>");
  return html;
}

std::string bold_in(const wxColour& colour, std::string_view text) {
  return fmt::format("<font color='{}'><b>{}</b></font>", for_html(colour), escaped(text));
}

std::string toned(std::string_view text, Tone tone) {
  if (tone == Tone::plain) return escaped(text);
  const bool bold = tone == Tone::heading || tone == Tone::good || tone == Tone::bad;
  return fmt::format("<font color='{}'>{}{}{}</font>", for_html(colour_of(tone)), bold ? "<b>" : "",
                     escaped(text), bold ? "</b>" : "");
}

std::string link_to(std::string_view target, std::string_view text) {
  return fmt::format("<a href=\"{}\">{}</a>", escaped(target), escaped(text));
}

std::string html_of(const Answer& answer) {
  constexpr std::size_t most_lines = 600;  // laying out more would stall the window
  std::string html;
  for (std::size_t i = 0; i < std::min(answer.sentences.size(), most_lines); ++i) {
    const Sentence& sentence = answer.sentences[i];
    if (i > 0) html += sentence.own_line || answer.sentences[i - 1].own_line ? "<br>" : " ";
    html += sentence.own_line ? as_a_line(sentence) : toned(sentence.text, sentence.tone);
  }
  if (answer.sentences.size() > most_lines) {
    html +=
        "<br>" + toned(fmt::format("… and {} more lines.", answer.sentences.size() - most_lines),
                       Tone::faint);
  }
  for (const std::string& warning : answer.warnings) {
    html += "<br>" + toned("⚠ " + warning, Tone::caution);
  }
  return html;
}

std::string html_of(const Report& report) {
  std::string html = "<table cellspacing=0 cellpadding=3 width='100%'><tr>";
  const bool prose_goes_below = ends_in_prose(report);
  const auto below = [&](const std::string& content) {
    return fmt::format("<td></td><td colspan={}>{}</td>", report.headings.size() - 2, content);
  };
  for (const std::string& heading : report.headings) {
    html += prose_goes_below && &heading == &report.headings.back()
                ? "</tr><tr>" + below(toned(heading, Tone::faint))
                : fmt::format("<td nowrap>{}</td>", toned(heading, Tone::faint));
  }
  html += "</tr>";
  const bool has_links = std::ranges::any_of(
      report.lines, [](const Report::Line& line) { return !line.starts.empty(); });
  bool shaded = true;
  constexpr std::size_t most_lines = 1'000;  // which take half a second to lay out
  const std::size_t shown = std::min(report.lines.size(), most_lines);
  for (Report::Line& line : without_repeats(
           {report.lines.begin(), report.lines.begin() + static_cast<std::ptrdiff_t>(shown)})) {
    const std::string prose = prose_goes_below ? line.cells.back() : "";
    if (prose_goes_below) line.cells.pop_back();
    if (!line.group.empty()) {
      html +=
          fmt::format("<tr bgcolor='{}'><td colspan={}>{}</td></tr>",
                      for_html(blend(paper_colour(),
                                     line.node ? colour_of_side(line.node) : paper_colour(), 0.3)),
                      line.cells.size(), toned(line.group, Tone::heading));
      shaded = false;
    }
    const std::string row =
        shaded ? fmt::format("<tr valign=top bgcolor='{}'>",
                             for_html(blend(paper_colour(), colour_of(Tone::plain), 0.05)))
               : "<tr valign=top>";
    shaded = !shaded;
    html += row + cells_of(line, has_links) + "</tr>";
    if (!prose.empty()) html += row + below("<small>" + escaped(prose) + "</small>") + "</tr>";
  }
  html += "</table>";
  if (shown == report.lines.size()) return html;
  return html + toned(fmt::format("… and {} more.", with_commas(report.lines.size() - shown)),
                      Tone::faint);
}

std::pair<std::string, std::string> parts_of_link(const std::string& target) {
  const std::size_t colon = target.find(':');
  return {colon == std::string::npos ? "" : target.substr(0, colon), target.substr(colon + 1)};
}

wxString spoken(std::string_view html) {
  constexpr std::size_t most_bytes = 2'000;
  std::string words;
  while (!html.empty() && words.size() < most_bytes) {
    const std::size_t tag = std::min(html.find('<'), html.size());
    words += html.substr(0, tag);
    html.remove_prefix(tag);
    const auto is_next = [&](std::string_view start) { return html.starts_with(start); };
    if (std::ranges::any_of(Choices{"<br", "<tr", "<p", "<li", "</h", "</table"}, is_next))
      words += '\n';
    if (is_next("</td")) words += ' ';
    const std::size_t end = html.find('>');
    html.remove_prefix(end == std::string_view::npos ? html.size() : end + 1);
  }
  return wxHtmlEntitiesParser().Parse(wx(trimmed(words)));
}

Page::Page(wxWindow* parent) : wxHtmlWindow(parent) {
  SetStandardFonts(GetFont().GetPointSize());
  SetBorders(FromDIP(8));
  keep_own_style(*this);
  Bind(wxEVT_HTML_LINK_CLICKED, [this](wxHtmlLinkEvent& event) {
    // Later, because following a link may replace the page that is handling the click.
    CallAfter([this, target = utf8(event.GetLinkInfo().GetHref())] {
      if (on_link) std::apply(on_link, parts_of_link(target));
    });
  });
  show("");
}

void Page::show(const std::string& body) {
  body_ = body;
  describe(*this, spoken(body));
  // wxHTML sets the lesser headings in italics, where every browser has them bold.
  wxString page = wx(body);
  for (const char* lesser : {"h4>", "h5>", "h6>"}) {
    page.Replace(wxString("<") + lesser, "<p><b>");
    page.Replace(wxString("</") + lesser, "</b></p>");
  }
  SetPage(wx(fmt::format("<body text='{}' link='{}'>{}</body>", for_html(colour_of(Tone::plain)),
                         for_html(accent_colour()), utf8(page))));
  // As a bgcolor, it would be filled in again behind every word.
  SetBackgroundColour(ground_.IsOk() ? ground_ : paper_colour());
}

Page::~Page() {
  for (const std::string& name : pictures_) wxMemoryFSHandler::RemoveFile(wx(name));
}

std::string Page::picture(const std::string& bytes) {
  constexpr int widest = 900;
  const auto picture = picture_in(bytes);
  if (!picture) return "";
  const std::string name = fmt::format("{}-{}.bmp", GetId(), std::hash<std::string>()(bytes));
  if (!pictures_.contains(name)) {
    const wxImage image = image_from(bytes, {widest, 2 * widest});
    if (!image.IsOk()) return "";
    if (!wxFileSystem::HasHandlerForPath("memory:" + wx(name)))
      wxFileSystem::AddHandler(new wxMemoryFSHandler);
    wxMemoryFSHandler::AddFile(wx(name), image, wxBITMAP_TYPE_BMP);
    pictures_.insert(name);
  }
  const int width =
      std::min({picture->width, widest, std::max(ToDIP(GetClientSize().x) - 40, 100)});
  return fmt::format("<img src='memory:{}' width={} height={}>", name, width,
                     picture->height * width / picture->width);
}

void Page::update(const std::string& body) {
  if (body == body_) return;
  const wxPoint position = GetViewStart();
  show(body);
  Scroll(position);
}

}  // namespace adjutant::gui

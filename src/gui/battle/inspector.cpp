#include "gui/battle/inspector.h"

#include <algorithm>
#include <map>
#include <utility>

#include "engine/display/appearance.h"
#include "engine/display/plain_forms.h"
#include "engine/ruling/forces.h"
#include "engine/ruling/scenario.h"
#include "gui/battle/typing.h"
#include "gui/common/controls.h"
#include "gui/common/html.h"
#include "session/history/log.h"

namespace adjutant::gui {
namespace {

constexpr std::size_t most_entries = 8;

std::string chain_of(const Game& game, Node node) {
  Words links;
  for (Node above = node.parent(); is_force(above); above = above.parent()) {
    if (shown_id(above).empty()) continue;
    links.push_back(link_to("select:" + above.id(), is_side(above) ? std::string(name_of(above))
                                                                   : link_in_chain(game, above)));
  }
  std::ranges::reverse(links);
  if (!shown_id(node).empty()) links.push_back(toned(node.id(), Tone::heading));
  return joined(links, " › ");
}

// A kind is a keyword of the OB, such as "sp-at", and is spelled out for whoever has not met it.
std::string spelled_out(std::string_view kind) {
  static const std::map<std::string_view, std::string_view> in_full{
      {"aa", "anti-aircraft"},
      {"afv", "armoured vehicle"},
      {"at", "anti-tank"},
      {"fo", "forward observer"},
      {"hq", "HQ"},
      {"smg", "sub-machine guns"},
      {"sp", "self-propelled"},
      {"command-fo", "commander and forward observer"}};
  if (in_full.contains(kind)) return std::string(in_full.at(kind));
  std::string text;
  for (const std::string& word : split(kind, "-")) {
    text += in_full.contains(word) ? in_full.at(word) : word;
    text += std::ranges::count(Choices{"anti", "half", "super"}, word) > 0 ? '-' : ' ';
  }
  return text.substr(0, text.size() - 1);
}

// A column's text is written to stand under its title.
std::string as_a_phrase(std::string_view title, std::string_view text) {
  if (title == "kind") return spelled_out(text);
  if (std::ranges::count(Choices{state_column, "notes", "marks", "where"}, title) > 0)
    return std::string(text);
  if (title == "order" && text == "some") return "only some have an order";
  if (title == "order" && text == "mixed") return "different orders";
  if (title == "training") return text == "mixed" ? "mixed training" : std::string(text);
  return fmt::format("{}\u00A0{}", title, text);
}

// They run on as words, each with its label, so none can slip out of line.
std::string values_of(const Game& game, Node node) {
  Words values;
  const auto add = [&](std::string_view title, std::string_view text, Tone tone) {
    if (!text.empty()) values.push_back(toned(as_a_phrase(title, text), tone));
  };
  const Tone trouble = is_stand(node) ? tone_of(game, node) : tone_of_unit(game, node);
  for (const Column& column : game.rules.columns) {
    add(column.title, text_in(column, game, node),
        column.title == state_column ? trouble : Tone::plain);
  }
  add("where", off_table_mark(node), Tone::plain);
  add("player:", node.get(key::player), Tone::faint);
  return joined(values, ", ");
}

std::string commanders_of(const Game& game, Node node) {
  Report report;
  for (Node unit = node; is_force(unit); unit = unit.parent()) {
    const std::string text = commander_text(game, unit);
    if (text.empty()) continue;
    const Node commander = post_of(game, unit).commander;
    report.lines.push_back({.cells = {unit.id(), text},
                            .node = commander ? commander : unit,
                            .tone = commander ? Tone::plain : Tone::bad});
  }
  return report.lines.empty() ? "" : "<b>Commanders</b>" + html_of(report);
}

// For the umpire each is a link, since a slip of some turns ago is far down the log.
std::string history_of(Desk& desk, Node node) {
  Words rows;
  const History::Entries& live = desk.log();
  for (std::size_t i = live.size(); i-- > 0 && rows.size() < most_entries;) {
    const Entry& entry = *live[i];
    if (!is_about(entry, node, desk.game().battle)) continue;
    const std::string number = std::to_string(entry.number);
    rows.push_back(fmt::format("<tr><td valign=top nowrap>{}</td><td width='100%'>{}</td></tr>",
                               toned(number, Tone::faint),
                               desk.viewer().is_umpire()
                                   ? link_to("correct:" + number, entry.command)
                                   : escaped(entry.command)));
  }
  if (rows.empty()) return "";
  return fmt::format("<b>Latest entries</b> {}<table cellspacing=0 cellpadding=3>{}</table>",
                     desk.viewer().is_umpire() ? toned("(click to correct)", Tone::faint) : "",
                     joined(rows, ""));
}

void offer_correction(Desk& desk, std::string_view number) {
  const auto entry =
      std::ranges::find(desk.log(), whole_number(number).value_or(0), &Entry::number);
  if (entry == desk.log().end() || !desk.viewer().is_umpire()) return;
  desk.ask(form_to_correct(desk.game(), (*entry)->number, (*entry)->command));
}

std::string legend() {
  const auto line = [](const std::string& marks, std::string_view meaning) {
    return fmt::format("<tr><td nowrap>{}</td><td>{}</td></tr>", marks,
                       toned(meaning, Tone::faint));
  };
  const auto patch = [](const wxColour& colour) {
    return fmt::format("<span style='background-color:{}'>&nbsp;&nbsp;&nbsp;&nbsp;</span>",
                       for_html(colour));
  };
  const Words lines{
      line(toned("▲ ", Tone::caution) + toned("◆ ", Tone::grave) + toned("■", Tone::bad),
           "in deeper and deeper trouble"),
      line(toned("✕", Tone::bad), "eliminated"),
      line(toned("▁▁", Tone::good), "has acted this turn"),
      line(patch(due_colour()), "has something on the to-do list"),
      line(patch(blend(paper_colour(), colour_of(Tone::faint), 0.4)), "has not arrived yet"),
      line(toned("!", Tone::bad), "has no commander"),
      line(toned("/", Tone::bad), "is split into groups")};
  return fmt::format("<table cellspacing=0 cellpadding=2>{}</table>", joined(lines, ""));
}

// In so narrow a pane, short columns of figures would run together, or off its edge.
// Where there is room they stay on one line, and only the remark after them may go below.
Report with_figures_together(Report report, bool has_room) {
  constexpr std::size_t named = 2;
  for (Report::Line& line : report.lines) {
    if (!report.headings.empty() || line.cells.size() <= named + 2) continue;
    const std::string remark = line.cells.back();
    wxString figures = wx(joined(Words(line.cells.begin() + named, line.cells.end() - 1), ", "));
    if (has_room) figures.Replace(" ", wx("\u00A0"));
    line.cells.resize(named);
    line.cells.push_back(utf8(figures) + (remark.empty() ? "" : ", " + remark));
  }
  return report;
}

Words sections_for(Desk& desk, Node node, bool has_room) {
  if (!node) {
    return {
        toned("Click a stand, a unit's label or a card's title, or just type an id. Right-click "
              "for all that can be done to it. Ctrl+click selects several.\n\nThe Scenario tab "
              "has the briefings and the map.",
              Tone::faint),
        legend()};
  }
  const std::size_t others = desk.selection().size() - 1;
  Words sections{
      fmt::format("<font size='+2'><b>{}</b></font>{}<br>{}<br>{}", escaped(name_of(node)),
                  others == 0 ? "" : toned(fmt::format(" and {} more", others), Tone::caution),
                  chain_of(desk.game(), node), values_of(desk.game(), node))};
  for (const Report& report :
       is_eliminated(node) ? std::vector<Report>() : reports_on(desk.game(), node)) {
    sections.push_back(fmt::format("<b>{}</b>{}", escaped(report.title),
                                   html_of(with_figures_together(report, has_room))));
  }
  sections.push_back(commanders_of(desk.game(), node));
  sections.push_back(history_of(desk, node));
  return sections;
}

}  // namespace

Inspector::Inspector(wxWindow* parent, Desk& desk)
    : wxPanel(parent), desk_(desk), page_(new SectionedPage(this)) {
  // Every button keeps its place, so that the hand learns where it is.
  auto* grid = new wxGridSizer(3, FromDIP(2), FromDIP(2));
  for (const Action& action : desk.presentation().actions) {
    buttons_.push_back(button(
        this,
        action.key == delete_key ? std::string(action.label)
                                 : fmt::format("{}  {}", name_of_key(action.key), action.label),
        [this, key = action.key] { desk_.act(key); }, wxBU_EXACTFIT));
    buttons_.back()->SetToolTip(
        wx(action.key == delete_key
               ? "A click loses a single stand at once. By keys it is Del, and then Enter."
               : "Space, and then " + name_of_key(action.key)));
    buttons_.back()->SetMinSize({FromDIP(40), FromDIP(28)});
    grid->Add(buttons_.back(), wxSizerFlags().Expand());
  }
  auto* column = new wxBoxSizer(wxVERTICAL);
  column->Add(page_, wxSizerFlags(1).Expand());
  auto* keys = new wxStaticText(this, wxID_ANY, "Click one, or press Space and its letter.",
                                wxDefaultPosition, wxDefaultSize, wxST_ELLIPSIZE_END);
  const auto make_faint = [keys] { keys->SetForegroundColour(colour_of(Tone::faint)); };
  make_faint();
  desk_.changed.connect(make_faint);  // as the theme may have
  column->Add(keys, wxSizerFlags().Expand().Border(wxLEFT | wxTOP, FromDIP(4)));
  column->Add(grid, wxSizerFlags().Expand().Border(wxALL, FromDIP(4)));
  SetSizer(column);
  // A narrow pane has two columns, so that no label is cut.
  int widest = 0;
  for (const wxButton* one : buttons_)
    widest = std::max(widest, one->GetTextExtent(one->GetLabelText()).x);
  Bind(wxEVT_SIZE, [this, grid, widest](wxSizeEvent& event) {
    grid->SetCols(GetClientSize().x < 3 * (widest + FromDIP(14)) ? 2 : 3);
    CallAfter([this] { refresh(); });
    event.Skip();
  });

  give_name(*page_, "inspector");
  page_->on_link = [this](const std::string& target) {
    const auto [kind, rest] = parts_of_link(target);
    if (kind == "keys") return keys_clicked(rest);
    if (kind == "correct") return offer_correction(desk_, rest);
    if (const Node node = desk_.game().battle.find(rest)) desk_.pick(node);
  };
  desk_.changed.connect([this] { refresh(); });
  desk_.selected.connect([this] {
    page_->Scroll(0, 0);
    refresh();
  });
  refresh();
}

void Inspector::refresh() {
  page_->show(sections_for(desk_, desk_.current(), GetClientSize().x > FromDIP(290)));
  for (std::size_t i = 0; i < buttons_.size(); ++i) {
    buttons_[i]->Enable(!desk_.suited_to(desk_.presentation().actions[i]).empty());
  }
}

}  // namespace adjutant::gui

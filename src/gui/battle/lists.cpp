#include "gui/battle/lists.h"

#include <algorithm>

#include "engine/display/plain_forms.h"
#include "engine/ruling/forces.h"
#include "gui/common/controls.h"
#include "gui/common/menu.h"
#include "session/history/log.h"
#include "session/sides/requests.h"

namespace adjutant::gui {
namespace {

// A title with its buttons, over a list.
void lay_out(wxPanel& panel, wxStaticText* title, std::initializer_list<wxButton*> buttons,
             TextList* list) {
  // It has the rest of the row, and need not be measured whenever its count changes.
  title->SetWindowStyle(title->GetWindowStyle() | wxST_NO_AUTORESIZE);
  auto* top = new wxBoxSizer(wxHORIZONTAL);
  top->Add(title, wxSizerFlags(1).CenterVertical().Border(wxLEFT));
  for (wxButton* one : buttons) top->Add(one, wxSizerFlags().Border(wxLEFT, panel.FromDIP(2)));
  auto* column = new wxBoxSizer(wxVERTICAL);
  column->Add(top, wxSizerFlags().Expand().Border(wxALL, panel.FromDIP(3)));
  column->Add(list, wxSizerFlags(1).Expand());
  panel.SetSizer(column);
}

wxButton* row_button(wxPanel& panel, std::string_view label, TextList& list,
                     const std::function<void(std::size_t)>& action) {
  wxButton* made = button(
      &panel, label,
      [&list, action] {
        if (list.GetSelection() != wxNOT_FOUND) {
          action(static_cast<std::size_t>(list.GetSelection()));
        }
      },
      wxBU_EXACTFIT);
  made->Bind(wxEVT_UPDATE_UI,
             [&list](wxUpdateUIEvent& event) { event.Enable(list.GetSelection() != wxNOT_FOUND); });
  return made;
}

// The one question that would settle a form, if its answers are short enough to stand in a row.
std::optional<std::size_t> quick_question_of(const Form& form) {
  const auto is_die = [](const Question& one) {
    return one.keyword == "roll" && one.has_choices();
  };
  const auto is_short = [](const Choice& one) { return one.label.size() <= 16; };
  if (form.at_once && form.questions.size() == 1 &&
      std::ranges::all_of(form.questions[0].choices, is_short))
    return 0;
  if (form.lacking() != nullptr || std::ranges::count_if(form.questions, is_die) != 1)
    return std::nullopt;
  return std::ranges::find_if(form.questions, is_die) - form.questions.begin();
}

std::string quick_link(const std::string& target, std::string_view label) {
  return fmt::format("<a href='{}'><span style='background-color:{}'>{}</span></a>", target,
                     for_html(blend(paper_colour(), accent_colour(), 0.14)),
                     bold_in(accent_colour(), fmt::format("\u00A0{}\u00A0", label)));
}

// Each link is "question choice", or "settle" if there is nothing to ask.
std::string quick_answers(const Form& form) {
  if (form.questions.empty() && !form.start.empty())
    return " " + quick_link("settle", capitalised(split(form.start).front()));
  const auto question = quick_question_of(form);
  if (!question) return "";
  const std::vector<Choice>& choices = form.questions[*question].choices;
  Words links;
  for (std::size_t i = 0; i < choices.size(); ++i)
    links.push_back(quick_link(fmt::format("{} {}", *question, i), choices[i].label));
  return "<br>" + joined(links);
}

std::string key_of(const TodoItem& item) {
  return fmt::format("{} {} {}", item.kind, item.subject, item.command);
}

}  // namespace

TodoPanel::TodoPanel(wxWindow* parent, Desk& desk, Pen& pen)
    : wxPanel(parent),
      desk_(desk),
      pen_(pen),
      title_(heading(this, "To do")),
      all_(button(
          this, "Accept all", [this] { desk_.run("accept all"); }, wxBU_EXACTFIT)),
      list_(new TextList(this, "todo", [this](std::size_t row) { return html_of_row(row); })) {
  list_->on_click = list_->on_enter = [this](std::size_t row) { pen_.settle(row); };
  // It gets a copy, since it changes the list.
  list_->on_delete = [this](std::size_t row) { desk_.dismiss(TodoItem(desk_.todo().at(row))); };
  list_->on_link = [this](std::size_t row, const std::string& target) {
    // A click that comes as the rows move was meant for the one that was there before.
    if (std::chrono::steady_clock::now() - moved_at_ < std::chrono::milliseconds(350)) return;
    const Words numbers = split(target);
    const auto number = [&](std::size_t place) {
      return static_cast<std::size_t>(whole_number(numbers.at(place)).value_or(0));
    };
    if (row >= desk_.todo().size()) return;
    pen_.settle(row, [&](Form& form) {
      if (numbers.size() > 1 && !form.questions.at(number(0)).chosen.at(number(1)))
        form.questions[number(0)].toggle(number(1));
    });
  };
  all_->SetToolTip("Enter every request that the rules allow, on the program's dice");
  lay_out(*this, title_, {all_, row_button(*this, "Dismiss", *list_, list_->on_delete)}, list_);
  desk_.changed.connect([this] { refresh(); });
  pen_.changed.connect([this] {
    const std::optional<std::size_t> item = pen_.item();
    if (item || !list_->HasFocus()) {
      list_->select(item && *item < list_->GetItemCount() ? static_cast<int>(*item) : wxNOT_FOUND);
    }
  });
  refresh();
}

std::string TodoPanel::html_of_row(std::size_t row) const {
  const TodoItem& item = desk_.todo().at(row);
  const bool has_subject = is_force(item.subject) && item.kind != request_kind;
  const std::optional<Form> form = desk_.form_to_settle(item);
  // Some items begin with their subject's name.
  const std::string_view name = item.subject.get(key::name);
  const std::string text(trimmed(std::string_view(item.text).substr(
      has_subject && item.text.starts_with(name) ? name.size() : 0)));
  return (has_subject ? toned(name_first(item.subject), Tone::heading) + " " : "") +
         toned(text, has_subject ? Tone::plain : Tone::heading) +
         (item.detail.empty()
              ? ""
              : "<br><small>" + toned(cut_to(item.detail, 200), Tone::faint) + "</small>") +
         (form ? quick_answers(*form) : "");
}

// The selection stays with its item, wherever that goes.
void TodoPanel::refresh() {
  const std::vector<TodoItem>& items = desk_.todo();
  Words rows;
  for (const TodoItem& item : items) rows.push_back(key_of(item));
  const auto kept = list_->GetSelection() == wxNOT_FOUND
                        ? rows.end()
                        : std::ranges::find(rows, rows_.at(list_->GetSelection()));
  const int selected = kept == rows.end() ? wxNOT_FOUND : static_cast<int>(kept - rows.begin());
  if (std::exchange(rows_, rows) != rows) moved_at_ = std::chrono::steady_clock::now();
  relabel(*title_, items.empty() ? "Nothing to do" : fmt::format("To do ({})", items.size()));
  all_->Enable(std::ranges::count(items, request_kind, &TodoItem::kind) > 0);
  list_->set_count(items.size(), selected);
  // A narrow pane then has room for its title. It comes last, since a layout reads the rows.
  if (all_->Show(!items.empty())) Layout();
}

LogPanel::LogPanel(wxWindow* parent, Desk& desk)
    : wxPanel(parent),
      desk_(desk),
      list_(new TextList(this, "log", [this](std::size_t row) { return html_of_row(row); })) {
  list_->on_enter = list_->on_double_click = [this](std::size_t row) { correct(row); };
  list_->on_delete = [this](std::size_t row) { drop(row); };
  list_->on_click = [this](std::size_t row) {
    const Entry& entry = entry_in(row);
    desk_.answered({.entry = entry.number,
                    .sentences = {{.text = entry.text}},
                    .headline = entry.headline,
                    .warnings = entry.warnings},
                   "");
  };
  list_->Bind(wxEVT_CONTEXT_MENU, [this](wxContextMenuEvent& event) {
    if (event.GetPosition() != wxDefaultPosition)
      list_->select(list_->VirtualHitTest(list_->ScreenToClient(event.GetPosition()).y));
    show_menu();
  });
  lay_out(*this, heading(this, "Log"),
          {row_button(*this, "Correct…", *list_, list_->on_enter),
           row_button(*this, "Drop…", *list_, list_->on_delete)},
          list_);
  desk_.logged.connect([this] { refresh(); });
  for (Signal<>* news : {&desk_.turned, &desk_.acted}) {
    news->connect([this] {
      list_->select(wxNOT_FOUND);
      if (list_->GetItemCount() > 0) list_->ScrollToRow(0);
    });
  }
  refresh();
}

// New entries come in at the top. Whoever is looking further down keeps his place and his
// selection.
void LogPanel::refresh() {
  const int count = static_cast<int>(desk_.log().size());
  const int added = count - static_cast<int>(list_->GetItemCount());
  const int top = static_cast<int>(list_->GetVisibleRowsBegin());
  const bool keeps_it = added > 0 && list_->GetSelection() != wxNOT_FOUND;
  list_->set_count(count, keeps_it ? list_->GetSelection() + added : wxNOT_FOUND);
  if (count > 0) list_->ScrollToRow(added > 0 && top > 0 ? top + added : 0);
}

std::string LogPanel::html_of_row(std::size_t row) const {
  const Entry& entry = entry_in(row);
  const auto& [verdict, tone, gist] = entry.headline;
  const std::string maker =
      desk_.viewer().is_umpire() ? desk_.session().history().maker_of(entry.number).name() : "";
  return fmt::format(
      "{}{}{}<br><small>{}</small>", maker.empty() ? "" : bold_in(accent_colour(), maker + ": "),
      verdict.empty() || (gist.empty() && entry.text.starts_with(verdict))
          ? ""
          : bold_in(colour_of(tone), capitalised(verdict) + ". "),
      toned(cut_to(gist.empty() ? entry.text : gist, 140), Tone::plain),
      toned(fmt::format("{} · {}{}", entry.number, cut_to(entry.command, 80), marks_on(entry)),
            Tone::faint));
}

void LogPanel::show_menu() {
  if (list_->GetSelection() == wxNOT_FOUND) return;
  const Entry& entry = entry_in(static_cast<std::size_t>(list_->GetSelection()));
  wxMenu popup;
  const Menu menu(dynamic_cast<wxFrame&>(*wxGetTopLevelParent(this)), &popup);
  const auto offer = [&](std::string_view label, const Form& form) {
    menu.add(label, [this, form] { desk_.ask(form); });
  };
  offer("&Correct…  (Enter)", form_to_correct(desk_.game(), entry.number, entry.command));
  offer("&Drop…  (Del)", form_to_drop(entry.number, entry.command));
  offer("&Undo All That Came After…",
        {.title = fmt::format("Go back to entry {}: {}", entry.number, entry.command),
         .start = fmt::format("undo to {}", entry.number),
         .lapses = true});
  PopupMenu(&popup);
}

const Entry& LogPanel::entry_in(std::size_t row) const {
  const History::Entries& live = desk_.log();
  return *live.at(live.size() - 1 - row);
}

void LogPanel::correct(std::size_t row) {
  const Entry& entry = entry_in(row);
  desk_.ask(form_to_correct(desk_.game(), entry.number, entry.command));
}

void LogPanel::drop(std::size_t row) {
  const Entry& entry = entry_in(row);
  desk_.ask(form_to_drop(entry.number, entry.command));
}

}  // namespace adjutant::gui

#include "gui/battle/battle_panel.h"

#include <algorithm>
#include <array>

#include <wx/config.h>

#include "engine/scenario/forms.h"
#include "gui/battle/coach.h"
#include "gui/battle/inspector.h"
#include "gui/battle/scenario_page.h"
#include "gui/battle/top_bar.h"
#include "gui/common/controls.h"
#include "gui/common/progress.h"

namespace adjutant::gui {
namespace {

constexpr int poll_milliseconds = 400;
constexpr int first_report = 3;  // after the board, the tree and the chart

// Each sash is remembered as a share of its splitter, so that it suits any size of window.
struct Sash {
  const char* name;
  double share;
  int least;  // of either pane
};
constexpr std::array<Sash, 3> sashes{
    {{"layout/board", 0.53, 430}, {"layout/middle", 0.51, 210}, {"layout/lists", 0.54, 80}}};

// Its panes cover all but the sash, and GTK would fill in the rest whenever either changes.
class Splitter : public wxSplitterWindow {
 public:
  explicit Splitter(wxWindow* parent)
      : wxSplitterWindow(parent, wxID_ANY, wxDefaultPosition, wxDefaultSize,
                         wxSP_LIVE_UPDATE | wxSP_3DSASH) {
    keep_own_style(*this);
    SetBackgroundStyle(wxBG_STYLE_PAINT);
  }

  void DrawSash(wxDC& dc) override {
    wxRect sash(GetClientSize());
    const bool is_upright = GetSplitMode() == wxSPLIT_VERTICAL;
    (is_upright ? sash.x : sash.y) = GetSashPosition();
    (is_upright ? sash.width : sash.height) = GetSashSize();
    dc.SetPen(*wxTRANSPARENT_PEN);
    dc.SetBrush(wxBrush(blend(paper_colour(), colour_of(Tone::plain), 0.16)));
    dc.DrawRectangle(sash);
  }
};

int length_of(const wxSplitterWindow& splitter) {
  return splitter.GetSplitMode() == wxSPLIT_VERTICAL ? splitter.GetClientSize().x
                                                     : splitter.GetClientSize().y;
}

std::vector<int> sash_positions(const std::vector<wxSplitterWindow*>& splitters) {
  std::vector<int> positions(splitters.size());
  std::ranges::transform(splitters, positions.begin(), &wxSplitterWindow::GetSashPosition);
  return positions;
}

// The key as Typing knows it, or 0.
char plain_key(const wxKeyEvent& event) {
  int key = event.HasModifiers() ? 0 : event.GetKeyCode();
#ifdef __WXGTK__
  // Some keyboards need Shift for a digit or a dot. GTK's own code for the key takes that in.
  const auto shifted = static_cast<int>(event.GetRawKeyCode());
  if (key != 0 && shifted >= ' ' && shifted <= '~') key = shifted;
#endif
  if (key == WXK_DELETE || key == WXK_NUMPAD_DELETE) return delete_key;
  if (key >= WXK_NUMPAD0 && key <= WXK_NUMPAD9) return static_cast<char>('0' + key - WXK_NUMPAD0);
  if (key >= 'A' && key <= 'Z') return static_cast<char>(key - 'A' + 'a');
  return key >= ' ' && key <= '~' ? static_cast<char>(key) : '\0';
}

// The second half of a double click, or a key that is held down.
bool is_a_bounce(std::chrono::steady_clock::time_point& last) {
  const auto now = std::chrono::steady_clock::now();
  return now - std::exchange(last, now) < std::chrono::milliseconds(600);
}

template <class Control>
bool is_a(wxWindow* window) {
  return dynamic_cast<Control*>(window) != nullptr;
}

bool is_typing_in(wxWindow* window) {
  for (; window != nullptr; window = window->GetParent()) {
    if (dynamic_cast<wxTextEntry*>(window) != nullptr ||
        dynamic_cast<wxSearchCtrl*>(window) != nullptr) {
      return true;
    }
  }
  return false;
}

}  // namespace

BattlePanel::BattlePanel(wxWindow* parent, Session session)
    : wxPanel(parent), desk_(std::move(session)), poll_(this) {
  auto* top = new TopBar(this, desk_, [this] { end_turn(); });
  auto* coach = new Coach(this, desk_);
  wxSplitterWindow* forces = make_splitter(this);
  wxWindow* views = make_views(forces);
  wxSplitterWindow* details = make_splitter(forces);
  wxWindow* middle = make_middle(details);
  wxSplitterWindow* lists = make_splitter(details);
  todo_ = new TodoPanel(lists, desk_, pen_);
  log_ = new LogPanel(lists, desk_);
  foot_ = new Foot(this, desk_, pen_, [this] {
    is_a_bounce(last_undo_)
        ? desk_.hinted(
              "That was a double click, so only one entry was undone. The button names the next.")
        : static_cast<void>(desk_.run("undo mine"));
  });
  lists->SplitHorizontally(todo_, log_);
  details->SplitVertically(middle, lists);
  forces->SplitVertically(views, details);
  SetSizer(new wxBoxSizer(wxVERTICAL));
  for (wxWindow* part : std::initializer_list<wxWindow*>{top, coach, forces, foot_}) {
    GetSizer()->Add(part, wxSizerFlags(part == forces ? 1 : 0).Expand());
  }

  coach->came_or_went.connect([this] { Layout(); });
  pen_.changed.connect([this] { follow_the_pen(); });
  form_->clicked.connect([this] { focus_forces(); });
  foot_->explained.connect([this](const std::string& html) {
    reasons_->show(link_to("close:", "‹ Back (Esc)") + "<br><br>" + html);
    show_middle(Middle::reasons);
  });
  foot_->command_bar().id_entered.connect([this] { focus_forces(); });
  desk_.changed.connect([this] { refresh_report(); });
  desk_.acted.connect([this] {
    if (!is_typing_in(FindFocus())) focus_forces();
  });
  desk_.turning.connect([this] { bookmarks_.leave(desk_.viewer(), *views_); });
  // A page that is not in front would show the last viewer's for a moment.
  desk_.turned.connect([this] {
    for (Page* report : reports_) report->show("");
    reasons_->show("");
    form_->forget_old_forms();
    refresh_report();
    bookmarks_.restore(desk_.viewer(), *views_->GetCurrentPage());
    if (!is_a<wxChoice>(FindFocus())) focus_forces();
  });
  Bind(wxEVT_CHAR_HOOK, [this](wxKeyEvent& event) { event.Skip(!take_key(event)); });
  Bind(wxEVT_SYS_COLOUR_CHANGED, [this](wxSysColourChangedEvent& event) {
    desk_.changed();
    desk_.logged();
    pen_.show();
    event.Skip();
  });
  watch_the_clock();
}

// The panels go first, because they use the desk.
BattlePanel::~BattlePanel() {
  for (std::size_t i = 0; is_laid_out_ && i < sashes.size(); ++i) {
    wxConfigBase::Get()->Write(
        sashes.at(i).name,
        splitters_[i]->GetSashPosition() / std::max(1.0, 1.0 * length_of(*splitters_[i])));
  }
  DestroyChildren();
}

void BattlePanel::watch_the_clock() {
  Bind(wxEVT_TIMER, [this, was_restored = false](wxTimerEvent&) mutable {
    // The window manager has the last word on the size, and may be slow to give it, and a splitter
    // that hears of its size late moves its sash. So the layout is restored in view, until the
    // panels have been given their room and it has held from one tick to the next.
    if (IsShownOnScreen() && !is_laid_out_) {
      const std::vector<int> before = sash_positions(splitters_);
      restore_layout();
      is_laid_out_ = std::exchange(was_restored, true) && before == sash_positions(splitters_) &&
                     length_of(*splitters_[0]) > GetParent()->GetClientSize().x * 9 / 10;
    }
    desk_.poll();
  });
  poll_.Start(poll_milliseconds);
}

wxSplitterWindow* BattlePanel::make_splitter(wxWindow* parent) {
  auto* made = new Splitter(parent);
  made->SetMinimumPaneSize(FromDIP(sashes.at(splitters_.size()).least));
  made->SetSashGravity(sashes.at(splitters_.size()).share);
  return splitters_.emplace_back(made);
}

void BattlePanel::restore_layout() {
  Layout();
  for (std::size_t i = 0; i < sashes.size(); ++i) {
    const double share = std::clamp(
        wxConfigBase::Get()->ReadDouble(sashes.at(i).name, sashes.at(i).share), 0.15, 0.9);
    splitters_[i]->UpdateSize();
    splitters_[i]->SetSashPosition(static_cast<int>(share * length_of(*splitters_[i])));
  }
}

wxWindow* BattlePanel::make_views(wxWindow* parent) {
  views_ = named("views", new wxNotebook(parent, wxID_ANY));
  views_->AddPage(board_ = new BoardView(views_, desk_), "Board");
  views_->AddPage(tree_ = new TreePanel(views_, desk_), "Tree");
  views_->AddPage(chart_ = new ChartView(views_, desk_), "Chart");
  const auto add_report = [this](std::string_view title) {
    Page* page = reports_.emplace_back(named(title, new Page(views_)));
    page->on_link = [this](const std::string& kind, const std::string& rest) {
      if (kind == "start") return desk_.ask(form_starting(desk_.game(), rest));
      if (const Node node = desk_.game().battle.find(rest)) desk_.pick(node);
    };
    views_->AddPage(page, wx(title));
  };
  for (const auto& view : desk_.presentation().views) add_report(view.title);
  add_report("Scenario");
  views_->Bind(wxEVT_NOTEBOOK_PAGE_CHANGED, [this](wxBookCtrlEvent&) {
    CallAfter([this] {
      show_selection();
      refresh_report();
      // The selection may have moved on since the view was left.
      if (bookmarks_.restore(desk_.viewer(), *views_->GetCurrentPage())) show_selection();
      if (!is_typing_in(FindFocus())) focus_forces();
    });
  });
  return views_;
}

void BattlePanel::show_selection() {
  const wxWindow* page = views_->GetCurrentPage();
  if (page == board_) board_->show_selection();
  if (page == tree_) tree_->refresh();
  if (page == chart_) chart_->show_current();
}

wxWindow* BattlePanel::make_middle(wxWindow* parent) {
  middle_ = new wxSimplebook(parent);
  auto* inspector = new Inspector(middle_, desk_);
  middle_->AddPage(inspector, "", true);
  middle_->AddPage(form_ = new FormPanel(middle_, pen_), "");
  middle_->AddPage(reasons_ = named("reasons", new Page(middle_)), "");
  reasons_->on_link = [this](const std::string& /*kind*/, const std::string& /*rest*/) {
    follow_the_pen();
  };
  inspector->keys_clicked.connect([this](const std::string& keys) {
    desk_.act(keys.front());
    for (const char key : keys.substr(1)) pen_.press(key);
  });
  return middle_;
}

// A book gives its new page the focus, which is not wanted here.
void BattlePanel::show_middle(Middle page) {
  if (middle_->GetSelection() == static_cast<int>(page)) return;
  wxWindow* focus = FindFocus();
  const bool keeps_it = focus != nullptr && !middle_->IsDescendant(focus);
  middle_->ChangeSelection(static_cast<std::size_t>(page));
  keeps_it ? focus->SetFocus() : focus_forces();
}

void BattlePanel::follow_the_pen() {
  show_middle(pen_.form() == nullptr ? Middle::inspector : Middle::form);
  if (std::exchange(form_seen_, pen_.typing().form_number()) == pen_.typing().form_number()) return;
  if (wxTextCtrl* field = form_->field_to_type_in()) {
    field->SetFocus();
    field->SetInsertionPointEnd();
  } else if (pen_.form() != nullptr || middle_->IsDescendant(FindFocus())) {
    focus_forces();
  }
}

// A report looks at the whole battle, so only the one in front is made.
void BattlePanel::refresh_report() {
  const int report = views_->GetSelection() - first_report;
  if (report < 0) return;
  Page& page = *reports_.at(report);
  if (&page == reports_.back()) return page.update(scenario_html(desk_, page));
  const Presentation::View& view = desk_.presentation().views.at(report);
  page.update(
      html_of(with_progress("Making the report", [&] { return view.report(desk_.game()); })));
}

std::string_view BattlePanel::rule_in_hand() const {
  return pen_.form() == nullptr || pen_.form()->topic.empty() ? foot_->topic() : pen_.form()->topic;
}

void BattlePanel::end_turn() {
  if (!is_a_bounce(last_end_)) desk_.run("next");
}

void BattlePanel::undo() {
  auto* field = dynamic_cast<wxTextCtrl*>(FindFocus());
  if (field != nullptr && field->IsModified() && !field->IsEmpty()) return field->Clear();
  const bool is_half_typed =
      pen_.form() == nullptr ? !pen_.typing().trail().empty() : !pen_.typing().is_untouched_offer();
  if (is_half_typed) return pen_.cancel();
  desk_.run("undo mine");
}

void BattlePanel::focus_forces() {
  wxWindow* page = views_->GetCurrentPage();
  (page == tree_ ? &tree_->tree() : page)->SetFocus();
}

bool BattlePanel::take_key(const wxKeyEvent& event) {
  wxWindow* focus = FindFocus();
  const int code = event.HasModifiers() ? 0 : event.GetKeyCode();
  const bool is_enter = code == WXK_RETURN || code == WXK_NUMPAD_ENTER;
  const bool is_under_way = pen_.form() != nullptr || !pen_.typing().trail().empty();
  if (code == WXK_ESCAPE) {
    if (middle_->GetCurrentPage() == reasons_) {
      follow_the_pen();
      return true;
    }
    if (!is_under_way && tree_->IsDescendant(focus)) tree_->clear_filter();
    pen_.cancel();
    desk_.hinted("");
    focus_forces();
    return true;
  }
  // Enter on a button presses it, and on a list opens its row.
  if (is_enter && is_under_way && !is_a<wxButton>(focus) && !is_a<TextList>(focus)) {
    pen_.enter();
    return true;
  }
  if (code == WXK_TAB && pen_.form() != nullptr && !form_->IsDescendant(focus)) {
    form_->focus_a_field();
    return true;
  }
  // Space presses a button that Tab has reached, and Del is for a list's own row.
  const char key = plain_key(event);
  const bool is_its_own = (key == ' ' && (is_a<wxAnyButton>(focus) || is_a<wxCheckBox>(focus))) ||
                          (key == delete_key && is_a<TextList>(focus));
  if (is_typing_in(focus) || is_its_own || (key == 0 && code != WXK_BACK)) return false;
  // From here on, Space, Del and Enter are part of what is being typed.
  if (!views_->IsDescendant(focus)) focus_forces();
  key == 0 ? pen_.back() : pen_.press(key);
  return true;
}

}  // namespace adjutant::gui

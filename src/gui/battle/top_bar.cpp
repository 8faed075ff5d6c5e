#include "gui/battle/top_bar.h"

#include <algorithm>

#include "engine/ruling/scenario.h"
#include "engine/scenario/clock.h"
#include "engine/scenario/score.h"
#include "gui/common/controls.h"
#include "session/sides/trust.h"

namespace adjutant::gui {

TopBar::TopBar(wxWindow* parent, Desk& desk, const std::function<void()>& end_turn)
    : wxPanel(parent),
      desk_(desk),
      title_(named("title", heading(this, ""))),
      clock_(named("clock", new wxStaticText(this, wxID_ANY, ""))),
      score_(named("score", new wxStaticText(this, wxID_ANY, "", wxDefaultPosition, wxDefaultSize,
                                             wxST_ELLIPSIZE_START | wxST_NO_AUTORESIZE))),
      ready_(named("ready", button(this, "Ready", [this] { desk_.run("ready"); }))),
      view_(make_view_switch()),
      next_(button(this, "End turn", end_turn)) {
  SetName("top bar");
  for (wxStaticText* text : {title_, clock_, score_}) text->SetFont(font_of(*this, Size::title));
  title_->SetMinSize({0, -1});
  ready_->SetMinSize({FromDIP(130), -1});
  next_->SetToolTip("Ctrl+E");
  auto* row = new wxBoxSizer(wxHORIZONTAL);
  row->Add(title_, wxSizerFlags(1).CenterVertical().Border(wxLEFT, FromDIP(spacing)));
  row->Add(clock_, wxSizerFlags().CenterVertical().Border(wxLEFT | wxRIGHT, FromDIP(spacing)));
  gap_ = row->AddStretchSpacer(0);
  row->Add(score_, wxSizerFlags().CenterVertical().Border(wxLEFT | wxRIGHT, FromDIP(2 * spacing)));
  for (wxWindow* control : std::initializer_list<wxWindow*>{ready_, view_, next_}) {
    row->Add(control, wxSizerFlags().CenterVertical().Border(wxLEFT, FromDIP(spacing)));
  }
  SetSizer(new wxBoxSizer(wxVERTICAL));
  GetSizer()->Add(row, wxSizerFlags().Expand().Border(wxALL, FromDIP(4)));
  Bind(wxEVT_SIZE, [this](wxSizeEvent& event) {
    share_the_room();
    event.Skip();
  });
  desk_.changed.connect([this] { refresh(); });
  refresh();
}

// The title goes first, since the frame has it too, and then the start of the score.
void TopBar::share_the_room() {
  const auto width_of = [](const wxStaticText* text) {
    return text->GetTextExtent(text->GetLabelText()).x + text->FromDIP(2);
  };
  int room = GetClientSize().x - FromDIP(11 * spacing) - width_of(clock_);
  for (const wxWindow* control : std::initializer_list<wxWindow*>{ready_, view_, next_})
    room -= control->GetEffectiveMinSize().x;
  score_->SetMinSize({std::clamp(room, 0, width_of(score_)), clock_->GetBestSize().y});
  title_->Show(room - width_of(score_) >= std::min(width_of(title_), FromDIP(150)));
  gap_->SetProportion(title_->IsShown() ? 0 : 1);
}

wxChoice* TopBar::make_view_switch() {
  auto* choice = named("View", new wxChoice(this, wxID_ANY));
  choice->SetToolTip("Turn the screen to a side: it then shows only what that side knows");
  ignore_the_wheel(*choice);
  std::vector<Viewer> viewers{{}};
  choice->Append("View: Umpire");
  for (const Node side : desk_.game().battle.root().children()) {
    viewers.push_back({.side = side.id()});
    choice->Append(wx("View: " + cut_to(name_of(side), 18)));
  }
  choice->SetSelection(0);
  choice->Bind(wxEVT_CHOICE, [this, viewers](wxCommandEvent& event) {
    desk_.turn_to(viewers.at(event.GetSelection()));
  });
  desk_.turned.connect([this, choice, viewers] {
    choice->SetSelection(
        static_cast<int>(std::ranges::find(viewers, desk_.viewer()) - viewers.begin()));
  });
  return choice;
}

void TopBar::refresh() {
  const Game game = desk_.game();
  const bool is_umpire = desk_.viewer().is_umpire();
  const Node side = is_umpire ? Node() : game.battle.find(desk_.viewer().side);
  const std::string result = result_of(game);
  const wxColour ground = side ? colour_of_side(side) : bar_colour();
  const bool is_recoloured = SetBackgroundColour(ground);
  bool has_moved = false;
  const auto write = [&](wxStaticText* text, const std::string& words, const wxColour& ink) {
    text->SetForegroundColour(side ? *wxBLACK : ink);
    has_moved = relabel(*text, words) || has_moved;
  };
  write(title_,
        side ? fmt::format("{}: only what this side knows", name_of(side))
             : std::string(name_of(game.battle.root())),
        *wxWHITE);
  write(clock_, result.empty() ? clock_of(game.battle) : "Game over: " + cut_to(result, 40),
        {255, 214, 102});
  write(score_, cut_to(score_in_brief(game), 44), *wxWHITE);

  const Readiness players =
      is_umpire ? readiness_in(game.battle, desk_.session().history()) : Readiness();
  relabel(*ready_, is_umpire ? players.in_brief() : "We are ready");
  set_tip(*ready_,
          players.awaited.empty() ? "" : cut_to("Waiting for " + listed(players.awaited), 400));
  next_->Enable(is_umpire && !is_over(game.battle));
  if (has_moved) {
    share_the_room();
    Layout();
  }
  if (is_recoloured) Refresh();
}

}  // namespace adjutant::gui

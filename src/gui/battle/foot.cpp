#include "gui/battle/foot.h"

#include <algorithm>

#include "engine/language/parse.h"
#include "gui/common/controls.h"
#include "print/plain_text.h"

namespace adjutant::gui {
namespace {

constexpr std::size_t most_lines = 3;

bool is_long(const Answer& answer) {
  return std::ranges::count(answer.sentences, true, &Sentence::own_line) >
             static_cast<std::ptrdiff_t>(most_lines) ||
         answer.text().size() > 450;
}

// The verdict comes first, large enough to read standing up.
std::string in_brief(const Answer& answer) {
  Headline headline = answer.headline;
  if (!answer.ok) headline = {answer.preview ? "Would be refused" : "Refused", Tone::bad};
  Answer rest = answer;
  if (!headline.gist.empty()) rest.sentences = {{.text = headline.gist}};
  if (rest.sentences.size() > most_lines && is_long(rest)) rest.sentences.resize(most_lines);
  const std::string words = html_of(rest);
  if (headline.verdict.empty())
    return (answer.preview ? toned("Preview:", Tone::faint) + " " : "") + words;
  const std::string caption = answer.preview && answer.ok
                                  ? "<small>" +
                                        toned("Not entered yet. It would be:", Tone::faint) +
                                        "&nbsp;&nbsp;&nbsp;&nbsp;</small><br>"
                                  : "";
  return fmt::format(
      "<table cellspacing=0 cellpadding=0><tr valign=middle><td nowrap>{}<font "
      "size='+{}'><b>{}</b></font>&nbsp;&nbsp;&nbsp;&nbsp;&nbsp;</td><td "
      "width='100%'>{}</td></tr></table>",
      caption, answer.preview ? 2 : 4,
      toned(utf8(wx(cut_to(headline.verdict, 26)).Upper()), headline.tone), words);
}

}  // namespace

Foot::Foot(wxWindow* parent, Desk& desk, Pen& pen, const std::function<void()>& undo)
    : wxPanel(parent),
      desk_(desk),
      pen_(pen),
      trail_(named("typed", new wxStaticText(this, wxID_ANY, "", wxDefaultPosition, wxDefaultSize,
                                             wxST_ELLIPSIZE_MIDDLE | wxST_NO_AUTORESIZE))),
      bar_(new CommandBar(this, desk)),
      answer_(named("answer", new Page(this))),
      why_(button(this, "Why?", [this] { explain(); })),
      overrule_(button(this, "Overrule", [this] { overrule(); })),
      undo_(named("undo", button(this, "Undo", undo))) {
  lay_out();
  pen_.changed.connect([this] { show_trail(); });
  pen_.began_command.connect([this](const std::string& word) {
    bar_->SetFocus();
    bar_->SetValue(wx(word + " "));
    bar_->SetInsertionPointEnd();
  });
  for (const auto& type : {wxEVT_SET_FOCUS, wxEVT_KILL_FOCUS}) {
    bar_->Bind(type, [this](wxFocusEvent& event) {
      is_in_the_bar_ = event.GetEventType() == wxEVT_SET_FOCUS;
      if (!IsBeingDeleted()) show_trail();
      event.Skip();
    });
  }
  desk_.changed.connect([this] { show_undo(); });
  desk_.answered.connect(
      [this](const Answer& answer, const std::string& line) { show_answer(answer, line); });
  desk_.hinted.connect([this](const std::string& hint) { show_remark(toned(hint, Tone::faint)); });
  desk_.complained.connect([this](const std::string& complaint) {
    wxBell();
    show_remark(toned("✗ " + complaint, Tone::bad));
  });
  show_trail();
  show_undo();
  show_remark("");
}

void Foot::lay_out() {
  trail_->SetFont(font_of(*this, Size::title).GetBaseFont());
  trail_->SetMinSize({FromDIP(100), trail_->GetCharHeight()});
  answer_->SetBorders(FromDIP(spacing));
  answer_->SetMinSize({-1, 4 * GetCharHeight() + FromDIP(spacing)});
  why_->SetToolTip("The reasons, and where each rule comes from (Ctrl+I)");
  overrule_->SetToolTip("Enter it although a rule refuses it (Ctrl+Enter)");
  const int gap = FromDIP(4);
  const int side = FromDIP(320);
  auto* pair = new wxBoxSizer(wxHORIZONTAL);
  pair->Add(why_, wxSizerFlags(1).Expand().Border(wxRIGHT, gap));
  pair->Add(overrule_, wxSizerFlags(1).Expand());
  auto* buttons = new wxBoxSizer(wxVERTICAL);
  buttons->Add(pair, wxSizerFlags(1).Expand().Border(wxBOTTOM, gap));
  buttons->Add(undo_, wxSizerFlags(1).Expand());
  undo_->SetMinSize({side, -1});
  auto* grid = new wxFlexGridSizer(2, gap, gap);
  grid->AddGrowableCol(0);
  grid->Add(trail_, wxSizerFlags().Expand().Border(wxLEFT | wxTOP, FromDIP(spacing)));
  grid->Add(bar_, wxSizerFlags().Expand());
  grid->Add(answer_, wxSizerFlags().Expand());
  grid->Add(buttons, wxSizerFlags().Expand());
  SetSizer(new wxBoxSizer(wxVERTICAL));
  GetSizer()->Add(grid, wxSizerFlags().Expand().Border(wxALL, gap));
}

void Foot::show_trail() {
  std::string text = pen_.typing().trail();
  if (constexpr std::string_view dot = " · "; text.starts_with(dot)) text.erase(0, dot.size());
  if (const std::string line = pen_.line();
      !line.empty() && !(pen_.form()->is_sheet && line == pen_.form()->start))
    text += (text.empty() ? "Enter:  " : "      Enter:  ") + line;
  const bool is_idle = text.empty();
  if (is_idle) {
    text = pen_.form() == nullptr
               ? "Type an id, without its dots, or click one. Space begins an action."
               : "Click a choice, or press its key. ␣ is the space bar.";
  }
  if (is_idle && is_in_the_bar_)
    text = "Type a command, and press Enter. Esc goes back to the board.";
  trail_->SetForegroundColour(is_idle ? colour_of(Tone::faint) : accent_colour());
  relabel(*trail_, cut_to(trimmed(text), 400));
}

void Foot::show_undo() {
  const std::string act = desk_.last_act();
  const std::string brief = cut_to(act, 30);
  relabel(*undo_, act.empty() ? "Undo" : "Undo " + brief);
  set_tip(*undo_, brief == act ? "" : cut_to(act, 300));
  undo_->Enable(!act.empty());
}

void Foot::show_remark(const std::string& html) {
  answer_->update(html);
  reasons_.clear();
  refused_line_.clear();
  why_->Disable();
  overrule_->Disable();
}

void Foot::show_answer(const Answer& given, const std::string& line) {
  Answer answer = given;
  answer.sentences = print::without_markdown(given);
  answer_->show(in_brief(answer));
  reasons_ = html_of(answer);
  refused_line_ = answer.can_force ? line : "";
  seen_at_refusal_ = desk_.session().seen();
  why_->Enable();
  overrule_->Enable(answer.can_force);
  const auto reason = std::ranges::find_if(
      answer.sentences, [](const Sentence& one) { return one.rule.has_value(); });
  topic_ = reason == answer.sentences.end() ? "" : reason->rule.value_or(Rule()).topic;
  if (is_long(answer) && answer.headline.gist.empty() && pen_.form() == nullptr && !answer.preview)
    explain();
}

void Foot::explain() {
  reasons_.empty() ? desk_.complained("There is no ruling on show to explain.")
                   : explained(reasons_);
}

void Foot::overrule() {
  if (refused_line_.empty()) return;
  if (pen_.form() != nullptr && bar_->IsEmpty()) return pen_.enter(true);
  if (desk_.run(forced_line(refused_line_), std::string(seen_at_refusal_))) bar_->ChangeValue("");
}

}  // namespace adjutant::gui

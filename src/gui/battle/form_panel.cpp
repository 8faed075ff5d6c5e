#include "gui/battle/form_panel.h"

#include <algorithm>
#include <numeric>
#include <span>

#include "gui/common/controls.h"

namespace adjutant::gui {
namespace {

bool is_a_number(const Choice& choice) {
  return whole_number(choice.label) && choice.label.size() <= 2 && choice.label[0] > '-';
}

// A narrow row cuts its label short, and must not cut the id.
std::string id_first(const std::string& label) {
  const std::size_t mark = label.rfind(" (");
  return mark == std::string::npos
             ? label
             : fmt::format("{}  {}", label.substr(mark + 2, label.size() - mark - 3),
                           label.substr(0, mark));
}

bool takes_a_digit(const Question& question) {
  const auto has_one = [](const Choice& choice) { return choice.key >= '0' && choice.key <= '9'; };
  return !question.is_answered() && std::ranges::any_of(question.choices, has_one);
}

// The question that the next digit will answer stands out.
void mark(wxStaticText& caption, bool is_next, Tone usual) {
  if (!caption.SetForegroundColour(is_next ? accent_colour() : colour_of(usual))) return;
  const wxString arrow = wx("▶ ");
  const wxString words = caption.GetLabel();
  caption.SetLabel((is_next ? arrow : wxString()) +
                   words.Mid(words.StartsWith(arrow) ? arrow.length() : 0));
}

wxString in_two_lines(wxString label) {
  const std::size_t space = label.find(' ', label.length() / 2 - 2);
  return space == wxString::npos ? label : label.replace(space, 1, "\n");
}

// Buttons so wide that few could share a line look better as a list, all of one width.
bool are_a_list(const std::vector<int>& widths, int room) {
  const int count = static_cast<int>(widths.size());
  return count > 1 && std::reduce(widths.begin(), widths.end()) / count > room * 45 / 100;
}

// A die's face is its own key. A letter needs its Space, so it is shown with one.
std::string label_of(const Choice& choice) {
  const bool is_typed_as_written =
      is_a_number(choice) && (choice.label.size() == 2 || choice.label[0] == choice.key);
  if (choice.key == 0 || is_typed_as_written) return choice.label;
  return fmt::format("{}{}  {}", choice.key > '9' ? "␣" : "", name_of_key(choice.key),
                     choice.label);
}

}  // namespace

FormPanel::FormPanel(wxWindow* parent, Pen& pen)
    : wxPanel(parent),
      pen_(pen),
      title_(new wxStaticText(this, wxID_ANY, "")),
      questions_(new wxScrolledWindow(this)) {
  SetName("form");
  title_->SetFont(font_of(*this, Size::title));
  questions_->SetScrollRate(0, FromDIP(12));
  auto* buttons = new wxBoxSizer(wxHORIZONTAL);
  buttons->Add(button(this, "OK (Enter)", [this] { pen_.enter(); }), wxSizerFlags(2));
  buttons->Add(button(this, "Cancel (Esc)", [this] { pen_.cancel(); }),
               wxSizerFlags(1).Border(wxLEFT, FromDIP(spacing)));
  auto* column = new wxBoxSizer(wxVERTICAL);
  column->Add(title_, wxSizerFlags().Expand().Border(wxALL, FromDIP(spacing)));
  column->Add(questions_, wxSizerFlags(1).Expand().Border(wxLEFT, FromDIP(spacing)));
  column->Add(buttons, wxSizerFlags().Expand().Border(wxALL, FromDIP(spacing)));
  SetSizer(column);
  pen_.changed.connect([this] { refresh(); });
  Bind(wxEVT_SIZE, [this](wxSizeEvent& event) {
    event.Skip();
    CallAfter([this] { fit_the_room(); });
  });
}

int FormPanel::room() const {
  return GetParent()->GetClientSize().x - FromDIP(3 * spacing);
}

void FormPanel::refresh() {
  const Form* form = pen_.form();
  if (std::exchange(form_shown_, pen_.typing().form_number()) != pen_.typing().form_number()) {
    clear();
    if (form != nullptr) build(*form);
  }
  for (std::size_t i = 0; form != nullptr && i < rows_.size(); ++i) {
    const Question& question = form->questions[i];
    const bool is_next = takes_a_digit(question) &&
                         std::ranges::none_of(std::span(form->questions).first(i), takes_a_digit);
    mark(*rows_[i].caption, is_next, form->is_sheet ? Tone::plain : Tone::faint);
    for (std::size_t j = 0; j < rows_[i].buttons.size(); ++j)
      rows_[i].buttons[j]->SetValue(question.chosen[j]);
    if (rows_[i].text != nullptr && rows_[i].text->GetValue() != wx(question.typed)) {
      rows_[i].text->ChangeValue(wx(question.typed));
      rows_[i].text->SetInsertionPointEnd();
    }
  }
}

void FormPanel::fit_the_room() {
  if (pen_.form() == nullptr || room() == room_built_for_) return;
  const bool had_the_focus = IsDescendant(FindFocus());
  clear();
  build(*pen_.form());
  refresh();
  if (had_the_focus) focus_a_field();
}

void FormPanel::clear() {
  constexpr std::size_t most_spare = 150;
  title_->SetLabel("");
  questions_->SetSizer(nullptr);
  for (const Row& row : std::exchange(rows_, {})) {
    spare_.insert(spare_.begin(), row.buttons.begin(), row.buttons.end());
    spare_.push_front(row.caption);
    if (row.text != nullptr) spare_.push_front(row.text);
  }
  spare_.resize(std::min(spare_.size(), most_spare));
  for (wxWindow* old : questions_->GetChildren()) {
    old->Hide();
    // One of them may be in the middle of its own event.
    if (std::ranges::count(spare_, old) == 0) wxTheApp->ScheduleForDestruction(old);
  }
}

void FormPanel::forget_old_forms() {
  for (wxWindow* old : std::exchange(spare_, {})) wxTheApp->ScheduleForDestruction(old);
}

void FormPanel::build(const Form& form) {
  title_->SetLabelText(wx(cut_to(form.title.empty() ? form.start : form.title, 160)));
  title_->Wrap(room());
  room_built_for_ = room();
  rows_.assign(form.questions.size(), {});
  auto* column = new wxBoxSizer(wxVERTICAL);
  if (form.is_sheet) add_sheet(*column, form);
  for (std::size_t i = 0; !form.is_sheet && i < form.questions.size(); ++i)
    add_question(*column, i, form.questions[i]);
  questions_->SetSizer(column);
  questions_->Scroll(0, 0);
  Layout();
  questions_->FitInside();
}

template <class Control>
Control* FormPanel::take_spare(const std::optional<wxString>& label) {
  const auto found = std::ranges::find_if(spare_, [&](wxWindow* one) {
    auto* control = dynamic_cast<Control*>(one);
    return control != nullptr && (!label || control->GetLabelText() == *label);
  });
  if (found == spare_.end()) return nullptr;
  auto* control = static_cast<Control*>(*found);
  spare_.erase(found);
  control->MoveAfterInTabOrder(questions_->GetChildren().back());
  control->Show();
  return control;
}

wxStaticText* FormPanel::make_caption(std::string_view text, int width) {
  auto* caption = take_spare<wxStaticText>();
  if (caption == nullptr) {
    caption = new wxStaticText(questions_, wxID_ANY, "", wxDefaultPosition, wxDefaultSize,
                               wxST_ELLIPSIZE_END | wxST_NO_AUTORESIZE);
  }
  caption->SetMinSize({width, GetCharHeight()});
  relabel(*caption, text);
  caption->SetForegroundColour(colour_of(Tone::faint));
  return caption;
}

// The buttons run on like words. A wxWrapSizer would be given no height on Windows.
void FormPanel::add_question(wxSizer& column, std::size_t number, const Question& question) {
  column.Add(
      rows_[number].caption = make_caption(
          question.label + (question.keyword == "roll" ? ", or else Adjutant rolls" : ""), room()),
      wxSizerFlags().Border(wxTOP, FromDIP(number == 0 ? 0 : spacing)));
  if (!question.has_choices())
    column.Add(make_field(number, question), wxSizerFlags().Border(wxTOP, FromDIP(2)));
  wxSizer* line = nullptr;
  const auto run_on = [&](wxWindow* made, int width) {
    if (width > room()) made->SetLabel(in_two_lines(made->GetLabel()));
    made->SetMinSize({std::min(width, room()),
                      width > room() ? 2 * GetCharHeight() + FromDIP(10) : FromDIP(30)});
    if (line == nullptr || line->GetMinSize().x + made->GetMinSize().x > room()) {
      column.Add(line = new wxBoxSizer(wxHORIZONTAL), wxSizerFlags().Border(wxTOP, FromDIP(2)));
    }
    line->Add(made, wxSizerFlags().Border(wxRIGHT, FromDIP(2)));
  };
  std::vector<int> widths;
  for (std::size_t i = 0; i < question.choices.size(); ++i) {
    const wxToggleButton* toggle = make_toggle(number, i, label_of(question.choices[i]));
    const int face = std::clamp(room() / static_cast<int>(question.choices.size()) - FromDIP(2),
                                FromDIP(23), FromDIP(40));
    widths.push_back(question.keyword == "roll" ? face : toggle->GetBestSize().x + FromDIP(10));
  }
  const bool is_a_list = are_a_list(widths, room());
  for (std::size_t i = 0; i < widths.size(); ++i) {
    run_on(rows_[number].buttons[i], is_a_list ? std::max(widths[i], room()) : widths[i]);
    align_label(*rows_[number].buttons[i], is_a_list);
  }
  for (const std::string& suggestion : question.suggestions) {
    wxButton* made = button(
        questions_, suggestion,
        [this, number, suggestion, form = form_shown_] {
          if (form != form_shown_) return;
          wxTextCtrl& field = *rows_.at(number).text;
          field.SetValue(suggestion.ends_with('=')
                             ? (field.GetValue() + " " + wx(suggestion)).Trim(false)
                             : wx(suggestion));
          field.SetFocus();
          field.SetInsertionPointEnd();
        },
        wxBU_EXACTFIT);
    run_on(made, std::max(made->GetBestSize().x + FromDIP(10), FromDIP(30)));
  }
}

// The choices are named once, at the top, and each unit has a row of their keys.
void FormPanel::add_sheet(wxSizer& column, const Form& form) {
  const std::vector<Choice>& choices = form.questions.front().choices;
  Words legend;
  for (const Choice& choice : choices)
    legend.push_back(fmt::format("{}\u00A0{}", choice.key, choice.label));
  auto* key =
      new wxStaticText(questions_, wxID_ANY, wxControl::EscapeMnemonics(wx(joined(legend, "   "))));
  key->Wrap(room());
  column.Add(key, wxSizerFlags().Border(wxBOTTOM, FromDIP(spacing)));
  const auto has_a_usual = [](const Question& one) {
    return std::ranges::any_of(one.choices, &Choice::is_usual);
  };
  if (std::ranges::any_of(form.questions, has_a_usual)) {
    column.Add(button(questions_, "As last turn", [this] { pen_.answer(&Form::answer_as_usual); }),
               wxSizerFlags().Border(wxBOTTOM, FromDIP(spacing)));
  }
  const int side = FromDIP(23);
  for (std::size_t i = 0; i < form.questions.size(); ++i) {
    const Question& question = form.questions[i];
    auto* line = new wxBoxSizer(wxHORIZONTAL);
    wxStaticText* unit =
        make_caption(id_first(question.label),
                     std::max(room() - side * static_cast<int>(choices.size()), 3 * side));
    rows_[i].caption = unit;
    line->Add(unit, wxSizerFlags().CenterVertical());
    for (std::size_t j = 0; j < question.choices.size(); ++j) {
      wxToggleButton* toggle = make_toggle(i, j, std::string(1, question.choices[j].key));
      toggle->SetMinSize({side, side});
      toggle->SetToolTip(wx(question.choices[j].label));
      line->Add(toggle);
    }
    column.Add(line, wxSizerFlags().Border(wxBOTTOM, FromDIP(1)));
  }
}

wxToggleButton* FormPanel::make_toggle(std::size_t number, std::size_t choice,
                                       const std::string& label) {
  auto* toggle = take_spare<wxToggleButton>(wx(label));
  if (toggle == nullptr) {
    toggle = new wxToggleButton(questions_, wxID_ANY, wxControl::EscapeMnemonics(wx(label)),
                                wxDefaultPosition, wxDefaultSize, wxBU_EXACTFIT);
    toggle->Bind(wxEVT_TOGGLEBUTTON, [this, toggle](wxCommandEvent&) { on_toggle(*toggle); });
  } else {
    toggle->SetMinSize(wxDefaultSize);
    set_tip(*toggle, "");
  }
  const Question& question = pen_.form()->questions[number];
  give_name(*toggle, fmt::format("{}: {}", question.label, question.choices[choice].label));
  return rows_[number].buttons.emplace_back(toggle);
}

void FormPanel::on_toggle(wxToggleButton& toggle) {
  // A double click would choose a die and then clear it.
  const bool is_double = is_a_second_click(toggle);
  const bool by_mouse = toggle.GetScreenRect().Contains(wxGetMousePosition());
  for (std::size_t number = 0; number < rows_.size(); ++number) {
    const std::vector<wxToggleButton*>& buttons = rows_[number].buttons;
    const std::size_t choice = std::ranges::find(buttons, &toggle) - buttons.begin();
    if (choice == buttons.size()) continue;
    CallAfter([this, number, choice, is_double, by_mouse, form = form_shown_] {
      if (form != form_shown_) return;
      is_double ? refresh() : pen_.choose(number, choice);
      if (by_mouse) clicked();
    });
  }
}

wxTextCtrl* FormPanel::make_field(std::size_t number, const Question& question) {
  auto* text = take_spare<wxTextCtrl>();
  if (text == nullptr) text = new_field();
  text->SetMinSize({room(), FromDIP(30)});
  text->ChangeValue(wx(question.typed));
  give_name(*text, question.label);
  const char* hint = question.repeats ? "type ids, or click them" : "type an id, or click one";
  text->SetHint(takes_ids(question) ? hint : "");
  return rows_[number].text = text;
}

// It may serve several forms in turn, so it looks up which question it is for.
wxTextCtrl* FormPanel::new_field() {
  auto* text = new wxTextCtrl(questions_, wxID_ANY);
  const auto number = [this, text] {
    return static_cast<std::size_t>(std::ranges::find(rows_, text, &Row::text) - rows_.begin());
  };
  text->Bind(wxEVT_SET_FOCUS, [this, number](wxFocusEvent& event) {
    event.Skip();
    if (number() < rows_.size() && pen_.form() != nullptr &&
        takes_ids(pen_.form()->questions[number()]))
      pen_.aim_at(number());
  });
  text->Bind(wxEVT_TEXT, [this, number, text](wxCommandEvent&) {
    if (number() == rows_.size()) return;
    pen_.answer([&](Form& form) { form.questions.at(number()).typed = utf8(text->GetValue()); });
  });
  return text;
}

wxTextCtrl* FormPanel::field_to_type_in() const {
  const Form* form = pen_.form();
  if (form == nullptr || form->questions.empty()) return nullptr;
  const Question* wanted = form->lacking() == nullptr && form->questions.size() == 1
                               ? form->questions.data()
                               : form->lacking();
  const bool is_text = wanted != nullptr && (wanted->type == Question::Type::text ||
                                             wanted->type == Question::Type::words);
  return is_text ? rows_.at(wanted - form->questions.data()).text : nullptr;
}

void FormPanel::focus_a_field() {
  const auto empty = std::ranges::find_if(
      rows_, [](const Row& row) { return row.text != nullptr && row.text->IsEmpty(); });
  empty == rows_.end() ? SetFocus() : empty->text->SetFocus();
}

}  // namespace adjutant::gui

#include "gui/battle/pen.h"

#include <algorithm>

#include <wx/utils.h>

#include "engine/language/parse.h"
#include "engine/language/spelling.h"

namespace adjutant::gui {
namespace {

// A second Enter, from a key that bounces or is held, must not settle the next item too.
constexpr std::chrono::milliseconds time_to_notice{600};

std::string still_to_answer(const Question& question) {
  return fmt::format("Still to answer: {}{}", question.label,
                     question.label.ends_with('?') ? "" : ".");
}

}  // namespace

bool takes_ids(const Question& question) {
  return question.type == Question::Type::ids || question.type == Question::Type::target;
}

Pen::Pen(Desk& desk) : desk_(desk), steps_seen_(desk.session().history().size()) {
  desk_.asked.connect([this](const Form& form) {
    item_.reset();
    open(form, false);
  });
  // A new entry, such as a player's, renumbers nothing. An undo or a correction may.
  desk_.changed.connect([this] {
    const History& history = desk_.session().history();
    bool is_rewritten = false;
    for (; steps_seen_ < history.size(); ++steps_seen_) {
      const Step& step = history.step(steps_seen_);
      is_rewritten = is_rewritten || (!step.is_aside() && step.kind != Step::Kind::entry);
    }
    if (is_rewritten && !is_busy_ && form() != nullptr && form()->lapses) cancel();
  });
  // A form is about what was selected, or what the battle was, when it opened.
  for (Signal<>* news : {&desk_.acted, &desk_.selected, &desk_.turned}) {
    news->connect([this] {
      if (!is_busy_) cancel();
    });
  }
  // Rows may come or go above the item that is in hand.
  desk_.changed.connect([this] {
    const auto same = std::ranges::find(desk_.todo(), item_command_, &TodoItem::command);
    if (item_ && same != desk_.todo().end()) item_ = same - desk_.todo().begin();
  });
  desk_.is_asking = [this] { return form() != nullptr && !typing_.is_untouched_offer(); };
  desk_.wants_id = [this](Node node) { return take_id(node); };
}

std::string Pen::line() const {
  return form() == nullptr || form()->lacking() != nullptr ? ""
                                                           : form()->command(desk_.game().battle);
}

std::optional<std::size_t> Pen::item() const {
  const bool is_still_there =
      item_ && *item_ < desk_.todo().size() && desk_.todo()[*item_].command == item_command_;
  return is_still_there ? item_ : std::nullopt;
}

void Pen::open(Form form, bool is_offered) {
  typing_.open(std::move(form), is_offered);
  show();
}

// The ruling that led to an offer stays in view until the offer is touched.
void Pen::show() {
  if (std::exchange(form_seen_, typing_.form_number()) != typing_.form_number()) {
    seen_ = desk_.session().seen();
    field_.reset();
    has_slipped_ = false;
  }
  changed();
  is_spelling_ = form() == nullptr;
  if (is_spelling_) return follow_spelling();
  if (typing_.is_untouched_offer()) return;
  is_previewing_ = true;
  if (const Question* lacking = form()->lacking()) return desk_.hinted(still_to_answer(*lacking));
  form()->is_sheet&& line() == form() -> start
      ? desk_.hinted("Choose for each line, or leave it out.")
      : desk_.preview(line());
}

void Pen::follow_spelling() {
  item_.reset();
  try {
    if (const Nodes named = typing_.named(desk_.game().battle); !named.empty()) {
      is_busy_ = true;
      desk_.select(named);
      is_busy_ = false;
    }
  } catch (const Refusal& refusal) {
    const auto begins_so = [&](const Declaration& one) {
      return one.word.starts_with(typing_.spelled());
    };
    if (std::ranges::any_of(desk_.game().rules.commands, begins_so) &&
        refusal.code != "unfinished") {
      return desk_.hinted("After a command's word, Space goes on with it in the command bar.");
    }
    return refusal.code == "unfinished" ? desk_.hinted(refusal.text)
                                        : desk_.complained(refusal.text);
  }
  Words keys;
  for (const Action& action : desk_.presentation().actions) {
    if (!desk_.suited_to(action).empty())
      keys.push_back(fmt::format("{} {}", name_of_key(action.key), action.label));
  }
  if (typing_.is_after_space()) return desk_.hinted(joined(keys, "  ·  "));
  desk_.hinted(typing_.spelled().empty()
                   ? ""
                   : name_first(desk_.current()) +
                         " is selected. Space begins an action, and a comma another id.");
}

bool Pen::hands_over_a_command() {
  const std::string word = typing_.spelled();
  const Game game = desk_.game();
  if (find_declaration(game.rules.commands, word) == nullptr ||
      !spelled_as(game.battle, word).empty())
    return false;
  cancel();
  began_command(word);
  return true;
}

void Pen::press(char key) {
  if (key == ' ' && hands_over_a_command()) return;
  try {
    typing_.press(desk_.game(), desk_.selection(), key);
    show();
  } catch (const Refusal& refusal) {
    // The Space goes too, or the next letter of an id would be taken for an action.
    if (key != ' ' && typing_.is_after_space() && typing_.back()) changed();
    has_slipped_ = true;
    desk_.complained(refusal.text);
  }
}

void Pen::back() {
  has_slipped_ = false;
  typing_.back() ? show()
                 : desk_.complained("Nothing is typed. Ctrl+Z takes back your last entry.");
}

void Pen::cancel() {
  item_.reset();
  typing_.clear();
  changed();
  if (std::exchange(is_spelling_, false)) desk_.hinted("");
  if (std::exchange(is_previewing_, false))
    desk_.hinted("The form was closed, and nothing was entered from it.");
}

bool Pen::is_ready_to_send() {
  try {
    if (form() == nullptr) {
      static_cast<void>(typing_.named(desk_.game().battle));
      cancel();
      return false;
    }
    if (typing_.finish(desk_.game())) {
      show();
      return false;
    }
    if (const Question* lacking = form()->lacking())
      refuse("syntax", "{}", still_to_answer(*lacking));
    if (std::exchange(has_slipped_, false)) {
      refuse(
          "syntax",
          "Not entered, since a key was refused. If this is what you mean, press Enter again: {}",
          line());
    }
  } catch (const Refusal& refusal) {
    desk_.complained(refusal.text);
    return false;
  }
  const bool is_too_soon =
      typing_.is_untouched_offer() && std::chrono::steady_clock::now() - sent_at_ < time_to_notice;
  if (is_too_soon) wxBell();  // and no more, so that the last verdict stays on show
  return !is_too_soon;
}

void Pen::enter(bool forced) {
  if (hands_over_a_command() || !is_ready_to_send()) return;
  const Form sent = *form();
  is_busy_ = true;
  const bool is_accepted = desk_.run(forced ? forced_line(line()) : line(), seen_);
  is_busy_ = false;
  seen_ = desk_.session().seen();
  if (!is_accepted) return;
  is_previewing_ = false;
  sent_at_ = std::chrono::steady_clock::now();
  if (auto next = sent.then ? sent.then(desk_.game()) : std::nullopt)
    return open(std::move(*next), true);
  if (!item_ || desk_.todo().empty()) return cancel();
  settle(*item_ < desk_.todo().size() ? *item_ : 0);
}

void Pen::answer(const std::function<void(Form&)>& change) {
  has_slipped_ = false;
  typing_.answer(change);
  show();
}

void Pen::choose(std::size_t question, std::size_t choice) {
  answer([&](Form& form) { form.questions.at(question).toggle(choice); });
  if (form() != nullptr && form()->at_once && form()->lacking() == nullptr) enter();
}

void Pen::settle(std::size_t item) {
  const TodoItem due = desk_.todo().at(item);
  is_busy_ = true;
  if (is_force(due.subject)) desk_.select({due.subject});
  is_busy_ = false;
  std::optional<Form> form = desk_.form_to_settle(due);
  if (!form) return cancel();
  item_ = item;
  item_command_ = due.command;
  open(std::move(*form), true);
}

// If its form is open already, what has been answered there counts.
void Pen::settle(std::size_t item, const std::function<void(Form&)>& answer) {
  const std::optional<Form> wanted = desk_.form_to_settle(desk_.todo().at(item));
  if (!wanted) return;
  if (form() == nullptr || form()->start != wanted->start || form()->title != wanted->title)
    settle(item);
  item_.reset();  // the next one's dice are in its own row
  has_slipped_ = false;
  typing_.answer(answer);
  enter();
}

// The field that was last in hand; or else one that waits for such an id; or else a list that the
// form opened with.
std::optional<std::size_t> Pen::field_for(Node clicked) const {
  const std::vector<Question>& questions = form()->questions;
  if (field_ && (questions.at(*field_).repeats || !questions.at(*field_).is_answered()))
    return field_;
  const bool is_enemy = desk_.current() && side_of(clicked) != side_of(desk_.current());
  auto field = std::ranges::find_if(questions, [&](const Question& one) {
    return takes_ids(one) && !one.is_answered() && (one.required || (one.enemy && is_enemy));
  });
  if (field == questions.end()) {
    field = std::ranges::find_if(questions, [&](const Question& one) {
      return takes_ids(one) && one.required && (one.repeats || form()->lapses);
    });
  }
  return field == questions.end() ? field_ : field - questions.begin();
}

// A second click on the same one takes it out again.
bool Pen::take_id(Node node) {
  if (form() == nullptr || typing_.is_untouched_offer()) return false;
  if (Form chosen = *form(); choose_by_name(desk_.game(), chosen, node)) {
    answer([&](Form& form) { form = chosen; });
    return true;
  }
  field_ = field_for(node);
  if (!field_) return false;
  answer([&, number = *field_](Form& form) {
    Question& field = form.questions.at(number);
    Words ids = field.repeats ? split(field.typed) : Words();
    if (std::erase(ids, node.id()) == 0) ids.push_back(node.id());
    field.typed = joined(ids);
  });
  return true;
}

}  // namespace adjutant::gui

#pragma once
// What the umpire is in the middle of: it takes his keys and clicks, previews them, and sends them.

#include <chrono>

#include "gui/battle/desk.h"
#include "gui/battle/typing.h"

namespace adjutant::gui {

bool takes_ids(const Question& question);

class Pen {
 public:
  explicit Pen(Desk& desk);

  [[nodiscard]] const Typing& typing() const { return typing_; }
  [[nodiscard]] const Form* form() const { return typing_.form(); }
  // What Enter would send. Empty if nothing.
  [[nodiscard]] std::string line() const;

  // The row of the to-do list that the form came from.
  [[nodiscard]] std::optional<std::size_t> item() const;

  void press(char key);
  void back();
  void enter(bool forced = false);
  void cancel();
  // Has what is in hand shown again, with its preview.
  void show();

  // A click. It sends a form that goes at once, as soon as that is complete.
  void choose(std::size_t question, std::size_t choice);
  void answer(const std::function<void(Form&)>& change);
  // Where the next click on the forces goes.
  void aim_at(std::size_t question) { field_ = question; }

  // Opens a to-do item's form. When that has gone, the next item's is ready.
  void settle(std::size_t item);
  // The same, but answered and sent.
  void settle(std::size_t item, const std::function<void(Form&)>& answer);

  Signal<> changed;
  Signal<const std::string&> began_command;  // its word was spelled, so the command bar takes over

 private:
  void open(Form form, bool is_offered);
  void follow_spelling();
  [[nodiscard]] bool hands_over_a_command();
  [[nodiscard]] bool is_ready_to_send();
  [[nodiscard]] std::optional<std::size_t> field_for(Node clicked) const;
  bool take_id(Node node);

  Desk& desk_;
  std::size_t steps_seen_;
  Typing typing_;
  int form_seen_ = 0;
  std::string seen_;  // when the form was opened, or last refused
  std::optional<std::size_t> field_;
  std::optional<std::size_t> item_;
  std::string item_command_;
  std::chrono::steady_clock::time_point sent_at_;
  bool has_slipped_ =
      false;  // a key was refused, which someone looking at the table may have missed
  bool is_spelling_ = false;  // the hint on show is about a typed id
  bool is_previewing_ = false;
  bool is_busy_ = false;  // the desk's news is of our own making
};

}  // namespace adjutant::gui

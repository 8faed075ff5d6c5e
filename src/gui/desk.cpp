#include "gui/desk.h"

#include <algorithm>
#include <utility>

#include "rules/common/common.h"
#include "rules/forces.h"
#include "rules/looks.h"

namespace adjutant::gui {

Desk::Desk(Session session)
    : session_(std::move(session)), revision_seen_(session_.revision()), todo_(todo_list(game())) {}

bool Desk::run(const std::string& line) {
  const std::size_t before = revision_seen_;
  const int turn = turn_of(game().battle.root());
  const std::size_t owed = todo_.size();
  Answer answer = session_.run(line);
  notice_changes();
  if (answer.ok && revision_seen_ != before) acted();
  if (answer.entry != 0 && turn_of(game().battle.root()) > turn && owed > 0) {
    answer.warnings.push_back(
        fmt::format("Turn {} ended with {} still to do.", turn, counted(owed, "thing")));
  }
  answered(answer, line);
  if (answer.code == "not-stored") troubled("That entry could not be stored, so it was not made.");
  return answer.ok;
}

void Desk::preview(const std::string& line) {
  const Answer answer = session_.run("preview " + line);
  notice_changes();
  answered(answer, line);
}

void Desk::poll() {
  try {
    session_.catch_up();
    trouble_.clear();
  } catch (const FileError& error) {
    if (std::exchange(trouble_, error.what()) != error.what()) troubled(trouble_);
  }
  notice_changes();
}

void Desk::notice_changes() {
  if (std::exchange(revision_seen_, session_.revision()) == session_.revision()) return;
  todo_ = todo_list(game());
  changed();
}

Nodes Desk::selection() const {
  Nodes nodes;
  for (const std::string& id : selection_) {
    if (const Node node = game().battle.find(id)) nodes.push_back(node);
  }
  return as_set(std::move(nodes));
}

Node Desk::current() const {
  return selection_.empty() ? Node() : game().battle.find(selection_.back());
}

void Desk::select(const Nodes& nodes) {
  selection_ = ids_of(nodes);
  selected();
}

void Desk::pick(Node node) {
  if (!wants_id(node)) select({node});
}

Nodes Desk::suited_to(const Action& action) const {
  return those(selection(), [&](Node node) { return suits(action, node); });
}

bool Desk::act(char key) {
  const std::vector<Action>& actions = presentation().actions;
  const auto action = std::ranges::find(actions, key, &Action::key);
  if (action == actions.end()) return false;
  const Nodes suited = suited_to(*action);
  if (suited.empty()) {
    hinted(current() ? fmt::format("{} does not apply to {}. The Battle menu has every command.",
                                   action->label, title_of(current()))
                     : "Select a unit or a stand first.");
    return true;
  }
  try {
    ask(action->form(game(), suited));
  } catch (const Refusal& refusal) {
    answered(answer_from(refusal), "");
  }
  return true;
}

void Desk::ask(const Form& form) {
  if (form.at_once && form.questions.empty()) {
    run(form.start);
  } else {
    asked(form);
  }
}

}  // namespace adjutant::gui

#include "gui/battle/desk.h"

#include <algorithm>
#include <cstdint>
#include <utility>

#include "engine/display/appearance.h"
#include "engine/ruling/forces.h"
#include "engine/scenario/forms.h"
#include "gui/battle/typing.h"
#include "gui/common/progress.h"
#include "session/sides/requests.h"
#include "session/sides/side_rules.h"

namespace adjutant::gui {
namespace {

// About a second. A key that is pressed sooner was on its way before the screen changed.
constexpr std::size_t polls_to_notice = 3;
constexpr std::chrono::milliseconds time_to_read{1200};

// Each item keeps its place, and one that follows from another about the same unit takes that
// one's, as a result does its check's. New ones go last, but for requests, since a player is
// waiting.
void keep_in_place(std::vector<TodoItem>& items, Desk::TodoOrder& order) {
  Desk::TodoOrder gone = order;
  for (const TodoItem& item : items) gone.erase({item.subject.id(), std::string(item.kind)});
  const auto place_of = [&](const TodoItem& item) -> std::size_t {
    if (item.kind == request_kind) return 0;
    if (const auto same = order.find({item.subject.id(), std::string(item.kind)});
        same != order.end())
      return same->second;
    const auto forerunner = gone.lower_bound({item.subject.id(), ""});
    return forerunner != gone.end() && forerunner->first.first == item.subject.id()
               ? forerunner->second
               : SIZE_MAX;
  };
  std::ranges::stable_sort(items, {}, place_of);
  order.clear();
  for (const TodoItem& item : items) {
    if (item.kind != request_kind)
      order.try_emplace({item.subject.id(), std::string(item.kind)}, order.size() + 1);
  }
}

}  // namespace

Desk::Desk(Session session)
    : session_(std::move(session)),
      shown_(polls_to_notice, session_.seen()),
      revision_seen_(session_.revision()),
      last_step_seen_(session_.history().to_undo()),
      todo_(session_.todo(viewer_)) {
  keep_in_place(todo_, todo_order_);
}

void Desk::turn_to(Viewer viewer) {
  turning();
  selections_left_[viewer_.side] = std::move(selection_);
  viewer_ = std::move(viewer);
  selection_ = selections_left_[viewer_.side];
  read_todo();
  changed();
  logged();
  selected();
  turned();
  hinted(viewer_.is_umpire()
             ? ""
             : fmt::format("The window shows only what {} knows. What its players do here goes to "
                           "the umpire as a request, unless he trusts the side.",
                           name_of(game().battle.find(viewer_.side))));
}

std::string Desk::last_act() const {
  return viewer_.is_umpire() ? session_.last_act({.screen = screen_}) : "";
}

bool Desk::run(const std::string& line, const std::string& seen) {
  // The second half of a double click must not pass for "I still mean it".
  if (line == stale_line_ && std::chrono::steady_clock::now() - stale_at_ < time_to_read) {
    return false;
  }
  const Delivery delivery{.seen = seen.empty() ? shown() : seen, .screen = screen_};
  const std::size_t before = revision_seen_;
  const Answer answer =
      with_progress(cut_to(line, 60), [&] { return session_.run(line, viewer_, delivery); });
  shown_.assign(polls_to_notice, session_.seen());
  notice_changes();
  if (answer.ok && revision_seen_ != before) acted();
  answered(answer, line);
  stale_line_ = answer.code == "stale" ? line : "";
  stale_at_ = std::chrono::steady_clock::now();
  if (answer.code == "not-stored") troubled("That entry could not be stored, so it was not made.");
  return answer.ok;
}

// Neither this nor a poll shows progress, which would take keys out of a half-typed line.
void Desk::preview(const std::string& line) {
  const Answer answer = session_.run("preview " + line, viewer_, {.screen = screen_});
  notice_changes();
  answered(answer, line);
}

void Desk::poll() {
  try {
    if (!session_.is_locked()) session_.catch_up();
    trouble_.clear();
  } catch (const FileError& error) {
    if (std::exchange(trouble_, error.what()) != error.what()) troubled(trouble_);
  }
  shown_.pop_front();
  shown_.push_back(session_.seen());
  notice_changes();
}

// For a side it also makes that side's view, which may be slow.
void Desk::read_todo() {
  const auto read = [this] { return session_.todo(viewer_); };
  todo_ = viewer_.is_umpire() ? read() : with_progress("Reading the battle", read);
  keep_in_place(todo_, todo_order_);
}

void Desk::notice_changes() {
  if (std::exchange(revision_seen_, session_.revision()) == session_.revision()) return;
  read_todo();
  changed();  // first, so that nobody is left with stale nodes
  const Step* last = session_.history().to_undo();
  if (std::exchange(last_step_seen_, last) != last) logged();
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

void Desk::act(char key) {
  try {
    ask(form_for_key(game(), selection(), key));
  } catch (const Refusal& refusal) {
    complained(refusal.text);
  }
}

std::optional<Form> Desk::form_to_settle(const TodoItem& item) const {
  try {
    if (item.kind == request_kind) return form_to_answer(game(), session_.history(), item);
    Form form = adjutant::form_to_settle(game(), item);
    if (viewer_.is_umpire() || cut_down_for_side(game(), form)) return form;
    return std::nullopt;
  } catch (const Refusal&) {
    return std::nullopt;
  }
}

void Desk::dismiss(const TodoItem& item) {
  if (!is_force(item.subject)) return complained("This stays on the list until it is done.");
  run(item.kind == request_kind ? "decline " + split(item.command).back()
                                : "done " + item.subject.id());
}

void Desk::ask(Form form) {
  // A form that is no use to a side still opens, so that the session's refusal can say why.
  if (!viewer_.is_umpire()) cut_down_for_side(game(), form);
  if (form.at_once && form.questions.empty()) {
    run(form.start);
  } else {
    asked(form);
  }
}

}  // namespace adjutant::gui

#include "session/history.h"

#include <set>
#include <stdexcept>

namespace adjutant {

void History::take(Step step) {
  if ((step.kind == Step::Kind::undo && done_.empty()) ||
      (step.kind == Step::Kind::redo && redoable_.empty())) {
    throw std::invalid_argument("an undo or redo has nothing to act on");
  }
  const Step& taken = *steps_.emplace_back(std::make_unique<const Step>(std::move(step)));
  if (taken.kind == Step::Kind::undo) {
    live_.pop_back();
    redoable_.push_back(done_.back());
    done_.pop_back();
  } else if (taken.kind == Step::Kind::redo) {
    advance(*redoable_.back());
    redoable_.pop_back();
  } else {
    advance(taken);
    redoable_.clear();
  }
}

void History::advance(const Step& step) {
  done_.push_back(&step);
  for (const Entry& entry : step.entries) live_.push_back(&entry);
}

History::Entries History::undone() const {
  const std::set<const Step*> done(done_.begin(), done_.end());
  Entries entries;
  for (const auto& step : steps_) {
    if (step->kind == Step::Kind::entry && !done.contains(step.get())) {
      entries.push_back(&step->entries.front());
    }
  }
  return entries;
}

}  // namespace adjutant

// The entries of a game, and which of them are live. Nothing is ever erased.
#pragma once

#include <cstdint>
#include <memory>
#include <string>
#include <vector>

#include "rules/ruling.h"

namespace adjutant {

// An accepted command, with all that came of it.
struct Entry {
  int number = 0;
  int turn = 0;
  std::string command;
  std::string text;
  Words warnings;
  Facts facts;
  std::vector<Throw> dice;
  Events events;
  Words about;  // what it named or changed, and the units that those were in
  bool forced = false;
};

// One move through the history.
struct Step {
  enum class Kind { entry, undo, redo };

  Kind kind = Kind::entry;
  std::vector<Entry> entries;
  std::uint64_t next_die = 0;  // after an entry
};

class History {
 public:
  using Entries = std::vector<const Entry*>;

  // Throws std::invalid_argument at a step that cannot come next.
  void take(Step step);

  [[nodiscard]] const Entries& live() const { return live_; }
  // Every entry that has been undone and not redone, oldest first.
  [[nodiscard]] Entries undone() const;
  // Null when there is nothing to undo, or to redo.
  [[nodiscard]] const Step* to_undo() const { return done_.empty() ? nullptr : done_.back(); }
  [[nodiscard]] const Step* to_redo() const {
    return redoable_.empty() ? nullptr : redoable_.back();
  }

  [[nodiscard]] int next_number() const { return live_.empty() ? 1 : live_.back()->number + 1; }
  [[nodiscard]] std::uint64_t next_die() const {
    return done_.empty() ? 0 : done_.back()->next_die;
  }

 private:
  void advance(const Step& step);

  std::vector<std::unique_ptr<const Step>> steps_;
  std::vector<const Step*> done_;
  std::vector<const Step*> redoable_;
  Entries live_;
};

}  // namespace adjutant

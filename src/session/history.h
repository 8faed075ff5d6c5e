// The entries of a game, and which of them are live. Nothing is ever erased: an undo or a
// correction is one more step.
#pragma once

#include <array>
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
  std::vector<News> news;
  bool forced = false;
  bool corrected = false;  // it replaced another entry
  bool changed = false;    // the correction of an earlier entry changed its result
  bool operator==(const Entry&) const = default;
};

// One move through the history, and one row of the battle file.
struct Step {
  enum class Kind { entry, correction, undo, redo };

  Kind kind = Kind::entry;
  // A correction branches off before entry `from`. It lists the later entries that it drops, and in
  // `entries` those that it alters; the rest carry over as they were.
  int from = 0;
  std::vector<int> dropped;
  std::string command;
  std::string text;

  std::vector<Entry> entries;
  std::uint64_t next_die = 0;
  bool operator==(const Step&) const = default;
};

constexpr auto words_for(Step::Kind /*kind*/) {
  return std::to_array<std::string_view>({"entry", "correction", "undo", "redo"});
}

class History {
 public:
  using Entries = std::vector<const Entry*>;
  using Steps = std::vector<const Step*>;

  // Throws std::invalid_argument at a step that cannot come next.
  void take(Step step);

  [[nodiscard]] const Entries& live() const { return live_; }
  [[nodiscard]] std::size_t size() const { return steps_.size(); }
  // Every step ever taken, in order.
  [[nodiscard]] Steps steps() const;
  // The entries and corrections in force, and those undone and not redone, oldest first.
  [[nodiscard]] Steps done() const;
  [[nodiscard]] Steps undone() const;
  // The entries that a correction in force replaced or dropped.
  [[nodiscard]] Entries struck_out_by(const Step& correction) const;
  // Null when there is nothing to undo, or to redo.
  [[nodiscard]] const Step* to_undo() const { return done_.empty() ? nullptr : done_.back().step; }
  [[nodiscard]] const Step* to_redo() const {
    return redoable_.empty() ? nullptr : redoable_.back();
  }

  // A dropped entry's number is not used again, even if it was the last.
  [[nodiscard]] int next_number() const { return done_.empty() ? 1 : done_.back().next_number; }
  [[nodiscard]] std::uint64_t next_die() const {
    return done_.empty() ? 0 : done_.back().step->next_die;
  }

 private:
  struct Done {
    const Step* step = nullptr;
    int next_number = 1;
    std::size_t kept = 0;  // how many live entries it left alone
    Entries replaced;      // and the ones after those
  };

  void check(const Step& step) const;
  void advance(const Step& step);
  void go_back();

  std::vector<std::unique_ptr<const Step>> steps_;
  std::vector<Done> done_;
  Steps redoable_;
  Entries live_;
};

}  // namespace adjutant

// The one gate. Every front end hands its commands here, and nothing else changes a battle.
#pragma once

#include <string_view>

#include "formats/orbat_file.h"
#include "session/answer.h"
#include "session/history.h"

namespace adjutant {

class Session {
 public:
  Session(Scenario scenario, const DiceKey& key);

  // A command is applied whole or not at all. Never throws.
  Answer run(std::string_view line);

  // Nodes read from this last until the next command.
  [[nodiscard]] Game game() const { return {*opening_.rules, opening_.house, battle_}; }
  [[nodiscard]] const History& history() const { return history_; }

 private:
  Answer carry_out(const Command& command);
  Answer enter(const Command& command);
  Answer undo_or_redo(const Command& command);
  void take(Step step);
  void replay();

  Scenario opening_;
  DiceKey key_;
  History history_;
  Battle battle_;
};

}  // namespace adjutant

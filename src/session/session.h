// The one gate. Every front end hands its commands here, and nothing else changes a battle.
#pragma once

#include <memory>
#include <string_view>

#include "formats/new_file.h"
#include "session/answer.h"
#include "session/stored.h"

namespace adjutant {

class BattleFile;

// One thread owns a Session. Several programs may each have one on the same file.
class Session {
 public:
  // A game that is in memory only, until save_as.
  Session(Scenario scenario, const DiceKey& dice_key);
  // Throws FileError.
  static Session open(const Path& battle_file);

  Session(Session&& other) noexcept;
  Session& operator=(Session&& other) noexcept;
  ~Session();

  // A command is applied whole or not at all, and is on disk before this returns. Never throws.
  Answer run(std::string_view line);

  // Writes the whole game to a new file, and goes on there. Throws FileError.
  void save_as(const Path& battle_file, Overwrite overwrite);
  // Takes in what other programs have entered, and returns the number of steps. Throws FileError.
  std::size_t catch_up();

  // Nodes read from this last until the next command.
  [[nodiscard]] Game game() const {
    return {*opening_.scenario.rules, opening_.scenario.house, battle_};
  }
  [[nodiscard]] const Scenario& opening() const { return opening_.scenario; }
  [[nodiscard]] const History& history() const { return history_; }
  // Goes up whenever the battle changes or is rebuilt, and so whenever nodes become stale.
  [[nodiscard]] std::size_t revision() const { return history_.size() + replays_; }
  // Empty for a game that is not saved.
  [[nodiscard]] std::string file_name() const;

 private:
  Answer look(const Command& command);
  Answer change(const Command& command);
  Answer save(const Command& command);
  // The step that a command comes to, and what to say of it.
  [[nodiscard]] std::pair<Step, Ruling> decide_step(const Command& command) const;
  void take(Step step);
  void replay();

  Opening opening_;
  History history_;
  Battle battle_;
  std::size_t replays_ = 0;
  std::unique_ptr<BattleFile> file_;
};

}  // namespace adjutant

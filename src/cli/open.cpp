#include "cli/open.h"

#include "rules/forces.h"
#include "session/battle_file.h"

namespace adjutant {

std::optional<Session> open_game(const Options& options) {
  if (looks_like_battle(options.file)) {
    if (options.seed) {
      fmt::print(stderr,
                 "adjutant: warning: a battle keeps the dice that it began with, so --seed has no "
                 "effect.\n");
    }
    return Session::open(options.file);
  }
  Reading reading = read_orbat(options.file);
  for (const Fault& fault : reading.faults) fmt::print(stderr, "{}\n", to_string(fault));
  if (!reading.scenario) return std::nullopt;
  return Session(std::move(*reading.scenario),
                 options.seed ? dice_key_from(*options.seed) : random_dice_key());
}

std::string progress_of(const Session& session) {
  return fmt::format("turn {}, {}", turn_of(session.game().battle.root()),
                     counted(session.history().live().size(), "entry", "entries"));
}

}  // namespace adjutant

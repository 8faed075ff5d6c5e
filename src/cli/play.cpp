#include <iostream>

#include <unistd.h>

#include "cli/printer.h"
#include "cli/prompt.h"
#include "cli/script.h"
#include "cli/subcommands.h"
#include "rules/complete.h"
#include "rules/forces.h"
#include "rules/parse.h"
#include "session/session.h"

namespace adjutant {
namespace {

bool is_quit(std::string_view line) {
  return same_keyword(trimmed(line), "quit") || same_keyword(trimmed(line), "exit");
}

int play_at_prompt(Session& session, const Printer& printer) {
  const Game game = session.game();
  printer.remark(fmt::format("{} ({})", name_of(game.battle.root()), game.rules.title()),
                 Tone::heading);
  printer.remark("This game is not saved. help lists the commands, Tab completes, and quit leaves.",
                 Tone::faint);
  const Completer completer = [&](std::string_view line) {
    return completions(session.game(), line);
  };
  while (const auto line =
             read_at_prompt(fmt::format("turn {}> ", turn_of(game.battle.root())), completer)) {
    if (is_quit(*line)) return status_ok;
    if (!is_blank(*line)) printer.print(session.run(*line));
  }
  printer.remark("", Tone::plain);
  return status_ok;
}

int play_script(Session& session, const Printer& printer, bool echo) {
  int status = status_ok;
  Script script(std::cin);
  while (const auto line = script.next_line()) {
    if (is_quit(*line)) break;
    if (echo) {
      printer.remark(is_blank(*line) ? *line : "> " + *line,
                     is_blank(*line) ? Tone::faint : Tone::heading);
    }
    if (is_blank(*line)) continue;
    const Answer answer = session.run(*line);
    printer.print(answer);
    if (!answer.ok) status = status_refused;
  }
  return status;
}

}  // namespace

int play(const PlayOptions& options) {
  Reading reading = read_orbat(options.file);
  for (const Fault& fault : reading.faults) fmt::print(stderr, "{}\n", to_string(fault));
  if (!reading.scenario) return status_refused;
  Session session(std::move(*reading.scenario),
                  options.seed ? dice_key_from(*options.seed) : random_dice_key());
  const Printer printer(options.json);
  const bool at_prompt = isatty(STDIN_FILENO) != 0 && isatty(STDOUT_FILENO) != 0 && !options.json;
  return at_prompt ? play_at_prompt(session, printer) : play_script(session, printer, options.echo);
}

}  // namespace adjutant

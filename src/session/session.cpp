#include "session/session.h"

#include <exception>

#include "rules/decide.h"
#include "rules/parse.h"
#include "session/entry.h"
#include "session/log.h"

namespace adjutant {
namespace {

Answer answer_from(Verdict verdict) {
  return verdict ? answer_from(std::move(*verdict)) : answer_from(verdict.error());
}

}  // namespace

Session::Session(Scenario scenario, const DiceKey& key)
    : opening_(std::move(scenario)), key_(key), battle_(opening_.battle) {}

Answer Session::run(std::string_view line) {
  try {
    const auto command = parse(line, opening_.rules->commands(), opening_.house);
    if (!command) return answer_from(command.error());
    Answer answer = carry_out(*command);
    answer.preview = command->preview;
    return answer;
  } catch (const Refusal& refusal) {
    return answer_from(refusal);
  } catch (const std::exception& error) {
    replay();
    return answer_from(
        Refusal{.code = "internal",
                .text = fmt::format(
                    "Adjutant failed at this command ({}). Nothing has changed. Please report it.",
                    error.what())});
  }
}

Answer Session::carry_out(const Command& command) {
  const Declaration& declaration = *command.declaration;
  if (declaration.word == "log") return answer_from(read_log(history_, battle_, command));
  if (declaration.effect == Effect::session) return undo_or_redo(command);
  if (declaration.effect == Effect::look_up || command.preview) {
    return answer_from(foresee(game(), command));
  }
  return enter(command);
}

Answer Session::enter(const Command& command) {
  std::uint64_t next_die = history_.next_die();
  Verdict ruling = decide(game(), command,
                          [&](Throw& die) { die.value = die_number(key_, next_die++, die.sides); });
  if (!ruling) return answer_from(ruling.error());
  const int number = history_.next_number();
  take({.entries = {entry_for(number, command, *ruling, battle_)}, .next_die = next_die});
  Answer answer = answer_from(std::move(*ruling));
  answer.entry = number;
  return answer;
}

Answer Session::undo_or_redo(const Command& command) {
  const bool undo = command.declaration->word == "undo";
  const Step* step = undo ? history_.to_undo() : history_.to_redo();
  if (step == nullptr && undo) {
    refuse("nothing-to-undo", "There is nothing to undo: the battle is as it began.");
  }
  if (step == nullptr) {
    refuse("nothing-to-redo",
           "There is nothing to redo. Only an undo can be redone, until the next new entry.");
  }
  const Entry& entry = step->entries.front();
  Ruling out;
  out.tell(Tone::plain, "{} entry {}: {}", undo ? "Takes back" : "Brings back", entry.number,
           entry.command);
  out.report(undo ? "undone" : "redone", entry.number);
  if (!command.preview) take({.kind = undo ? Step::Kind::undo : Step::Kind::redo});
  return answer_from(std::move(out));
}

void Session::take(Step step) {
  const bool only_adds = step.kind == Step::Kind::entry;
  if (only_adds) battle_.apply(step.entries.front().events);
  history_.take(std::move(step));
  if (!only_adds) replay();
}

void Session::replay() {
  battle_ = opening_.battle;
  for (const Entry* entry : history_.live()) battle_.apply(entry->events);
}

}  // namespace adjutant

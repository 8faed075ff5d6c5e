// The subcommands that take commands: play and do.
#include <algorithm>
#include <iostream>
#include <utility>

#include <unistd.h>

#include "cli/open.h"
#include "cli/printer.h"
#include "cli/prompt.h"
#include "cli/script.h"
#include "rules/complete.h"
#include "rules/forces.h"
#include "rules/parse.h"
#include "rules/tokens.h"
#include "session/backups.h"
#include "text/encoding.h"

namespace adjutant {
namespace {

bool is_just(std::string_view line, std::string_view word) {
  return same_keyword(trimmed(line.substr(0, line.find('#'))), word);
}

bool is_quit(std::string_view line) {
  return is_just(line, "quit") || is_just(line, "exit");
}

void show_last_entry(const Session& session, const Printer& printer) {
  if (session.history().live().empty()) return;
  const Entry& last = *session.history().live().back();
  printer.remark(fmt::format("Last entry: [{}] {}", last.number, last.command), Tone::plain);
  printer.remark("  " + last.text, Tone::faint);
}

void say_where_it_stands(const Session& session, const Printer& printer) {
  const Game game = session.game();
  printer.remark(fmt::format("{} ({}): {}", name_of(game.battle.root()), game.rules.title(),
                             progress_of(session)),
                 Tone::heading);
  show_last_entry(session, printer);
}

// Anything wrong with the file is left for the next command to report, with its way out.
bool show_news(Session& session, const Printer& printer) {
  try {
    if (session.catch_up() == 0) return false;
  } catch (const FileError&) {
    return false;
  }
  printer.remark(fmt::format("Another program has played on: {}.", progress_of(session)),
                 Tone::caution);
  show_last_entry(session, printer);
  return true;
}

void answer_at_prompt(Session& session, const Printer& printer, std::string_view line) {
  const bool news = show_news(session, printer);
  if (is_blank(line)) return;
  if (news && (is_just(line, "undo") || is_just(line, "redo"))) {
    return printer.remark(
        "Nothing was done, since you had not seen that. Give the command again if you mean it.",
        Tone::caution);
  }
  printer.print(session.run(line));
}

// Empty, if the whole game is safe in its file.
std::string why_leaving_loses_the_game(Session& session) {
  if (session.history().live().empty()) return "";
  if (session.file_name().empty()) return "This game is not saved.";
  try {
    session.catch_up();
    return "";
  } catch (const FileError& error) {
    return error.what();
  }
}

int play_at_prompt(Session& session, const Printer& printer) {
  printer.remark(session.file_name().empty()
                     ? "This game is not saved: save FILE keeps it."
                     : fmt::format("Each entry is stored in {} at once.", session.file_name()),
                 Tone::faint);
  printer.remark("help lists the commands, Tab completes, and quit leaves.", Tone::faint);
  const Completer completer = [&](std::string_view line) {
    return completions(session.game(), line);
  };
  for (bool warned = false;;) {
    const auto line =
        read_at_prompt(fmt::format("turn {}> ", turn_of(session.game().battle.root())), completer);
    if (line && !is_quit(*line)) {
      warned = false;
      answer_at_prompt(session, printer, *line);
      continue;
    }
    const std::string loss = why_leaving_loses_the_game(session);
    if (loss.empty() || std::exchange(warned, true)) return status_ok;
    printer.remark(loss + " Keep the game with save FILE, or quit again to lose it.",
                   Tone::caution);
  }
}

int play_script(Session& session, const Printer& printer, bool echo) {
  int status = status_ok;
  Script script(std::cin);
  while (const auto line = script.next_line()) {
    if (is_quit(*line)) break;
    const bool blank = is_blank(*line);
    if (echo) printer.remark(blank ? *line : "> " + *line, blank ? Tone::faint : Tone::heading);
    if (blank) continue;
    const Answer answer = session.run(*line);
    printer.print(answer);
    if (!answer.ok) status = status_refused;
  }
  return status;
}

// The shell has taken the quotes off a text of several words, so they go back on.
std::string requoted(const std::string& word) {
  if (word.starts_with('"') || (!word.empty() && word.find_first_of(" \t#") == std::string::npos)) {
    return word;
  }
  const std::size_t equals = word.find('=');
  const std::size_t start = equals < word.find_first_of(" \t#") ? equals + 1 : 0;
  return word.substr(0, start) + in_quotes(word.substr(start));
}

std::string line_from(Words words, const Declarations& declarations) {
  // The command's own word comes after any preview, force or correct N.
  const auto own = std::ranges::find_if(words, [&](const std::string& word) {
    const Declaration* declaration = find_declaration(declarations, word);
    return declaration != nullptr && declaration->effect != Effect::prefix;
  });
  const auto* parameters =
      own == words.end() ? nullptr : &find_declaration(declarations, *own)->parameters;
  const bool takes_text = parameters != nullptr && !parameters->empty() &&
                          parameters->front().type == Parameter::Type::text;
  if (takes_text && own + 1 != words.end()) {
    const std::string text = joined(Words(own + 1, words.end()));
    const bool is_plain = text.find_first_of("#\"") == std::string::npos;
    return joined(Words(words.begin(), own + 1)) + " " + (is_plain ? text : in_quotes(text));
  }
  std::transform(words.begin() + 1, words.end(), words.begin() + 1, requoted);
  return joined(words);
}

void warn_if_backup(const std::string& file) {
  if (is_backup(file)) {
    fmt::print(stderr,
               "adjutant: warning: this is a backup, which a later one may replace. To play on, "
               "copy it: adjutant new {} -o BATTLE\n",
               file);
  }
}

}  // namespace

int play(const Options& options) {
  auto session = open_game(options);
  if (!session) return status_refused;
  warn_if_backup(options.file);
  const Printer printer(options.json);
  const bool at_prompt = isatty(STDIN_FILENO) != 0 && isatty(STDOUT_FILENO) != 0 && !options.json;
  if (at_prompt || !session->file_name().empty()) say_where_it_stands(*session, printer);
  return at_prompt ? play_at_prompt(*session, printer)
                   : play_script(*session, printer, options.echo);
}

int do_command(Options options, const std::vector<std::string>& words) {
  Words line;
  for (const std::string& word : words) {
    if (word == "--json") {
      options.json = true;
    } else if (word.starts_with("--") && word != "--") {
      fmt::print(stderr, "adjutant do: unknown option {}. Run with --help for more information.\n",
                 word);
      return status_usage;
    } else if (word != "--") {
      line.push_back(word);
    }
  }
  if (line.empty()) {
    fmt::print(stderr, "adjutant do: a command is required, as in: adjutant do {} todo\n",
               options.file);
    return status_usage;
  }
  Session session = open_battle(options.file);
  warn_if_backup(options.file);
  const Answer answer = session.run(decode(line_from(line, session.game().rules.commands())).text);
  Printer(options.json).print(answer);
  return answer.ok ? status_ok : status_refused;
}

}  // namespace adjutant

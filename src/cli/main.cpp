#include <charconv>
#include <exception>
#include <iostream>

#include <CLI/CLI.hpp>

#include "cli/subcommands.h"

namespace {

// CLI11 would wrap a negative seed around, and read 010 as eight.
void add_seed(CLI::App& command, std::optional<std::uint64_t>& seed) {
  const auto read = [&seed](const std::string& text) {
    const auto [end, error] =
        std::from_chars(text.data(), text.data() + text.size(), seed.emplace());
    if (error != std::errc() || end != text.data() + text.size()) {
      throw CLI::ValidationError("--seed", "give a whole number from 0 up");
    }
  };
  command.add_option_function<std::string>("--seed", read, "Makes the program's dice repeatable")
      ->type_name("N");
}

int run(int argc, char** argv) {
  using namespace adjutant;  // NOLINT(*-using-namespace)
  CLI::App app("Adjutant, the assistant at a wargames table.", "adjutant");
  app.set_version_flag("--version", "adjutant " ADJUTANT_VERSION);
  app.require_subcommand(0, 1);
  app.footer("Start with: adjutant play orbat/tutorial.xml, and type help.");

  std::vector<std::string> files;
  CLI::App* checking = app.add_subcommand("check", "Report every fault in OB and house-rule files");
  checking->add_option("FILE", files, "The files to check")->required()->type_name("");

  PlayOptions options;
  CLI::App* playing =
      app.add_subcommand("play", "Play at a prompt, or from a script on standard input");
  playing->add_option("FILE", options.file, "An order of battle")->required()->type_name("");
  playing->add_flag("--json", options.json, "Answers each command with one line of JSON");
  playing->add_flag("--echo", options.echo, "Shows each line of a script before its answer");
  add_seed(*playing, options.seed);

  try {
    app.parse(argc, argv);
  } catch (const CLI::ParseError& error) {
    return app.exit(error) == 0 ? status_ok : status_usage;
  }
  if (checking->parsed()) return check(files);
  if (playing->parsed()) return play(options);
  std::cerr << app.help();
  return status_usage;
}

}  // namespace

int main(int argc, char** argv) {
  try {
    return run(argc, argv);
  } catch (const std::exception& error) {
    std::cerr << "adjutant: " << error.what() << '\n';
    return adjutant::status_refused;
  }
}

// The subcommands and flags of `adjutant`.
#pragma once

#include <functional>

#include "cli/subcommands.h"

namespace adjutant {

// The two subcommands that need Pango, Cairo and the web server.
struct ForPlayers {
  std::function<int(const Options&)> print_sheet;
  std::function<int(const Options&, const ServeOptions&)> serve;
};

// Returns the program's exit status.
int run_command_line(int argc, char** argv, const ForPlayers& for_players);

}  // namespace adjutant

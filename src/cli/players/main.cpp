// `adjutant-players`, to which `adjutant` hands `print` and `serve`.
#include "cli/command_line.h"

int main(int argc, char** argv) {
  return adjutant::run_command_line(
      argc, argv, {.print_sheet = adjutant::print_sheet, .serve = adjutant::serve});
}

#include "bench/child.h"

#include <stdexcept>
#include <vector>

#include <fcntl.h>
#include <fmt/format.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

namespace adjutant::bench {
namespace {

constexpr const char* errors_file = "errors.txt";

double milliseconds_in(const timeval& time) {
  return (static_cast<double>(time.tv_sec) * 1e3) + (static_cast<double>(time.tv_usec) / 1e3);
}

bool redirect(int stream, const char* file, int flags) {
  return dup2(open(file, flags | O_CLOEXEC, 0600), stream) == stream;
}

[[noreturn]] void become(Words& command, const Path& folder, const Path& input) {
  std::vector<char*> arguments;
  for (std::string& word : command) arguments.push_back(word.data());
  arguments.push_back(nullptr);
  if (chdir(folder.c_str()) == 0 && redirect(STDIN_FILENO, input.c_str(), O_RDONLY) &&
      redirect(STDOUT_FILENO, "/dev/null", O_WRONLY) &&
      redirect(STDERR_FILENO, errors_file, O_WRONLY | O_CREAT | O_TRUNC)) {
    execvp(arguments.front(), arguments.data());
  }
  _exit(127);  // as a shell does for a program that it cannot start
}

}  // namespace

Cost cost_of(Words command, const Path& folder, int status, const Path& input) {
  const pid_t child = fork();
  if (child == 0) become(command, folder, input);
  int ending = 0;
  rusage usage{};
  if (child < 0 || wait4(child, &ending, 0, &usage) != child || !WIFEXITED(ending) ||
      WEXITSTATUS(ending) != status) {
    throw std::runtime_error(fmt::format("{} did not end with status {}. {:.500}", joined(command),
                                         status, read_file(folder / errors_file).value_or("")));
  }
  return {.milliseconds = milliseconds_in(usage.ru_utime) + milliseconds_in(usage.ru_stime),
          .mebibytes = static_cast<double>(usage.ru_maxrss) / 1024};
}

}  // namespace adjutant::bench

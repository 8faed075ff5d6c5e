// What `adjutant` can do. Each returns the program's exit status.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

namespace adjutant {

inline constexpr int status_ok = 0;
inline constexpr int status_refused = 1;
inline constexpr int status_usage = 2;

struct PlayOptions {
  std::string file;
  std::optional<std::uint64_t> seed;
  bool json = false;
  bool echo = false;
};

int check(const std::vector<std::string>& files);
int play(const PlayOptions& options);

}  // namespace adjutant

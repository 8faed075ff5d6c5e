#include "formats/shipped.h"

#include <system_error>

namespace adjutant {

Path shipped_folder() {
  std::error_code error;
  const Path program = std::filesystem::read_symlink("/proc/self/exe", error);
  Path installed = (program.parent_path() / ADJUTANT_DATA_FROM_BIN).lexically_normal();
  if (!error && std::filesystem::is_directory(installed / "houserules", error)) return installed;
  return ADJUTANT_SOURCE;
}

}  // namespace adjutant

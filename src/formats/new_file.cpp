#include "formats/new_file.h"

#include <cerrno>
#include <random>
#include <system_error>
#include <utility>

#include <fcntl.h>
#include <fmt/format.h>
#include <unistd.h>

namespace adjutant {
namespace {

bool is_taken(const Path& path) {
  std::error_code ignored;
  return std::filesystem::exists(std::filesystem::symlink_status(path, ignored));
}

// A new name is on disk only when its folder is. Some file systems cannot say, and need not.
void sync_folder_of(const Path& file) {
  const int folder = open((file.parent_path() / ".").c_str(), O_RDONLY | O_CLOEXEC);
  if (folder < 0) return;
  fsync(folder);
  close(folder);
}

}  // namespace

NewFile::NewFile(Path target, Overwrite overwrite)
    : target_(std::move(target)), overwrite_(overwrite) {
  std::error_code error;
  if (is_taken(target_)) {
    if (!std::filesystem::is_regular_file(target_, error)) {
      throw FileError(fmt::format("{} is a folder, or no ordinary file. Choose another name.",
                                  target_.string()));
    }
    if (overwrite_ == Overwrite::no) fail(EEXIST);
    if (std::filesystem::is_symlink(target_, error)) target_ = std::filesystem::canonical(target_);
  }
  draft_ = target_.parent_path() / fmt::format(".adjutant-{:08x}.part", std::random_device()());
  descriptor_ = open(draft_.c_str(), O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, 0666);
  if (descriptor_ < 0) fail(errno);
}

NewFile::~NewFile() {
  close(descriptor_);
  unlink(draft_.c_str());
}

void NewFile::write(std::string_view bytes) {
  while (!bytes.empty()) {
    const ssize_t written = ::write(descriptor_, bytes.data(), bytes.size());
    if (written < 0 && errno != EINTR) fail(errno);
    if (written > 0) bytes.remove_prefix(static_cast<std::size_t>(written));
  }
}

void NewFile::publish() {
  if (fsync(descriptor_) != 0) fail(errno);
  // A link fails if the name was taken meanwhile. Memory sticks have no links, and get a last look.
  const bool linked = overwrite_ == Overwrite::no && link(draft_.c_str(), target_.c_str()) == 0;
  if (!linked && overwrite_ == Overwrite::no && is_taken(target_)) fail(EEXIST);
  if (linked ? unlink(draft_.c_str()) != 0 : rename(draft_.c_str(), target_.c_str()) != 0) {
    fail(errno);
  }
  sync_folder_of(target_);
}

void NewFile::fail(int error) const {
  if (error == EEXIST) {
    throw FileError(fmt::format("{} already exists, and was left as it is. Choose another name.",
                                target_.string()));
  }
  throw FileError(
      fmt::format("{} cannot be written: {}. Nothing was changed; choose another place.",
                  target_.string(), std::generic_category().message(error)));
}

}  // namespace adjutant

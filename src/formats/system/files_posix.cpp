#include <cerrno>

#include <fcntl.h>
#include <sys/stat.h>
#include <unistd.h>

#include "base/layers.hpp"
#include "formats/system/files.hpp"

namespace gridroute::formats {
namespace {

constexpr mode_t new_file_mode = 0666;

}  // namespace

std::FILE* open_to_read(const std::filesystem::path& file) {
  return std::fopen(file.c_str(), "rb");
}

bool seek_to(std::FILE* stream, std::int64_t offset) {
  return fseeko(stream, offset, SEEK_SET) == 0;
}

bool is_writable(const std::filesystem::path& file) { return access(file.c_str(), W_OK) == 0; }

int open_existing(const std::filesystem::path& file) {
  return open(file.c_str(), O_WRONLY | O_CLOEXEC);
}

int create_new(const std::filesystem::path& file) {
  return open(file.c_str(), O_CREAT | O_EXCL | O_WRONLY | O_CLOEXEC, new_file_mode);
}

int create_unnamed([[maybe_unused]] const std::filesystem::path& folder) {
#ifdef O_TMPFILE
  // Naming it later needs /proc.
  if (access("/proc/self/fd", X_OK) == 0)
    return open(folder.c_str(), O_TMPFILE | O_WRONLY | O_CLOEXEC, new_file_mode);
#endif
  errno = ENOTSUP;
  return -1;
}

int copy_descriptor(int descriptor) { return fcntl(descriptor, F_DUPFD_CLOEXEC, 0); }

bool give_name(int descriptor, const std::filesystem::path& file) {
  const std::string open_file = concat("/proc/self/fd/", descriptor);
  return linkat(AT_FDCWD, open_file.c_str(), AT_FDCWD, file.c_str(), AT_SYMLINK_FOLLOW) == 0;
}

void set_permissions(int descriptor, std::filesystem::perms permissions) {
  fchmod(descriptor, static_cast<mode_t>(permissions & std::filesystem::perms::all));
}

bool write_whole(int descriptor, std::string_view bytes) {
  while (!bytes.empty()) {
    const ssize_t written = write(descriptor, bytes.data(), bytes.size());
    if (written < 0 && errno != EINTR) return false;
    if (written > 0) bytes.remove_prefix(written);
  }
  return true;
}

bool close_descriptor(int descriptor) { return close(descriptor) == 0; }

void remove_file(const char* name) noexcept { unlink(name); }

}  // namespace gridroute::formats

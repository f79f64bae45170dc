#include <algorithm>
#include <cerrno>

#include <fcntl.h>
#include <io.h>
#include <sys/stat.h>

#include "formats/system/files.hpp"

namespace gridroute::formats {
namespace {

constexpr int for_writing = _O_WRONLY | _O_BINARY | _O_NOINHERIT;

}  // namespace

std::FILE* open_to_read(const std::filesystem::path& file) { return _wfopen(file.c_str(), L"rb"); }

bool seek_to(std::FILE* stream, std::int64_t offset) {
  return _fseeki64(stream, offset, SEEK_SET) == 0;
}

bool is_writable(const std::filesystem::path& file) {
  constexpr int write_access = 2;
  return _waccess(file.c_str(), write_access) == 0;
}

int open_existing(const std::filesystem::path& file) { return _wopen(file.c_str(), for_writing); }

int create_new(const std::filesystem::path& file) {
  return _wopen(file.c_str(), _O_CREAT | _O_EXCL | for_writing, _S_IREAD | _S_IWRITE);
}

int create_unnamed(const std::filesystem::path& /*folder*/) {
  errno = ENOTSUP;
  return -1;
}

int copy_descriptor(int descriptor) {
  const int copy = _dup(descriptor);
  if (copy >= 0) _setmode(copy, _O_BINARY);
  return copy;
}

bool give_name(int /*descriptor*/, const std::filesystem::path& /*file*/) {
  errno = ENOTSUP;
  return false;
}

// A new file takes those of its folder.
void set_permissions(int /*descriptor*/, std::filesystem::perms /*permissions*/) {}

bool write_whole(int descriptor, std::string_view bytes) {
  constexpr std::size_t most_at_once = 1 << 30;
  while (!bytes.empty()) {
    const auto size = static_cast<unsigned>(std::min(bytes.size(), most_at_once));
    const int written = _write(descriptor, bytes.data(), size);
    if (written < 0) return false;
    bytes.remove_prefix(written);
  }
  return true;
}

bool close_descriptor(int descriptor) { return _close(descriptor) == 0; }

void remove_file(const wchar_t* name) noexcept { _wunlink(name); }

}  // namespace gridroute::formats

#include "formats/output_file.hpp"

#include <atomic>
#include <cerrno>
#include <cstdio>
#include <system_error>
#include <utility>

#include <fcntl.h>
#include <sys/stat.h>
#include <unistd.h>

#include "base/message.hpp"

namespace gridroute {
namespace {

constexpr mode_t new_file_mode = 0666;

std::filesystem::path temporary_name_for(const std::filesystem::path& target) {
  static std::atomic<int> made = 0;
  return target.parent_path() / concat(".gridroute-", getpid(), '-', made++, ".part");
}

}  // namespace

OutputFile::OutputFile(std::filesystem::path file) : name_(std::move(file)) {
  struct stat existing{};
  const bool exists = stat(name_.c_str(), &existing) == 0;
  if (name_ == "-") {
    std::fflush(stdout);
    descriptor_ = dup(STDOUT_FILENO);
  } else if (exists && !S_ISREG(existing.st_mode)) {
    descriptor_ = open(name_.c_str(), O_WRONLY | O_CLOEXEC);
  } else if (!exists || access(name_.c_str(), W_OK) == 0) {
    open_temporary();
    if (exists && descriptor_ >= 0) fchmod(descriptor_, existing.st_mode);
  }
  if (descriptor_ < 0) fail();
}

void OutputFile::open_temporary() {
  std::error_code error;
  target_ = std::filesystem::weakly_canonical(std::filesystem::absolute(name_, error), error);
  if (error) target_ = name_;
#ifdef O_TMPFILE
  // A file with no name vanishes even if the process is killed. Naming it later needs /proc.
  if (access("/proc/self/fd", X_OK) == 0) {
    descriptor_ =
        open(target_.parent_path().c_str(), O_TMPFILE | O_WRONLY | O_CLOEXEC, new_file_mode);
    if (descriptor_ >= 0) return;
  }
#endif
  temporary_ = temporary_name_for(target_);
  descriptor_ = open(temporary_.c_str(), O_CREAT | O_EXCL | O_WRONLY | O_CLOEXEC, new_file_mode);
}

OutputFile::~OutputFile() {
  if (descriptor_ >= 0) close(descriptor_);
  if (!temporary_.empty()) unlink(temporary_.c_str());
}

void OutputFile::write(std::string_view bytes) {
  while (!bytes.empty()) {
    const ssize_t written = ::write(descriptor_, bytes.data(), bytes.size());
    if (written < 0 && errno != EINTR) fail();
    if (written > 0) bytes.remove_prefix(written);
  }
}

void OutputFile::commit() {
  if (!target_.empty() && temporary_.empty()) {
    const std::filesystem::path name = temporary_name_for(target_);
    const std::string open_file = concat("/proc/self/fd/", descriptor_);
    if (linkat(AT_FDCWD, open_file.c_str(), AT_FDCWD, name.c_str(), AT_SYMLINK_FOLLOW) != 0) fail();
    temporary_ = name;
  }
  if (close(std::exchange(descriptor_, -1)) != 0) fail();
  if (!target_.empty() && std::rename(temporary_.c_str(), target_.c_str()) != 0) fail();
  temporary_.clear();
}

void OutputFile::fail() const {
  const std::string cause = std::generic_category().message(errno);
  reject(name_ == "-" ? "standard output" : printable(name_.string()),
         ": cannot be written: ", cause);
}

void write_file(const std::filesystem::path& file, std::string_view bytes) {
  OutputFile output(file);
  output.write(bytes);
  output.commit();
}

}  // namespace gridroute

#include "formats/writers/output_file.hpp"

#include <atomic>
#include <cerrno>
#include <cstdio>
#include <optional>
#include <system_error>
#include <utility>

#include <fcntl.h>
#include <sys/stat.h>
#include <unistd.h>

#include "base/layers.hpp"
#include "formats/text/text.hpp"

namespace gridroute::formats {
namespace {

constexpr mode_t new_file_mode = 0666;

std::atomic<const char*> latest_draft = nullptr;

/// The open descriptor that a name stands for. Opening such a name anew would lose its place in the
/// file, and renaming over it would replace whatever the shell has redirected it to.
std::optional<int> descriptor_named(std::string_view name) {
  if (name == "-" || name == "/dev/stdout") return STDOUT_FILENO;
  if (name == "/dev/stderr") return STDERR_FILENO;
  for (const std::string_view folder : {"/dev/fd/", "/proc/self/fd/"}) {
    if (!name.starts_with(folder)) continue;
    const auto number = to_integer(name.substr(folder.size()));
    if (number && std::in_range<int>(*number)) return static_cast<int>(*number);
  }
  return std::nullopt;
}

/// Where a chain of symbolic links leads, even if nothing is there yet. It stops at a descriptor.
std::filesystem::path followed(std::filesystem::path file) {
  constexpr int most_links = 40;
  for (int links = 0; links < most_links && !descriptor_named(file.native()); ++links) {
    std::error_code not_a_link;
    const std::filesystem::path next = std::filesystem::read_symlink(file, not_a_link);
    if (not_a_link) break;
    file = file.parent_path() / next;
  }
  return file;
}

}  // namespace

OutputFile::OutputFile(std::filesystem::path file, Draft draft) : name_(std::move(file)) {
  if (name_.empty()) reject("the name of a file to write is empty");
  const std::filesystem::path target = followed(name_);
  struct stat existing{};
  const bool exists = stat(name_.c_str(), &existing) == 0;
  const bool absent = !exists && errno == ENOENT;
  if (const auto descriptor = descriptor_named(target.native())) {
    std::fflush(stdout);
    descriptor_ = fcntl(*descriptor, F_DUPFD_CLOEXEC, 0);
  } else if (exists && !S_ISREG(existing.st_mode)) {
    descriptor_ = open(name_.c_str(), O_WRONLY | O_CLOEXEC);
  } else if (absent || access(name_.c_str(), W_OK) == 0) {
    target_ = "." / target;
    open_draft(draft);
    if (exists && descriptor_ >= 0) fchmod(descriptor_, existing.st_mode & ACCESSPERMS);
  }
  if (descriptor_ < 0) fail();
}

OutputFile::~OutputFile() {
  if (descriptor_ >= 0) close(descriptor_);
  if (!draft_.empty()) unlink(draft_.c_str());
  forget_draft();
}

/// Calls `create` with names until it makes a file of one. False if it fails for another reason.
template <class Create>
bool OutputFile::name_draft(const Create& create) {
  static std::atomic<int> made = 0;
  do {
    draft_ = target_.parent_path() / concat(".gridroute-", getpid(), '-', made++, ".part");
    latest_draft = draft_.c_str();
    if (create(draft_.c_str())) return true;
    forget_draft();
  } while (errno == EEXIST);
  return false;
}

void OutputFile::forget_draft() {
  const char* own = draft_.c_str();
  latest_draft.compare_exchange_strong(own, nullptr);
  draft_.clear();
}

void OutputFile::open_draft([[maybe_unused]] Draft draft) {
#ifdef O_TMPFILE
  // Naming it later needs /proc.
  if (draft == Draft::unnamed_if_possible && access("/proc/self/fd", X_OK) == 0) {
    descriptor_ =
        open(target_.parent_path().c_str(), O_TMPFILE | O_WRONLY | O_CLOEXEC, new_file_mode);
    if (descriptor_ >= 0) return;
  }
#endif
  name_draft([this](const char* name) {
    descriptor_ = open(name, O_CREAT | O_EXCL | O_WRONLY | O_CLOEXEC, new_file_mode);
    return descriptor_ >= 0;
  });
}

const std::filesystem::path& OutputFile::draft() const {
  if (draft_.empty())
    reject(Code::unwritable_file, fact("file", name_.string()),
           ": this format needs a file on disk");
  return draft_;
}

void OutputFile::write(std::string_view bytes) {
  while (!bytes.empty()) {
    const ssize_t written = ::write(descriptor_, bytes.data(), bytes.size());
    if (written < 0 && errno != EINTR) fail();
    if (written > 0) bytes.remove_prefix(written);
  }
}

void OutputFile::commit() {
  const auto link_as = [open_file = concat("/proc/self/fd/", descriptor_)](const char* name) {
    return linkat(AT_FDCWD, open_file.c_str(), AT_FDCWD, name, AT_SYMLINK_FOLLOW) == 0;
  };
  if (!target_.empty() && draft_.empty() && !name_draft(link_as)) fail();
  if (close(std::exchange(descriptor_, -1)) != 0) fail();
  if (!target_.empty() && std::rename(draft_.c_str(), target_.c_str()) != 0) fail();
  forget_draft();
}

void OutputFile::fail() const {
  const std::string cause = std::generic_category().message(errno);
  reject(Code::unwritable_file, Diagnostic::Fact{"file", name_.string()},
         name_ == "-" ? "standard output" : printable(name_.string()),
         ": cannot be written: ", cause);
}

}  // namespace gridroute::formats

namespace gridroute {

using namespace formats;

void save_bytes(std::string_view bytes, const std::filesystem::path& file) {
  OutputFile output(file);
  output.write(bytes);
  output.commit();
}

bool is_standard_output(const std::filesystem::path& file) {
  return descriptor_named(followed(file).native()) == STDOUT_FILENO;
}

void check_writable(const std::filesystem::path& file) {
  // Opening a pipe and closing it again would end its reader's input.
  std::error_code ignored;
  if (!std::filesystem::is_fifo(file, ignored)) const OutputFile abandoned(file);
}

void discard_unfinished_file() noexcept {
  if (const char* const name = latest_draft.load()) unlink(name);
}

}  // namespace gridroute

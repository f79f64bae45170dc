#include "formats/writers/output_file.hpp"

#include <atomic>
#include <cerrno>
#include <cstdio>
#include <optional>
#include <system_error>
#include <utility>

#include "base/layers.hpp"
#include "base/process_lock.hpp"
#include "formats/system/file_names.hpp"
#include "formats/system/files.hpp"
#include "formats/text/text.hpp"

namespace gridroute::formats {
namespace {

constexpr int standard_output = 1;
constexpr int standard_error = 2;

std::atomic<const std::filesystem::path::value_type*> latest_draft = nullptr;

/// The open descriptor that a name stands for. Opening such a name anew would lose its place in the
/// file, and renaming over it would replace whatever the shell has redirected it to.
std::optional<int> descriptor_named(const std::filesystem::path& file) {
  const std::string name = text_of_path(file);
  if (name == "-" || name == "/dev/stdout") return standard_output;
  if (name == "/dev/stderr") return standard_error;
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
  for (int links = 0; links < most_links && !descriptor_named(file); ++links) {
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
  std::error_code error;
  const std::filesystem::file_status existing = std::filesystem::status(name_, error);
  if (const auto descriptor = descriptor_named(target)) {
    std::fflush(stdout);
    descriptor_ = copy_descriptor(*descriptor);
  } else if (exists(existing) && !is_regular_file(existing)) {
    descriptor_ = open_existing(name_);
  } else if (existing.type() == std::filesystem::file_type::not_found || is_writable(name_)) {
    target_ = "." / target;
    open_draft(draft);
    if (exists(existing) && descriptor_ >= 0) set_permissions(descriptor_, existing.permissions());
  }
  if (descriptor_ < 0) fail();
}

OutputFile::~OutputFile() {
  if (descriptor_ >= 0) close_descriptor(descriptor_);
  if (!draft_.empty()) remove_file(draft_.c_str());
  forget_draft();
}

/// Calls `create` with names until it makes a file of one. False if it fails for another reason.
template <class Create>
bool OutputFile::name_draft(const Create& create) {
  static std::atomic<int> made = 0;
  do {
    draft_ = target_.parent_path() / concat(".gridroute-", process_id(), '-', made++, ".part");
    latest_draft = draft_.c_str();
    if (create(draft_)) return true;
    forget_draft();
  } while (errno == EEXIST);
  return false;
}

void OutputFile::forget_draft() {
  const auto* own = draft_.c_str();
  latest_draft.compare_exchange_strong(own, nullptr);
  draft_.clear();
}

void OutputFile::open_draft(Draft draft) {
  if (draft == Draft::unnamed_if_possible) descriptor_ = create_unnamed(target_.parent_path());
  if (descriptor_ >= 0) return;
  name_draft([this](const std::filesystem::path& name) {
    descriptor_ = create_new(name);
    return descriptor_ >= 0;
  });
}

const std::filesystem::path& OutputFile::draft() const {
  if (draft_.empty())
    reject(Code::unwritable_file, fact("file", text_of_path(name_)),
           ": this format needs a file on disk");
  return draft_;
}

void OutputFile::write(std::string_view bytes) {
  if (!write_whole(descriptor_, bytes)) fail();
}

void OutputFile::commit() {
  const auto link_as = [this](const auto& name) { return give_name(descriptor_, name); };
  if (!target_.empty() && draft_.empty() && !name_draft(link_as)) fail();
  if (!close_descriptor(std::exchange(descriptor_, -1))) fail();
  std::error_code error;
  if (!target_.empty()) std::filesystem::rename(draft_, target_, error);
  if (error) fail(error);
  forget_draft();
}

void OutputFile::fail(std::error_code cause) const {
  reject(Code::unwritable_file, Diagnostic::Fact{"file", text_of_path(name_)},
         name_ == "-" ? "standard output" : printable(text_of_path(name_)),
         ": cannot be written: ", cause.message());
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
  return descriptor_named(followed(file)) == standard_output;
}

void check_writable(const std::filesystem::path& file) {
  // Opening a pipe and closing it again would end its reader's input.
  std::error_code ignored;
  if (!std::filesystem::is_fifo(file, ignored)) const OutputFile abandoned(file);
}

void discard_unfinished_file() noexcept {
  if (const auto* const name = latest_draft.load()) remove_file(name);
}

}  // namespace gridroute

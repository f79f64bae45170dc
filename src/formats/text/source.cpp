#include "formats/text/source.hpp"

#include <algorithm>
#include <cerrno>
#include <system_error>

#include "formats/limits.hpp"
#include "formats/text/encoding.hpp"

namespace gridroute::formats {
namespace {

constexpr std::size_t source_head_size = 4096;

void check_file_size(const Source& source, std::size_t size) {
  if (size > max_file_size) {
    source.fail("is ", past_size_limit(max_file_size), " for a file");
  }
}

}  // namespace

void Source::Close::operator()(std::FILE* stream) const {
  if (stream != stdin) std::fclose(stream);
}

Source::Source(const std::filesystem::path& file)
    : path_(file), stream_(file == "-" ? stdin : std::fopen(file.c_str(), "rb")) {
  if (!stream_) fail_to_read(errno);
  if (std::feof(stream_.get()) != 0)
    fail(Code::bad_usage, "was read already; only one file can be -");
  head_.resize(source_head_size);
  head_.resize(read(head_));
  if (head_.size() < source_head_size) {
    file_size_ = head_.size();
  } else if (stream_.get() != stdin) {
    std::error_code error;
    const std::size_t size = std::filesystem::file_size(file, error);
    if (!error && size >= head_.size()) file_size_ = size;
  }
}

Source::Source(std::filesystem::path name, std::string_view bytes)
    : path_(std::move(name)), head_(bytes.substr(0, source_head_size)), buffer_(bytes.size()) {
  std::ranges::copy(bytes, buffer_.data());
  bytes_.emplace(buffer_.data(), bytes.size());
}

std::string Source::name() const {
  return path_ == "-" ? "standard input" : printable(path_.string());
}

Diagnostic Source::where() const {
  return diagnose(Diagnostic::Fact{"file", path_.string()}, name(), ": ");
}

Diagnostic Source::where(std::size_t line) const {
  return diagnose(Diagnostic::Fact{"file", path_.string()}, name(), ':', fact("line", line), ": ");
}

void Source::fail_to_read(int error) const {
  fail(Code::unreadable_file, "cannot be read: ", std::generic_category().message(error));
}

std::size_t Source::read(std::span<char> target) const {
  const std::size_t count = std::fread(target.data(), 1, target.size(), stream_.get());
  if (std::ferror(stream_.get()) != 0) fail_to_read(errno);
  position_ += count;
  return count;
}

void Source::copy(std::size_t offset, std::span<char> target) const {
  if (offset > size() || target.size() > size() - offset) fail("is cut short");
  if (bytes_ || offset + target.size() <= head_.size()) {
    bytes_.value_or(head_).copy(target.data(), target.size(), offset);
    return;
  }
  if (offset != position_ && std::fseek(stream_.get(), static_cast<long>(offset), SEEK_SET) != 0) {
    fail_to_read(errno);
  }
  position_ = offset;
  if (read(target) != target.size())
    fail(Code::unreadable_file, "became shorter while it was read");
}

void Source::read_pipe() const {
  std::string_view held = head_;
  do {
    check_file_size(*this, held.size());
    Buffer<char> larger(std::min(4 * held.size(), max_file_size + 1));
    const std::size_t size = held.copy(larger.data(), held.size());
    buffer_ = std::move(larger);
    held = {buffer_.data(), size + read(buffer_.span().subspan(size))};
  } while (held.size() == buffer_.size());
  bytes_ = held;
}

std::string_view Source::bytes() const {
  if (!bytes_ && !file_size_) read_pipe();
  if (!bytes_) {
    check_file_size(*this, *file_size_);
    buffer_ = Buffer<char>(*file_size_);
    copy(0, buffer_.span());
    bytes_.emplace(buffer_.data(), buffer_.size());
  }
  return *bytes_;
}

std::string_view Source::text() const {
  if (!text_) {
    if (const auto kind = binary_kind(head_))
      fail(Code::wrong_format, "is ", *kind, ", which cannot be read here");
    const std::string_view raw = bytes();
    recoded_ = blame([raw] { return recoded(raw); });
    std::string_view text = recoded_ ? *recoded_ : raw;
    if (text.starts_with(utf8_byte_order_mark)) text.remove_prefix(utf8_byte_order_mark.size());
    text_ = text;
  }
  return *text_;
}

}  // namespace gridroute::formats

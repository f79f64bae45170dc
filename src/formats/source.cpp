#include "formats/source.hpp"

#include <algorithm>
#include <cerrno>
#include <cstdio>
#include <memory>
#include <system_error>

#include "formats/encoding.hpp"

namespace gridroute {
namespace {

struct CloseFile {
  void operator()(std::FILE* file) const { std::fclose(file); }
};

/// The bytes left in a stream, or 0 if it cannot tell.
std::size_t bytes_left(std::FILE* stream) {
  const long here = std::ftell(stream);
  if (here < 0 || std::fseek(stream, 0, SEEK_END) != 0) return 0;
  const long end = std::ftell(stream);
  std::fseek(stream, here, SEEK_SET);
  return static_cast<std::size_t>(std::max(end - here, 0L));
}

}  // namespace

Source::Source(const std::filesystem::path& file) : path_(file) {
  const auto fail_with = [this](int error) {
    fail("cannot be read: ", std::generic_category().message(error));
  };
  std::unique_ptr<std::FILE, CloseFile> opened;
  if (file != "-") {
    std::error_code ignored;
    if (std::filesystem::is_directory(file, ignored)) fail_with(EISDIR);
    opened.reset(std::fopen(file.c_str(), "rb"));
    if (!opened) fail_with(errno);
  }
  std::FILE* const stream = opened ? opened.get() : stdin;
  buffer_ = Buffer<char>(std::max<std::size_t>(bytes_left(stream) + 1, 4096));
  while ((size_ += std::fread(&buffer_[size_], 1, buffer_.size() - size_, stream)) ==
         buffer_.size()) {
    Buffer<char> larger(2 * size_);
    std::ranges::copy(bytes(), larger.data());
    buffer_ = std::move(larger);
  }
  if (std::ferror(stream) != 0) fail_with(errno);
}

Source::Source(std::filesystem::path name, std::string_view bytes)
    : path_(std::move(name)), buffer_(bytes.size()), size_(bytes.size()) {
  std::ranges::copy(bytes, buffer_.data());
}

std::string Source::name() const {
  return path_ == "-" ? "standard input" : printable(path_.string());
}

std::string_view Source::text() const {
  if (!text_) {
    recoded_ = recoded(bytes());
    std::string_view text = recoded_ ? *recoded_ : bytes();
    if (text.starts_with(utf8_byte_order_mark)) text.remove_prefix(utf8_byte_order_mark.size());
    text_ = text;
  }
  return *text_;
}

}  // namespace gridroute

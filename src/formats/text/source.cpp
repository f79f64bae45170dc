#include "formats/text/source.hpp"

#include <algorithm>
#include <cerrno>
#include <cstdio>
#include <system_error>
#include <utility>

#include "base/buffer.hpp"
#include "formats/limits.hpp"
#include "formats/system/file_names.hpp"
#include "formats/system/files.hpp"
#include "formats/text/encoding.hpp"
#include "formats/text/text.hpp"

namespace gridroute::formats {
namespace {

constexpr std::size_t source_head_size = 4096;

bool is_remote(std::string_view name) {
  return name.starts_with("/vsi") || name.find("://") != std::string_view::npos;
}

void check_file_size(const Source& source, std::uintmax_t size) {
  if (size > max_file_size) {
    source.fail("is ", past_size_limit(max_file_size), " for a file");
  }
}

/// Three backticks, and perhaps the name of a language.
bool is_code_fence(std::string_view line) {
  line = trimmed(line);
  const auto is_in_name = [](char c) { return is_digit(c) || (c >= 'a' && c <= 'z'); };
  return line.starts_with("```") && std::ranges::all_of(lowered(line.substr(3)), is_in_name);
}

}  // namespace

struct Source::Bytes {
  struct Close {
    void operator()(std::FILE* stream) const {
      if (stream != stdin) std::fclose(stream);
    }
  };

  std::unique_ptr<std::FILE, Close> stream;
  /// Known from the start for a file on disk, and not for a pipe.
  std::optional<std::size_t> file_size;
  std::string head;
  std::size_t position = 0;
  Buffer<char> buffer;
  std::optional<std::string_view> all;
  std::optional<std::string> recoded;
  std::optional<std::string_view> text;
};

Source::Source(const std::filesystem::path& file) : path_(file), bytes_(std::make_shared<Bytes>()) {
  bytes_->stream.reset(file == "-" ? stdin : open_to_read(file));
  if (!bytes_->stream && is_remote(text_of_path(file)))
    fail(Code::unreadable_file, "is not opened, as only local files are; download it first");
  if (!bytes_->stream) fail_to_read(errno);
  if (std::feof(bytes_->stream.get()) != 0)
    fail(Code::bad_usage, "was read already; only one file can be -");
  bytes_->head.resize(source_head_size);
  bytes_->head.resize(read(bytes_->head));
  if (bytes_->head.size() < source_head_size) {
    bytes_->file_size = bytes_->head.size();
  } else if (bytes_->stream.get() != stdin) {
    std::error_code error;
    const std::uintmax_t size = std::filesystem::file_size(file, error);
    if (!error && !std::in_range<std::size_t>(size)) check_file_size(*this, size);
    if (!error && size >= bytes_->head.size()) bytes_->file_size = size;
  }
}

Source::Source(std::filesystem::path name, std::string_view bytes)
    : path_(std::move(name)), bytes_(std::make_shared<Bytes>()) {
  bytes_->head = bytes.substr(0, source_head_size);
  bytes_->buffer = Buffer<char>(bytes.size());
  std::ranges::copy(bytes, bytes_->buffer.data());
  bytes_->all.emplace(bytes_->buffer.data(), bytes.size());
}

Source Source::held(std::filesystem::path name) {
  Source source(std::move(name), "held");
  source.is_held_ = true;
  return source;
}

Source Source::with_geo(const GeoOptions& options) const {
  Source placed = *this;
  placed.geo_ = options;
  return placed;
}

bool Source::is_on_disk() const {
  std::error_code ignored;
  return bytes_->stream && path_ != "-" && std::filesystem::is_regular_file(path_, ignored);
}

Source Source::with_layout(const Layout& layout) const {
  Source laid_out = *this;
  laid_out.layout_ = layout;
  return laid_out;
}

std::string_view Source::head() const { return bytes_->head; }

std::size_t Source::size() const { return bytes_->file_size ? *bytes_->file_size : bytes().size(); }

std::string Source::name() const {
  return path_ == "-" ? "standard input" : printable(text_of_path(path_));
}

Diagnostic Source::where() const {
  return diagnose(Diagnostic::Fact{"file", text_of_path(path_)}, name(), ": ");
}

Diagnostic Source::where(std::size_t line) const {
  return diagnose(Diagnostic::Fact{"file", text_of_path(path_)}, name(), ':',
                  fact("line", line + skipped_lines()), ": ");
}

std::string_view Source::hint_at(std::size_t line) const {
  // A fence misleads the guess of the format, so the fault may show on any line below it.
  bool has_fence = false;
  std::string_view faulty;
  for (Lines lines(bytes_->text.value_or("")); lines.number() < line + skipped_lines();) {
    const std::optional<std::string_view> next = lines.next();
    faulty = next.value_or("");
    if (!next) break;
    has_fence = has_fence || (lines.number() > skipped_lines() && is_code_fence(faulty));
  }
  if (faulty.find("\x1b[") != std::string_view::npos)
    return "; the line holds a terminal's colour codes, so save the file without them";
  return has_fence ? "; the file holds a Markdown code fence, so remove its lines of ```" : "";
}

void Source::fail_to_read(int error) const {
  fail(Code::unreadable_file, "cannot be read: ", std::generic_category().message(error));
}

std::size_t Source::read(std::span<char> target) const {
  const std::size_t count = std::fread(target.data(), 1, target.size(), bytes_->stream.get());
  if (std::ferror(bytes_->stream.get()) != 0) fail_to_read(errno);
  bytes_->position += count;
  return count;
}

void Source::copy(std::size_t offset, std::span<char> target) const {
  if (offset > size() || target.size() > size() - offset) fail("is cut short");
  if (bytes_->all || offset + target.size() <= bytes_->head.size()) {
    bytes_->all.value_or(bytes_->head).copy(target.data(), target.size(), offset);
    return;
  }
  if (offset != bytes_->position && !seek_to(bytes_->stream.get(), offset)) fail_to_read(errno);
  bytes_->position = offset;
  if (read(target) != target.size())
    fail(Code::unreadable_file, "became shorter while it was read");
}

void Source::read_pipe() const {
  std::string_view held = bytes_->head;
  // Standard input is often a file. Its size is only a hint, as some of it may have been read.
  std::error_code unknown;
  const std::uint64_t hint = path_ == "-" ? std::filesystem::file_size("/dev/stdin", unknown) : 0;
  do {
    check_file_size(*this, held.size());
    const std::uint64_t wanted =
        !unknown && hint >= held.size() ? hint + 1 : std::uint64_t{4} * held.size();
    Buffer<char> larger(std::min<std::uint64_t>(wanted, max_file_size + 1));
    const std::size_t size = held.copy(larger.data(), held.size());
    bytes_->buffer = std::move(larger);
    held = {bytes_->buffer.data(), size + read(bytes_->buffer.span().subspan(size))};
  } while (held.size() == bytes_->buffer.size());
  bytes_->all = held;
}

std::string_view Source::bytes() const {
  if (!bytes_->all && !bytes_->file_size) read_pipe();
  if (!bytes_->all) {
    check_file_size(*this, *bytes_->file_size);
    bytes_->buffer = Buffer<char>(*bytes_->file_size);
    copy(0, bytes_->buffer.span());
    bytes_->all.emplace(bytes_->buffer.data(), bytes_->buffer.size());
  }
  return *bytes_->all;
}

std::string_view Source::text() const {
  if (!bytes_->text) {
    if (const auto kind = binary_kind(bytes_->head))
      fail(Code::wrong_format, "is ", *kind, ", which cannot be read here");
    const std::string_view raw = bytes();
    bytes_->recoded = blame([raw] { return recoded(raw); });
    std::string_view text = bytes_->recoded ? *bytes_->recoded : raw;
    if (text.starts_with(utf8_byte_order_mark)) text.remove_prefix(utf8_byte_order_mark.size());
    bytes_->text = text;
  }
  Lines lines(*bytes_->text);
  while (lines.number() < skipped_lines()) {
    if (!lines.next()) {
      fail(Code::bad_usage, about(OptionName::skip), "has ",
           counted(static_cast<std::int64_t>(lines.number()), "line"), ", so ", skipped_lines(),
           " cannot be skipped");
    }
  }
  return lines.rest();
}

}  // namespace gridroute::formats

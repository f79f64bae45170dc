#pragma once

#include <filesystem>
#include <string_view>

namespace gridroute {

/// A file that is written whole or not at all. The bytes go to a temporary file beside it, which
/// takes its place on `commit`; until then an existing file is untouched. "-" is standard output,
/// and a device or a pipe is written directly. Every call throws `InputError`, naming the file.
class OutputFile {
 public:
  explicit OutputFile(std::filesystem::path file);
  OutputFile(const OutputFile&) = delete;
  OutputFile& operator=(const OutputFile&) = delete;
  ~OutputFile();

  void write(std::string_view bytes);
  void commit();

 private:
  void open_temporary();
  [[noreturn]] void fail() const;

  std::filesystem::path name_;
  /// With links followed. Empty if the file is written directly.
  std::filesystem::path target_;
  /// Empty while the temporary file has no name.
  std::filesystem::path temporary_;
  int descriptor_ = -1;
};

/// Writes `bytes` through an `OutputFile`.
void write_file(const std::filesystem::path& file, std::string_view bytes);

}  // namespace gridroute

#pragma once

#include <cerrno>
#include <cstdint>
#include <filesystem>
#include <string_view>
#include <system_error>

#include "base/layers.hpp"
#include "gridroute/save.hpp"

namespace gridroute::formats {

/// A file that is written whole or not at all. The bytes go to a draft beside it, which takes its
/// place on `commit`; until then an existing file is untouched. "-" is standard output. A device, a
/// pipe or a descriptor such as /dev/stdout is written directly, and never replaced. Every call
/// throws `InputError`, naming the file.
class OutputFile {
 public:
  /// A draft with no name vanishes even if the process is killed. Only some systems have them.
  enum class Draft : std::uint8_t { unnamed_if_possible, named };

  explicit OutputFile(std::filesystem::path file, Draft draft = Draft::unnamed_if_possible);
  OutputFile(const OutputFile&) = delete;
  OutputFile& operator=(const OutputFile&) = delete;
  ~OutputFile();

  /// For another program to write in place of `write`. The draft must be a named one.
  const std::filesystem::path& draft() const;
  void write(std::string_view bytes);
  void commit();

 private:
  void open_draft(Draft draft);
  template <class Create>
  bool name_draft(const Create& create);
  void forget_draft();
  [[noreturn]] void fail(std::error_code cause = {errno, std::generic_category()}) const;

  std::filesystem::path name_;
  /// With links followed. Empty if the file is written directly.
  std::filesystem::path target_;
  /// Empty while the draft has no name.
  std::filesystem::path draft_;
  int descriptor_ = -1;
};

}  // namespace gridroute::formats

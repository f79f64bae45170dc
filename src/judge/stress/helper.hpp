// Runs the user's generator, reference, validator or checker.
#pragma once

#include <filesystem>
#include <string>
#include <string_view>

#include "judge/runner/runner.hpp"

namespace gridroute::judge {

/// One run of a command for a shell. Its failure is the user's mistake, and not the solution's.
class Helper {
 public:
  static constexpr double usual_seconds = 60;

  /// `role` names it in errors.
  Helper(std::string_view role, const std::string& command, std::string_view input,
         double seconds = usual_seconds);

  bool was_too_slow() const { return run_.ending.breach == Breach::time; }
  /// Fails if it passed a limit, or if the shell could not start it.
  int status() const;
  /// Fails unless it has exited with 0.
  const std::string& output() const;
  /// The last line of its standard error after `lead`, or nothing at all.
  std::string remark_after(std::string_view lead) const;

  /// Throws `InputError`, which says how it ended.
  [[noreturn]] void fail() const;

 private:
  std::string_view role_;
  Limits limits_;
  Run run_;
};

/// A folder of its own for the files that a checker is given. It goes with the object.
class ScratchFolder {
 public:
  ScratchFolder();
  ScratchFolder(const ScratchFolder&) = delete;
  ScratchFolder& operator=(const ScratchFolder&) = delete;
  ~ScratchFolder();

  /// Gives the file's path as a word for a shell.
  std::string save(std::string_view name, std::string_view bytes) const;

 private:
  std::filesystem::path path_;
};

}  // namespace gridroute::judge

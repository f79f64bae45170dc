// The options that say what a solution is tested against.
#pragma once

#include <optional>
#include <string>

#include "judge/stress/task.hpp"
#include "shell/command.hpp"

namespace gridroute::cli {

/// From `least` up to a day.
double parse_seconds(std::string_view text, double least);

class TaskOptions {
 public:
  void declare_problem(Options& options);
  void declare_sizes(Options& options);
  void declare_helpers(Options& options);

  /// Throws `InputError` if the options do not go together.
  judge::Task task() const;

 private:
  const judge::Problem* problem() const;
  void check_helpers() const;

  std::optional<std::string> problem_;
  std::optional<std::string> size_;
  std::optional<std::string> least_size_;
  judge::Helpers helpers_;
};

}  // namespace gridroute::cli

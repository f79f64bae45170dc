// One run of `judge stress`, from its first case to its report.
#pragma once

#include <cstdint>
#include <optional>
#include <set>
#include <string>
#include <vector>

#include "judge/stress/trial.hpp"
#include "shell/command.hpp"

namespace gridroute::cli {

struct StressSettings {
  std::vector<std::string> command;
  int cases = 400;
  std::uint64_t seed = 1;
  judge::Limits limits;
  double shrink_seconds = 5;
  /// The file for the failing input.
  std::optional<std::string> save;
};

class StressRun {
 public:
  StressRun(judge::Task task, StressSettings settings);

  Exit run();

 private:
  /// Nothing if an interrupt came.
  std::optional<judge::Trial> try_case(const judge::Recipe& recipe, std::string_view which);
  std::optional<std::string> answer_to(std::string_view input, const judge::Recipe& recipe);
  judge::Solution solution() const;

  judge::Trial shrunk(judge::Trial failure) const;
  void save(const judge::Trial& failure) const;
  void report_failure(judge::Trial failure, const judge::Recipe& recipe) const;
  void report_success(const judge::Usage& most) const;

  judge::Task task_;
  StressSettings settings_;
  /// The size at which the reference ran out of time, and the cases since, which it was spared.
  std::optional<int> size_past_reference_;
  int unchecked_cases_ = 0;
  /// Up to two hashes, which is enough to tell whether the inputs differ.
  std::set<std::size_t> inputs_seen_;
};

}  // namespace gridroute::cli

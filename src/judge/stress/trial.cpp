#include "judge/stress/trial.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <set>
#include <utility>

namespace gridroute::judge {
namespace {

/// A request for far too much memory is refused before any is used, and runtimes say so.
bool complains_of_memory(std::string_view errors) {
  constexpr std::array<std::string_view, 4> complaints{"std::bad_alloc", "MemoryError",
                                                       "memory allocation of", "out of memory"};
  return std::ranges::any_of(complaints, [&](std::string_view complaint) {
    return errors.find(complaint) != std::string_view::npos;
  });
}

/// All but a wrong answer.
Verdict verdict_on_conduct(const Run& run) {
  switch (run.ending.breach) {
    case Breach::time:
    case Breach::idleness: return Verdict::time_out;
    case Breach::memory: return Verdict::out_of_memory;
    case Breach::output: return Verdict::output_flood;
    case Breach::none: break;
  }
  if (run.ending.status != 0) {
    return complains_of_memory(run.errors) ? Verdict::out_of_memory : Verdict::crash;
  }
  return run.ending.left_children ? Verdict::left_children : Verdict::passed;
}

/// The name of the exception with which a Python program ends, or what stands in its place.
/// Anything with a number in it may change with the input, and so does not count.
std::string_view last_complaint(const Run& run) {
  const std::string_view line = run.last_error();
  const std::string_view name = line.substr(0, line.find(':'));
  return std::ranges::any_of(name, is_digit) ? "" : name;
}

bool fails_alike(const Trial& one, const Trial& other) {
  if (one.verdict != other.verdict || one.run.ending.status != other.run.ending.status)
    return false;
  return one.verdict != Verdict::crash || last_complaint(one.run) == last_complaint(other.run);
}

/// Nothing unless the input is valid and fails as `failure` does. A helper may not cope with it.
std::optional<Trial> try_offered(const Task& task, const Solution& solution,
                                 const std::string& input, const Trial& failure) try {
  if (trimmed(input).empty() || !task.is_valid(input)) return std::nullopt;
  // The reference was too slow for the first input if that has no answer, and a crash needs none.
  Trial trial =
      try_input(task, solution, input, failure.expected ? task.answer_to(input) : std::nullopt);
  return fails_alike(trial, failure) ? std::optional(std::move(trial)) : std::nullopt;
} catch (const InputError&) {
  return std::nullopt;
}

/// Nothing if the generator makes no valid input of that size.
std::optional<std::string> input_for(const Task& task, const Recipe& recipe) try {
  return task.generate(recipe);
} catch (const InputError&) {
  return std::nullopt;
}

}  // namespace

Trial try_input(const Task& task, const Solution& solution, std::string input,
                std::optional<std::string> expected) {
  Run run = solution(input);
  const Verdict verdict = verdict_on_conduct(run);
  Trial trial{std::move(input), std::move(expected), std::move(run), verdict};
  if (verdict != Verdict::passed || !trial.expected) return trial;
  if (auto objection = task.objection_to(trial.run.output, trial.input, *trial.expected)) {
    trial.verdict = Verdict::wrong_answer;
    trial.objection = std::move(*objection);
  }
  return trial;
}

Trial shrink(const Task& task, const Solution& solution, Trial failure,
             const std::function<bool()>& stop) {
  const std::hash<std::string> hash;
  std::set<std::size_t> offered{hash(failure.input)};
  bool shrunk = true;
  const Offer offer = [&](const std::string& input) {
    if (stop()) return Reply::stop;
    if (!offered.insert(hash(input)).second) return Reply::refused;
    std::optional<Trial> trial = try_offered(task, solution, input, failure);
    // A run that an interrupt cut short would pass for a crash.
    if (stop()) return Reply::stop;
    if (!trial) return Reply::refused;
    failure = std::move(*trial);
    shrunk = true;
    return Reply::kept;
  };
  while (std::exchange(shrunk, false)) task.offer_smaller(std::string(failure.input), offer);
  return failure;
}

std::vector<Timing> timings_below(const Task& task, const Solution& solution, Recipe too_slow) {
  // Each size is about 1.4 times the last, which doubles a quadratic time.
  constexpr int half_doublings = 8;
  const int last = too_slow.size;
  std::set<int> sizes{task.least_size()};
  for (int i = 1; i <= half_doublings; ++i)
    sizes.insert(std::max(static_cast<int>(last * std::exp2(-i / 2.0)), task.least_size()));
  sizes.erase(last);
  std::vector<Timing> timings;
  for (const int size : sizes) {
    too_slow.size = size;
    const std::optional<std::string> input = input_for(task, too_slow);
    const Run run = input ? solution(*input) : Run{};
    if (Interrupts::came()) break;
    const Verdict verdict = verdict_on_conduct(run);
    if (verdict == Verdict::time_out) {
      timings.push_back({size, std::nullopt});
      return timings;
    }
    if (input && verdict == Verdict::passed) timings.push_back({size, run.ending.usage.seconds});
  }
  timings.push_back({last, std::nullopt});
  return timings;
}

std::optional<double> growth_of(const std::vector<Timing>& timings) {
  constexpr double shortest_to_tell = 0.02;
  // The time of the least size is that of starting.
  const double start = timings.front().seconds.value_or(0);
  std::vector<std::pair<double, double>> telling;
  for (const auto& [size, seconds] : timings) {
    const double work = seconds.value_or(0) - start;
    if (work >= std::max(shortest_to_tell, start / 2)) telling.emplace_back(size, work);
  }
  if (telling.size() < 2) return std::nullopt;
  const auto [from_size, from_work] =
      telling[telling.size() - std::min<std::size_t>(telling.size(), 3)];
  const auto [to_size, to_work] = telling.back();
  return std::log(to_work / from_work) / std::log(to_size / from_size);
}

}  // namespace gridroute::judge

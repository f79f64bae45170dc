#include "judge/runner/stress.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <set>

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

}  // namespace

bool same_answer(std::string_view output, std::string_view expected) {
  Lines given(trimmed_end(output));
  Lines wanted(trimmed_end(expected));
  while (const auto line = wanted.next()) {
    if (trimmed_end(given.next().value_or("")) != *line) return false;
  }
  return given.rest().empty();
}

Verdict verdict_on(const Run& run, std::string_view expected) {
  switch (run.ending.breach) {
    case Breach::time:
    case Breach::clock: return Verdict::time_out;
    case Breach::memory: return Verdict::out_of_memory;
    case Breach::output: return Verdict::output_flood;
    case Breach::none: break;
  }
  if (run.ending.status != 0) {
    return complains_of_memory(run.errors) ? Verdict::out_of_memory : Verdict::crash;
  }
  if (run.ending.left_children) return Verdict::left_children;
  return same_answer(run.output, expected) ? Verdict::passed : Verdict::wrong_answer;
}

Recipe stress_case(const Problem& problem, int index, int count, std::uint64_t seed) {
  constexpr double small_share = 0.9;
  const auto families = static_cast<int>(problem.families.size());
  const Sizes& sizes = problem.sizes;
  const int growing = count - std::min(families, count / 2);
  const double progress = std::min(1.0 * index / growing, 1.0);
  const double size = progress < small_share
                          ? std::lerp(Sizes::least, sizes.small, progress / small_share)
                          : sizes.small * std::pow(1.0 * sizes.allowed / sizes.small,
                                                   (progress - small_share) / (1 - small_share));
  return {.family = &problem.families[index % families],
          .size = static_cast<int>(std::lround(size)),
          .seed = seed * count + index};
}

Trial try_input(const Problem& problem, const Solution& solution, std::string input) {
  std::string expected = problem.solve(Source("the input", input));
  Run run = solution(input);
  const Verdict verdict = verdict_on(run, expected);
  return {std::move(input), std::move(expected), std::move(run), verdict};
}

Trial shrink(const Problem& problem, const Solution& solution, Trial failure,
             const std::function<bool()>& stop) {
  const std::hash<std::string> hash;
  std::set<std::size_t> offered{hash(failure.input)};
  bool shrunk = true;
  const Offer offer = [&](const std::string& input) {
    if (stop()) return Reply::stop;
    if (!offered.insert(hash(input)).second) return Reply::refused;
    if (!validate(problem, Source("the input", input)).empty()) return Reply::refused;
    Trial trial = try_input(problem, solution, input);
    // A run that an interrupt cut short would pass for a crash.
    if (stop()) return Reply::stop;
    if (trial.verdict != failure.verdict) return Reply::refused;
    failure = std::move(trial);
    shrunk = true;
    return Reply::kept;
  };
  while (std::exchange(shrunk, false)) problem.shrink(Source("the input", failure.input), offer);
  return failure;
}

}  // namespace gridroute::judge

#include "judge/stress/task.hpp"

#include <algorithm>
#include <cmath>

#include "formats/text/text.hpp"
#include "judge/stress/helper.hpp"
#include "judge/stress/text_shrinker.hpp"

namespace gridroute::judge {
namespace {

/// Whether there was any.
bool fill_in(std::string& command, std::string_view blank, const std::string& value) {
  const std::size_t first = command.find(blank);
  for (std::size_t at = first; at != std::string::npos; at = command.find(blank, at))
    command.replace(at, blank.size(), value);
  return first != std::string::npos;
}

/// A validator of testlib accepts with 0, and one for Kattis with 42.
bool has_accepted(const Helper& helper) { return helper.status() == 0 || helper.status() == 42; }

}  // namespace

Task::Task(const Problem* problem, Helpers helpers, SizeRange range)
    : problem_(problem),
      helpers_(std::move(helpers)),
      least_size_(range.least.value_or(helpers_.generator ? 1 : Sizes::least)) {
  const Sizes& sizes = problem != nullptr ? problem->sizes : own_sizes;
  largest_size_ =
      has_sizes() ? range.largest.value_or(std::max(sizes.allowed, least_size_)) : least_size_;
  small_size_ = std::clamp(sizes.small, least_size_, largest_size_);
}

bool Task::has_sizes() const {
  return !helpers_.generator || helpers_.generator->find("{size}") != std::string::npos;
}

Recipe Task::recipe_of(int index, int count, std::uint64_t seed) const {
  constexpr double small_share = 0.9;
  const int families = helpers_.generator ? 1 : static_cast<int>(problem_->families.size());
  const int growing = count - std::min(families, count / 2);
  const double progress = std::min(1.0 * index / growing, 1.0);
  const double size = progress < small_share
                          ? std::lerp(least_size(), small_size_, progress / small_share)
                          : small_size_ * std::pow(1.0 * largest_size_ / small_size_,
                                                   (progress - small_share) / (1 - small_share));
  return {.family = helpers_.generator ? nullptr : &problem_->families[index % families],
          .size = static_cast<int>(std::lround(size)),
          .seed = seed * count + index};
}

std::optional<std::string> Task::generator_command(const Recipe& recipe) const {
  if (!helpers_.generator) return std::nullopt;
  std::string command = *helpers_.generator;
  fill_in(command, "{size}", concat(recipe.size));
  return fill_in(command, "{seed}", concat(recipe.seed)) ? command
                                                         : concat(command, ' ', recipe.seed);
}

std::string Task::generate(const Recipe& recipe) const {
  const std::optional<std::string> command = generator_command(recipe);
  if (!command) return recipe.generate();
  std::string input = Helper("generator", *command, "").output();
  if (input.empty()) reject("the generator printed nothing");
  if (problem_ != nullptr) {
    for (const auto& [line, cause] : validate(*problem_, Source("the input", input)))
      reject("line ", line, " of what the generator printed is invalid: ", cause);
  } else if (helpers_.validator) {
    const Helper validator("validator", *helpers_.validator, input);
    if (!has_accepted(validator))
      reject("the validator refuses what the generator printed", validator.remark_after(": "));
  }
  return input;
}

std::optional<std::string> Task::answer_to(std::string_view input) const {
  if (!helpers_.reference) return problem_->solve(Source("the input", input));
  const Helper reference("reference", *helpers_.reference, input, helpers_.reference_seconds);
  if (reference.was_too_slow()) return std::nullopt;
  return reference.output();
}

std::optional<std::string> Task::objection_to(std::string_view output, std::string_view input,
                                              std::string_view expected) const {
  if (!helpers_.checker) {
    if (!first_difference(output, expected)) return std::nullopt;
    return "";
  }
  const ScratchFolder folder;
  const Helper checker("checker",
                       concat(*helpers_.checker, ' ', folder.save("input", input), ' ',
                              folder.save("output", output), ' ', folder.save("answer", expected)),
                       "");
  if (checker.status() == 0) return std::nullopt;
  // testlib's other statuses say that the checker or the reference is at fault.
  if (checker.status() != 1 && checker.status() != 2) checker.fail();
  return checker.remark_after("");
}

bool Task::is_valid(std::string_view input) const {
  if (!helpers_.validator) return validate(*problem_, Source("the input", input)).empty();
  return has_accepted(Helper("validator", *helpers_.validator, input));
}

void Task::offer_smaller(const std::string& input, const Offer& offer) const {
  if (problem_ != nullptr) {
    problem_->shrink(Source("the input", input), offer);
  } else {
    shrink_text(input, offer);
  }
}

std::optional<Difference> first_difference(std::string_view output, std::string_view expected) {
  Lines given(trimmed_end(output));
  Lines wanted(trimmed_end(expected));
  for (std::size_t line = 0; !given.rest().empty() || !wanted.rest().empty(); ++line) {
    const std::string_view one = trimmed_end(given.next().value_or(""));
    const std::string_view other = trimmed_end(wanted.next().value_or(""));
    if (one == other) continue;
    return Difference{
        line, static_cast<std::size_t>(std::ranges::mismatch(one, other).in1 - one.begin())};
  }
  return std::nullopt;
}

}  // namespace gridroute::judge

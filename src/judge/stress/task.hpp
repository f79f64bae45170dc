// What a solution is tested against: one of the kit's problems, or the user's own commands.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

#include "judge/problems/problem.hpp"

namespace gridroute::judge {

/// Commands for a shell. docs/judge.md says what each is given, and what it must do.
struct Helpers {
  std::optional<std::string> generator{};
  std::optional<std::string> reference{};
  std::optional<std::string> validator{};
  std::optional<std::string> checker{};
  double reference_seconds = 10;
};

/// Left out, each is the usual one.
struct SizeRange {
  std::optional<int> least{};
  std::optional<int> largest{};
};

/// A method throws `InputError` if a helper fails.
class Task {
 public:
  /// Those of a problem that the kit does not know.
  static constexpr Sizes own_sizes{.small = 10, .allowed = 100, .most = 1'000'000'000};

  /// Without a problem, it needs a generator and a reference. With one, only the generator counts.
  explicit Task(const Problem* problem, Helpers helpers = {}, SizeRange range = {});

  const Problem* problem() const { return problem_; }
  /// Whether an input's size can be chosen. If not, it is always the least.
  bool has_sizes() const;
  int least_size() const { return least_size_; }

  /// Case `index` out of `count`. The families take turns. Most cases are small, then they grow
  /// fast, and the last of each family has the largest size.
  Recipe recipe_of(int index, int count, std::uint64_t seed) const;
  /// With its seed and its size filled in; nothing if the problem makes its own inputs.
  std::optional<std::string> generator_command(const Recipe& recipe) const;
  /// It is an error if a generator prints an invalid input.
  std::string generate(const Recipe& recipe) const;

  /// The right output; nothing if the reference takes too long over it.
  std::optional<std::string> answer_to(std::string_view input) const;
  /// Why the output is wrong, which may be empty; nothing if it is right.
  std::optional<std::string> objection_to(std::string_view output, std::string_view input,
                                          std::string_view expected) const;

  bool can_shrink() const { return problem_ != nullptr || helpers_.validator; }
  /// These two need `can_shrink`.
  bool is_valid(std::string_view input) const;
  void offer_smaller(const std::string& input, const Offer& offer) const;

 private:
  const Problem* problem_;
  Helpers helpers_;
  int least_size_;
  int small_size_;
  int largest_size_;
};

/// Both count from 0.
struct Difference {
  std::size_t line = 0;
  std::size_t byte = 0;
};

/// As for a judge, white space at the end of a line or of the output does not count.
std::optional<Difference> first_difference(std::string_view output, std::string_view expected);

}  // namespace gridroute::judge

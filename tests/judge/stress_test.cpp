#include <cstdlib>
#include <set>

#include "judge/stress/helper.hpp"
#include "judge/stress/trial.hpp"
#include "support/fixtures.hpp"

namespace gridroute::test {
namespace {

/// A solution that is wrong whenever the right answer is at least `threshold`.
judge::Solution wrong_from(const judge::Problem& problem, int threshold) {
  return [&problem, threshold](std::string_view text) {
    const Source input("in", text);
    EXPECT_TRUE(validate(problem, input).empty()) << text;
    const std::string answer = problem.solve(input);
    const bool wrong = to_integer(split(answer, "\n").back()).value_or(-1) >= threshold;
    return judge::Run{.output = wrong ? "wrong" : answer};
  };
}

judge::Trial try_input(const judge::Problem& problem, const judge::Solution& solution,
                       const std::string& input) {
  const judge::Task task(&problem);
  return try_input(task, solution, input, task.answer_to(input));
}

judge::Trial trial_of(const judge::Problem& problem, const judge::Solution& solution,
                      std::string_view family, int size) {
  return try_input(problem, solution,
                   judge::Recipe{&find_family(problem, family), size}.generate());
}

}  // namespace

TEST(JudgeStress, ComparesAnswersAsAJudgeDoes) {
  for (const char* same : {"YES\n4\n", "YES\n4", "YES \r\n4\t\r\n\n"}) {
    EXPECT_FALSE(judge::first_difference(same, "YES\n4\n")) << same;
    EXPECT_FALSE(judge::first_difference("YES\n4\n", same)) << same;
  }
  for (const char* other : {"", "YES\n", "YES 4\n", "yes\n4\n", "YES\n44\n", "YES\n4\n4\n",
                            "YES\n\n4\n", " YES\n4\n"}) {
    EXPECT_TRUE(judge::first_difference(other, "YES\n4\n")) << other;
  }
}

TEST(JudgeStress, SaysSoIfThereIsNoFolderForTheFilesOfAChecker) {
  const std::string before = std::filesystem::temp_directory_path();
  setenv("TMPDIR", "/dev/null/none", 1);
  const std::string error = error_of([] { const judge::ScratchFolder folder; });
  setenv("TMPDIR", before.c_str(), 1);
  EXPECT_THAT(error, HasSubstr("cannot make a temporary folder: "));
}

TEST(JudgeStress, GoesFromTheSmallestCasesToTheLargestOfEachFamily) {
  for (const judge::Problem* problem : judge::all_problems()) {
    for (const int count : {1, 2, 20, 1000}) {
      std::vector<int> sizes;
      std::set<std::string_view> largest;
      for (int index = 0; index < count; ++index) {
        const judge::Recipe recipe = judge::Task(problem).recipe_of(index, count, 1);
        sizes.push_back(recipe.size);
        if (recipe.size == problem->sizes.allowed) largest.insert(recipe.family->name);
      }
      EXPECT_EQ(sizes.front(), judge::Sizes::least);
      EXPECT_TRUE(std::ranges::is_sorted(sizes));
      EXPECT_LE(sizes.back(), problem->sizes.allowed);
      EXPECT_EQ(largest.size(), std::min<std::size_t>(problem->families.size(), count / 2));
    }
  }
}

TEST(JudgeStress, ShrinksLargeInputsThroughValidOnes) {
  const std::vector<std::tuple<std::string_view, std::string_view, int, int>> failures{
      {"zones", "scatter", 300, 20}, {"zones", "columns", 100, 20},  {"climb", "cloud", 5000, 5},
      {"climb", "chain", 2000, 5},   {"climb", "ledge", 500, 5},     {"climb", "zigzag", 300, 5},
      {"laser", "dense", 100, 4},    {"laser", "serpentine", 100, 4}};
  for (const auto& [name, family, size, threshold] : failures) {
    const judge::Problem& problem = judge::find_problem(name);
    const judge::Solution solution = wrong_from(problem, threshold);
    const judge::Trial large = trial_of(problem, solution, family, size);
    ASSERT_EQ(large.verdict, judge::Verdict::wrong_answer) << family;
    const judge::Trial small = shrink(judge::Task(&problem), solution, large, [] { return false; });
    EXPECT_LT(small.input.size(), 80) << small.input;
    EXPECT_EQ(try_input(problem, solution, small.input).verdict, judge::Verdict::wrong_answer);
    EXPECT_EQ(small.expected, problem.solve(Source("in", small.input)));
  }
}

TEST(JudgeStress, ShrinksOnlyToTheSameVerdictAndStopsWhenTold) {
  const judge::Problem& problem = judge::laser_problem();
  int runs = 0;
  const judge::Solution solution = [&](std::string_view input) {
    ++runs;
    return judge::Run{.ending = {.status = input.size() >= 30 ? 1 : 0}};
  };
  const judge::Trial large = trial_of(problem, solution, "largest", 20);
  const judge::Trial small = shrink(judge::Task(&problem), solution, large, [] { return false; });
  EXPECT_EQ(small.verdict, judge::Verdict::crash);
  EXPECT_LT(small.input.size(), 40);
  runs = 0;
  shrink(judge::Task(&problem), solution, large, [&] { return runs == 3; });
  EXPECT_EQ(runs, 3);
}

TEST(JudgeStress, TimesSmallerInputsUpToTheFirstThatIsTooSlow) {
  const judge::Problem& problem = judge::laser_problem();
  // The bytes of a map are about the square of its size.
  const judge::Solution quadratic = [](std::string_view input) {
    const double seconds = 0.01 + static_cast<double>(input.size()) / 2000;
    const judge::Breach breach = seconds > 2 ? judge::Breach::time : judge::Breach::none;
    return judge::Run{.ending = {.breach = breach, .usage = {.seconds = seconds}}};
  };
  const auto timings =
      timings_below(judge::Task(&problem), quadratic, {&find_family(problem, "largest"), 100});
  std::vector<int> sizes;
  for (const auto& [size, seconds] : timings) {
    sizes.push_back(size);
    EXPECT_EQ(seconds.has_value(), size < 70);
  }
  EXPECT_EQ(sizes, (std::vector{2, 6, 8, 12, 17, 25, 35, 50, 70}));
  EXPECT_NEAR(growth_of(timings).value_or(0), 2, 0.05);
  EXPECT_FALSE(judge::growth_of({{2, 0.001}, {50, 0.004}, {70, 0.009}, {100, std::nullopt}}));
}

}  // namespace gridroute::test

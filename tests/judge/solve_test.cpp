#include "judge/problems/problem.hpp"
#include "judge/problems/tokens.hpp"
#include "support/fixtures.hpp"

namespace gridroute::test {
namespace {

std::string solved(std::string_view problem, std::string_view input) {
  return judge::find_problem(problem).solve(Source("in", input));
}

}  // namespace

TEST(Tokens, ReadNumbersOfEveryLength) {
  for (int value = 1; value < max_side; value = value * 10 + value % 7) {
    const Source source("in", concat(value, "\r\n         "));
    EXPECT_EQ(judge::Tokens(source).number("it", 0, max_side), value);
  }
  for (const char* text : {"12:4         ", "12/4         ", "1\xF9         ", "1.5         "}) {
    const Source source("in", text);
    EXPECT_THAT(error_of([&] { judge::Tokens(source).number("it", 0, max_side); }),
                HasSubstr("whole"));
  }
}

TEST(JudgeSolve, PrintsWhatTheJudgeExpects) {
  EXPECT_EQ(solved("zones", "3 3\n1\n2 2 0\n"), "YES\n4\n");
  EXPECT_EQ(solved("26009", "3 3 \r\n1\r\n2 2 1"), "NO\n");
  EXPECT_EQ(solved("climb", "3 4\n2 2\n2 2\n4 4\n"), "2\n");
  EXPECT_EQ(solved("climb", "1 3\n1 2\n"), "-1\n");
  EXPECT_EQ(solved("laser", "3 2\nC*C \n...\n"), "2\n");
  EXPECT_EQ(solved("laser", "3 1\nC*C"), "-1\n");
}

TEST(JudgeSolve, NamesTheLineAndTheCauseOfBadInput) {
  const std::vector<std::array<std::string_view, 3>> faults{
      {"zones", "", "in:1: the input ends before the number of rows"},
      {"zones", "5 5\n2\n1 2 0\n", "in:3: the input ends before a zone's row"},
      {"zones", "5 5\n1\n1 6 0\n", "in:3: a zone's column must be a whole number from 1 to 5"},
      {"zones", "5 5\n1\n1 2 99999999999999999999\n", "in:3: a zone's radius must be"},
      {"zones", "5 5\n1\n1 2 0\n1 3 0\n", "in:4: '1' comes after the last zone"},
      {"climb", "1000000000 5\n1 1\n", "in:2: the input ends before a hold's x"},
      {"laser", "3 2\nC.C\n..C\n", "in:3: a third C"},
      {"laser", "3 2\nC..\n...\n", "two Cs must mark the ends, but the map has 1"},
      {"laser", "3 2\nC.C\n.#.\n", "in:3: '#' is none of"},
      {"laser", "3 1000000000\nC.C\n", "in:2: the input ends before the map's last row"},
      {"laser", "1000000000 1000000000\nC.C\n", "in:2: this row has 3 characters"}};
  for (const auto& fault : faults) {
    EXPECT_THAT(error_of([&] { solved(fault[0], fault[1]); }), HasSubstr(fault[2]));
  }
}

}  // namespace gridroute::test

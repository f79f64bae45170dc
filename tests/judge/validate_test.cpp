#include "judge/problems/problem.hpp"
#include "support/fixtures.hpp"

namespace gridroute::test {
namespace {

using testing::IsEmpty;
using testing::StartsWith;

std::vector<std::string> violations_of(std::string_view problem, std::string_view input) {
  std::vector<std::string> lines;
  for (const auto& [line, cause] : validate(judge::find_problem(problem), Source("in", input))) {
    lines.push_back(concat(line, ": ", cause));
  }
  return lines;
}

}  // namespace

TEST(JudgeValidate, AcceptsInputsAtTheLimits) {
  EXPECT_THAT(violations_of("zones", "2 2\n1\n1 2 0\n"), IsEmpty());
  EXPECT_THAT(violations_of("zones", "3000 3000\n1\n1 3000 2998\n"), IsEmpty());
  EXPECT_THAT(violations_of("climb", "2 200000\n1000000 200000\n1000000 200000\n"), IsEmpty());
  EXPECT_THAT(violations_of("laser", "2 1\nCC\n"), IsEmpty());
}

TEST(JudgeValidate, NamesTheLineAndTheCause) {
  const std::vector<std::array<std::string_view, 3>> faults{
      {"zones", "", "1: the input ends before the size of the grid"},
      {"zones", "3001 5\n1\n2 2 0\n",
       "1: the number of rows must be a whole number from 2 to 3000"},
      {"zones", "5\n5\n1\n2 2 0\n", "1: the line must hold the number of rows and the number of"},
      {"zones", "5 5\n0\n", "2: the number of zones must be a whole number from 1 to 3000"},
      {"zones", "5 5\n1\n2 6 0\n", "3: a zone's column must be a whole number from 1 to 5"},
      {"zones", "5 5\n1\n2 2 2\n", "3: the zone covers the start"},
      {"zones", "5 5\n1\n5 4 1\n", "3: the zone covers the goal"},
      {"zones", "5 5\n1\n2 2 99999999999999999999\n", "3: a zone's radius must be a whole"},
      {"zones", "5 5\n2\n2 2 0\n", "4: the input ends before zone 2 of 2"},
      {"zones", "5 5\n1\n2 2 0\n3 3 0\n", "4: '3 3 0' comes after the last zone"},
      {"climb", "1 2\n0 0\n", "2: no hold may lie on the start"},
      {"climb", "1 2\n1 3\n", "2: a hold's y must be a whole number from 0 to 2, not '3'"},
      {"climb", "1 2\n1000001 1\n", "2: a hold's x must be a whole number from 0 to 1000000"},
      {"climb", "1 2\n01 1\n", "2: a hold's x must be written 1, not '01'"},
      {"climb", "1 2\n1 +1\n", "2: a hold's y must be written 1, not '+1'"},
      {"climb", "1 2\n1  1\n", "2: one space must separate the numbers"},
      {"climb", "1 2\n1\t1\n", "2: one space must separate the numbers"},
      {"climb", " 1 2\n1 1\n", "1: the line begins with white space"},
      {"climb", "1 2 \n1 1\n", "1: the line ends with white space"},
      {"climb", "1 2\n\n1 1\n", "2: the line is blank"},
      {"climb", "1 2\n1 1\n\n", "3: the line is blank"},
      {"climb", "1 2\n1 1", "2: the last line must end in a newline"},
      {"climb", "1 2\r\n1 1\r\n", "1: lines must end in LF"},
      {"climb",
       "\xEF\xBB\xBF"
       "1 2\n1 1\n",
       "1: the file must be ASCII"},
      {"laser", "3 2\nC.C\n.#.\n", "3: '#' in column 2 is none of . * and C"},
      {"laser", "3 2\nC.C\n..\n", "3: this row has 2 characters, but the width is 3"},
      {"laser", "3 2\nC.C\n..C\n", "3: a third C"},
      {"laser", "3 2\nC..\n...\n", "3: two Cs must mark the ends, but the map has 1"},
      {"laser", "3 2\nC.C\n", "3: the input ends before row 2 of 2"},
      {"laser", "3 1\nC*C\n", "2: no beam can join the two Cs"}};
  for (const auto& [problem, input, violation] : faults) {
    EXPECT_THAT(violations_of(problem, input), ElementsAre(StartsWith(std::string(violation))))
        << input;
  }
}

TEST(JudgeValidate, ReadsOnAfterAViolation) {
  EXPECT_THAT(violations_of("zones", "4000 5 \n3\n1 x 0\n\n1 2 1"),
              ElementsAre(StartsWith("1: the line ends"), StartsWith("1: the number of rows"),
                          StartsWith("3: a zone's column"), StartsWith("4: the line is blank"),
                          StartsWith("5: the last line"), StartsWith("5: the zone covers"),
                          StartsWith("6: the input ends")));
}

}  // namespace gridroute::test

#include <map>

#include "judge/problems/problem.hpp"
#include "support/fixtures.hpp"
#include "support/random_cases.hpp"

namespace gridroute::test {
namespace {

std::string generated(std::string_view problem, std::string_view family, int size) {
  return judge::Recipe{&find_family(judge::find_problem(problem), family), size}.generate();
}

std::string answer_to(std::string_view problem, std::string_view family, int size) {
  return judge::find_problem(problem).solve(Source("in", generated(problem, family, size)));
}

/// FNV-1a, since `std::hash` differs between platforms.
std::uint32_t fingerprint(std::string_view text) {
  std::uint32_t hash = 2166136261;
  for (const unsigned char byte : text) hash = (hash ^ byte) * 16777619;
  return hash;
}

}  // namespace

TEST(JudgeGenerate, IsValidAtEverySizeThatTheJudgeAllows) {
  Random random(1);
  for (const judge::Problem* problem : judge::all_problems()) {
    for (const judge::Family& family : problem->families) {
      std::vector sizes{problem->sizes.allowed, random.between(2, problem->sizes.allowed)};
      for (int i = 0; i < cases(300); ++i) sizes.push_back(2 + i % (i < 200 ? 20 : 99));
      std::uint64_t seed = 0;
      for (const int size : sizes) {
        const Source input("in", judge::Recipe{&family, size, ++seed}.generate());
        const auto violations = validate(*problem, input);
        ASSERT_TRUE(violations.empty()) << problem->name << ' ' << family.name << ' ' << size << ' '
                                        << seed << ": " << violations[0].cause;
      }
    }
  }
}

TEST(JudgeGenerate, GivesTheSameBytesOnEveryPlatform) {
  const std::map<std::string_view, std::uint32_t> fingerprints{
      {"zones", 1734510681}, {"climb", 3074785517}, {"laser", 4211194390}};
  for (const judge::Problem* problem : judge::all_problems()) {
    std::string all;
    for (const judge::Family& family : problem->families) {
      for (const int size : {2, 9, 100, 500}) all += judge::Recipe{&family, size, 7}.generate();
    }
    EXPECT_EQ(fingerprint(all), fingerprints.at(problem->name)) << problem->name;
  }
}

TEST(JudgeGenerate, FamiliesAreWhatTheirNamesSay) {
  for (const int size : {2, 3, 10, 41, 100, 333, 1234, 3000}) {
    EXPECT_EQ(answer_to("zones", "sealed", size), "NO\n") << size;
    EXPECT_THAT(answer_to("zones", "serpentine", size), testing::StartsWith("YES")) << size;
    EXPECT_EQ(answer_to("climb", "sealed", size), "-1\n") << size;
    EXPECT_EQ(answer_to("climb", "ledge", size), concat(size, '\n'));
    EXPECT_NE(answer_to("climb", "zigzag", size), "-1\n") << size;
  }
  EXPECT_EQ(generated("laser", "ties", 7),
            "7 7\nC..*...\n.*...*.\n...*...\n*****.*\n...*...\n.*...*.\nC..*...\n");
}

TEST(JudgeGenerate, MakesZonesOnTheLargestGrid) {
  for (const judge::Family& family : judge::zones_problem().families) {
    const std::string text = judge::Recipe{&family, max_side}.generate();
    EXPECT_THAT(text.substr(0, text.find('\n')), HasSubstr("1000000000")) << family.name;
    EXPECT_EQ(text.find('-'), std::string::npos) << family.name;
  }
}

}  // namespace gridroute::test

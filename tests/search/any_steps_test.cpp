// The searches for steps that are not plain, each on its own against the plain search.
#include "planner/facade/grid_data.hpp"
#include "planner/needs_of.hpp"
#include "search/general/any_rule.hpp"
#include "search/journeys/journey_search.hpp"
#include "search/shortest/even_search.hpp"
#include "search/shortest/tile_flood.hpp"
#include "search/weighted/cell_search.hpp"
#include "support/search_cases.hpp"

namespace gridroute::test {
namespace {

/// Tries random questions until so many are of a kind that the search `supports`.
template <class Find>
void expect_best_courses(int count, Needs supports, Find find) {
  Random random(count);
  for (int done = 0; done < cases(count);) {
    const auto [grid, rule] = random_setting(random, random_shape(random), 3, 0);
    const OwnedEnds ends = random_free_ends(random, grid, 3, 3);
    if (ends.empty() || !(needs_of(grid.data(), rule) + needs_of(ends.view())).within(supports))
      continue;
    Effort effort;
    ASSERT_TRUE(is_best(*find(grid.data(), rule, ends.view(), effort), grid, ends.view(), rule))
        << done;
    ++done;
  }
}

}  // namespace

TEST(AnySteps, TheEvenSearchAgreesWithThePlainOne) {
  EvenSearch search;
  CellLabels labels;
  expect_best_courses(3'000, EvenSearch::supports,
                      [&](auto&&... question) { return search.find(labels, question...); });
}

TEST(AnySteps, SoDoesTheTileFlood) {
  TileFlood flood;
  expect_best_courses(4'000, TileFlood::supports,
                      [&](auto&&... question) { return flood.find(question...); });
}

TEST(AnySteps, SoDoesTheCellSearch) {
  CellSearch search;
  expect_best_courses(3'001, CellSearch::supports,
                      [&](auto&&... question) { return search.find(question...); });
}

TEST(AnySteps, SoDoesTheGeneralSearch) {
  GeneralCellSearch search;
  expect_best_courses(1'000, CellSearch::supports,
                      [&](auto&&... question) { return general_course(search, question...); });
}

TEST(AnySteps, SoDoesTheJourneySearch) {
  JourneySearch search;
  expect_best_courses(1'001, CellSearch::supports,
                      [&](const IndexedGrid& grid, const Rule& rule, Ends ends, Effort& effort) {
                        return search.find(grid, rule, ends, JourneySearch::Stride::cells, effort);
                      });
}

}  // namespace gridroute::test

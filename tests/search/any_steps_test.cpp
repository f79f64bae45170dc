// The searches for steps that are not plain, each on its own against the plain search.
#include "planner/facade/grid_data.hpp"
#include "planner/needs_of.hpp"
#include "search/general/any_rule.hpp"
#include "search/journeys/journey_search.hpp"
#include "search/shortest/even_search.hpp"
#include "search/shortest/tile_flood.hpp"
#include "search/stand_ins/link_jumps.hpp"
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

TEST(AnySteps, SoDoesTheTileFloodOverLongDetours) {
  constexpr Shape shape{40, 150};
  Random random(5);
  TileFlood flood;
  for (int i = 0; i < cases(200); ++i) {
    std::vector<Zone> fences;
    for (int row = 3; row < shape.rows; row += random.between(2, 20)) {
      const double first = random.between(-100, 100);
      fences.push_back({Rect{1.0 * row, first, 1.0 * row, first + shape.cols - 2}});
    }
    std::vector<std::uint8_t> exits(shape.area(), 0xFF);
    for (int one_way = 0; one_way < 200; ++one_way)
      exits[shape.index_of(random_cell(random, shape))] = random.between(0, 0xFF);
    const Grid grid = Grid(shape).with_zones(fences).with_exits(exits);
    const OwnedEnds ends = random_free_ends(random, grid, 1, 1);
    if (ends.empty()) continue;
    Effort effort;
    ASSERT_TRUE(is_best(*flood.find(grid.data(), {}, ends.view(), effort), grid, ends.view(), {}))
        << i;
  }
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

TEST(AnySteps, SoDoJumpsAmongLinks) {
  Random random(17);
  std::array searches{JumpSearch(), JumpSearch(/*scans_per_cell=*/0)};
  const FindCourse find_leg = [](const IndexedGrid& grid, const Rule& rule, Ends ends) {
    Effort effort;
    if (ends.shared_cell()) return Course(Path{ends.starts[0]});
    return *CellSearch().find(grid, rule, ends, effort);
  };
  for (int i = 0; i < cases(5'000); ++i) {
    const Grid bare = random_grid(random);
    std::vector<Link> links(random.between(1, 12));
    for (Link& link : links) {
      link = {random_cell(random, bare.shape()), random_cell(random, bare.shape()),
              random.between(0, 30) / 7.0, random.between(0, 1) == 0};
    }
    std::erase_if(links, [](const Link& link) { return link.from == link.to; });
    const Grid grid = bare.with_links(links);
    const Rule rule = random_cost_rule(random);
    const OwnedEnds ends = random_free_ends(random, grid, 1, 1);
    if (ends.empty() || links.empty()) continue;
    Effort effort;
    const std::optional course =
        course_by_link_jumps(searches.at(i % 2), grid.data(), rule, ends.view(), find_leg, effort);
    ASSERT_TRUE(is_best(*course, grid, ends.view(), rule)) << i;
  }
}

}  // namespace gridroute::test

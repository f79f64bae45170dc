// Each search for lines alone: against the plain visibility graph on small maps, and against each
// other on larger ones.
#include <algorithm>
#include <array>
#include <cmath>
#include <ranges>

#include "planner/facade/grid_data.hpp"
#include "reference/plain_lines.hpp"
#include "search/any_angle/hub_search.hpp"
#include "search/any_angle/line_course.hpp"
#include "search/any_angle/taut_search.hpp"
#include "search/any_angle/visibility_search.hpp"
#include "support/fixtures.hpp"
#include "support/random_cases.hpp"

namespace gridroute::test {
namespace {

double length_of(const PointPath& line) { return line.empty() ? -1 : LineMetric{}(line); }

/// The three searches, with their scratch memory.
struct LineSearches {
  double without_index(const Grid& grid, Cell start, Cell goal, Work between_pauses) {
    taut.begin(grid.data().free(), {{&start, 1}, {&goal, 1}}, {}, HUGE_VAL);
    for (;;) {
      Effort effort(between_pauses);
      if (const std::optional<PointPath> line = taut.resume(effort)) return length_of(*line);
    }
  }

  void expect_with_indexes(double length, const Grid& grid, Cell start, Cell goal) {
    const IndexedGrid& data = grid.data();
    if (is_in_plain_view(data.free(), start, goal)) return;
    const VisibilityIndex& index = *data.visibility_index();
    Effort effort;
    EXPECT_NEAR(length_of(landmarks.find(index, data.free(), start, goal, effort)), length, 1e-9);
    EXPECT_NEAR(
        length_of(hubs.find(index.graph, *data.hub_labels(), data.free(), start, goal, effort)),
        length, 1e-7);
  }

  TautSearch taut;
  VisibilitySearch landmarks;
  HubSearch hubs;
};

/// Calls `ask` with a few pairs of free cells.
template <class Ask>
void for_some_ends(Random& random, const Grid& grid, int count, Ask ask) {
  for (int i = 0; i < count && !testing::Test::HasFailure(); ++i) {
    const Cell start = random_free_cell(random, grid);
    const Cell goal = random_free_cell(random, grid);
    if (start == goal || grid.blocked(start) || grid.blocked(goal)) continue;
    ask(start, goal);
    ASSERT_FALSE(testing::Test::HasFailure())
        << question_in_words(grid, {&start, 1}, {&goal, 1}, {.moves = Moves::any});
  }
}

}  // namespace

TEST(AnyAngleSearches, AgreeWithThePlainVisibilityGraph) {
  Random random(210);
  LineSearches searches;
  for (int i = 0; i < cases(600); ++i) {
    const Grid grid = random_grid(random);
    const PlainLines plain(grid, Units::cells);
    for_some_ends(random, grid, 2, [&](Cell start, Cell goal) {
      const double best = plain.lengths({&start, 1}, {&goal, 1})[0];
      const double length = std::isinf(best) ? -1 : best;
      EXPECT_NEAR(searches.without_index(grid, start, goal, unlimited_work), length, 1e-9);
      searches.expect_with_indexes(length, grid, start, goal);
    });
  }
}

TEST(AnyAngleSearches, AgreeWithEachOtherWhereConesArePaused) {
  Random random(211);
  LineSearches searches;
  for (int i = 0; i < cases(50); ++i) {
    const Shape shape{random.between(30, 90), random.between(30, 150)};
    const Grid grid = random_grid(random, shape);
    for_some_ends(random, grid, 40, [&](Cell start, Cell goal) {
      searches.expect_with_indexes(searches.without_index(grid, start, goal, 500), grid, start,
                                   goal);
    });
  }
}

TEST(AnyAngleSearches, LookEverFartherForAShortQuestionOnAWideGrid) {
  Random random(212);
  LineSearches searches;
  for (int i = 0; i < cases(40); ++i) {
    const int half_wall = 1 << random.between(0, 11);
    const bool is_tall = random.chance(50);
    const auto turned = [&](int along, int across) {
      return is_tall ? Cell{along, across} : Cell{across, along};
    };
    const Cell size = turned(6'000, 9);
    const Cell first = turned(3'000 - half_wall, 4);
    const Cell last = turned(3'000 + half_wall, 4);
    const Grid grid =
        Grid(Shape{size.row, size.col})
            .with_zones({{Rect{1.0 * first.row, 1.0 * first.col, 1.0 * last.row, 1.0 * last.col}}});
    EXPECT_NEAR(searches.without_index(grid, turned(3'000, 2), turned(3'000, 6), unlimited_work),
                1 + 2 * std::hypot(half_wall + 0.5, 1.5), 1e-9);
  }
}

TEST(TautSearch, WorksLittleForEachCornerAmongSpecks) {
  Random random(223);
  // On the strip thousands of lines are nearly as short. On the square a wall forces a long detour.
  for (const Shape shape : {Shape{30, 10'000}, Shape{700, 700}}) {
    BitGrid free(shape);
    Window::whole(shape).for_each_cell([&](Cell cell) {
      const bool is_wall = cell.col == 350 && cell.row < shape.rows - 30;
      free.assign(cell, !is_wall && random.between(0, 299) != 0);
    });
    const std::array<Cell, 2> ends{{{15, 0}, {15, shape.cols - 1}}};
    for (const Cell end : ends) free.set(end);
    TautSearch search;
    search.begin(free, {{&ends.front(), 1}, {&ends.back(), 1}}, {}, HUGE_VAL);
    Effort effort(Work{8'000} * WallCorners::of(free, 1 << 24)->size());
    EXPECT_TRUE(search.resume(effort)) << shape;
  }
}

TEST(Scan, SeesExactlyTheCornersThatALineCanTouchAndPass) {
  Random random(213);
  ScanSpace space;
  Effort effort;
  for (int i = 0; i < cases(1'000); ++i) {
    const Grid grid = random_grid(random);
    const Cell cell = random_free_cell(random, grid);
    if (grid.blocked(cell)) continue;
    const BitGrid& free = grid.data().free();
    const PlainLines plain(grid, Units::cells);
    const WallCorners corners = *WallCorners::of(free, 1 << 20);
    std::vector<WallCorner> expected;
    for (WallCorner corner = 0; corner < corners.size(); ++corner) {
      const Offset move = corners[corner] - centre_of(cell);
      const Offset wall = wall_at(free, corners[corner]);
      const auto hides_it = [&](WallCorner other) {
        return goes_straight(corners[other] - centre_of(cell), corners[corner] - corners[other]);
      };
      if (sign_of(move.rows) * sign_of(move.cols) != wall.rows * wall.cols &&
          plain.sees(centre(cell), place_of(corners[corner])) &&
          std::ranges::none_of(std::views::iota(0U, corners.size()), hides_it))
        expected.push_back(corner);
    }
    space.look_at(free);
    std::vector<WallCorner> seen;
    for (const GridPoint point : corners_around(space, cell, effort))
      seen.push_back(corners.at(point));
    std::ranges::sort(seen);
    ASSERT_EQ(seen, expected) << cell << '\n' << drawing_of(grid);
  }
}

TEST(VisibilityIndex, GivesUpWhereItWouldNotFit) {
  const Grid grid = grid_of({".....", ".#.#.", ".....", ".#.#.", "....."});
  const BitGrid& free = grid.data().free();
  EXPECT_FALSE(WallCorners::of(free, 100));
  const VisibilityGraph& graph = grid.data().visibility_index()->graph;
  EXPECT_TRUE(VisibilityGraph::build(free, *WallCorners::of(free, 1000), graph.link_count()));
  EXPECT_FALSE(VisibilityGraph::build(free, *WallCorners::of(free, 1000), graph.link_count() - 1));
  EXPECT_TRUE(HubLabels::build(graph, 100'000));
  EXPECT_FALSE(HubLabels::build(graph, grid.data().hub_labels()->bytes() - 1));
}

}  // namespace gridroute::test

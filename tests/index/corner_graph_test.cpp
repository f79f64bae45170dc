#include "index/corners/corner_graph.hpp"

#include <set>
#include <tuple>

#include "index/corners/corner_index.hpp"
#include "index/hierarchy/elimination.hpp"
#include "planner/facade/grid_data.hpp"
#include "support/fixtures.hpp"
#include "support/mirror.hpp"

namespace gridroute::test {
namespace {

/// With the way of the group in which each stands.
std::multiset<std::tuple<Cell, Cell, int, int>> links_of(const CornerGraph& graph) {
  std::multiset<std::tuple<Cell, Cell, int, int>> links;
  for (Corner corner = 0; corner < graph.size(); ++corner) {
    for (const int way : {-1, 1}) {
      for (const CornerLink link : graph.onward(corner, way))
        links.emplace(graph[corner], graph[link.to], way, link.length);
    }
  }
  return links;
}

bool no_link_beats_the_landmarks(const CornerIndex& index) {
  for (Corner corner = 0; corner < index.graph.size(); ++corner) {
    for (const CornerLink link : index.graph.onward(corner, 0)) {
      LandmarkDistances reached = index.landmarks[link.to];
      reached.shorten(index.landmarks[corner], link.length);
      if (reached.distances != index.landmarks[link.to].distances) return false;
    }
  }
  return true;
}

}  // namespace

TEST(CornerGraph, AfterEditsItIsThatOfAFreshGrid) {
  Random random(37);
  int patched = 0;
  for (int i = 0; i < cases(100); ++i) {
    const Shape shape{random.between(20, 60), random.between(20, 140)};
    const Moves moves = i % 2 == 0 ? Moves::four : Moves::eight;
    LiveGrid live = Grid(Layers{shape, random_walls(random, shape)}).live();
    Mirror mirror(live.snapshot());
    for (int edit = 0; edit < 12; ++edit) {
      mirror.edit_walls(random, live, random_cell(random, shape));
      const Grid edited = live.snapshot();
      const Grid fresh = mirror.fresh();
      const CornerIndex& index = *edited.data().corner_index(moves);
      const CornerGraph& wanted = fresh.data().corner_index(moves)->graph;
      ASSERT_TRUE(links_of(index.graph) == links_of(wanted)) << i << ' ' << edit;
      ASSERT_TRUE(no_link_beats_the_landmarks(index)) << i << ' ' << edit;
      patched += index.graph.size() > wanted.size() ? 1 : 0;
    }
  }
  EXPECT_GT(patched, 4 * cases(100));
}

TEST(CornerGraph, FollowingManyEditsLooksAtTheDeadline) {
  BitGrid free = BitGrid::filled({640, 640});
  CornerFinder finder(free, Moves::eight);
  std::vector<Cell> walls;
  for (int line = 5; line < 640; line += 9) free.clear(walls.emplace_back(Cell{line, line}));
  EXPECT_THROW(with_deadline({.timeout = 0}, [&] { return finder.update(free, walls); }), Stopped);
}

TEST(CornerGraph, GivesUpOnAGridThatIsTooLongOrTooLarge) {
  const auto is_built = [](Shape shape) {
    return CornerGraph::build(BitGrid(shape), Moves::eight, max_side, max_side).has_value();
  };
  EXPECT_TRUE(is_built({1, 65'536}));
  EXPECT_FALSE(is_built({1, 65'537}));
  EXPECT_FALSE(is_built({20'001, 20'000}));
}

TEST(CornerGraph, ALiveGridHasItBeforeItsFirstEditInWhicheverOrderItIsPrepared) {
  const Rule rule{.moves = Moves::eight};
  const auto has_it = [](const Grid& grid) {
    return std::ranges::count(grid.indexes(), "corners for 8 moves", &IndexInfo::name) == 1;
  };
  const Grid first = Grid(Shape{90, 90}).with_zones({{Square{40, 40, 9}}});
  const Grid second = first.without_indexes();
  first.prepare(rule);
  EXPECT_FALSE(has_it(first));
  EXPECT_TRUE(has_it(first.live().snapshot()));
  const LiveGrid live = second.live();
  EXPECT_FALSE(has_it(live.snapshot()));
  live.prepare(rule);
  EXPECT_TRUE(has_it(live.snapshot()));
}

TEST(CornerGraph, LeavesOutTheStepsOfASlantingWall) {
  const Grid grid = grid_of({"..............",  //
                             "..........###.",  //
                             ".......######.",  //
                             "....#########.",  //
                             ".############.",  //
                             ".............."});
  EXPECT_THAT(grid.data().corner_index(Moves::eight)->graph.finder().cells(),
              ElementsAre(Cell{0, 9}, Cell{0, 13}, Cell{3, 0}, Cell{5, 0}, Cell{5, 13}));
}

TEST(CornerGraph, GivesUpPastItsLimits) {
  const Grid grid = Grid(Shape{9, 9}).with_zones({{Square{4, 4, 1}}});
  const BitGrid& free = grid.data().free();
  EXPECT_TRUE(CornerGraph::build(free, Moves::eight, 4, 4));
  EXPECT_FALSE(CornerGraph::build(free, Moves::eight, 3, 4));
  EXPECT_FALSE(CornerGraph::build(free, Moves::eight, 4, 3));
  EXPECT_FALSE(eliminate(grid.data().corner_index(Moves::eight)->graph, 10));
}

}  // namespace gridroute::test

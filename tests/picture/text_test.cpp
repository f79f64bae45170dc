#include "gridroute/picture.hpp"
#include "support/fixtures.hpp"

namespace gridroute::test {
namespace {

Route route_through(std::vector<Cell> waypoints) {
  return {.status = Status::found, .cost = 1, .length = 1, .waypoints = std::move(waypoints)};
}

std::string text_of(const Grid& grid, const Route& route, int width = 100) {
  return draw_text(GridScene{grid, {route}}, {.width = width});
}

}  // namespace

TEST(GridText, ShowsWallsZonesAndTheRoute) {
  const Grid grid = grid_of({"...", "#.."}).with_zones({{Diamond{1, 1, 0}}});
  EXPECT_EQ(text_of(grid, grid.path({0, 0}, {1, 2})), "S─┐\n#xG\n");
}

TEST(GridText, DrawsEachBendAsACornerOrAMirror) {
  const GridScene scene{
      .grid = Grid(Shape{4, 4}),
      .routes = {route_through({{3, 1}, {0, 1}, {0, 3}, {2, 3}, {2, 0}, {0, 0}})}};
  EXPECT_EQ(draw_text(scene), "G┌─┐\n││.│\n└┼─┘\n.S..\n");
  EXPECT_EQ(draw_text(scene, {.bends = BendStyle::mirrors}), "G/─\\\n││.│\n\\┼─/\n.S..\n");
}

TEST(GridText, DrawsDiagonals) {
  EXPECT_EQ(text_of(Grid(Shape{3, 5}), route_through({{0, 0}, {2, 2}, {0, 4}})),
            "S...G\n.╲.╱.\n..•..\n");
}

TEST(GridText, LeavesAGapForAJump) {
  const Grid linked = Grid(Shape{1, 9}).with_links({{{0, 2}, {0, 6}}});
  EXPECT_EQ(text_of(linked, linked.path({0, 0}, {0, 8})), "S─O...O─G\n");
  const Grid ring = Grid(Shape{1, 9}).with_wrap(Wrap::cols);
  EXPECT_EQ(text_of(ring, ring.path({0, 1}, {0, 7})), "─S.....G─\n");
}

TEST(GridText, ShiftsRowsOfHexagons) {
  const Grid grid = grid_of({"...", "#.."});
  const Rule rule{.moves = Moves::hex};
  EXPECT_EQ(draw_text({.grid = grid, .routes = {grid.path({0, 0}, {0, 2}, rule)}, .rule = rule}),
            "S───G\n # . .\n");
}

TEST(GridText, ShadesWhatTheStartReachesAndNamesIt) {
  const GridScene scene{
      .grid = Grid(Shape{2, 6}).with_zones({{Rect{0, 2, 1, 2}}, {Square{1, 4, 0}}}),
      .starts = {{0, 0}},
      .goals = {{0, 5}},
      .explanation = Explanation{.status = Status::no_route, .blocking_zones = {0}}};
  EXPECT_EQ(draw_text(scene, {.width = 45, .legend = true}),
            "S~X..G\n~~X.x.\nS start   G goal   ~ reachable\nX blocking zone   x zone\n");
}

TEST(GridText, ShadesPastACornerOnlyIfTheRuleSqueezesThrough) {
  GridScene scene{.grid = grid_of({".#", "#."}),
                  .starts = {{0, 0}},
                  .explanation = Explanation{Status::no_route}};
  EXPECT_EQ(draw_text(scene), "S#\n#.\n");
  scene.rule = {.moves = Moves::eight, .corners = Corners::always};
  EXPECT_EQ(draw_text(scene), "S#\n#~\n");
}

TEST(GridText, ShadesOnlyWhatTheHeadingsAllow) {
  const GridScene scene{.grid = Grid(Shape{1, 5}),
                        .starts = {{0, 2}},
                        .explanation = Explanation{Status::no_route},
                        .rule = {.leave = Heading::west}};
  EXPECT_EQ(draw_text(scene), "~~S..\n");
}

TEST(GridText, MarksTheClearanceThePinchAndTheNearestFreeCell) {
  const GridScene scene{
      .grid = grid_of({"#.....#"}).with_clearance(1),
      .explanation = Explanation{.pinch = Cell{0, 1}, .nearest_free = Cell{0, 2}}};
  EXPECT_EQ(draw_text(scene), "#!N..:#\n");
}

TEST(GridText, ShadesAField) {
  std::vector<double> costs{0, 3, 5, 8, std::numeric_limits<double>::infinity()};
  const GridScene scene{.grid = Grid(Shape{1, 5}), .field = Field{{1, 5}, costs}};
  EXPECT_EQ(draw_text(scene, {.legend = true}), "░▒▓█.\n░▒▓█ cost to reach 0 to 8\n");
}

TEST(GridText, ScalesDownWithoutLosingAWallOrTheRoute) {
  const Grid grid = Grid(Shape{600, 500}).with_cells({.blocked = {{599, 499}}});
  EXPECT_EQ(text_of(grid, route_through({{0, 0}, {0, 250}, {599, 250}}), 5),
            "S─┐..\n..│..\n..G.+\n");
}

TEST(GridText, DrawsAVastGridFromItsShapes) {
  const Grid grid = Grid(Shape{max_side, max_side}).with_zones({{Rect{0, 6e8, 1e9, 6e8}}});
  EXPECT_EQ(text_of(grid, Route{}, 4), "..x.\n..x.\n");
}

TEST(GridText, ColoursOnlyOnRequestAndResetsEachLine) {
  EXPECT_EQ(draw_text(GridScene{.grid = grid_of({"#."})}, {.colour = true}),
            "#\x1b[0;2m.\x1b[0m\n");
}

TEST(PointText, ShowsTheTripOrTheGap) {
  const Points points({0, 0, 1, 0, 3, 0, 4, 0});
  const Place first = std::size_t{0};
  const Place last = std::size_t{3};
  EXPECT_EQ(draw_text(PointScene{points, points.hops(first, last, {.reach = 2})}, {.width = 9}),
            "S 1   2 G\n");
  const PointScene apart{.points = points, .gap = points.min_reach(first, last), .starts = {first}};
  EXPECT_EQ(draw_text(apart, {.width = 9}), "S !   ! .\n");
}

TEST(PointText, KeepsATripAcrossTheDateLineTogether) {
  const Points points({0, 178, 0, 179.9, 0, -178}, Space::globe);
  const Trip trip = points.hops(std::size_t{0}, std::size_t{2}, {.reach = 250});
  EXPECT_EQ(draw_text(PointScene{points, trip}, {.width = 5}), "S 1 G\n");
}

}  // namespace gridroute::test

#include "picture/grids/terrain.hpp"

#include <cmath>
#include <random>

#include "picture/grids/scene.hpp"
#include "picture/grids/sketch.hpp"
#include "support/fixtures.hpp"
#include "support/random_cases.hpp"

namespace gridroute::test {
namespace {

picture::Terrain terrain_of(const GridScene& scene, int shrink) {
  return {scene, picture::view_of(scene), shrink};
}

using picture::Ink;

Grid random_zones(std::mt19937& random, Shape shape) {
  const auto upto = [&](int most) { return static_cast<double>(random() % (4 * most)) / 4; };
  const auto vertex = [&] { return Vertex{upto(shape.rows), upto(shape.cols)}; };
  const auto [row, col] = vertex();
  const std::array<Zone::Area, 5> areas{
      Diamond{row, col, upto(20)}, Circle{row, col, upto(20)}, Square{row, col, upto(20)},
      Rect{row, col, upto(shape.rows), col + 1}, Polygon{{vertex(), vertex(), vertex()}}};
  return Grid(Layers{.shape = shape, .frame = Frame{.yaw = 0.25}})
      .with_zones({{areas.at(random() % 5), "", random() % 3 == 0 ? Units::world : Units::cells}});
}

void for_each_cell(Shape shape, const std::function<void(Cell)>& visit) {
  for (int row = 0; row < shape.rows; ++row) {
    for (int col = 0; col < shape.cols; ++col) visit({row, col});
  }
}

/// For a grid with no unknown cells.
Ink plain_ink(const IndexedGrid& grid, Cell cell) {
  if (grid.is_free(cell)) return Ink::paper;
  if (grid.is_wall(cell)) return Ink::wall;
  return grid.free_before_clearance()[cell] ? Ink::clearance : Ink::zone;
}

}  // namespace

TEST(Terrain, ShowsTheMostImportantGroundOfEachBlock) {
  for (int seed = 0; seed < cases(200); ++seed) {
    std::mt19937 random(seed);
    const auto below = [&](int count) { return static_cast<int>(random() % count); };
    const Shape shape{1 + below(90), 1 + below(200)};
    const int shrink = 1 + below(seed % 2 == 0 ? 3 : 100);
    const Grid grid = random_zones(random, shape)
                          .with_cells({.blocked = {{below(shape.rows), below(shape.cols)}}})
                          .with_clearance(below(4));
    picture::Image expected(picture::shrunk(shape, shrink));
    for_each_cell(shape, [&](Cell cell) {
      Ink& ink = expected[picture::shrunk(cell, shrink)];
      ink = std::max(ink, plain_ink(grid.data(), cell));
    });
    const picture::Image image = terrain_of({grid}, shrink).image();
    for_each_cell(image.shape(), [&](Cell block) {
      ASSERT_EQ(image[block] >= Ink::some_wall ? Ink::wall : image[block], expected[block]) << seed;
    });
  }
}

TEST(Terrain, DarkensABlockByItsShareOfWall) {
  const picture::Image image = terrain_of({grid_of({"#.###", "..#.#"})}, 2).image();
  EXPECT_THAT(std::span(image.row(0), 3),
              ElementsAre(Ink::some_wall, Ink::some_wall + 2, Ink::wall));
}

TEST(Terrain, ShowsWidelySpreadCostsOnALogScale) {
  const std::vector<double> costs{1, 11, 100};
  const picture::Terrain terrain = terrain_of({Grid(Layers{.shape = {1, 3}, .costs = costs})}, 1);
  EXPECT_THAT(std::span(terrain.image().row(0), 3),
              ElementsAre(Ink::cost, Ink::cost + 16, Ink::cost + 31));
}

TEST(Sketch, BlocksEveryBlockThatAZoneTouches) {
  for (int seed = 0; seed < cases(500); ++seed) {
    std::mt19937 random(seed);
    const Grid grid = random_zones(random, {61, 47});
    const int shrink = 2 + seed % 9;
    const Grid sketch = picture::sketch_of(grid, shrink);
    for_each_cell(grid.shape(), [&](Cell cell) {
      ASSERT_TRUE(!grid.blocked(cell) || sketch.blocked(picture::shrunk(cell, shrink))) << seed;
    });
  }
}

// Protanopes and deuteranopes see red and green as one yellow, mixed in about these shares.
TEST(Palette, KeepsTheGroundsApartWithoutRedOrGreenVision) {
  const auto seen = [](Ink ink, double red_share) {
    const auto [red, green, blue] = picture::colour_of(ink);
    const double yellow = red_share * std::pow(red, 2.2) + (1 - red_share) * std::pow(green, 2.2);
    return std::pair(std::pow(yellow, 1 / 2.2), blue);
  };
  std::vector inks{Ink::paper, Ink::route};
  for (const auto& area : picture::area_names) inks.push_back(area.ink);
  for (const double red_share : {0.112, 0.293}) {
    for (std::size_t i = 0; i < inks.size(); ++i) {
      for (std::size_t j = 0; j < i; ++j) {
        const auto [a, b] = std::pair(seen(inks[i], red_share), seen(inks[j], red_share));
        EXPECT_GT(std::hypot(a.first - b.first, a.second - b.second), 35) << i << ' ' << j;
      }
    }
  }
}

}  // namespace gridroute::test

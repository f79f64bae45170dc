#include "gridroute/picture.hpp"

#include <png.h>

#include "picture/canvas/font.hpp"
#include "picture/drawings.hpp"
#include "support/fixtures.hpp"

namespace gridroute::test {
namespace {

using picture::Ink;
using testing::Contains;
using testing::IsSupersetOf;
using testing::Not;

/// A picture as a viewer would see it.
class Viewed {
 public:
  template <class Scene>
  explicit Viewed(const Scene& scene) {
    const std::string bytes = draw(scene, PictureFormat::png);
    header_.version = PNG_IMAGE_VERSION;
    EXPECT_TRUE(png_image_begin_read_from_memory(&header_, bytes.data(), bytes.size()));
    header_.format = PNG_FORMAT_RGB;
    pixels_.resize(std::size_t{header_.width} * header_.height);
    EXPECT_TRUE(png_image_finish_read(&header_, nullptr, pixels_.data(), 0, nullptr));
  }

  std::size_t longer_side() const { return std::max(header_.width, header_.height); }
  std::ptrdiff_t count(Ink ink) const { return std::ranges::count(pixels_, colour_of(ink)); }

 private:
  png_image header_{};
  std::vector<picture::Colour> pixels_;
};

template <class Scene>
std::vector<std::string> words_in(const Scene& scene) {
  std::vector<std::string> words;
  for (const auto& shape : picture::figure_of(scene).shapes) {
    if (const auto* lettering = std::get_if<picture::Lettering>(&shape))
      words.push_back(lettering->text);
  }
  return words;
}

GridScene scene_with_zone(std::string name) {
  return {Grid(Shape{9, 9}).with_zones({{Square{4, 4, 2}, std::move(name)}})};
}

}  // namespace

TEST(GridPicture, NamesWhatBearsOnSteps) {
  const std::vector<double> heights{-2, 0, 1, 3, 4, 7};
  const std::vector<std::uint8_t> exits{0xFF, 4, 0xFF, 0xFF, 0xFF, 0xFF};
  const Grid grid = Grid({.shape = {1, 6}, .elevation = std::span(heights)})
                        .with_links({{{0, 0}, {0, 3}, 9}})
                        .with_exits(exits)
                        .with_body({1, 2});
  const Rule rule{.via = {{0, 2}}};
  const GridScene scene{.grid = grid, .routes = {grid.path({0, 0}, {0, 4}, rule)}, .rule = rule};
  EXPECT_THAT(words_in(scene), IsSupersetOf({"link", "exits", "body", "stop", "height -2"}));
}

TEST(GridPicture, DrawsHexagonsInEveryLayout) {
  for (const Hex hex : {Hex::odd_r, Hex::even_r, Hex::odd_q, Hex::even_q}) {
    const auto wall_pixels = [hex](std::string_view row) {
      const GridScene scene{.grid = grid_of({"#..", row}),
                            .rule = {.moves = Moves::hex, .hex = hex}};
      return static_cast<double>(Viewed(scene).count(Ink::wall));
    };
    const double one = wall_pixels("..#") - wall_pixels("...");
    EXPECT_GT(one, 100);
    EXPECT_NEAR(wall_pixels("#.#") - wall_pixels("..#"), one, one / 10);
  }
}

TEST(GridPicture, ScalesASmallMapUp) {
  const auto wall_pixels = [](std::string_view row) {
    return Viewed(GridScene{grid_of({row})}).count(Ink::wall);
  };
  EXPECT_EQ(wall_pixels("#.#") - wall_pixels("#.."), 64 * 64);
}

TEST(GridPicture, ScalesAHugeMapDownAndKeepsAThinWallAndTheRoute) {
  CellChanges wall;
  for (int row = 0; row < 6000; ++row) wall.blocked.push_back({row, 3001});
  const Grid grid = Grid(Shape{7000, 7000}).with_cells(wall);
  const Viewed viewed(GridScene{grid, {grid.path({0, 0}, {0, 6999})}});
  EXPECT_LT(viewed.longer_side(), 1600);
  EXPECT_GT(viewed.count(Ink::route), 3000);
  EXPECT_GE(Viewed(GridScene{grid}).count(Ink::some_wall), 6000 / 7);
}

TEST(GridPicture, HasACaptionAndAKeyForWhatItShows) {
  const Grid grid = grid_of({".....", ".....", "....#"});
  const auto words = words_in(GridScene{grid, {grid.path({0, 0}, {0, 4})}});
  EXPECT_THAT(words, IsSupersetOf({"Route of cost 4: 4 steps, 0 bends", "route", "start", "goal",
                                   "wall", "row", "column"}));
  EXPECT_THAT(words, Not(Contains("zone")));
}

TEST(GridPicture, ACaptionKeepsEveryDigitOfALongRoute) {
  const Grid grid(Shape{max_side, max_side});
  EXPECT_THAT(words_in(GridScene{grid, {grid.path({0, 0}, {max_side - 1, max_side - 1})}}),
              Contains("Route of cost 1999999998: 1999999998 steps, 1 bend"));
}

TEST(GridPicture, HasAKeyForTheCellsThatAFieldLeavesOut) {
  const Grid grid = grid_of({"...#"});
  const auto words_up_to = [&](double cost) {
    return words_in(GridScene{.grid = grid, .field = grid.field(std::vector<Cell>(1), {}, {cost})});
  };
  EXPECT_THAT(words_up_to(1), Contains("not reached"));
  EXPECT_THAT(words_up_to(2), Not(Contains("not reached")));
}

TEST(GridPicture, HasWorldAxesAndAScaleBar) {
  const Grid grid(Layers{.shape = {10, 20}, .frame = Frame{{-1, 30}, 0.1, 0, "m"}});
  EXPECT_THAT(words_in(GridScene{.grid = grid, .rule = {.units = Units::world}}),
              IsSupersetOf({"x (m)", "-0.5", "y (m)", "30.6", "0.2 m"}));
}

TEST(GridPicture, HighlightsAndNamesTheBlockingZonesOfAVastGrid) {
  const GridScene scene{.grid = Grid(Shape{max_side, max_side})
                                    .with_zones({{Square{9e8, 9e8, 0}},
                                                 {Diamond{0, 1e9, 1e9 - 2}},
                                                 {Rect{0, 1e8, 1e9, 1e8}}}),
                        .starts = {{max_side - 1, 0}},
                        .explanation = Explanation{Status::no_route, "it is shut", {2}}};
  EXPECT_THAT(words_in(scene), IsSupersetOf({"No route: it is shut", "zone 2", "blocking zone"}));
  const Viewed viewed(scene);
  EXPECT_GT(viewed.count(Ink::blocking_zone), 1000);
  EXPECT_NEAR(viewed.count(Ink::reached), 110 * (1100 - 55), 5000);
}

TEST(GridPicture, EscapesNames) {
  const std::string svg = draw(scene_with_zone("<b>&\x1b\xff"), PictureFormat::svg);
  EXPECT_THAT(svg, HasSubstr(R"(>&lt;b&gt;&amp;\x1b\xff</text>)"));
}

TEST(GridPicture, NumbersAZoneWhoseNameTheFontLacks) {
  EXPECT_THAT(words_in(scene_with_zone("창고")), Contains("zone 0 창고"));
  EXPECT_THAT(words_in(scene_with_zone("Café")), Contains("Café"));
  EXPECT_EQ(picture::letters_of("Café ñ창"), "Cafe n\x7F");
}

TEST(GridPicture, WrapsAndShortensLongText) {
  GridScene scene = scene_with_zone(std::string(5000, 'w'));
  scene.caption = "";
  for (int i = 0; i < 1000; ++i) *scene.caption += "café ";
  for (const std::string& line : words_in(scene))
    EXPECT_LT(picture::width_of(line), picture::figure_of(scene).width);
}

TEST(GridPicture, EmbedsABusyMapInAnSvg) {
  std::vector<std::uint8_t> checks(std::size_t{401} * 401);
  for (std::size_t i = 0; i < checks.size(); ++i) checks[i] = i % 2;
  const std::string svg = draw(GridScene{Grid(Layers{{401, 401}, checks})}, PictureFormat::svg);
  EXPECT_THAT(svg, HasSubstr("data:image/png;base64,iVBORw0KGgo"));
  EXPECT_LT(svg.size(), 100'000);
}

TEST(GridPicture, RefusesWhatBelongsToAnotherGrid) {
  const auto error_for = [](const GridScene& scene) {
    return error_of([&] { draw(scene, PictureFormat::png); });
  };
  const Grid grid(Shape{2, 2});
  EXPECT_THAT(error_for({grid, {Grid(Shape{5, 5}).path({0, 0}, {0, 4})}}),
              HasSubstr("waypoint 0,4 is outside"));
  EXPECT_THAT(error_for({.grid = grid, .field = Field{{3, 3}}}), HasSubstr("the field is 3x3"));
  EXPECT_THAT(error_for({.grid = grid, .explanation = Explanation{.blocking_zones = {7}}}),
              HasSubstr("zone 7"));
}

TEST(PictureFormat, FollowsTheFileName) {
  EXPECT_EQ(picture_format("a.b/Route.PNG"), PictureFormat::png);
  EXPECT_EQ(picture_format("route.svg"), PictureFormat::svg);
  EXPECT_THAT(error_of([] { picture_format("route.jpg"); }), HasSubstr("must end in .png or .svg"));
}

TEST(PointPicture, RunsItsAxisAcrossTheDateLine) {
  const Points points({-18, 178, -14, -172}, Space::globe, {"Suva", "Apia"});
  EXPECT_THAT(words_in(PointScene{points, points.hops("Suva", "Apia")}),
              IsSupersetOf({"Suva", "Apia", "longitude", "178", "-178"}));
}

TEST(PointPicture, ShowsTheGap) {
  const Points points({0, 0, 1, 0, 4, 4});
  const PointScene scene{.points = points, .gap = points.min_reach(std::size_t{0}, std::size_t{2})};
  EXPECT_THAT(words_in(scene), Contains("No route: the least reach that works is 5"));
  EXPECT_GT(Viewed(scene).count(Ink::alert), 1000);
}

TEST(PointPicture, CopesWithPointsThatSpanNoArea) {
  for (const std::vector<double>& coordinates :
       {std::vector<double>{3, 3}, {0, 0, 0, 80}, {0, 0, 1e-300, 0}, {90, 180, -90, -180}}) {
    for (const Space space : {Space::plane, Space::globe}) {
      const PointScene scene{Points(coordinates, space)};
      EXPECT_GT(Viewed(scene).count(Ink::point), 0);
      EXPECT_THAT(draw_text(scene), HasSubstr("."));
    }
  }
}

TEST(GridPicture, ShowsEachOfSeveralRoutesThatOverlap) {
  const Grid grid(Shape{20, 20});
  for (const Cell goal : {Cell{2, 17}, Cell{17, 17}, Cell{17, 2}}) {
    const Rule rule{.moves = goal.row == goal.col ? Moves::eight : Moves::four};
    const Viewed viewed(GridScene{grid, std::vector(4, grid.path({2, 2}, goal, rule))});
    for (int ink = 0; ink < 4; ++ink) EXPECT_GT(viewed.count(Ink::route + ink), 300) << goal;
  }
}

TEST(GridPicture, AWireHopsOverTheOneThatItCrosses) {
  const Grid grid(Shape{9, 9});
  const std::vector<Net> nets{{{4, 0}, {4, 8}, {}, {}, "across"}, {{0, 4}, {8, 4}, {}, {}, "down"}};
  const GridScene scene{.grid = grid, .wiring = grid.wires(nets)};
  EXPECT_THAT(words_in(scene), IsSupersetOf({"across", "down", "wires"}));
  std::vector<std::size_t> points;
  for (const auto& shape : picture::figure_of(scene).shapes) {
    const auto* const stroke = std::get_if<picture::Stroke>(&shape);
    if (stroke != nullptr && stroke->ink >= Ink::route && stroke->width > 3)
      points.push_back(stroke->spots.size());
  }
  EXPECT_THAT(points, ElementsAre(9, 2));
}

}  // namespace gridroute::test

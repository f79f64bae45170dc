// What release 0.1 promises of files and pictures, in the manner of headers_test.cpp.
#include <cmath>
#include <fstream>
#include <random>
#include <sstream>
#include <tuple>

#include <gridroute/error.hpp>
#include <gridroute/io.hpp>
#include <gridroute/picture.hpp>
#include <gridroute/query_file.hpp>
#include <gridroute/save.hpp>
#include <gtest/gtest.h>

using namespace gridroute;

namespace released::files {

using Cells = std::vector<Cell>;
using Path = std::filesystem::path;
using Words = std::vector<std::string>;

class ReleasedFiles : public testing::Test {
 protected:
  void SetUp() override { ASSERT_TRUE(std::filesystem::create_directory(folder_)); }
  void TearDown() override { std::filesystem::remove_all(folder_); }

  Path file(const char* name) const { return folder_ / name; }

  Path file(const char* name, std::string_view bytes) const {
    std::ofstream(file(name), std::ios::binary) << bytes;
    return file(name);
  }

  std::string bytes_of(const char* name) const {
    std::ostringstream bytes;
    bytes << std::ifstream(file(name), std::ios::binary).rdbuf();
    return bytes.str();
  }

  Grid hook() const { return load(file("hook.txt", ".#.\n...\n")).grid; }

 private:
  Path folder_ = Path(testing::TempDir()) / ("released-" + std::to_string(std::random_device()()));
};

namespace {

bool holds(std::string_view text, std::string_view part) {
  return text.find(part) != std::string_view::npos;
}

constexpr std::string_view hook_map = "type octile\nheight 2\nwidth 3\nmap\n.@.\n...\n";

}  // namespace

TEST_F(ReleasedFiles, NamesOfFormats) {
  const std::vector<std::pair<Format, std::string_view>> names{
      {Format::text, "text"},  {Format::movingai, "movingai"}, {Format::csv, "csv"},
      {Format::npy, "npy"},    {Format::png, "png"},           {Format::pgm, "pgm"},
      {Format::ros, "ros"},    {Format::asc, "asc"},           {Format::geojson, "geojson"},
      {Format::zones, "zones"}};
  for (const auto& [format, name] : names) {
    EXPECT_EQ(name_of(format), name);
    EXPECT_EQ(parse_format(name), format);
  }
  EXPECT_EQ(parse_format("CSV"), Format::csv);
  EXPECT_THROW(parse_format("no such format"), InputError);
}

TEST_F(ReleasedFiles, Maps) {
  const Map read = load(file("short.txt", "S#G\n..\n"));
  EXPECT_EQ(read.format, Format::text);
  for (const Map& map : {read, Map{read.grid, Format::csv, read.starts, read.goals, {"doubt"}},
                         Map{.grid = read.grid,
                             .format = Format::csv,
                             .starts = read.starts,
                             .goals = read.goals,
                             .warnings = {"doubt"}}}) {
    EXPECT_EQ(map.grid.path(map.starts, map.goals).waypoints,
              (Cells{{0, 0}, {1, 0}, {1, 2}, {0, 2}}));
    EXPECT_FALSE(map.warnings.empty());
  }
  EXPECT_EQ(load(file("hook.map", hook_map)).format, Format::movingai);
  EXPECT_EQ(load("examples/warehouse.png").format, Format::png);
  EXPECT_EQ(load("examples/warehouse.yaml").grid.frame().value().unit, "m");
  EXPECT_THROW(load(file("missing.txt")), InputError);
}

TEST_F(ReleasedFiles, OptionsOfLoading) {
  const Path costs = file("costs.csv", "1,1,1\n2,2,2\n");
  const Path grey = file("grey.pgm", "P2 3 2 255\n255 150 255 255 255 255\n");
  const Path fog = file("fog.csv", "0,nan,0\n0,0,0\n");
  const Path letters = file("letters.txt", "o.o\nooo\n");
  const std::vector<std::tuple<Path, LoadOptions, double>> cases{
      {file("digits.txt", "0 1 0\n0 0 0\n"), {.format = Format::text}, INFINITY},
      {file("o.txt", ".o.\n.#.\n"), {.walls = "o"}, 4},
      {grey, {}, 2},
      {grey, {.threshold = 0.7}, 4},
      {grey, {Format::pgm, {}, false, 0.7}, 4},
      {fog, {}, 4},
      {fog, {.unknown = Unknown::blocked}, 4},
      {fog, {.unknown = Unknown::free}, 2},
      {letters, {Format::text, "o", true, {}, Unknown::free, costs}, 7},
      {letters,
       {.format = Format::text,
        .walls = "o",
        .invert = true,
        .threshold = {},
        .unknown = Unknown::free,
        .costs = costs},
       7}};
  for (const auto& [path, options, cost] : cases) {
    EXPECT_EQ(load(path, options).grid.path({0, 0}, {0, 2}).cost, cost) << path;
  }
  EXPECT_EQ(load_costs(costs).grid.path({0, 0}, {1, 0}).cost, 2);
  EXPECT_EQ(load_costs(grey, Format::pgm).grid.path({0, 0}, {0, 1}).cost, 150);
}

TEST_F(ReleasedFiles, Zones) {
  const Zone zone = parse_zone("diamond 30 10 5 roadworks");
  EXPECT_EQ(std::tuple(std::get<Diamond>(zone.area).row, zone.name, zone.units),
            std::tuple(30, "roadworks", Units::cells));
  EXPECT_EQ(parse_zone("circle 1 2 3", Units::world).units, Units::world);
  const ZoneFile list = load_zones(file("zones.txt", "rect 1 2 3 4 yard\n"));
  EXPECT_EQ(std::tuple(list.zones.at(0).name, list.format, list.warnings),
            std::tuple("yard", Format::zones, Words{}));
  const Path json =
      file("zones.json", R"({"type":"Polygon","coordinates":[[[0,0],[2,0],[0,2],[0,0]]]})");
  const ZoneFile read = load_zones(json, Units::world);
  for (const ZoneFile& each :
       {read, ZoneFile{read.zones, Format::geojson, {"doubt"}},
        ZoneFile{.zones = read.zones, .format = Format::geojson, .warnings = {"doubt"}}}) {
    EXPECT_EQ(std::tuple(each.zones.at(0).units, each.format),
              std::tuple(Units::world, Format::geojson));
  }
}

TEST_F(ReleasedFiles, PointsAndPlaces) {
  const Path table = file("points.csv", "id,code,x,y\na,P,0,0\nb,Q,3,4\n");
  const Points points = load_points(table);
  EXPECT_EQ(load_points(table, {.id = "code"}).find("Q"), 1U);
  EXPECT_EQ(load_points(table, PointsOptions{"code"}).find("Q"), 1U);
  EXPECT_EQ(points.hops("a", parse_place(points, "b")).distance, 5);
  EXPECT_EQ(std::get<std::size_t>(parse_place(Points({0, 0, 3, 4}), "1")), 1U);
  EXPECT_EQ(std::get<Point>(parse_place(points, "6.5,8")), (Point{6.5, 8}));
  const Bound bound = std::get<Bound>(parse_place(points, "y>=200"));
  EXPECT_EQ(std::tuple(bound.axis, bound.low, bound.high), std::tuple(1, 200, INFINITY));
  save_geojson(points, points.hops("a", "b"), file("trip.json"));
  EXPECT_TRUE(holds(bytes_of("trip.json"), "LineString"));
}

TEST_F(ReleasedFiles, Queries) {
  const QueryFile table(file("q.csv", "from_x,from_y,to_x,to_y,leave\n0.5,0.5,2.5,1.5,E\n"));
  EXPECT_FALSE(table.is_scenario());
  const Grid framed(Layers{.shape = {2, 3}, .frame = Frame{}});
  const Query query = table.read(framed, {.units = Units::world}).queries.at(0);
  EXPECT_EQ(std::tuple(query.start, query.goal, query.leave),
            std::tuple(Cell{1, 0}, Cell{0, 2}, Heading::east));
  const Path map = file("hook.map", hook_map);
  const QueryFile scenario(file("q.scen", "version 1\n0 hook.map 3 2 0 0 2 0 4\n"));
  EXPECT_TRUE(scenario.is_scenario());
  EXPECT_TRUE(std::filesystem::equivalent(scenario.map(), map));
  const Batch read = scenario.read(hook());
  for (const Batch& batch : {read, Batch{read.queries, {4}, Words{}},
                             Batch{.queries = read.queries, .lengths = {4}, .warnings = {}}}) {
    EXPECT_EQ(std::tuple(batch.queries.at(0).goal, batch.lengths.at(0), batch.warnings),
              std::tuple(Cell{0, 2}, 4, Words{}));
  }
  EXPECT_TRUE(matches_recorded(1.41421, 1.41));
  EXPECT_FALSE(matches_recorded(1.41421, 1.43));
}

TEST_F(ReleasedFiles, Arrays) {
  EXPECT_EQ(array_format("a.npy"), ArrayFormat::npy);
  EXPECT_EQ(array_format("a.csv"), ArrayFormat::csv);
  const Field field = hook().field(Cells{{0, 0}}, {}, {.return_nearest = true});
  save_costs(field, file("costs.csv"));
  save_costs(field, file("costs.npy"));
  save_nearest(field, file("nearest.csv"));
  EXPECT_EQ(bytes_of("costs.csv"), "0,inf,4\n1,2,3\n");
  EXPECT_EQ(bytes_of("nearest.csv"), "0,-1,0\n0,0,0\n");
  const Map again = load_costs(file("costs.npy"));
  EXPECT_EQ(again.format, Format::npy);
  EXPECT_EQ(again.grid.path({0, 0}, {0, 2}).cost, 10);
}

TEST_F(ReleasedFiles, PicturesOfGrids) {
  EXPECT_EQ(picture_format("a.png"), PictureFormat::png);
  EXPECT_EQ(picture_format("a.svg"), PictureFormat::svg);
  const Grid grid = hook();
  const std::vector<Route> routes{grid.path({0, 0}, {0, 2})};
  const Explanation why = grid.explain({0, 0}, {0, 1});
  const Field field = grid.field(Cells{{0, 0}});
  const Rule rule{.moves = Moves::eight};
  const GridScene named{.grid = grid,
                        .routes = routes,
                        .starts = {{1, 0}},
                        .goals = {{1, 2}},
                        .explanation = why,
                        .field = field,
                        .rule = rule,
                        .caption = "Harbour"};
  const GridScene placed{grid, routes, {{1, 0}}, {{1, 2}}, why, field, rule, "Harbour"};
  const std::string svg = draw(named, PictureFormat::svg);
  EXPECT_TRUE(holds(svg, "<svg") && holds(svg, "Harbour"));
  draw(placed, file("grid.svg"));
  EXPECT_EQ(bytes_of("grid.svg"), svg);
  EXPECT_TRUE(draw(named, PictureFormat::png).starts_with("\x89PNG"));
  EXPECT_EQ(draw_text({.grid = grid, .starts = {{1, 0}}, .goals = {{1, 2}}}), ".#.\nS.G\n");
  EXPECT_TRUE(holds(draw_text({.grid = grid, .field = field}), "█"));
  EXPECT_TRUE(holds(draw_text({.grid = grid, .starts = {{0, 0}}, .explanation = why}), "~"));
}

TEST_F(ReleasedFiles, OptionsOfText) {
  const GridScene scene{hook(), {hook().path({0, 0}, {0, 2})}};
  const std::string plain = "S#G\n└─┘\n";
  EXPECT_EQ(draw_text(scene), plain);
  EXPECT_EQ(draw_text(scene, {.bends = BendStyle::corners}), plain);
  EXPECT_EQ(draw_text(scene, {.bends = BendStyle::mirrors}), "S#G\n\\─/\n");
  EXPECT_TRUE(holds(draw_text(scene, {.colour = true}), "\x1b["));
  const std::string explained = draw_text(scene, {.legend = true});
  EXPECT_TRUE(explained.starts_with(plain) && explained != plain);
  EXPECT_EQ(draw_text(scene, {80, BendStyle::mirrors, false, true}),
            draw_text(scene,
                      {.width = 80, .bends = BendStyle::mirrors, .colour = false, .legend = true}));
  EXPECT_LE(draw_text(GridScene{Grid(Shape{1, 90})}, {.width = 30}).find('\n'), 30U);
  EXPECT_EQ(TextOptions{}.width, 100);
}

TEST_F(ReleasedFiles, PicturesOfPoints) {
  const Points points({0, 0, 3, 4, 9, 12}, Space::plane, {"a", "b", "c"});
  const Trip trip = points.hops("a", "c");
  const std::optional<Gap> gap = points.min_reach("a", "c");
  const PointScene named{.points = points,
                         .trip = trip,
                         .gap = gap,
                         .starts = {Point{1, 0}},
                         .goals = {Point{8, 0}},
                         .caption = "Stones"};
  const PointScene placed{points, trip, gap, {Point{1, 0}}, {Point{8, 0}}, "Stones"};
  EXPECT_TRUE(holds(draw(named, PictureFormat::svg), "Stones"));
  draw(placed, file("points.png"));
  EXPECT_EQ(bytes_of("points.png"), draw(named, PictureFormat::png));
  EXPECT_TRUE(holds(draw_text(PointScene{points, trip}), "1"));
  EXPECT_TRUE(holds(draw_text(PointScene{.points = points, .gap = gap}, {.width = 40}), "!"));
}

}  // namespace released::files

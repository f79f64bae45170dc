// zones: the fewest moves from the top left to the bottom right, round diamond-shaped zones.
#include <algorithm>
#include <array>
#include <cmath>

#include "gridroute/grid.hpp"
#include "judge/problems/problem.hpp"
#include "judge/problems/tokens.hpp"

namespace gridroute::judge {
namespace {

/// The judge's limit on the sides, the number of zones and a radius.
constexpr int zones_limit = 3000;

Grid read_town(const Source& input) {
  Tokens tokens(input);
  const Shape shape{tokens.number("the number of rows", 1, max_side),
                    tokens.number("the number of columns", 1, max_side)};
  const int count = tokens.number("the number of zones", 0, max_side);
  std::vector<Zone> zones;
  zones.reserve(std::min<std::size_t>(count, tokens.bytes_left() / 6));
  for (int i = 0; i < count; ++i) {
    zones.push_back({Diamond{tokens.number("a zone's row", 1, shape.rows) - 1.0,
                             tokens.number("a zone's column", 1, shape.cols) - 1.0,
                             1.0 * tokens.number("a zone's radius", 0, max_side)}});
  }
  tokens.expect_end("the last zone");
  return Grid(shape).with_zones(std::move(zones));
}

Cell last_cell(const Grid& grid) { return {grid.shape().rows - 1, grid.shape().cols - 1}; }

std::string solve_zones(const Source& input) {
  const Grid grid = read_town(input);
  const Route route = grid.path({0, 0}, last_cell(grid));
  return route ? concat("YES\n", route.steps, '\n') : "NO\n";
}

std::string draw_zones(const Source& input, TextOptions options) {
  const Grid grid = read_town(input);
  const Cell goal = last_cell(grid);
  return draw_text(
      GridScene{
          .grid = grid, .routes = {grid.path({0, 0}, goal)}, .starts = {Cell{}}, .goals = {goal}},
      options);
}

/// A zone as the judge writes it, counting from 1.
struct Jam {
  int row;
  int col;
  int radius;

  std::int64_t distance_to(int to_row, int to_col) const {
    return std::abs(std::int64_t{row} - to_row) + std::abs(std::int64_t{col} - to_col);
  }
  /// The largest radius that covers neither end.
  std::int64_t room(Shape shape) const {
    return std::min(distance_to(1, 1), distance_to(shape.rows, shape.cols)) - 1;
  }
};

struct Town {
  Shape shape;
  std::vector<Jam> jams{};

  std::string text() const {
    std::string text = concat(shape.rows, ' ', shape.cols, '\n', jams.size(), '\n');
    for (const Jam jam : jams) text += concat(jam.row, ' ', jam.col, ' ', jam.radius, '\n');
    return text;
  }
};

void check_zones(Validator& input) {
  if (!input.expect_line("the size of the grid")) return;
  const auto sides = input.numbers(
      {{"the number of rows", 2, zones_limit}, {"the number of columns", 2, zones_limit}});
  if (sides.empty() || !input.expect_line("the number of zones")) return;
  const auto count = input.numbers({{"the number of zones", 1, zones_limit}});
  if (count.empty()) return;
  for (int i = 1; i <= count[0] && input.expect_line(concat("zone ", i, " of ", count[0])); ++i) {
    const auto zone = input.numbers({{"a zone's row", 1, sides[0]},
                                     {"a zone's column", 1, sides[1]},
                                     {"a zone's radius", 0, zones_limit}});
    if (zone.empty()) continue;
    const Jam jam{zone[0], zone[1], zone[2]};
    if (jam.distance_to(1, 1) <= jam.radius) input.report("the zone covers the start");
    if (jam.distance_to(sides[0], sides[1]) <= jam.radius) input.report("the zone covers the goal");
  }
  input.expect_end("the last zone");
}

/// Cuts rows or columns out. A zone loses as much of its radius as keeps it off the ends.
void cut_town(Town& town, Stretch stretch, int Shape::* side, int Jam::* place) {
  town.shape.*side -= stretch.count;
  for (Jam& jam : town.jams) {
    jam.*place = std::min(stretch.moved(jam.*place - 1) + 1, town.shape.*side);
    jam.radius = static_cast<int>(std::min<std::int64_t>(jam.radius, jam.room(town.shape)));
  }
  std::erase_if(town.jams, [](Jam jam) { return jam.radius < 0; });
}

void shrink_zones(const Source& input, const Offer& offer) {
  const Grid grid = read_town(input);
  Town whole{grid.shape()};
  for (const Zone& zone : grid.zones()) {
    const auto [row, col, radius] = std::get<Diamond>(zone.area);
    whole.jams.push_back(
        {static_cast<int>(row) + 1, static_cast<int>(col) + 1, static_cast<int>(radius)});
  }
  Shrinker shrinker(std::move(whole), offer);
  shrinker.drop_items(&Town::jams);
  shrinker.attempt([](Town& town) {
    town.shape = {(town.shape.rows + 1) / 2, (town.shape.cols + 1) / 2};
    for (Jam& jam : town.jams) jam = {(jam.row + 1) / 2, (jam.col + 1) / 2, jam.radius / 2};
  });
  shrinker.cut_stretches(
      [](const Town& town) { return town.shape.rows; },
      [](Town& town, Stretch rows) { cut_town(town, rows, &Shape::rows, &Jam::row); });
  shrinker.cut_stretches(
      [](const Town& town) { return town.shape.cols; },
      [](Town& town, Stretch cols) { cut_town(town, cols, &Shape::cols, &Jam::col); });
  for (std::size_t i = 0; i < shrinker.best().jams.size(); ++i) {
    shrinker.cut_stretches([i](const Town& town) { return town.jams[i].radius; },
                           [i](Town& town, Stretch cut) { town.jams[i].radius -= cut.count; });
  }
}

/// The town's text, once it has from 1 to 3,000 zones and none covers an end.
std::string lawful(Town town) {
  std::erase_if(town.jams, [&](Jam jam) { return jam.radius > jam.room(town.shape); });
  if (town.jams.empty()) town.jams.push_back({1, town.shape.cols, 0});
  town.jams.resize(std::min<std::size_t>(town.jams.size(), zones_limit));
  return town.text();
}

/// A length on the judge's largest grid, in proportion on a grid of this side.
int scaled(int length, int side) {
  return static_cast<int>((std::int64_t{length} * side + zones_limit / 2) / zones_limit);
}

/// The same for the radius of strewn zones. A small grid has fewer, so they shrink more slowly.
int scaled_radius(int radius, int side) {
  return scaled(radius, std::max(side, static_cast<int>(std::sqrt(1.0 * side * zones_limit))));
}

struct Strewing {
  int least_radius = 0;
  int most_radius = 0;
  /// How far the centres stay from the border.
  int margin = 0;
};

/// Adds random zones, well away from both ends, until there is one for each row.
std::string strewn(Random& random, int side, Strewing strewing, std::vector<Jam> jams = {}) {
  const auto [least_radius, most_radius, margin] = strewing;
  const int count = std::min(side, zones_limit);
  for (int tries = 0; std::ssize(jams) < count && tries < 10 * count; ++tries) {
    const Jam jam{random.between(1 + margin, side - margin),
                  random.between(1 + margin, side - margin),
                  random.between(least_radius, most_radius)};
    if (std::abs(jam.row + jam.col - side) + jam.radius < side - scaled(400, side))
      jams.push_back(jam);
  }
  return lawful({{side, side}, std::move(jams)});
}

/// Zones anywhere, with radii up to `most_radius` or as large as their place allows.
std::string anywhere(Random& random, Shape shape, int count, int least_radius, int most_radius) {
  Town town{shape};
  for (int i = 0; i < std::min(count, zones_limit); ++i) {
    Jam jam{random.between(1, shape.rows), random.between(1, shape.cols),
            random.between(least_radius, most_radius)};
    jam.radius = static_cast<int>(std::min<std::int64_t>(jam.radius, jam.room(shape)));
    if (jam.radius >= 0) town.jams.push_back(jam);
  }
  return lawful(std::move(town));
}

std::string random_town(Random& random, int side) {
  Shape shape{side, random.between(std::max(side / 2, 2), side)};
  if (random.chance(50)) std::swap(shape.rows, shape.cols);
  const int count = random.between(1, std::min(2 * side, zones_limit));
  const int most_radius = random.between(0, scaled_radius(54, side));
  return anywhere(random, shape, count, 0, most_radius);
}

std::string scatter(Random& random, int side) {
  return strewn(random, side, {.most_radius = scaled_radius(20, side)});
}

std::string dense_town(Random& random, int side) {
  return strewn(random, side, {.most_radius = scaled_radius(54, side)});
}

std::string huge(Random& random, int side) {
  return strewn(random, side,
                {.least_radius = scaled(1000, side),
                 .most_radius = scaled(1350, side),
                 .margin = std::min(scaled(1400, side), (side - 1) / 2)});
}

/// Walls across the grid that leave a gap at alternate ends.
Town walled_town(Random& random, int side) {
  Town town{{side, side}};
  const int pitch = std::max(scaled(100, side), std::min(2 + side / 10, 30));
  for (int row = pitch; row < side - scaled(50, side); row += pitch) {
    const int radius = random.between(scaled(15, side), scaled(20, side));
    for (int col = 1; col < side - scaled(60, side); col += std::max(2 * radius, 1)) {
      town.jams.push_back({row, row / pitch % 2 == 0 ? side + 1 - col : col, radius});
    }
  }
  return town;
}

std::string serpentine_town(Random& random, int side) { return lawful(walled_town(random, side)); }

std::string columns(Random& random, int side) {
  Town town = walled_town(random, side);
  for (Jam& jam : town.jams) std::swap(jam.row, jam.col);
  return lawful(std::move(town));
}

std::string sealed_town(Random& random, int side) {
  if (side == 2) return lawful({{2, 2}, {{1, 2, 0}, {2, 1, 0}}});
  const int col = random.between(std::max(side / 2, 2), side - std::max(scaled(200, side), 1));
  const int radius = scaled(10, side);
  std::vector<Jam> wall;
  for (int row = 0; row < side + std::max(radius, 1); row += std::max(2 * radius, 1)) {
    wall.push_back({std::clamp(row, 1, side), col, radius});
  }
  return strewn(random, side, {.most_radius = scaled_radius(12, side)}, std::move(wall));
}

std::string strip(Random& random, int side) {
  const Shape shape = random.chance(50) ? Shape{2, side} : Shape{side, 2};
  return anywhere(random, shape, 1 + static_cast<int>(std::sqrt(side)) / 2, 0, 0);
}

std::string largest_town(Random& random, int side) {
  return anywhere(random, {side, side}, side, side, side);
}

constexpr std::array zones_families{
    Family{"random", random_town},         Family{"scatter", scatter},
    Family{"dense", dense_town},           Family{"huge", huge},
    Family{"serpentine", serpentine_town}, Family{"columns", columns},
    Family{"sealed", sealed_town},         Family{"strip", strip},
    Family{"largest", largest_town}};

}  // namespace

const Problem& zones_problem() {
  static constexpr Problem problem{.name = "zones",
                                   .number = "26009",
                                   .solve = solve_zones,
                                   .answer_without_route = "NO\n",
                                   .draw = draw_zones,
                                   .check = check_zones,
                                   .shrink = shrink_zones,
                                   .sizes = {.small = 14, .allowed = zones_limit, .most = max_side},
                                   .families = zones_families};
  return problem;
}

}  // namespace gridroute::judge

// zones: the fewest moves from the top left to the bottom right, round diamond-shaped zones.
#include <algorithm>
#include <array>

#include "gridroute/grid.hpp"
#include "judge/problem.hpp"
#include "judge/tokens.hpp"

namespace gridroute::judge {
namespace {

std::string solve_zones(const Source& input) {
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
  const Route route =
      Grid(shape).with_zones(std::move(zones)).path({0, 0}, {shape.rows - 1, shape.cols - 1});
  return route ? concat("YES\n", route.steps, '\n') : "NO\n";
}

constexpr int zones_side = 3000;

struct Jam {
  int row;
  int col;
  int radius;
};

std::string zones_text(const std::vector<Jam>& jams) {
  std::string text = concat(zones_side, ' ', zones_side, '\n', jams.size(), '\n');
  for (const Jam jam : jams) text += concat(jam.row, ' ', jam.col, ' ', jam.radius, '\n');
  return text;
}

/// Adds random zones up to the judge's limit, well away from both ends.
std::string strewn(Random& random, std::vector<Jam> jams, int least_radius, int most_radius,
                   int margin) {
  while (jams.size() < 3000) {
    const Jam jam{random.between(1 + margin, zones_side - margin),
                  random.between(1 + margin, zones_side - margin),
                  random.between(least_radius, most_radius)};
    if (std::abs(jam.row + jam.col - zones_side) + jam.radius < zones_side - 400)
      jams.push_back(jam);
  }
  return zones_text(jams);
}

/// Walls across the grid that leave a gap at alternate ends.
std::vector<Jam> serpentine(Random& random) {
  std::vector<Jam> jams;
  for (int row = 100; row < zones_side - 50; row += 100) {
    const int radius = random.between(15, 20);
    for (int col = 1; col < zones_side - 60; col += 2 * radius) {
      jams.push_back({row, row % 200 == 0 ? zones_side + 1 - col : col, radius});
    }
  }
  return jams;
}

std::string columns(Random& random) {
  std::vector<Jam> jams = serpentine(random);
  for (Jam& jam : jams) std::swap(jam.row, jam.col);
  return zones_text(jams);
}

std::string sealed(Random& random) {
  const int col = random.between(zones_side / 2, zones_side - 200);
  std::vector<Jam> wall;
  for (int row = 0; row <= zones_side; row += 20) wall.push_back({std::max(row, 1), col, 10});
  return strewn(random, std::move(wall), 0, 12, 0);
}

constexpr std::array zones_families{
    Family{"scatter", [](Random& random) { return strewn(random, {}, 0, 20, 0); }},
    Family{"dense", [](Random& random) { return strewn(random, {}, 0, 54, 0); }},
    Family{"huge", [](Random& random) { return strewn(random, {}, 1000, 1350, 1400); }},
    Family{"rows", [](Random& random) { return zones_text(serpentine(random)); }},
    Family{"columns", columns},
    Family{"sealed", sealed}};

}  // namespace

const Problem& zones_problem() {
  static constexpr Problem problem{"zones", "26009", solve_zones, zones_families};
  return problem;
}

}  // namespace gridroute::judge

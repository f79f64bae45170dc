// laser: the fewest mirrors that lead a beam from one C to the other.
#include <algorithm>
#include <array>

#include "formats/drawings/row_packer.hpp"
#include "judge/problems/problem.hpp"
#include "judge/problems/tokens.hpp"
#include "planner/facade/grid_data.hpp"

namespace gridroute::judge {
namespace {

/// The judge's limit on the width and the height.
constexpr int laser_limit = 100;

struct Pasture {
  Grid grid;
  std::vector<Cell> ends;

  Route beam() const { return grid.path(ends[0], ends[1], {.minimize = Minimize::bends}); }
};

Pasture read_pasture(const Source& input) {
  Tokens tokens(input);
  const int cols = tokens.number("the width", 1, max_side);
  const int rows = tokens.number("the height", 1, max_side);
  // A header that promises more than the input holds fails below, before the missing rows count.
  const auto rows_held = static_cast<int>(std::min<std::size_t>(rows, tokens.bytes_left() / cols));
  BitGrid floor(rows_held > 0 ? Shape{rows_held, cols} : Shape{1, 1});
  std::vector<Cell> ends;
  for (int row = 0; row < rows; ++row) {
    const std::string_view text = tokens.row("the map's last row");
    if (std::ssize(text) != cols) {
      tokens.fail("this row has ", counted(std::ssize(text), "character"), ", but the width is ",
                  cols);
    }
    RowPacker{.free = '.', .wall = '*'}.pack(text, floor.row(row), [&](int col) {
      if (text[col] != 'C') tokens.fail(quote(text.substr(col, 1)), " is none of . * and C");
      if (ends.size() == 2) tokens.fail("a third C; two mark the ends");
      ends.push_back({row, col});
      return true;
    });
  }
  tokens.expect_end("the map's last row");
  if (ends.size() != 2) tokens.fail("two Cs must mark the ends, but the map has ", ends.size());
  return {make_grid(std::move(floor)), std::move(ends)};
}

std::string solve_laser(const Source& input) {
  const Route beam = read_pasture(input).beam();
  return concat(beam ? beam.bends : -1, '\n');
}

std::string draw_laser(const Source& input, TextOptions options) {
  const Pasture pasture = read_pasture(input);
  options.bends = BendStyle::mirrors;
  return draw_text(GridScene{.grid = pasture.grid,
                             .routes = {pasture.beam()},
                             .starts = {pasture.ends[0]},
                             .goals = {pasture.ends[1]}},
                   options);
}

/// A map that can be edited: rows of . and *, over which the ends are written.
struct LaserMap {
  std::vector<std::string> rows{};
  std::vector<Cell> ends{};

  Shape shape() const {
    return {static_cast<int>(rows.size()), rows.empty() ? 0 : static_cast<int>(rows[0].size())};
  }

  std::string text() const {
    std::string text = concat(shape().cols, ' ', shape().rows, '\n');
    const std::size_t header = text.size();
    for (const std::string& row : rows) text.append(row).push_back('\n');
    for (const Cell end : ends) {
      if (shape().contains(end)) text[header + shape().index_of(end) + end.row] = 'C';
    }
    return text;
  }

  bool has_beam() const { return static_cast<bool>(read_pasture(Source("map", text())).beam()); }
};

/// A map with a wall wherever `is_wall(row, col)`, which is asked row by row.
template <class IsWall>
LaserMap laser_map(Shape shape, std::vector<Cell> ends, IsWall is_wall) {
  LaserMap map{std::vector(shape.rows, std::string(shape.cols, '.')), std::move(ends)};
  for (int row = 0; row < shape.rows; ++row) {
    for (int col = 0; col < shape.cols; ++col) {
      if (is_wall(row, col)) map.rows[row][col] = '*';
    }
  }
  return map;
}

/// Adds a row to `map`, and says whether it is well formed.
bool check_laser_row(Validator& input, int width, LaserMap& map) {
  const std::string_view row = input.line();
  const std::size_t stray = row.find_first_not_of(".*C");
  if (stray != std::string_view::npos) {
    input.report(quote(row.substr(stray, 1)), " in column ", stray + 1, " is none of . * and C");
  }
  if (std::ssize(row) != width) {
    input.report("this row has ", counted(std::ssize(row), "character"), ", but the width is ",
                 width);
  }
  for (int col = 0; col < std::ssize(row); ++col) {
    if (row[col] != 'C') continue;
    map.ends.push_back({map.shape().rows, col});
    if (map.ends.size() == 3) input.report("a third C; two mark the ends");
  }
  map.rows.emplace_back(row);
  return stray == std::string_view::npos && std::ssize(row) == width;
}

void check_laser(Validator& input) {
  if (!input.expect_line("the size of the map")) return;
  const auto sides = input.numbers({{"the width", 1, laser_limit}, {"the height", 1, laser_limit}});
  if (sides.empty()) return;
  LaserMap map;
  bool well_formed = true;
  for (int row = 1; row <= sides[1]; ++row) {
    if (!input.expect_line(concat("row ", row, " of ", sides[1]))) return;
    well_formed &= check_laser_row(input, sides[0], map);
  }
  const std::size_t ends = map.ends.size();
  if (ends < 2) input.report("two Cs must mark the ends, but the map has ", ends);
  if (well_formed && ends == 2 && !map.has_beam()) input.report("no beam can join the two Cs");
  input.expect_end("the map's last row");
}

void cut_map_rows(LaserMap& map, Stretch rows) {
  rows.erase_from(map.rows);
  for (Cell& end : map.ends) end.row = std::min(rows.moved(end.row), map.shape().rows - 1);
}

void cut_map_cols(LaserMap& map, Stretch cols) {
  for (std::string& row : map.rows) cols.erase_from(row);
  for (Cell& end : map.ends) end.col = std::min(cols.moved(end.col), map.shape().cols - 1);
}

void clear_map_cells(LaserMap& map, Stretch cells) {
  const int cols = map.shape().cols;
  for (int i = cells.first; cells.contains(i); ++i) map.rows[i / cols][i % cols] = '.';
}

void shrink_laser(const Source& input, const Offer& offer) {
  const Pasture pasture = read_pasture(input);
  const auto is_wall = [&](int row, int col) { return pasture.grid.blocked({row, col}); };
  Shrinker shrinker(laser_map(pasture.grid.shape(), pasture.ends, is_wall), offer);
  // Bringing the ends together along the beam frees the rest of the map to be cut away.
  std::vector<Cell> mirrors = pasture.beam().waypoints;
  for (const int end : {1, 0}) {
    const auto nearest = std::ranges::find_if(mirrors, [&](Cell mirror) {
      return shrinker.attempt([&](LaserMap& map) { map.ends[end] = mirror; });
    });
    mirrors.erase(nearest, mirrors.end());
    std::ranges::reverse(mirrors);
  }
  shrinker.cut_stretches([](const LaserMap& map) { return map.shape().rows; }, cut_map_rows);
  shrinker.cut_stretches([](const LaserMap& map) { return map.shape().cols; }, cut_map_cols);
  shrinker.cut_stretches([](const LaserMap& map) { return map.shape().area(); }, clear_map_cells);
}

/// The map's text. If no beam joins the ends, a random staircase is cleared between them.
std::string joined(Random& random, LaserMap map) {
  if (map.has_beam()) return map.text();
  const Cell goal = map.ends[1];
  for (Cell cell = map.ends[0]; cell != goal; map.rows[cell.row][cell.col] = '.') {
    if (cell.col == goal.col || (cell.row != goal.row && random.chance(50))) {
      cell.row += cell.row < goal.row ? 1 : -1;
    } else {
      cell.col += cell.col < goal.col ? 1 : -1;
    }
  }
  return map.text();
}

/// Long beams show more mistakes, so mostly the ends are the farthest apart of many random pairs.
std::vector<Cell> random_ends(Random& random, Shape shape) {
  const auto any_cell = [&] {
    return Cell{random.between(0, shape.rows - 1), random.between(0, shape.cols - 1)};
  };
  const auto spread = [](const std::vector<Cell>& ends) {
    return std::abs(ends[0].row - ends[1].row) + std::abs(ends[0].col - ends[1].col);
  };
  std::vector<Cell> ends(2);
  for (int tries = random.chance(20) ? 1 : 100; tries > 0 || ends[0] == ends[1]; --tries) {
    std::vector pair{any_cell(), any_cell()};
    if (spread(pair) > spread(ends)) ends = std::move(pair);
  }
  return ends;
}

std::string walled_at_random(Random& random, Shape shape) {
  const int wall_percent = random.between(10, 35);
  const auto is_wall = [&](int, int) { return random.chance(wall_percent); };
  return joined(random, laser_map(shape, random_ends(random, shape), is_wall));
}

std::string random_map(Random& random, int side) {
  Shape shape{side, random.between(side * 2 / 3, side)};
  if (random.chance(50)) std::swap(shape.rows, shape.cols);
  return walled_at_random(random, shape);
}

std::string corridor(Random& random, int side) {
  Shape shape{side, random.between(1, std::min(side, 4))};
  if (random.chance(50)) std::swap(shape.rows, shape.cols);
  return walled_at_random(random, shape);
}

/// Random walls, with the ends in two cleared corners.
template <int wall_percent>
std::string noise(Random& random, int side) {
  const int cleared = std::min(side / 16, 6);
  const auto is_wall = [&](int row, int col) {
    const bool corner = std::max(row, col) < cleared || std::min(row, col) >= side - cleared;
    return !corner && random.chance(wall_percent);
  };
  return joined(random, laser_map({side, side}, {{0, 0}, {side - 1, side - 1}}, is_wall));
}

/// Walls across the map that leave a gap near alternate ends.
std::string serpentine_map(Random& random, int side) {
  const int inset = random.between(0, side / 8);
  const bool upright = random.chance(50);
  const auto is_wall = [&](int row, int col) {
    if (upright) std::swap(row, col);
    return row % 2 == 1 && row < side - 1 && col != (row % 4 == 1 ? side - 1 - inset : inset);
  };
  return laser_map({side, side}, {{0, 0}, {side - 1, side - 1}}, is_wall).text();
}

/// A winding chain of rings. Both ways round each take as many mirrors, so the ties double.
std::string rings(Random& /*random*/, int size) {
  const int across = std::max((size + 1) / 4, 1);
  const int side = std::min(4 * across - 1, size);
  const auto is_wall = [&](int row, int col) {
    if (row % 4 == 3) return col != (row % 8 == 3 ? side - 2 : 1);
    return col % 4 == (row % 4 == 1 ? 1 : 3);
  };
  const Cell goal{side - 1, across % 2 == 1 ? side - 1 : 0};
  return laser_map({side, side}, {{0, 0}, goal}, is_wall).text();
}

constexpr std::array laser_families{
    Family{"random", random_map},         Family{"sparse", noise<2>}, Family{"dense", noise<25>},
    Family{"serpentine", serpentine_map}, Family{"ties", rings},      Family{"strip", corridor},
    Family{"largest", noise<0>}};

}  // namespace

const Problem& laser_problem() {
  static constexpr Problem problem{.name = "laser",
                                   .number = "6087",
                                   .solve = solve_laser,
                                   .answer_without_route = "-1\n",
                                   .draw = draw_laser,
                                   .check = check_laser,
                                   .shrink = shrink_laser,
                                   .sizes = {.small = 14, .allowed = laser_limit, .most = 10'000},
                                   .families = laser_families};
  return problem;
}

}  // namespace gridroute::judge

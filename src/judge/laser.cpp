// laser: the fewest mirrors that lead a beam from one C to the other.
#include <array>

#include "formats/row_packer.hpp"
#include "grid/grid_data.hpp"
#include "judge/problem.hpp"
#include "judge/tokens.hpp"

namespace gridroute::judge {
namespace {

std::string solve_laser(const Source& input) {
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
  const Route route =
      make_grid(std::move(floor)).path(ends[0], ends[1], {.minimize = Minimize::bends});
  return concat(route ? route.bends : -1, '\n');
}

/// Random walls, with the ends in two cleared corners.
std::string noise(Random& random, int wall_percent) {
  constexpr int side = 2000;
  std::string text = concat(side, ' ', side, '\n');
  const std::size_t first = text.size();
  for (int row = 0; row < side; ++row, text += '\n') {
    for (int col = 0; col < side; ++col) {
      const bool corner = std::max(row, col) < 6 || std::min(row, col) >= side - 6;
      text += !corner && random.chance(wall_percent) ? '*' : '.';
    }
  }
  text[first] = text[text.size() - 2] = 'C';
  return text;
}

constexpr std::array laser_families{
    Family{"sparse", [](Random& random) { return noise(random, 2); }},
    Family{"dense", [](Random& random) { return noise(random, 25); }}};

}  // namespace

const Problem& laser_problem() {
  static constexpr Problem problem{"laser", "6087", solve_laser, laser_families};
  return problem;
}

}  // namespace gridroute::judge

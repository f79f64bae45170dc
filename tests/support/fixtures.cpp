#include "support/fixtures.hpp"

namespace gridroute::test {

Grid grid_of(const std::vector<std::string_view>& rows) {
  std::vector<std::uint8_t> walls;
  for (const std::string_view row : rows) {
    for (const char c : row) walls.push_back(c == '#' ? 1 : 0);
  }
  const Shape shape{static_cast<int>(rows.size()), static_cast<int>(rows[0].size())};
  return Grid({.shape = shape, .blocked = walls});
}

std::string drawing_of(const Grid& grid) {
  std::string text;
  for (int row = 0; row < grid.shape().rows; ++row, text += '\n') {
    for (int col = 0; col < grid.shape().cols; ++col) text += grid.blocked({row, col}) ? '#' : '.';
  }
  return text;
}

std::string error_of(const std::function<void()>& call) {
  try {
    call();
  } catch (const InputError& error) {
    return error.what();
  }
  return "no error";
}

}  // namespace gridroute::test

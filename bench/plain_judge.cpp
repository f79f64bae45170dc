// The textbook solutions of the three judge problems, which `judge solve` is timed against.
// Usage: plain_judge zones|climb|laser < input
#include <array>
#include <cstdio>
#include <cstdlib>
#include <deque>
#include <limits>
#include <set>
#include <string>
#include <string_view>
#include <vector>

namespace {

struct Spot {
  int row;
  int col;

  friend auto operator<=>(Spot, Spot) = default;
};

struct Visit {
  Spot spot;
  int moves;
};

constexpr std::array<Spot, 4> sides{{{0, 1}, {1, 0}, {0, -1}, {-1, 0}}};

int read_number() {
  int number = 0;
  if (std::scanf("%d", &number) != 1) std::exit(2);
  return number;
}

/// Closes each diamond's rim, then searches breadth first.
int fewest_steps() {
  const int rows = read_number();
  const int cols = read_number();
  std::vector<char> closed(static_cast<std::size_t>(rows) * cols);
  const auto close = [&](int row, int col) {
    if (row < 0 || row >= rows || col < 0 || col >= cols || closed[row * cols + col]) return false;
    closed[row * cols + col] = 1;
    return true;
  };
  for (int zones = read_number(); zones > 0; --zones) {
    const Spot centre{read_number() - 1, read_number() - 1};
    const int radius = read_number();
    for (int row = centre.row - radius; row <= centre.row + radius; ++row) {
      const int half = radius - std::abs(row - centre.row);
      close(row, centre.col - half);
      close(row, centre.col + half);
    }
  }
  close(0, 0);
  for (std::deque<Visit> queue{{{0, 0}, 0}}; !queue.empty(); queue.pop_front()) {
    const auto [spot, moves] = queue.front();
    if (spot == Spot{rows - 1, cols - 1}) return moves;
    for (const Spot side : sides) {
      const Spot next{spot.row + side.row, spot.col + side.col};
      if (close(next.row, next.col)) queue.push_back({next, moves + 1});
    }
  }
  return -1;
}

/// Searches breadth first, taking holds out of an ordered set.
int fewest_moves() {
  const int count = read_number();
  const int top = read_number();
  std::set<Spot> holds;
  for (int i = 0; i < count; ++i) {
    const int x = read_number();
    holds.insert({read_number(), x});
  }
  for (std::deque<Visit> queue{{{0, 0}, 0}}; !queue.empty(); queue.pop_front()) {
    const auto [spot, moves] = queue.front();
    if (spot.row == top) return moves;
    for (int row = spot.row - 2; row <= spot.row + 2; ++row) {
      auto hold = holds.lower_bound({row, spot.col - 2});
      while (hold != holds.end() && hold->row == row && hold->col <= spot.col + 2) {
        queue.push_back({*hold, moves + 1});
        hold = holds.erase(hold);
      }
    }
  }
  return -1;
}

/// Searches breadth first over cell and heading. A step goes to the front of the deque, and a turn
/// to its back.
int fewest_mirrors() {
  const int cols = read_number();
  const int rows = read_number();
  std::string map(static_cast<std::size_t>(rows) * cols + 1, '\0');
  for (int row = 0; row < rows; ++row) {
    if (std::scanf("%s", &map[static_cast<std::size_t>(row) * cols]) != 1) std::exit(2);
  }
  struct Beam {
    int mirrors;
    int state;
  };
  std::vector<int> fewest(map.size() * 4, std::numeric_limits<int>::max());
  std::deque<Beam> queue;
  const auto offer = [&](Beam beam, bool turns) {
    beam.mirrors += turns ? 1 : 0;
    if (beam.mirrors >= fewest[beam.state]) return;
    fewest[beam.state] = beam.mirrors;
    turns ? queue.push_back(beam) : queue.push_front(beam);
  };
  const auto goal = static_cast<int>(map.rfind('C'));
  for (int side = 0; side < 4; ++side)
    offer({0, static_cast<int>(map.find('C')) * 4 + side}, false);
  while (!queue.empty()) {
    const Beam beam = queue.front();
    queue.pop_front();
    const int cell = beam.state / 4;
    if (cell == goal) return beam.mirrors;
    for (int side = 0; side < 4 && beam.mirrors == fewest[beam.state]; ++side) {
      const int row = cell / cols + sides[side].row;
      const int col = cell % cols + sides[side].col;
      if (row < 0 || row >= rows || col < 0 || col >= cols || map[row * cols + col] == '*')
        continue;
      offer({beam.mirrors, (row * cols + col) * 4 + side}, side != beam.state % 4);
    }
  }
  return -1;
}

}  // namespace

int main(int count, char** arguments) {
  const std::string_view problem = count == 2 ? arguments[1] : "";
  if (problem == "zones") {
    const int steps = fewest_steps();
    std::puts(steps < 0 ? "NO" : ("YES\n" + std::to_string(steps)).c_str());
  } else if (problem == "climb" || problem == "laser") {
    std::printf("%d\n", problem == "climb" ? fewest_moves() : fewest_mirrors());
  } else {
    return 2;
  }
}

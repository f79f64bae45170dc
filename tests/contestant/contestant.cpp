// Solutions to the judge problems as contestants write them, right and deliberately wrong, for
// `judge stress` to tell apart. They share no code with the engine.
// Usage: contestant zones|climb|laser MISTAKE < input, where MISTAKE may be "none".
#include <algorithm>
#include <array>
#include <cstdio>
#include <cstdlib>
#include <deque>
#include <map>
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
  int cost;
  int side = -1;
};

constexpr std::array<Spot, 4> sides{{{-1, 0}, {1, 0}, {0, -1}, {0, 1}}};
constexpr int unreached = 1 << 30;

int read_number() {
  int number = 0;
  if (std::scanf("%d", &number) != 1) std::exit(2);
  return number;
}

class Town {
 public:
  /// Closes each zone's rim.
  explicit Town(std::string_view mistake)
      : goal_{read_number() - 1, read_number() - 1}, closed_((goal_.row + 1) * (goal_.col + 1)) {
    for (int zones = read_number(); zones > 0; --zones) {
      const Spot centre{read_number() - 1, read_number() - 1};
      const int radius = read_number();
      if (radius == 0 && mistake == "radius-0-ignored") continue;
      const bool square = mistake == "squares";
      for (int down = -radius; down <= radius; ++down) {
        const int half = square ? radius : radius - std::abs(down);
        const int stride = square && std::abs(down) == radius ? 1 : std::max(2 * half, 1);
        for (int right = -half; right <= half; right += stride) {
          close({centre.row + down, centre.col + right});
        }
      }
    }
  }

  int fewest_steps(std::size_t first_side) {
    close({0, 0});
    for (std::deque<Visit> queue{{{0, 0}, 0}}; !queue.empty(); queue.pop_front()) {
      const Visit at = queue.front();
      if (at.spot == goal_) return at.cost;
      for (std::size_t side = first_side; side < sides.size(); ++side) {
        const Spot next{at.spot.row + sides[side].row, at.spot.col + sides[side].col};
        if (close(next)) queue.push_back({next, at.cost + 1});
      }
    }
    return -1;
  }

 private:
  bool close(Spot spot) {
    if (spot.row < 0 || spot.row > goal_.row || spot.col < 0 || spot.col > goal_.col) return false;
    auto cell = closed_[spot.row * (goal_.col + 1) + spot.col];
    const bool was_open = !cell;
    cell = true;
    return was_open;
  }

  Spot goal_;
  std::vector<bool> closed_;
};

void solve_zones(std::string_view mistake) {
  const int steps = Town(mistake).fewest_steps(mistake == "no-upward-moves" ? 1 : 0);
  std::puts(steps < 0 ? "NO" : ("YES\n" + std::to_string(steps)).c_str());
}

int fewest_moves(std::string_view mistake) {
  const int count = read_number();
  const int top = read_number();
  std::map<Spot, bool> reached;
  for (int i = 0; i < count; ++i) {
    const int x = read_number();
    reached[{read_number(), x}] = false;
  }
  const int below = mistake == "no-downward-hops" ? 0 : 2;
  const int scanned = mistake == "quadratic-scan" ? 1'000'000 : 2;
  for (std::deque<Visit> queue{{{0, 0}, 0}}; !queue.empty(); queue.pop_front()) {
    const Visit at = queue.front();
    if (at.spot.row == top) return at.cost;
    for (int row = at.spot.row - below; row <= at.spot.row + 2; ++row) {
      const auto last = reached.upper_bound({row, at.spot.col + scanned});
      for (auto hold = reached.lower_bound({row, at.spot.col - scanned}); hold != last; ++hold) {
        if (hold->second || std::abs(hold->first.col - at.spot.col) > 2) continue;
        hold->second = true;
        queue.push_back({hold->first, at.cost + 1});
      }
    }
  }
  return -1;
}

/// What a search for the fewest mirrors remembers of a cell.
struct Labels {
  std::array<int, 4> by_side{unreached, unreached, unreached, unreached};
  int least = unreached;

  /// Whether a beam that arrives so is worth following.
  bool admit(const Visit& beam, std::string_view mistake) {
    bool worthwhile = beam.cost < by_side[beam.side];
    if (mistake == "one-label-a-cell") worthwhile = beam.cost < least;
    if (mistake == "requeued-ties") worthwhile = beam.cost <= least;
    if (mistake == "stale-direction-flags") {
      worthwhile = beam.cost < least || (beam.cost == least && by_side[beam.side] == unreached);
    }
    if (!worthwhile) return false;
    by_side[beam.side] = beam.cost;
    least = std::min(least, beam.cost);
    return true;
  }
};

int fewest_mirrors(std::string_view mistake) {
  const int cols = read_number();
  const int rows = read_number();
  std::string map(rows * cols + 1, '\0');
  for (int row = 0; row < rows; ++row) {
    if (std::scanf("%s", &map[row * cols]) != 1) std::exit(2);
  }
  std::vector<Labels> labels(map.size());
  const auto start = static_cast<int>(map.find('C'));
  map[start] = '*';
  for (std::deque<Visit> queue{{{start / cols, start % cols}, -1}}; !queue.empty();
       queue.pop_front()) {
    const Visit at = queue.front();
    for (int side = 0; side < 4; ++side) {
      const Spot next{at.spot.row + sides[side].row, at.spot.col + sides[side].col};
      if (next.row < 0 || next.row >= rows || next.col < 0 || next.col >= cols) continue;
      const int cell = next.row * cols + next.col;
      const Visit beam{next, at.cost + (side == at.side ? 0 : 1), side};
      if (map[cell] != '*' && labels[cell].admit(beam, mistake)) queue.push_back(beam);
    }
  }
  return labels[map.find('C')].least;
}

}  // namespace

int main(int count, char** arguments) {
  if (count != 3) return 2;
  const std::string_view problem = arguments[1];
  const std::string_view mistake = arguments[2];
  if (problem == "zones") {
    solve_zones(mistake);
  } else {
    std::printf("%d\n", problem == "climb" ? fewest_moves(mistake) : fewest_mirrors(mistake));
  }
}

// climb: the fewest moves up a wall, from hold to hold at most 2 apart on each axis.
#include <algorithm>
#include <array>
#include <set>

#include "gridroute/points.hpp"
#include "judge/problem.hpp"
#include "judge/tokens.hpp"

namespace gridroute::judge {
namespace {

std::string solve_climb(const Source& input) {
  Tokens tokens(input);
  const int count = tokens.number("the number of holds", 0, max_side);
  const int top = tokens.number("the height of the top", 0, max_side);
  std::vector<double> holds;
  holds.reserve(2 * std::min<std::size_t>(count, tokens.bytes_left() / 4));
  for (int i = 0; i < count; ++i) {
    holds.push_back(tokens.number("a hold's x", 0, max_side));
    holds.push_back(tokens.number("a hold's y", 0, top));
  }
  tokens.expect_end("the last hold");
  const Trip trip = Points(std::move(holds))
                        .hops(Point{0, 0}, Bound{.axis = 1, .low = 1.0 * top},
                              {.reach = 2, .metric = Metric::chebyshev});
  return concat(trip ? trip.hops : -1, '\n');
}

constexpr int most_holds = 50'000;

struct Hold {
  int x;
  int y;

  friend auto operator<=>(Hold, Hold) = default;
};

std::string climb_text(Random& random, std::set<Hold> distinct) {
  distinct.erase({0, 0});
  std::vector<Hold> holds(distinct.begin(), distinct.end());
  random.shuffle(holds);
  std::string text = concat(holds.size(), ' ', std::ranges::max(holds, {}, &Hold::y).y, '\n');
  for (const Hold hold : holds) text += concat(hold.x, ' ', hold.y, '\n');
  return text;
}

std::string cloud(Random& random) {
  std::set<Hold> holds{{1, 1}, {2, 2}};
  while (holds.size() < 47'000) holds.insert({random.between(0, 119), random.between(0, 999)});
  return climb_text(random, std::move(holds));
}

std::string chain(Random& random) {
  std::set<Hold> holds;
  for (Hold hold{0, 0}; holds.size() < most_holds; holds.insert(hold)) {
    hold = {hold.x + random.between(0, 2), hold.y + random.between(1, 2)};
  }
  return climb_text(random, std::move(holds));
}

std::string ledge(Random& random) {
  constexpr int last = 2 * (most_holds - 1);
  std::set<Hold> holds{{last, 2}, {last, 4}};
  for (int x = 2; x < last; x += 2) holds.insert({x, random.between(0, 1)});
  return climb_text(random, std::move(holds));
}

constexpr std::array climb_families{Family{"cloud", cloud}, Family{"chain", chain},
                                    Family{"ledge", ledge}};

}  // namespace

const Problem& climb_problem() {
  static constexpr Problem problem{"climb", "2412", solve_climb, climb_families};
  return problem;
}

}  // namespace gridroute::judge

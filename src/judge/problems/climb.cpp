// climb: the fewest moves up a wall, from hold to hold at most 2 apart on each axis.
#include <algorithm>
#include <array>
#include <cmath>
#include <set>

#include "gridroute/points.hpp"
#include "judge/problems/problem.hpp"
#include "judge/problems/tokens.hpp"

namespace gridroute::judge {
namespace {

constexpr int most_holds = 50'000;
constexpr int most_x = 1'000'000;
constexpr int highest_top = 200'000;

struct Ascent {
  Points holds;
  int top;

  Trip trip() const {
    return holds.hops(Point{0, 0}, Bound{.axis = 1, .low = 1.0 * top},
                      {.reach = 2, .metric = Metric::chebyshev});
  }
};

Ascent read_ascent(const Source& input) {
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
  return {Points(std::move(holds)), top};
}

std::string solve_climb(const Source& input) {
  const Trip trip = read_ascent(input).trip();
  return concat(trip ? trip.hops : -1, '\n');
}

std::string draw_climb(const Source& input, TextOptions options) {
  const Ascent ascent = read_ascent(input);
  const PointScene scene{.points = ascent.holds, .trip = ascent.trip(), .starts = {Point{0, 0}}};
  double extent = ascent.top;
  for (const double coordinate : ascent.holds.coordinates()) extent = std::max(extent, coordinate);
  options.width = static_cast<int>(std::min<double>(options.width, 2 * extent + 8));
  std::string stops;
  for (const Stop& stop : scene.trip.stops) {
    stops += concat(stops.empty() ? "(" : " → (", stop.position.x, ',', stop.position.y, ')');
  }
  const bool brief = scene.trip && scene.trip.hops <= 20;
  return draw_text(scene, options) + (brief ? stops + '\n' : "");
}

void check_climb(Validator& input) {
  if (!input.expect_line("the number of holds")) return;
  const auto header = input.numbers(
      {{"the number of holds", 1, most_holds}, {"the height of the top", 1, highest_top}});
  if (header.empty()) return;
  for (int i = 1; i <= header[0] && input.expect_line(concat("hold ", i, " of ", header[0])); ++i) {
    const auto hold = input.numbers({{"a hold's x", 0, most_x}, {"a hold's y", 0, header[1]}});
    if (hold == std::vector{0, 0}) input.report("no hold may lie on the start, 0 0");
  }
  input.expect_end("the last hold");
}

struct Hold {
  int x;
  int y;

  friend auto operator<=>(Hold, Hold) = default;
};

struct Cliff {
  int top;
  std::vector<Hold> holds{};

  std::string text() const {
    std::string text = concat(holds.size(), ' ', top, '\n');
    for (const Hold hold : holds) text += concat(hold.x, ' ', hold.y, '\n');
    return text;
  }

  /// Cuts out a band of columns and one of rows, with their holds, and closes the gaps.
  void cut(Stretch across, Stretch up) {
    std::erase_if(holds, [&](Hold hold) { return across.contains(hold.x) || up.contains(hold.y); });
    for (Hold& hold : holds) hold = {across.moved(hold.x), up.moved(hold.y)};
    std::erase(holds, Hold{0, 0});
    top -= up.count;
  }
};

/// Cuts out a stretch of the holds, counted from the bottom, and moves the rest so that its last
/// hold would lie on the one before it. A slanting chain survives no cut along one axis alone.
void splice(Cliff& cliff, Stretch stretch) {
  std::vector<Hold> rising = cliff.holds;
  rising.push_back({0, 0});
  std::ranges::sort(rising, {}, [](Hold hold) { return Hold{hold.y, hold.x}; });
  const Hold low = rising[stretch.first];
  const Hold high = rising[stretch.first + stretch.count];
  cliff.cut({std::min(low.x, high.x) + 1, std::abs(high.x - low.x)}, {low.y + 1, high.y - low.y});
}

void shrink_climb(const Source& input, const Offer& offer) {
  const Ascent ascent = read_ascent(input);
  Cliff whole{ascent.top};
  for (std::size_t i = 0; i < ascent.holds.size(); ++i) {
    const Point hold = ascent.holds.at(i);
    whole.holds.push_back({static_cast<int>(hold.x), static_cast<int>(hold.y)});
  }
  Shrinker shrinker(std::move(whole), offer);
  shrinker.cut_stretches([](const Cliff& cliff) { return cliff.holds.size(); }, splice);
  shrinker.cut_stretches([](const Cliff& cliff) { return cliff.top + 1; },
                         [](Cliff& cliff, Stretch up) { cliff.cut({}, up); });
  shrinker.cut_stretches([](const Cliff& cliff) { return std::ranges::max(cliff.holds).x + 1; },
                         [](Cliff& cliff, Stretch across) { cliff.cut(across, {}); });
  shrinker.drop_items(&Cliff::holds);
}

/// The holds in random order, under a top as high as the highest.
std::string shuffled(Random& random, std::vector<Hold> holds) {
  std::erase(holds, Hold{0, 0});
  if (holds.empty()) holds.push_back({1, 1});
  random.shuffle(holds);
  const int top = std::max(std::ranges::max(holds, {}, &Hold::y).y, 1);
  return Cliff{top, std::move(holds)}.text();
}

int root_of(std::int64_t number) { return static_cast<int>(std::sqrt(number)); }

/// About as thick as lets a climber through. Holds may repeat, and none need lie at the top.
std::string random_cliff(Random& random, int size) {
  const int width = random.between(root_of(size), 3 * root_of(size));
  Cliff cliff{std::max(size * random.between(2, 4) / (width + 1), 1)};
  for (int count = random.between(size / 2, size); std::ssize(cliff.holds) < count;) {
    const Hold hold{random.between(0, width), random.between(0, cliff.top)};
    if (hold != Hold{0, 0}) cliff.holds.push_back(hold);
  }
  return cliff.text();
}

/// Distinct holds on two fifths of a tall rectangle.
std::vector<Hold> cloud_holds(Random& random, int size) {
  const int width = std::max(root_of(std::int64_t{size} * 288 / 1000), 3);
  const int height = std::max(size * 12 / 5 / width, 3);
  std::set<Hold> holds{{1, 1}, {2, 2}};
  while (std::ssize(holds) < size * 47 / 50) {
    holds.insert({random.between(0, width - 1), random.between(0, height - 1)});
  }
  return {holds.begin(), holds.end()};
}

std::string cloud(Random& random, int size) { return shuffled(random, cloud_holds(random, size)); }

std::string sealed_cliff(Random& random, int size) {
  std::vector<Hold> holds = cloud_holds(random, size);
  const int gap = std::ranges::max(holds, {}, &Hold::y).y;
  for (Hold& hold : holds) hold.y += hold.y == gap ? 2 : 0;
  return shuffled(random, std::move(holds));
}

std::vector<Hold> chain_holds(Random& random, int size) {
  std::vector<Hold> holds;
  for (Hold hold{0, 0}; std::ssize(holds) < size; holds.push_back(hold)) {
    hold = {hold.x + random.between(0, 2), hold.y + random.between(1, 2)};
  }
  return holds;
}

std::string chain(Random& random, int size) { return shuffled(random, chain_holds(random, size)); }

std::string ledge(Random& random, int size) {
  const int last = 2 * (size - 1);
  std::vector<Hold> holds;
  for (int x = 2; x < last; x += 2) holds.push_back({x, random.between(0, 1)});
  holds.insert(holds.end(), {{last, 2}, {last, 4}});
  return shuffled(random, std::move(holds));
}

/// Ledges that lead right and left in turn.
std::string serpentine_cliff(Random& random, int size) {
  const int run = 1 + random.between(1, root_of(size));
  std::vector<Hold> holds;
  Hold hold{0, 0};
  for (int step = 0; step < size; ++step) {
    if (step % (run + 2) < run) {
      hold.x += step / (run + 2) % 2 == 0 ? 2 : -2;
    } else {
      hold.y += 2;
    }
    holds.push_back(hold);
  }
  return shuffled(random, std::move(holds));
}

/// One line of holds that rises and falls, and reaches the top only at its end.
std::string zigzag(Random& random, int size) {
  const int crest = random.between(1, root_of(size));
  std::vector<Hold> holds;
  for (int step = 1; step <= size; ++step) {
    const int wave = crest - std::abs(step % (2 * crest) - crest);
    holds.push_back({2 * step, 2 * std::max(wave, crest + 1 - (size - step))});
  }
  return shuffled(random, std::move(holds));
}

/// A hold on every place, so that very many routes tie.
std::string lattice(Random& random, int size) {
  const int width = random.between(1, root_of(size));
  std::vector<Hold> holds;
  for (int place = 1; place <= size; ++place) holds.push_back({place % width, place / width});
  return shuffled(random, std::move(holds));
}

/// A chain, and as many holds again spread out to the largest coordinates.
std::string largest_cliff(Random& random, int size) {
  const Hold corner{size * (most_x / most_holds), size * (highest_top / most_holds)};
  std::vector<Hold> holds = chain_holds(random, size / 2);
  holds.push_back(corner);
  while (std::ssize(holds) < size) {
    holds.push_back({random.between(1, corner.x), random.between(0, corner.y)});
  }
  return shuffled(random, std::move(holds));
}

constexpr std::array climb_families{Family{"random", random_cliff},
                                    Family{"cloud", cloud},
                                    Family{"sealed", sealed_cliff},
                                    Family{"chain", chain},
                                    Family{"serpentine", serpentine_cliff},
                                    Family{"zigzag", zigzag},
                                    Family{"ledge", ledge},
                                    Family{"ties", lattice},
                                    Family{"largest", largest_cliff}};

}  // namespace

const Problem& climb_problem() {
  static constexpr Problem problem{.name = "climb",
                                   .number = "2412",
                                   .solve = solve_climb,
                                   .answer_without_route = "-1\n",
                                   .draw = draw_climb,
                                   .check = check_climb,
                                   .shrink = shrink_climb,
                                   .sizes = {.small = 30, .allowed = most_holds, .most = 5'000'000},
                                   .families = climb_families};
  return problem;
}

}  // namespace gridroute::judge

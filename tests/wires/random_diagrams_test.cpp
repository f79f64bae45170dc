// Seeded random diagrams, against the checker.
#include "planner/facade/grid_data.hpp"
#include "reference/wire_checker.hpp"
#include "support/fixtures.hpp"
#include "support/random_cases.hpp"
#include "support/stops.hpp"

namespace gridroute::test {
namespace {

struct Boxes {
  Grid grid() const {
    std::vector<Zone> zones;
    zones.reserve(corners.size());
    for (const auto [row, col] : corners)
      zones.push_back({Rect{1.0 * row, 1.0 * col, row + 4.0, col + 4.0}});
    return Grid(shape).with_zones(std::move(zones));
  }

  struct Pin {
    std::size_t box;
    Heading side;
    int offset;
  };

  Cell cell_of(Pin pin) const {
    const Offset out = step_of(pin.side);
    const auto place = [&](int outwards) { return outwards == 0 ? pin.offset : 2 + 3 * outwards; };
    return corners[pin.box] + Offset{place(out.rows), place(out.cols)};
  }

  std::vector<Net> nets() const {
    std::vector<Net> all;
    all.reserve(pins.size());
    for (const auto& [from, to] : pins)
      all.push_back({cell_of(from), cell_of(to), {from.side}, {opposite(to.side)}});
    return all;
  }

  Shape shape;
  std::vector<Cell> corners{};
  std::vector<std::pair<Pin, Pin>> pins{};
};

/// Boxes of 5×5 cells with `gap` between them, whose ports are two cells apart and never shared.
Boxes random_boxes(Random& random, Shape count, int gap, int wires) {
  const int pitch = 5 + gap;
  Boxes boxes{{count.rows * pitch + gap, count.cols * pitch + gap}};
  std::vector<Boxes::Pin> unused;
  Window::whole(count).for_each_cell([&](Cell place) {
    for (const Heading side : straight_headings) {
      for (const int offset : {0, 2, 4}) unused.push_back({boxes.corners.size(), side, offset});
    }
    boxes.corners.push_back({place.row * pitch + gap - random.between(0, 1),
                             place.col * pitch + gap - random.between(0, 1)});
  });
  const auto take = [&] {
    std::swap(unused[random.between(0, static_cast<int>(unused.size()) - 1)], unused.back());
    const Boxes::Pin pin = unused.back();
    unused.pop_back();
    return pin;
  };
  while (wires-- > 0 && unused.size() > 1) {
    const Boxes::Pin first = take();
    boxes.pins.emplace_back(first, take());
  }
  return boxes;
}

WireRule random_wire_rule(Random& random) {
  const auto price = [&] { return random.chance(30) ? 0 : random.between(1, 20) / 2.0; };
  const auto gap = [&] { return random.chance(60) ? 0 : random.between(1, 3); };
  return {price(), price(), gap(), gap(), random.chance(25)};
}

std::vector<Net> random_nets(Random& random, const Grid& grid, int count) {
  const auto port = [&] {
    return random.chance(3) ? random_cell(random, grid.shape()) : random_free_cell(random, grid);
  };
  const auto headings = [&] {
    return random.chance(60) ? Headings{} : Headings::from_bits(random.between(0, 255) & 0x55);
  };
  std::vector<Net> nets;
  while (count-- > 0) nets.push_back({port(), port(), headings(), headings()});
  return nets;
}

/// Nets that can all be routed without crossings, since they are the ends of such wires.
std::vector<Net> planted_nets(Random& random, Shape shape) {
  BitGrid unused = BitGrid::filled(shape);
  std::vector<Net> nets;
  for (int tries = 0; tries < 100; ++tries) {
    const Cell start = random_cell(random, shape);
    if (!unused[start]) continue;
    Cell at = start;
    Heading heading = straight_headings.at(random.between(0, 3));
    for (int turns = 0; turns < 20; ++turns) {
      unused.clear(at);
      if (random.chance(20) || !unused[at + step_of(heading)])
        heading = turned(heading, random.chance(50) ? 2 : -2);
      if (unused[at + step_of(heading)]) at = at + step_of(heading);
    }
    unused.clear(at);
    nets.push_back({start, at});
  }
  return nets;
}

std::ptrdiff_t routed_in(const Wiring& wiring) {
  return std::ranges::count_if(wiring.wires, [](const Wire& wire) { return bool{wire.route}; });
}

}  // namespace

TEST(RandomWires, KeepEveryPromiseOnAnyGround) {
  Random random(31);
  int partial = 0;
  for (int i = 0; i < cases(500); ++i) {
    const Shape shape{random.between(1, 12), random.between(1, 14)};
    GridModel model = random_grid_of_either_kind(random, shape).data();
    WireRule rule = random_wire_rule(random);
    if (random.chance(15)) {
      model.set_frame({.resolution = 0.3});
      rule.units = Units::world;
    }
    const Grid grid = make_grid(model);
    const std::vector<Net> nets = random_nets(random, grid, random.between(0, 7));
    const Wiring wiring = grid.wires(nets, rule);
    ASSERT_EQ(fault_in_wiring(wiring, grid, nets, rule), "") << "case " << i << '\n'
                                                             << drawing_of(grid);
    partial += wiring.status == Status::partial ? 1 : 0;
  }
  EXPECT_GT(partial, cases(500) / 10);
}

TEST(RandomWires, KeepEveryPromiseAmongBoxesAndAreTheSameEachTime) {
  Random random(32);
  for (int i = 0; i < cases(30); ++i) {
    const int gap = random.between(3, 8);
    const Boxes boxes = random_boxes(random, {2, 2}, gap, random.between(2, 12));
    const WireRule rule = random_wire_rule(random);
    const Wiring wiring = boxes.grid().wires(boxes.nets(), rule);
    ASSERT_EQ(fault_in_wiring(wiring, boxes.grid(), boxes.nets(), rule), "") << "case " << i;
    ASSERT_TRUE(wiring == boxes.grid().wires(boxes.nets(), rule)) << "case " << i;
    const Wiring again = boxes.grid().wires(boxes.nets(), rule, wiring.wires);
    ASSERT_TRUE(std::ranges::equal(wiring.wires, again.wires, {}, &Wire::route, &Wire::route))
        << "case " << i;
  }
}

TEST(RandomWires, WithoutCrossingsTheirPriceChangesNothing) {
  Random random(38);
  for (int i = 0; i < cases(20); ++i) {
    const Grid grid(Shape{12, 12});
    const std::vector<Net> nets = planted_nets(random, grid.shape());
    ASSERT_TRUE(grid.wires(nets, {.no_crossings = true}) ==
                grid.wires(nets, {.crossing_cost = 50, .no_crossings = true}))
        << "case " << i;
  }
}

TEST(RandomWires, OneAloneCostsItsLowerBound) {
  Random random(33);
  for (int i = 0; i < cases(1000); ++i) {
    const Grid grid =
        random_grid_of_either_kind(random, {random.between(1, 12), random.between(1, 20)});
    const std::vector<Net> nets = random_nets(random, grid, 1);
    const WireRule rule = random_wire_rule(random);
    const Wiring wiring = grid.wires(nets, rule);
    ASSERT_EQ(fault_in_wiring(wiring, grid, nets, rule), "") << "case " << i;
    ASSERT_NEAR(wiring.cost, wiring.lower_bound, 1e-6 * wiring.cost) << "case " << i;
  }
}

TEST(RandomWires, NegotiationSolvesNearlyAllCrowdedPuzzles) {
  Random random(34);
  const int puzzles = cases(60);
  int unsolved = 0;
  for (int i = 0; i < puzzles; ++i) {
    const Grid grid(Shape{12, 12});
    const std::vector<Net> nets = planted_nets(random, grid.shape());
    const Wiring wiring = grid.wires(nets, {.no_crossings = true});
    ASSERT_EQ(fault_in_wiring(wiring, grid, nets, {.no_crossings = true}), "") << "case " << i;
    unsolved += wiring ? 0 : 1;
  }
  EXPECT_LE(unsolved, 1 + puzzles / 20);
}

TEST(RandomWires, MovingABoxLeavesTheOtherWiresWhereTheyWere) {
  Random random(35);
  int kept = 0;
  int moved = 0;
  for (int i = 0; i < cases(30); ++i) {
    Boxes boxes = random_boxes(random, {2, 3}, 9, 10);
    const WireRule rule{5, 5, random.between(0, 1), random.between(0, 1)};
    const Wiring before = boxes.grid().wires(boxes.nets(), rule);
    ASSERT_TRUE(before);
    ASSERT_TRUE(before == boxes.grid().wires(boxes.nets(), rule, before.wires));
    boxes.corners[0] = boxes.corners[0] + Offset{random.between(-2, 2), random.between(1, 2)};
    const Grid grid = boxes.grid();
    const std::vector<Net> nets = boxes.nets();
    const Wiring after = grid.wires(nets, rule, before.wires);
    ASSERT_EQ(fault_in_wiring(after, grid, nets, rule), "") << "case " << i;
    ASSERT_TRUE(after);
    const Window near = Window::around({boxes.corners.data(), 1}).grown(10, grid.shape());
    for (std::size_t net = 0; net < nets.size(); ++net) {
      const Route& old = before.wires[net].route;
      if (std::ranges::any_of(old.cells(), [&](Cell cell) { return near.contains(cell); }))
        continue;
      ++(after.wires[net].route == old ? kept : moved);
    }
  }
  EXPECT_GT(kept, 0);
  // Very rarely a wire that must move finds its way shut by one that is far from the box.
  EXPECT_LE(moved, kept / 500);
}

TEST(RandomWires, AnyEarlierWiresAreSafeToGive) {
  Random random(36);
  for (int i = 0; i < cases(200); ++i) {
    const Shape shape{random.between(2, 10), random.between(2, 12)};
    const Grid grid = random_grid(random, shape);
    const std::vector<Net> nets = random_nets(random, grid, 5);
    Wiring earlier = random_grid(random, shape).wires(nets, random_wire_rule(random));
    for (Wire& wire : earlier.wires) {
      std::vector<Cell>& cells = wire.route.waypoints;
      if (cells.size() > 1 && random.chance(20))
        cells.insert(cells.begin() + 1, {cells[0].row, random.between(-1, shape.cols)});
    }
    const WireRule rule = random_wire_rule(random);
    ASSERT_EQ(fault_in_wiring(grid.wires(nets, rule, earlier.wires), grid, nets, rule), "")
        << "case " << i;
  }
}

TEST(RandomWires, NeverOverlapWhereverTheyAreStopped) {
  Random random(37);
  const Boxes boxes = random_boxes(random, {3, 3}, 8, 25);
  const Grid grid = boxes.grid();
  const std::vector<Net> nets = boxes.nets();
  const WireRule rule{5, 5};
  const Wiring whole = grid.wires(nets, rule);
  std::ptrdiff_t most_routed = 0;
  stop_ever_later([&](const CallOptions& call) {
    const Wiring wiring = grid.wires(nets, rule, {}, call);
    EXPECT_EQ(fault_in_wiring(wiring, grid, nets, rule), "");
    if (wiring.status == Status::stopped) most_routed = std::max(most_routed, routed_in(wiring));
    return wiring == whole;
  });
  const std::span half = std::span(whole.wires).first(nets.size() / 2);
  stop_ever_later([&](const CallOptions& call) {
    const Wiring wiring = grid.wires(nets, rule, half, call);
    EXPECT_EQ(fault_in_wiring(wiring, grid, nets, rule), "");
    EXPECT_GE(routed_in(wiring), std::ssize(half));
    return wiring.status != Status::stopped;
  });
  EXPECT_EQ(most_routed, routed_in(whole));
  const Wiring at_once = grid.wires(nets, rule, whole.wires, {.timeout = 0});
  EXPECT_EQ(fault_in_wiring(at_once, grid, nets, rule), "");
  EXPECT_EQ(std::tuple(at_once.status, at_once.cost), std::tuple(Status::timed_out, whole.cost));
}

}  // namespace gridroute::test

// The planner answers an easier question, in which a route may pass its own ports and use any
// net's stubs. If its route is a wire all the same, which it nearly always is, it is the best one.
#include "wires/lone_wires.hpp"

#include <memory>

#include "planner/answer.hpp"

namespace gridroute::wires {
namespace {

/// The cells outside the margin, and those in it that any net may use.
Grid with_margin(const Grid& grid, const Diagram& diagram) {
  BitGrid floor = diagram.ground.open().clone();
  const auto open = [&](const Path& path) {
    for_each_cell(path, [&](Cell cell) { floor.set(cell); });
  };
  for (NetId net = 0; net < diagram.nets.size(); ++net) {
    const Stubs& stubs = diagram.entries[net].stubs;
    for (const Stub stub : stubs.leaving) open({stub.port, stub.gate});
    for (const Stub stub : stubs.arriving) open({stub.port, stub.gate});
    for (const Path& path : diagram.ground.short_cuts(diagram.nets[net])) open(path);
  }
  return make_grid({.shape = grid.shape(),
                    .floor = std::make_shared<BitGrid>(std::move(floor)),
                    .costs = grid.data().costs,
                    .frame = grid.frame()});
}

}  // namespace

Rule rule_for(const Net& net, const WireRule& rule) {
  return {.bend_cost = rule.bend_cost,
          .units = rule.units,
          .leave_any = net.leave,
          .arrive_any = net.arrive};
}

void find_lone_wires(const Grid& grid, Diagram& diagram) {
  const Grid easier = diagram.rule.margin > 0 ? with_margin(grid, diagram) : grid;
  const Pool<Searches>::Loan searches(*easier.data().searches);
  for (NetId id = 0; id < diagram.nets.size(); ++id) {
    const Net& net = diagram.nets[id];
    const Ends ends{{&net.start, 1}, {&net.goal, 1}};
    Rule rule = rule_for(net, diagram.rule);
    if (rule.bend_cost == 0) rule.minimize = Minimize::cost_then_bends;
    Path path = answer(easier.data(), ends, rule, *searches).waypoints;
    if (!path.empty() && !diagram.ground.allows(net, path))
      path = diagram.find(id, {.bend = diagram.bend_cost, .claim = 0});
    diagram.set_alone(id, std::move(path));
  }
}

}  // namespace gridroute::wires

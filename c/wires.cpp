#include "wires.hpp"

#include "arguments.hpp"
#include "grids.hpp"
#include "rules.hpp"

namespace gridroute::c {
namespace {

Net net_from(const gr_net& net) {
  return {cell_from(net.start), cell_from(net.goal), headings_from(net.leave, "leave"),
          headings_from(net.arrive, "arrive"), text_from(net.name)};
}

WireRule wire_rule_from(const gr_wire_rule* given) {
  const gr_wire_rule rule = options_from(given, "gr_wire_rule");
  return {.bend_cost = rule.bend_cost,
          .crossing_cost = rule.crossing_cost,
          .spacing = rule.spacing,
          .margin = rule.margin,
          .no_crossings = bool_from(rule.no_crossings, "no_crossings"),
          .units = units_from(rule.units)};
}

}  // namespace

WiringObject::WireObject::WireObject(const Wire& wire) : route(wire.route) {
  view() = {.route = &route.view(),
            .lower_bound = wire.lower_bound,
            .message = wire.message.c_str(),
            .rivals = wire.rivals.data(),
            .rival_count = wire.rivals.size(),
            .contested = shown_as<gr_cell>(wire.contested)};
}

WiringObject::WiringObject(Wiring found) : wiring(std::move(found)) {
  for (const Wire& wire : wiring.wires) views.push_back(&wires.emplace_back(wire).view());
  view() = {.status = static_cast<gr_status>(wiring.status),
            .wires = views.data(),
            .count = views.size(),
            .crossings = wiring.crossings,
            .cost = wiring.cost,
            .lower_bound = wiring.lower_bound};
}

}  // namespace gridroute::c

using namespace gridroute;
using namespace gridroute::c;

gr_error gr_grid_wires(const gr_grid* grid, const gr_net* nets, size_t count,
                       const gr_wire_rule* rule, const gr_wiring* previous, const gr_call* call,
                       gr_wiring** result) {
  return guarded(result, [&] {
    const std::span<const Wire> earlier =
        previous == nullptr ? std::span<const Wire>() : wiring_of(previous).wires;
    return hand_out<WiringObject>(grid_of(grid).wires(
        list_from(nets, count, "nets", net_from), wire_rule_from(rule), earlier, call_from(call)));
  });
}

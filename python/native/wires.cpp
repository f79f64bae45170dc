// The wires of a diagram.
#include "wires.hpp"

#include "conversions/calls.hpp"
#include "conversions/cells.hpp"
#include "conversions/words.hpp"
#include "gridroute/query_file.hpp"
#include "routes.hpp"

namespace gridroute::python {
namespace {

WireRule wire_rule_from(const nb::dict& options) {
  return {.bend_cost = number_from(options["bend_cost"], "bend_cost"),
          .crossing_cost = number_from(options["crossing_cost"], "crossing_cost"),
          .spacing = whole_from(options["spacing"], "spacing"),
          .margin = whole_from(options["margin"], "margin"),
          .no_crossings = flag_from(options["no_crossings"], "no_crossings"),
          .units = units_from(options["world"])};
}

/// What a `gridroute.Route` is made of, and then the fields that a `gridroute.Wire` adds.
nb::tuple wire_to_python(const Grid& grid, const Wire& wire, Units units) {
  return nb::make_tuple(
      to_python(wire.route, {&wire.net.start, 1}, {&wire.net.goal, 1}),
      nb::make_tuple(
          to_python(wire.net.name), wire.lower_bound, to_python(wire.message),
          tuple_of(wire.rivals, std::identity()),
          wire.contested ? nb::object(to_python(grid, *wire.contested, units)) : nb::none()));
}

/// As much of a `gridroute.Wire` as a picture or a later wiring needs.
Wire wire_from(nb::handle given) {
  const nb::object asked = given.attr("_question");
  Wire wire{.net = {.start = unpacked(asked.attr("starts")).at(0),
                    .goal = unpacked(asked.attr("goals")).at(0),
                    .name = std::string(text_from(given.attr("name"), "a name"))},
            .route = route_from(given)};
  if (const nb::object place = given.attr("contested"); !place.is_none()) {
    const Grid& grid = nb::cast<const Grid&>(asked.attr("grid"));
    wire.contested =
        cells_from(grid, place, units_from(asked.attr("world")), "contested cell").at(0);
  }
  return wire;
}

/// The fields of `gridroute.Wiring` in order. Each of `previous` is a wire, or its packed
/// waypoints.
nb::tuple wires(const Grid& grid, const nb::tuple& columns, nb::handle names,
                const nb::dict& options, nb::handle previous, nb::handle timeout) {
  const WireRule rule = wire_rule_from(options);
  const Batch batch{.queries = queries_from(columns[0], columns[1], columns[2], columns[3]),
                    .names = names_from(names)};
  const std::vector<Net> nets = batch.nets();
  const std::vector<Wire> earlier = vector_of(previous, [](nb::handle given) {
    if (!nb::isinstance<nb::bytes>(given)) return wire_from(given);
    return Wire{.route = {.waypoints = unpacked(given)}};
  });
  const Wiring wiring = Call(timeout).run(
      [&](const CallOptions& call) { return grid.wires(nets, rule, earlier, call); });
  const auto convert = [&](const Wire& wire) { return wire_to_python(grid, wire, rule.units); };
  return nb::make_tuple(name_of(wiring.status), tuple_of(wiring.wires, convert), wiring.crossings,
                        wiring.cost, wiring.lower_bound);
}

}  // namespace

Wiring wiring_from(nb::handle wiring) {
  return {.wires = vector_of(wiring.attr("wires"), wire_from),
          .crossings = nb::cast<std::int64_t>(wiring.attr("crossings")),
          .cost = nb::cast<double>(wiring.attr("cost")),
          .lower_bound = nb::cast<double>(wiring.attr("lower_bound"))};
}

void bind_wires(nb::module_& module) { define(module, "wires", wires); }

}  // namespace gridroute::python

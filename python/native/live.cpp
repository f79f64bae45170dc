// A map that changes. An edit keeps the GIL, and each question is asked of a snapshot, so no use of
// threads can make the two overlap.
#include "conversions/calls.hpp"
#include "conversions/cells.hpp"
#include "conversions/diagnostics.hpp"
#include "conversions/idle_zones.hpp"
#include "conversions/words.hpp"
#include "gridroute/live_grid.hpp"
#include "routes.hpp"
#include "steps.hpp"

namespace gridroute::python {
namespace {

using PastedWalls = nb::ndarray<const std::uint8_t, nb::c_contig>;
using EditedCosts = nb::ndarray<const double, nb::c_contig>;

void set_cells(LiveGrid& live, nb::handle blocked, nb::handle free, nb::handle priced,
               const EditedCosts& costs) {
  CellEdits edits{unpacked(blocked), unpacked(free)};
  const std::vector<Cell> cells = unpacked(priced);
  for (std::size_t i = 0; i < costs.size(); ++i)
    edits.costs.push_back({cells.at(i), costs.data()[i]});
  live.set(edits);
}

/// Either layer may be empty.
void paste(LiveGrid& live, nb::handle corner, nb::handle shape, const PastedWalls& blocked,
           const EditedCosts& costs) {
  Layers layers{shape_from(shape), {blocked.data(), blocked.size()}};
  if (costs.size() > 0) layers.costs = std::span(costs.data(), costs.size());
  live.paste(unpacked(corner).at(0), layers);
}

/// `outline` is an open grid with the same frame. `warn` comes first, since it may raise.
std::int64_t add_zone(LiveGrid& live, const Grid& outline, nb::handle zone, nb::handle warn) {
  auto [zones, doubts] = checked_zones(outline, nb::make_tuple(zone), std::nullopt);
  warn(warnings_to_python(doubts));
  return static_cast<std::int64_t>(live.add_zone(std::move(zones.at(0))));
}

std::int64_t add_link(LiveGrid& live, const Grid& outline, nb::handle link) {
  return static_cast<std::int64_t>(live.add_link(link_from(outline, link)));
}

template <class Id>
nb::tuple ids_to_python(std::span<const Id> ids) {
  return tuple_of(std::vector(ids.begin(), ids.end()),
                  [](Id id) { return static_cast<std::int64_t>(id); });
}

Follower follow(LiveGrid& live, const Grid& outline, nb::handle goals, const nb::dict& options) {
  const Rule rule = rule_from(outline, options);
  return live.follow(unpacked(goals), rule);
}

nb::tuple path_of_follower(Follower& follower, nb::handle position, nb::handle timeout) {
  const Cell start = unpacked(position).at(0);
  const Route route =
      Call(timeout).run([&](const CallOptions& call) { return follower.path(start, call); });
  return to_python(route, {}, {});
}

}  // namespace

void bind_live(nb::module_& module) {
  nb::class_<Follower> follower(module, "Follower");
  define(follower, "path", path_of_follower);

  nb::class_<LiveGrid> live(module, "LiveGrid");
  live.def(nb::init<const Grid&>())
      .def("snapshot", [](const LiveGrid& self) { return self.snapshot(); })
      .def("snapshot_and_zone_ids",
           [](const LiveGrid& self) {
             return nb::make_tuple(self.snapshot(), ids_to_python(self.zone_ids()));
           })
      .def("zone_ids", [](const LiveGrid& self) { return ids_to_python(self.zone_ids()); })
      .def("link_ids", [](const LiveGrid& self) { return ids_to_python(self.link_ids()); })
      .def("remove_zone", [](LiveGrid& self, std::int64_t id) { self.remove_zone(ZoneId{id}); })
      .def("remove_link", [](LiveGrid& self, std::int64_t id) { self.remove_link(LinkId{id}); });
  define(live, "set", set_cells);
  define(live, "paste", paste);
  define(live, "add_zone", add_zone);
  define(live, "add_link", add_link);
  define(live, "follow", follow);
}

}  // namespace gridroute::python

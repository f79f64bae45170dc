// What `Grid::wires` does, step by step.
#include <algorithm>

#include "planner/measure.hpp"
#include "planner/tracer.hpp"
#include "wires/earlier_wires.hpp"
#include "wires/failures.hpp"
#include "wires/leftovers.hpp"
#include "wires/lone_wires.hpp"
#include "wires/negotiation.hpp"
#include "wires/spreading.hpp"
#include "wires/untangling.hpp"
#include "wires/wire_rule.hpp"

namespace gridroute {
namespace wires {
namespace {

class Wirer {
 public:
  Wirer(const Grid& grid, std::span<const Net> nets, const WireRule& rule, Tracer tracer)
      : grid_(grid), nets_(nets), rule_(rule), tracer_(tracer) {
    wiring_.wires.reserve(nets.size());
    for (const Net& net : nets) wiring_.wires.push_back({net});
  }

  /// Throws `Stopped`.
  void run(std::span<const Wire> previous) {
    Diagram& diagram =
        *tracer_.time("board", [&] { return &diagram_.emplace(grid_.data(), nets_, rule_); });
    EarlierWires earlier(diagram, previous);
    stage("wires alone", [&] { find_lone_wires(grid_, diagram); });
    stage("negotiation", [&] {
      negotiate(diagram, Kept::fixed);
      fill_in(diagram);
      make_room(diagram);
      if (earlier.any()) negotiate(diagram, Kept::movable);
      earlier.review();
    });
    stage("untangling", [&] { untangle(diagram); });
    // Any wire that moves may open a way.
    stage("spreading", [&] {
      do {
        // The legs of one way set the extents of the other's, so once is not always enough.
        spread(diagram);
        spread(diagram);
        earlier.review();
      } while (fill_in(diagram));
    });
    stage("reasons", [&] {
      for (NetId net = 0; net < nets_.size(); ++net) {
        if (diagram.board.path(net).empty())
          explain_failure(grid_, diagram, net, wiring_.wires[net]);
      }
    });
  }

  /// Reads the wires off the board. Without a `stop`, the run has ended by itself.
  Wiring finish(std::optional<Status> stop) && {
    std::size_t laid = 0;
    for (NetId net = 0; net < nets_.size(); ++net) {
      Wire& wire = wiring_.wires[net];
      if (diagram_) take(net, wire);
      if (!wire.route && wire.message.empty()) wire.route.status = stop.value();
      laid += wire.route ? 1 : 0;
    }
    if (diagram_) wiring_.crossings = diagram_->board.crossings();
    const Status short_of_all = laid > 0 ? Status::partial : Status::no_route;
    wiring_.status = stop.value_or(laid == nets_.size() ? Status::found : short_of_all);
    return std::move(wiring_);
  }

 private:
  template <class Task>
  void stage(std::string_view name, Task task) {
    tracer_.time(name, [&] {
      task();
      return true;
    });
  }

  void take(NetId net, Wire& wire) {
    const Rule rule = rule_for(wire.net, rule_);
    const Path& alone = diagram_->entries[net].alone;
    if (!alone.empty()) wire.lower_bound = cost_along(grid_.data(), rule, alone);
    const Path& path = diagram_->board.path(net);
    if (path.empty()) return;
    // A kept wire of a call that was stopped very early.
    if (alone.empty()) wire.lower_bound = 0;
    const Question question(grid_.data(), {&wire.net.start, 1}, {&wire.net.goal, 1}, rule);
    wire.route = route_along(question, path);
    // Two equal costs may round apart.
    wire.lower_bound = std::min(wire.lower_bound, wire.route.cost);
    wiring_.cost += wire.route.cost;
    wiring_.lower_bound += wire.lower_bound;
  }

  const Grid& grid_;
  std::span<const Net> nets_;
  WireRule rule_;
  Tracer tracer_;
  std::optional<Diagram> diagram_;
  Wiring wiring_;
};

}  // namespace
}  // namespace wires

Wiring Grid::wires(std::span<const Net> nets, const WireRule& rule, std::span<const Wire> previous,
                   const CallOptions& call) const {
  wires::check_wiring(*data_, nets, rule);
  wires::Wirer wirer(*this, nets, rule, planner::Tracer(call.trace));
  try {
    base::with_deadline(call, [&] { wirer.run(previous); });
  } catch (const Stopped& stop) {
    return std::move(wirer).finish(stop.status());
  }
  return std::move(wirer).finish(std::nullopt);
}

}  // namespace gridroute

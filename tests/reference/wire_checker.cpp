#include "reference/wire_checker.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <map>
#include <optional>
#include <set>
#include <tuple>
#include <vector>

namespace gridroute::test {
namespace {

/// 0 is north, 1 east, 2 south and 3 west.
using Compass = int;

Cell moved(Cell cell, Compass way, int steps = 1) {
  constexpr std::array rows{-1, 0, 1, 0};
  constexpr std::array cols{0, 1, 0, -1};
  return {cell.row + steps * rows.at(way), cell.col + steps * cols.at(way)};
}

bool permits(Headings headings, std::optional<Compass> way) {
  return headings.empty() || (way && headings.contains(static_cast<Heading>(2 * *way)));
}

/// How a wire passes a cell. A port lacks one of the two directions.
struct Passing {
  Cell cell;
  std::optional<Compass> in;
  std::optional<Compass> out;

  bool runs(int parity) const { return (in && *in % 2 == parity) || (out && *out % 2 == parity); }
  bool is_straight() const { return in && in == out; }
  bool bends() const { return in && out && in != out; }
};

/// Empty unless each leg runs along a row or a column.
std::vector<Passing> passings_of(const std::vector<Cell>& waypoints) {
  std::vector<Passing> passings{{waypoints.front(), {}, {}}};
  for (const Cell next : std::span(waypoints).subspan(1)) {
    const Cell from = passings.back().cell;
    if ((from.row == next.row) == (from.col == next.col)) return {};
    const Compass down = next.row > from.row ? 2 : 0;
    const Compass across = next.col > from.col ? 1 : 3;
    const Compass way = from.row == next.row ? across : down;
    while (passings.back().cell != next) {
      passings.back().out = way;
      passings.push_back({moved(passings.back().cell, way), way, {}});
    }
  }
  return passings;
}

bool is_close(double a, double b) { return a == b || std::abs(a - b) <= 1e-9 * std::min(a, b); }

class WiringChecker {
 public:
  WiringChecker(const Wiring& wiring, const Grid& grid, const WireRule& rule)
      : wiring_(wiring), grid_(grid), rule_(rule) {}

  std::string fault(std::span<const Net> nets) {
    if (wiring_.wires.size() != nets.size()) return "the number of wires is wrong";
    for (std::size_t i = 0; i < nets.size(); ++i) {
      if (wiring_.wires[i].net != nets[i]) return concat("wire ", i, " has another net");
      if (const std::string fault = lay(i); !fault.empty()) return concat("wire ", i, ' ', fault);
    }
    if (std::string fault = fault_in_sums(); !fault.empty()) return fault;
    for (std::size_t i = 0; i < nets.size() && !is_cut_short(wiring_.status); ++i) {
      if (const std::string fault = fault_in_verdict(wiring_.wires[i]); !fault.empty())
        return concat("wire ", i, ' ', fault);
    }
    return {};
  }

 private:
  /// The wires that count.
  using Others = std::set<std::size_t>;

  bool is_free(Cell cell) const { return grid_.shape().contains(cell) && !grid_.blocked(cell); }

  bool is_in_margin(Cell cell) const {
    for (int rows = -rule_.margin; rows <= rule_.margin; ++rows) {
      for (int cols = -rule_.margin; cols <= rule_.margin; ++cols) {
        const Cell near{cell.row + rows, cell.col + cols};
        if (grid_.shape().contains(near) && grid_.blocked(near)) return true;
      }
    }
    return false;
  }

  /// Whether the cell is among the first few on the straight way from a port, all in the margin.
  bool is_on_stub(Cell cell, Cell port, Compass way) const {
    for (int steps = 0; steps < rule_.margin && is_in_margin(moved(port, way, steps)); ++steps) {
      if (moved(port, way, steps) == cell) return true;
    }
    return false;
  }

  bool keeps_margin(const Net& net, Passing passing) const {
    const auto [cell, in, out] = passing;
    if (!is_in_margin(cell) || !in || !out) return true;
    const bool leaves = is_on_stub(cell, net.start, *in);
    const bool arrives = is_on_stub(cell, net.goal, (*out + 2) % 4);
    return passing.bends() ? leaves && arrives : leaves || arrives;
  }

  bool keeps_apart(Passing own, const Others& others) const {
    for (int parity = 0; parity < 2; ++parity) {
      for (int aside = -rule_.spacing; aside <= rule_.spacing; ++aside) {
        const auto [first, end] = laid_.equal_range(moved(own.cell, 1 - parity, aside));
        for (auto entry = first; entry != end; ++entry) {
          const auto& [wire, other] = entry->second;
          const bool may_share = own.is_straight() && other.is_straight() && !rule_.no_crossings;
          const bool is_parallel = own.runs(parity) && other.runs(parity);
          if (others.contains(wire) && (is_parallel || (aside == 0 && !may_share))) return false;
        }
      }
    }
    return true;
  }

  bool is_legal(const Net& net, Passing passing, const Others& others) const {
    const auto [cell, in, out] = passing;
    if (!is_free(cell) || (in && out && *out == (*in + 2) % 4)) return false;
    if ((cell == net.start) != !in || (cell == net.goal) != !out) return false;
    if ((!in && !permits(net.leave, out)) || (!out && !permits(net.arrive, in))) return false;
    return keeps_margin(net, passing) && keeps_apart(passing, others);
  }

  double cost_of(Passing passing) const {
    const auto cell_cost = [&]<class Costs>(Costs costs) -> double {
      if constexpr (std::is_same_v<Costs, std::monostate>) {
        return 1;
      } else {
        return costs[grid_.shape().index_of(passing.cell)];
      }
    };
    const double side = rule_.units == Units::world ? grid_.frame()->cell_side() : 1;
    return (passing.in ? side * std::visit(cell_cost, grid_.costs()) : 0) +
           (passing.bends() ? rule_.bend_cost : 0);
  }

  /// Dijkstra's algorithm over a cell and the direction that leads into it.
  double least_cost(const Net& net, const Others& others) const {
    using State = std::pair<Cell, std::optional<Compass>>;
    std::set<std::pair<double, State>> open{{0, {net.start, std::nullopt}}};
    std::set<State> done;
    double best = HUGE_VAL;
    while (!open.empty() && open.begin()->first < best) {
      const auto [cost, state] = open.extract(open.begin()).value();
      if (!done.insert(state).second) continue;
      const auto [cell, in] = state;
      if (is_legal(net, {cell, in, {}}, others))
        best = std::min(best, cost + cost_of({cell, in, {}}));
      for (Compass out = 0; out < 4; ++out) {
        if (is_legal(net, {cell, in, out}, others))
          open.insert({cost + cost_of({cell, in, out}), {moved(cell, out), out}});
      }
    }
    return best;
  }

  std::string lay(std::size_t index) {
    const auto& [net, route] = std::tie(wiring_.wires[index].net, wiring_.wires[index].route);
    if (bool{route} != (route.status == Status::found)) return "has the wrong status";
    if (!route) return {};
    const std::vector<Passing> passings = passings_of(route.waypoints);
    if (passings.empty()) return "has a leg that is not straight";
    std::set<Cell> own;
    double cost = 0;
    for (const Passing passing : passings) {
      if (!own.insert(passing.cell).second) return concat("passes ", passing.cell, " twice");
      if (!is_legal(net, passing, routed_)) return concat("breaks a rule at ", passing.cell);
      cost += cost_of(passing);
      crossings_ += static_cast<std::int64_t>(laid_.count(passing.cell));
      laid_.insert({passing.cell, {index, passing}});
    }
    routed_.insert(index);
    const auto bends = std::ranges::count_if(passings, &Passing::bends);
    const bool adds_up = is_close(route.cost, cost) && route.bends == bends &&
                         route.steps == std::ssize(passings) - 1 &&
                         std::ssize(route.waypoints) == bends + (route.steps > 0 ? 2 : 1);
    return adds_up ? "" : "has the wrong figures";
  }

  std::string fault_in_sums() const {
    double cost = 0;
    double bound = 0;
    for (const std::size_t index : routed_) {
      cost += wiring_.wires[index].route.cost;
      bound += wiring_.wires[index].lower_bound;
    }
    if (wiring_.crossings != crossings_) return concat("there are ", crossings_, " crossings");
    if (!is_close(wiring_.cost, cost) || !is_close(wiring_.lower_bound, bound) || bound > cost)
      return "the sums are wrong";
    Status status = routed_.empty() ? Status::no_route : Status::partial;
    if (routed_.size() == wiring_.wires.size()) status = Status::found;
    return wiring_.status == status || is_cut_short(wiring_.status) ? "" : "the status is wrong";
  }

  std::string fault_in_verdict(const Wire& wire) const {
    const double alone = least_cost(wire.net, {});
    if (!is_close(wire.lower_bound, alone)) return concat("would cost ", alone, " alone");
    if (wire.message.empty() != bool{wire.route}) return "has the wrong kind of message";
    const bool has_rivals = !wire.route && std::isfinite(alone);
    if (wire.rivals.empty() == has_rivals || wire.contested.has_value() != has_rivals)
      return "has rivals that it should not, or none";
    if (!has_rivals) return {};
    if (std::isfinite(least_cost(wire.net, routed_))) return "still has a way";
    Others rest = routed_;
    for (const std::size_t rival : wire.rivals) {
      if (rest.erase(rival) == 0) return "has a rival that is not laid";
    }
    return std::isfinite(least_cost(wire.net, rest)) ? "" : "has no way even without its rivals";
  }

  const Wiring& wiring_;
  const Grid& grid_;
  WireRule rule_;
  std::multimap<Cell, std::pair<std::size_t, Passing>> laid_;
  Others routed_;
  std::int64_t crossings_ = 0;
};

}  // namespace

std::string fault_in_wiring(const Wiring& wiring, const Grid& grid, std::span<const Net> nets,
                            const WireRule& rule) {
  return WiringChecker(wiring, grid, rule).fault(nets);
}

}  // namespace gridroute::test

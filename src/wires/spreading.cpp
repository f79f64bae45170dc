#include "wires/spreading.hpp"

#include <algorithm>
#include <cmath>
#include <ranges>
#include <utility>

#include "grid/window.hpp"

namespace gridroute::wires {
namespace {

/// Spreads the legs that run one way. A *place* is a position across them.
class Spreader {
 public:
  Spreader(Diagram& diagram, Along way) : diagram_(diagram), board_(diagram.board), way_(way) {}

  void run() {
    bars_.reserve(4 * diagram_.nets.size());
    for (NetId net = 0; net < diagram_.nets.size(); ++net) add_bars(net);
    std::ranges::stable_sort(bars_, {}, &Bar::place);
    find_neighbours();
    for (int sweep = 0; sweep < most_sweeps; ++sweep) {
      if (relax() < 0.01) break;
    }
    // Each makes room for the next.
    for (Bar& bar : std::views::reverse(bars_)) slide(bar, 1);
    for (Bar& bar : bars_) slide(bar, -1);
  }

 private:
  static constexpr int most_sweeps = 1000;

  /// A leg, or a port.
  struct Bar {
    bool can_slide() const { return range.first < range.last; }

    NetId net;
    /// The leg's first waypoint.
    std::size_t leg;
    bool is_port;
    Span extent;
    int place;
    /// The places to which walls and costs let it slide.
    Span range{place, place};
    /// Where it would like to be.
    double aim = place;
    /// If it can slide, the nearest bars on each side, along any part of it.
    std::vector<std::size_t> before{};
    std::vector<std::size_t> after{};
  };

  int& place_of(Cell& cell) const { return way_ == Along::row ? cell.row : cell.col; }
  int place_of(const Cell& cell) const { return way_ == Along::row ? cell.row : cell.col; }
  int station_of(Cell cell) const { return way_ == Along::row ? cell.col : cell.row; }

  void add_bars(NetId net) {
    const Path& path = board_.path(net);
    for (const Cell port : {diagram_.nets[net].start, diagram_.nets[net].goal})
      bars_.push_back({net, 0, true, {station_of(port), station_of(port)}, place_of(port)});
    for (std::size_t leg = 0; leg + 1 < path.size(); ++leg) {
      if (way_of(path[leg + 1] - path[leg]) != way_) continue;
      const auto [first, last] = std::minmax({station_of(path[leg]), station_of(path[leg + 1])});
      Bar& bar = bars_.emplace_back(Bar{net, leg, false, {first, last}, place_of(path[leg])});
      if (leg > 0 && leg + 2 < path.size() && !diagram_.entries[net].is_kept) find_range(bar, path);
    }
  }

  void find_range(Bar& bar, const Path& path) {
    const auto [low, high] =
        std::minmax({place_of(path[bar.leg - 1]), place_of(path[bar.leg + 2])});
    const Ground& ground = diagram_.ground;
    const auto cost = [&](Cell cell) { return ground.cost(ground.shape().index_of(cell)); };
    // As it slides, the leg at one of its ends gains the cells that the other loses.
    if (bar.place < low || bar.place > high || cost(path[bar.leg]) != cost(path[bar.leg + 1]))
      return;
    const auto is_as_good_at = [&](int place) {
      const Offset shift = step_along(other(way_)) * (place - bar.place);
      effort_.spend(2 * (bar.extent.last - bar.extent.first + 1));
      bool is_as_good = place >= low && place <= high;
      for_each_lane(path[bar.leg], path[bar.leg + 1], [&](Lane lane) {
        is_as_good = is_as_good && ground.open()[lane.cell + shift] &&
                     cost(lane.cell + shift) == cost(lane.cell);
      });
      return is_as_good;
    };
    while (is_as_good_at(bar.range.first - 1)) --bar.range.first;
    while (is_as_good_at(bar.range.last + 1)) ++bar.range.last;
  }

  void find_neighbours() {
    const Shape shape = diagram_.ground.shape();
    // One more than the last bar at each station.
    Buffer<std::size_t> last(station_of({shape.rows, shape.cols}));
    for (std::size_t i = 0; i < bars_.size(); ++i) {
      Bar& bar = bars_[i];
      std::size_t last_met = 0;
      for (int station = bar.extent.first; station <= bar.extent.last; ++station) {
        const std::size_t met = std::exchange(last[station], i + 1);
        if (met == 0 || met == std::exchange(last_met, met)) continue;
        if (bar.can_slide()) bar.before.push_back(met - 1);
        if (bars_[met - 1].can_slide()) bars_[met - 1].after.push_back(i);
      }
    }
  }

  /// The least distance between the places of two neighbours.
  int gap(const Bar& a, const Bar& b) const {
    return a.is_port || b.is_port || a.net == b.net ? 1 : diagram_.rule.spacing + 1;
  }

  /// The same for the aims. It is the box behind a port from which a leg should keep its distance.
  int gap_of_aims(const Bar& bar, const Bar& other) const {
    return other.is_port ? 0 : gap(bar, other);
  }

  /// Gives the longest move.
  double relax() {
    double longest = 0;
    for (Bar& bar : bars_) {
      if (!bar.can_slide()) continue;
      effort_.spend(20);
      double low = bar.range.first;
      double high = bar.range.last;
      for (const std::size_t i : bar.before)
        low = std::max(low, bars_[i].aim + gap_of_aims(bar, bars_[i]));
      for (const std::size_t i : bar.after)
        high = std::min(high, bars_[i].aim - gap_of_aims(bar, bars_[i]));
      const double middle = (low + high) / 2;
      longest = std::max(longest, std::abs(middle - std::exchange(bar.aim, middle)));
    }
    return longest;
  }

  /// Moves a bar towards its aim, if that lies on this `side`.
  void slide(Bar& bar, int side) {
    // An aim halfway between two places gets the first, from whichever side it was approached.
    const int aim = static_cast<int>(std::floor(bar.aim + 0.45));
    int distance = side * (std::clamp(aim, bar.range.first, bar.range.last) - bar.place);
    for (const std::size_t i : side > 0 ? bar.after : bar.before)
      distance = std::min(distance, side * (bars_[i].place - bar.place) - gap(bar, bars_[i]));
    if (distance <= 0) return;
    diagram_.count_relaying(board_.path(bar.net));
    Path path = board_.lift(bar.net);
    const auto move_to = [&](int place) {
      place_of(path[bar.leg]) = place_of(path[bar.leg + 1]) = place;
    };
    // The legs at its ends grow, and may come too close to others.
    for (;; distance /= 2) {
      move_to(bar.place + side * distance);
      if (distance == 0 || board_.admits(path)) break;
    }
    bar.place += side * distance;
    diagram_.lay(bar.net, std::move(path));
  }

  Diagram& diagram_;
  Board& board_;
  Along way_;
  /// By place.
  std::vector<Bar> bars_;
  Effort effort_;
};

}  // namespace

void spread(Diagram& diagram) {
  for (const Along way : both_ways) Spreader(diagram, way).run();
}

}  // namespace gridroute::wires

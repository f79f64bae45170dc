#include "wires/wire_search.hpp"

#include <algorithm>
#include <array>
#include <optional>
#include <utility>

#include "base/compiler.hpp"
#include "wires/outlook.hpp"

namespace gridroute::wires {

namespace {

/// Makes a path that is about to cross itself at `cell` bend there instead. Only rounding, beside a
/// far greater cost, can make a loop look as cheap as that.
void cut_loop(Path& path, Cell cell) {
  for (std::size_t leg = 1; leg < path.size(); ++leg) {
    if (!Window::around({&path[leg - 1], 2}).contains(cell)) continue;
    path.resize(leg);
    path.push_back(cell);
    return;
  }
}

}  // namespace

class WireSearch::Run {
 public:
  Run(WireSearch& search, const Net& net, const Stubs& stubs, const Prices& prices, Scope scope)
      : search_(search),
        ground_(search.ground_),
        open_(ground_.open()),
        shape_(ground_.shape()),
        labels_(search.labels_.data()),
        number_(search.searches_),
        net_(net),
        stubs_(stubs),
        tariff_(ground_, search.board_, prices),
        outlook_(net, stubs, ground_.least_cost(), prices.bend, price_the_exits()),
        limit_(std::min(scope.limit, prohibitive)),
        is_banded_(scope.near != nullptr) {}

  Path best() && {
    Path best;
    for (Path& path : ground_.short_cuts(net_)) {
      if (lowers_limit(tariff_.of_path(path))) best = std::move(path);
    }
    set_out();
    search_.queue_.drain(
        limit_, [this](const Entry& entry) { expand(entry); }, [](const Entry&) {},
        [this](std::size_t entries) { return search_.effort_.spend(work_of_an_entry * entries); });
    return last_ ? trace(*last_) : best;
  }

 private:
  static constexpr Work work_of_an_entry = 20;
  static constexpr Work work_of_a_step = 10;
  /// In `Ground::unit`s: how far a key may rise on a walk, and mostly does at most in the queue.
  static constexpr double most_overshoot = 6;
  static constexpr double usual_rise = 250;

  /// A last stub.
  struct Exit {
    Lane gate;
    double price;
  };

  Label& label(Lane lane) const { return labels_[lane.index_in(shape_)]; }

  /// Gives the least by which one costs more than its length does at best.
  double price_the_exits() {
    double surcharge = prohibitive;
    for (const Stub& stub : stubs_.arriving) {
      const double price = tariff_.of_last_stub(stub.port, stub.gate);
      exits_[exit_count_++] = {stub.gate_lane(), price};
      surcharge =
          std::min(surcharge, price - manhattan(stub.port, stub.gate) * ground_.least_cost());
    }
    return surcharge;
  }

  bool lowers_limit(double price) {
    if (!(price < limit_)) return false;
    limit_ = price;
    return true;
  }

  /// Whether a way into a lane is of any use.
  [[GRIDROUTE_INLINE]] bool improves(const Label& known, double cost, double key) const {
    return key < limit_ && (known.search != number_ || cost < known.cost);
  }

  [[GRIDROUTE_INLINE]] void queue(Lane lane, Label& known, double cost, double key, Came came) {
    known = {cost, number_, came, true};
    // Rounding may have lowered it.
    key = std::max(key, key_);
    search_.queue_.push(key, {key, lane});
  }

  void set_out() {
    for (const Cell port : {net_.start, net_.goal}) {
      for (const Along way : both_ways) label({port, way}) = {-1, number_, Came::from_stub, false};
    }
    search_.queue_.clear(0, ground_.unit(), usual_rise * ground_.unit());
    for (const Stub& stub : stubs_.leaving) {
      const Lane lane = stub.gate_lane();
      const double cost = tariff_.of_first_stub(stub.port, stub.gate) +
                          tariff_.of_step(lane, lane.index_in(shape_));
      const double key = cost + outlook_.from(lane.cell)[lane.way];
      if (key < limit_) queue(lane, label(lane), cost, key, Came::from_stub);
    }
  }

  void expand(const Entry& entry) {
    const auto [cell, way] = entry.lane;
    key_ = entry.key;
    if (!std::exchange(label(entry.lane).is_waiting, false)) return;
    if (is_banded_ && !search_.band_.contains(cell)) return;
    way == Along::row ? go_on<Along::row>(cell) : go_on<Along::column>(cell);
    for (const auto& [gate, price] : std::span(exits_.data(), exit_count_)) {
      const Label& arrived = label(gate);
      if (arrived.search == number_ && lowers_limit(arrived.cost + price)) last_ = gate;
    }
  }

  template <Along way>
  [[GRIDROUTE_INLINE]] void go_on(Cell cell) {
    const std::size_t index = Lane{cell, way}.index_in(shape_);
    const Label known = labels_[index];
    if (known.came != Came::turning) turn({cell, way}, index, known.cost, outlook_.from(cell));
    if (known.came != Came::backwards) walk<way, Came::forwards>(cell, index, known.cost);
    if (known.came != Came::forwards) walk<way, Came::backwards>(cell, index, known.cost);
  }

  [[GRIDROUTE_INLINE]] void turn(Lane from, std::size_t index, double cost, Outlook::View rest) {
    cost += tariff_.of_turn(index ^ 1U);
    const double key = cost + rest[other(from.way)];
    if (Label& known = labels_[index ^ 1U]; improves(known, cost, key))
      queue(from.crossing(), known, cost, key, Came::turning);
  }

  template <Along way, Came came>
  [[GRIDROUTE_INLINE]] void walk(Cell cell, std::size_t index, double cost) {
    constexpr Offset step = step_along(way) * (came == Came::forwards ? 1 : -1);
    const auto stride = static_cast<std::size_t>(2 * shape_.index_of({step.rows, step.cols}));
    const double last_key = key_ + most_overshoot * ground_.unit();
    for (cell = cell + step; open_[cell]; cell = cell + step) {
      Label& known = labels_[index += stride];
      if (known.search == number_ && cost >= known.cost) return;
      cost += tariff_.of_step({cell, way}, index);
      const Outlook::View rest = outlook_.from(cell);
      const double key = cost + rest[way];
      if (!improves(known, cost, key)) return;
      if (key > last_key) {
        queue({cell, way}, known, cost, key, came);
        return;
      }
      known = {cost, number_, came, false};
      turn({cell, way}, index, cost, rest);
      search_.effort_.spend(work_of_a_step);
    }
  }

  Path trace(Lane lane) const {
    Path path{net_.goal};
    for (;;) {
      const Came came = label(lane).came;
      label(lane).search = traced();
      if (came == Came::from_stub) break;
      if (came == Came::turning) {
        path.push_back(lane.cell);
        lane = lane.crossing();
        continue;
      }
      lane.cell = lane.cell + step_along(lane.way) * (came == Came::forwards ? -1 : 1);
      if (label(lane.crossing()).search == traced()) cut_loop(path, lane.cell);
    }
    path.push_back(net_.start);
    return reversed(std::move(path));
  }

  /// The mark of a lane that the trace has passed. Searches have even numbers.
  std::uint32_t traced() const { return number_ + 1; }

  WireSearch& search_;
  const Ground& ground_;
  const BitGrid& open_;
  Shape shape_;
  Label* labels_;
  std::uint32_t number_;
  const Net& net_;
  const Stubs& stubs_;
  Tariff tariff_;
  std::array<Exit, straight_headings.size()> exits_{};
  std::size_t exit_count_ = 0;
  Outlook outlook_;
  double limit_;
  /// That of the entry which is being expanded.
  double key_ = 0;
  bool is_banded_;
  /// The gate of the best wire so far.
  std::optional<Lane> last_;
};

WireSearch::WireSearch(const Ground& ground, const Board& board)
    : ground_(ground),
      board_(board),
      labels_(Buffer<Label>::sparse(2 * ground.shape().area())),
      band_(ground.shape()) {}

Path WireSearch::find(const Net& net, const Stubs& stubs, const Prices& prices, Scope scope) {
  searches_ += 2;
  if (searches_ == 0) {
    labels_ = Buffer<Label>::sparse(labels_.size());
    searches_ = 2;
  }
  if (scope.near != nullptr) band_.surround(*scope.near, scope.reach);
  const Work before = work();
  Path best = Run(*this, net, stubs, prices, scope).best();
  // Or else each bucket would in time be as large as the largest has ever been.
  constexpr Work work_of_a_large_search = 2'000'000;
  if (work() - before > work_of_a_large_search) queue_ = {};
  return best;
}

}  // namespace gridroute::wires

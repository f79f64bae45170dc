#include "reference/plain_dijkstra.hpp"

#include <algorithm>
#include <cmath>
#include <limits>
#include <map>
#include <queue>
#include <tuple>

#include "reference/plain_steps.hpp"

namespace gridroute::test {
namespace {

constexpr Optimum unreached{std::numeric_limits<double>::infinity(),
                            std::numeric_limits<std::int64_t>::max()};
constexpr double tie = 1e-9;

/// A route is first in the head of its escape, then in the middle, and then in the tail.
enum class Part : std::uint8_t { head, middle, tail };

/// All that tells two routes apart beside their last step. A *stage* is that with its own labels.
struct Progress {
  std::size_t stops = 0;
  Part part = Part::middle;
  double head = 0;
  double tail = 0;

  std::int64_t escaped() const { return std::llround((head + tail) * 1e7); }
  auto key() const {
    return std::tuple(stops, part, std::llround(head * 1e7), std::llround(tail * 1e7));
  }
  bool operator<(const Progress& other) const { return key() < other.key(); }
};

class PlainSearch {
 public:
  PlainSearch(const Grid& grid, const Rule& rule, Tail tail)
      : shape_(grid.shape()),
        rule_(rule),
        steps_(grid, rule),
        longest_tail_(tail == Tail::allowed ? rule.escape : 0),
        bends_first_(rule.minimize == Minimize::bends ||
                     rule.minimize == Minimize::bends_then_cost),
        weighs_both_(bends_first_ && std::isfinite(rule.max_cost)),
        tracks_headings_(rule.minimize != Minimize::cost || rule.bend_cost > 0 ||
                         !rule.leaves().empty() || !rule.arrives().empty()),
        reach_(rule.moves == Moves::sixteen ? 2 : 1),
        ends_(shape_.area(), HUGE_VAL) {}

  /// Searches until no better route to a goal can come.
  Optimum run(std::span<const Cell> starts, std::span<const Cell> goals) {
    goals_ = goals;
    for (const Cell start : starts) {
      if (!steps_.is_usable(start)) continue;
      const Offset facing = rule_.facing && tracks_headings_ ? step_of(*rule_.facing) : Offset{};
      visit({{}, {}, {.to = start, .way = facing}, nullptr},
            {.part = rule_.escape > 0 ? Part::head : Part::middle});
    }
    while (!queue_.empty()) {
      const Entry entry = queue_.top();
      queue_.pop();
      if (answer_order_ && is_past(entry.order, *answer_order_)) break;
      Optimum& best = label_of(*entry.stage, entry.step);
      if (weighs_both_ ? best.cost <= entry.score.cost : better(best, entry.score)) continue;
      best = entry.score;
      visit(entry, entry.stage->first);
    }
    return answer_;
  }

  /// For each cell, the least cost of a route that has made all its stops and may end there.
  const std::vector<double>& ends() const { return ends_; }

 private:
  using Order = std::tuple<std::int64_t, double, double>;
  using Stages = std::map<Progress, std::vector<Optimum>>;

  struct Entry {
    Order order;
    Optimum score;
    PlainStep step;
    /// Null at a start.
    Stages::value_type* stage;

    bool operator<(const Entry& other) const { return order > other.order; }
  };

  static bool is_past(Order order, Order answer) {
    return std::pair(get<0>(order), get<1>(order)) >
           std::pair(get<0>(answer), get<1>(answer) * (1 + tie));
  }

  Optimum& label_of(Stages::value_type& stage, const PlainStep& step) const {
    const int side = tracks_headings_ ? 2 * reach_ + 1 : 1;
    if (stage.second.empty()) stage.second.assign(shape_.area() * side * side, unreached);
    const int way = tracks_headings_ ? (step.way.rows + reach_) * side + step.way.cols + reach_ : 0;
    return stage.second[shape_.index_of(step.to) * side * side + way];
  }

  Order order_of(const Progress& progress, Optimum score) const {
    const auto bends = static_cast<double>(score.bends);
    return bends_first_ ? Order(progress.escaped(), bends, score.cost)
                        : Order(progress.escaped(), score.cost, bends);
  }

  bool better(Optimum a, Optimum b) const {
    if (rule_.minimize == Minimize::cost) return a.cost < b.cost;
    if (rule_.minimize == Minimize::bends) return a.bends < b.bends;
    const bool costs_tie = std::abs(a.cost - b.cost) <= tie * std::min(a.cost, b.cost);
    if (costs_tie || (bends_first_ && a.bends != b.bends)) return a.bends < b.bends;
    return a.cost < b.cost;
  }

  /// A route that is at its next stop may count that as made, or not yet.
  void visit(const Entry& entry, Progress progress) {
    const Cell cell = entry.step.to;
    for (bool may_reverse = entry.stage == nullptr;; may_reverse = true, ++progress.stops) {
      step_on(entry, progress, may_reverse);
      if (progress.stops == rule_.via.size()) break;
      if (rule_.via[progress.stops] != cell) return;
    }
    if (entry.stage != nullptr && !entry.step.has_one_of(rule_.arrives())) return;
    double& least = ends_[shape_.index_of(cell)];
    least = std::min(least, entry.score.cost);
    if (std::ranges::count(goals_, cell) == 0 || !better(entry.score, answer_)) return;
    answer_ = {entry.score.cost, entry.score.bends, progress.head + progress.tail};
    answer_order_ = order_of(progress, answer_);
  }

  void step_on(const Entry& from, const Progress& progress, bool may_reverse) {
    for (const PlainStep& step : steps_.from(from.step.to)) {
      const int bends = tracks_headings_ ? plain_bends(from.step.way, step.way) : 0;
      if ((bends == 2 && !may_reverse) ||
          (from.stage == nullptr && !step.has_one_of(rule_.leaves())))
        continue;
      const Optimum score{from.score.cost + step.cost + bends * rule_.bend_cost,
                          from.score.bends + bends};
      if (score.cost > rule_.max_cost * (1 + tie)) continue;
      const auto [stops, part, head, tail] = progress;
      if (part == Part::head && head + step.length <= rule_.escape * (1 + tie))
        offer(step, score, {stops, Part::head, head + step.length});
      if (part != Part::tail && !step.is_escaping) offer(step, score, {stops, Part::middle, head});
      if (longest_tail_ > 0 && tail + step.length <= longest_tail_ * (1 + tie))
        offer(step, score, {stops, Part::tail, head, tail + step.length});
    }
  }

  /// Where both cost and bends matter, a label holds the least cost that has been settled, as all
  /// that come later have as many bends or more.
  void offer(const PlainStep& step, Optimum score, const Progress& progress) {
    const bool has_one_stage = rule_.escape == 0 && rule_.via.empty() && !stages_.empty();
    Stages::value_type& stage =
        has_one_stage ? *stages_.begin() : *stages_.try_emplace(progress).first;
    Optimum& best = label_of(stage, step);
    if (weighs_both_ ? best.cost <= score.cost : !better(score, best)) return;
    if (!weighs_both_) best = score;
    queue_.push({order_of(progress, score), score, step, &stage});
  }

  Shape shape_;
  const Rule& rule_;
  PlainSteps steps_;
  double longest_tail_;
  bool bends_first_;
  bool weighs_both_;
  bool tracks_headings_;
  int reach_;
  std::span<const Cell> goals_;
  Stages stages_;
  std::priority_queue<Entry> queue_;
  std::vector<double> ends_;
  Optimum answer_ = unreached;
  std::optional<Order> answer_order_;
};

}  // namespace

std::optional<Optimum> plain_dijkstra(const Grid& grid, std::span<const Cell> starts,
                                      std::span<const Cell> goals, const Rule& rule, Tail tail) {
  const Optimum answer = PlainSearch(grid, rule, tail).run(starts, goals);
  return std::isinf(answer.cost) ? std::nullopt : std::optional(answer);
}

std::vector<Cell> plain_reach(const Grid& grid, std::span<const Cell> starts, const Rule& rule) {
  Rule cheapest = rule;
  cheapest.minimize = Minimize::cost;
  PlainSearch search(grid, cheapest, Tail::forbidden);
  search.run(starts, {});
  std::vector<Cell> cells;
  for (int index = 0; index < grid.shape().area(); ++index) {
    const Cell cell{index / grid.shape().cols, index % grid.shape().cols};
    if (std::isfinite(search.ends()[index]) && !grid.blocked(cell)) cells.push_back(cell);
  }
  return cells;
}

std::vector<double> plain_field(const Grid& grid, std::span<const Cell> starts, const Rule& rule) {
  PlainSearch search(grid, rule, Tail::allowed);
  search.run(starts, {});
  return search.ends();
}

}  // namespace gridroute::test

#include "search/stand_ins/link_chain.hpp"

#include <algorithm>
#include <cmath>
#include <utility>
#include <vector>

#include "grid/any_model.hpp"
#include "grid/measure.hpp"
#include "index/regions.hpp"

namespace gridroute::search {
namespace {

/// In cells, what one obstacle may well add to a short leg.
constexpr double usual_detour = 256;

class LinkChain {
 public:
  LinkChain(const IndexedGrid& grid, const Rule& rule, Ends ends, Effort& effort)
      : bare_(grid.bare()),
        rule_(shortest_by_the_moves_of(rule)),
        model_(bare_, rule_),
        most_(search_limit(rule.max_cost / grid.cell_side(rule.units))),
        effort_(effort) {
    if (!model_.moves.wraps()) regions_ = &bare_.regions(contact_under(rule));
    for (const Cell start : ends.starts) add_hop(start, start, 0);
    first_link_ = hops_.size();
    for (const auto& [from, to, cost] : grid.links->ways(Travel::forwards)) {
      if (bare_.free()[from] && bare_.free()[to])
        add_hop(from, to, cost / grid.cell_side(rule.units));
    }
    first_goal_ = hops_.size();
    for (const Cell goal : ends.goals) add_hop(goal, goal, 0);
    estimate_the_rest(ends.goals);
  }

  std::optional<Course> find(const FindCourse& find_leg) {
    while (const std::optional<std::size_t> goal = best_chain()) {
      std::size_t hop = *goal;
      while (hop >= first_link_ && search_leg(hops_[hop].before, hop, find_leg))
        hop = hops_[hop].before;
      if (hop < first_link_) return course_to(*goal);
      if (effort_.exhausted() || misleads()) return std::nullopt;
      learn_the_rest(hops_[*goal].reached);
    }
    return Course{};
  }

 private:
  struct KnownLeg {
    std::size_t to;
    Course course;
  };

  /// A start, a way through a link, or a goal.
  struct Hop {
    Cell entrance;
    Cell exit;
    double cost;
    std::uint32_t entrance_region;
    std::uint32_t exit_region;
    /// The least that a route could cost after it.
    double rest = 0;
    /// To each hop's entrance, as far as they are known; empty until they are needed.
    std::vector<double> lengths{};
    /// The legs from its exit that have been searched for.
    std::vector<KnownLeg> legs{};

    /// Of the best chain to its exit so far.
    double reached = 0;
    std::size_t before = 0;
    bool settled = false;
  };

  void add_hop(Cell entrance, Cell exit, double cost) {
    const auto region_of = [this](Cell cell) { return regions_ ? regions_->of(cell) : 0; };
    hops_.push_back({entrance, exit, cost, region_of(entrance), region_of(exit)});
  }

  /// A route goes straight for a goal, or else takes another link.
  void estimate_the_rest(std::span<const Cell> goals) {
    const AnyMoves::Heuristic to_goals(model_.moves, goals, std::nullopt, 1);
    double by_a_link = HUGE_VAL;
    for (std::size_t i = 0; i < first_goal_; ++i) {
      hops_[i].rest = to_goals.cost_from(hops_[i].exit);
      if (i >= first_link_) by_a_link = std::min(by_a_link, hops_[i].cost + hops_[i].rest);
    }
    for (Hop& hop : hops_) hop.rest = std::min(hop.rest, by_a_link);
  }

  /// Legs only grow, so what a chain to the goal has cost at least stays a bound on the next.
  void learn_the_rest(double least_in_all) {
    for (Hop& hop : hops_) {
      if (hop.settled) hop.rest = std::max(hop.rest, least_in_all - hop.reached);
    }
  }

  /// Whether the legs so far show that the open way is a poor guide here.
  bool misleads() const { return found_lengths_ > 2 * open_lengths_ + usual_detour; }

  double open_length(const Hop& from, const Hop& to) const {
    if (from.exit_region != to.entrance_region) return HUGE_VAL;
    const Window entrance{{to.entrance.row, to.entrance.row}, {to.entrance.col, to.entrance.col}};
    return model_.moves.length_across(model_.moves.gap_between(from.exit, entrance));
  }

  void go_on_from(std::size_t place) {
    Hop& from = hops_[place];
    if (from.lengths.empty()) {
      effort_.spend(3 * std::ssize(hops_));
      from.lengths.reserve(hops_.size());
      for (const Hop& to : hops_) from.lengths.push_back(open_length(from, to));
    }
    for (std::size_t i = first_link_; i < hops_.size(); ++i) {
      Hop& to = hops_[i];
      const double cost = from.reached + from.lengths[i] + to.cost;
      if (to.settled || cost >= to.reached) continue;
      to.reached = cost;
      to.before = place;
    }
  }

  /// By A* without a queue, as every hop may follow every other. Gives its goal.
  std::optional<std::size_t> best_chain() {
    for (std::size_t i = 0; i < hops_.size(); ++i) {
      hops_[i].reached = i < first_link_ ? 0 : HUGE_VAL;
      hops_[i].settled = false;
    }
    const auto key = [](const Hop& hop) { return hop.settled ? HUGE_VAL : hop.reached + hop.rest; };
    while (true) {
      effort_.spend(std::ssize(hops_));
      const auto next = std::ranges::min_element(hops_, {}, key);
      if (!(key(*next) < most_)) return std::nullopt;
      const std::size_t place = next - hops_.begin();
      if (place >= first_goal_) return place;
      next->settled = true;
      go_on_from(place);
    }
  }

  const KnownLeg* known_leg(std::size_t from, std::size_t to) const {
    const auto leg = std::ranges::find(hops_[from].legs, to, &KnownLeg::to);
    return leg == hops_[from].legs.end() ? nullptr : &*leg;
  }

  /// Whether the leg is as long as it was taken to be.
  bool search_leg(std::size_t from, std::size_t to, const FindCourse& find_leg) {
    if (known_leg(from, to) != nullptr) return true;
    Course course = find_leg(bare_, rule_, {{&hops_[from].exit, 1}, {&hops_[to].entrance, 1}});
    const double length = course.empty() ? HUGE_VAL : measure(uniform_, bare_.shape, course).cost;
    hops_[from].legs.push_back({to, std::move(course)});
    const double open = std::exchange(hops_[from].lengths[to], length);
    if (std::isfinite(length)) {
      open_lengths_ += open;
      found_lengths_ += length;
    }
    return length <= open * (1 + 1e-12);
  }

  Course course_to(std::size_t goal) const {
    std::vector<std::size_t> chain{goal};
    while (chain.back() >= first_link_) chain.push_back(hops_[chain.back()].before);
    CourseBuilder builder(model_.moves, hops_[chain.back()].exit);
    for (std::size_t i = chain.size() - 1; i-- > 0;) {
      builder.follow(known_leg(chain[i + 1], chain[i])->course);
      if (i > 0) builder.step(hops_[chain[i]].exit, no_direction);
    }
    return std::move(builder).finish();
  }

  const IndexedGrid& bare_;
  Rule rule_;
  AnyModel model_;
  CostModel<SquareMoves, UniformRate> uniform_{SquareMoves(rule_), {}};
  const Regions* regions_ = nullptr;
  double most_;
  Effort& effort_;
  /// The starts, the links and then the goals.
  std::vector<Hop> hops_;
  std::size_t first_link_ = 0;
  std::size_t first_goal_ = 0;
  /// Sums over the legs that have been found.
  double open_lengths_ = 0;
  double found_lengths_ = 0;
};

}  // namespace

std::optional<Course> course_by_link_chain(const IndexedGrid& grid, const Rule& rule, Ends ends,
                                           const FindCourse& find, Effort& effort) {
  return LinkChain(grid, rule, ends, effort).find(find);
}

}  // namespace gridroute::search

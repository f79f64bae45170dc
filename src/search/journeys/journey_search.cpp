#include "search/journeys/journey_search.hpp"

#include <algorithm>
#include <bit>
#include <cmath>
#include <new>
#include <ranges>
#include <vector>

#include "search/general/cell_graph.hpp"
#include "search/journeys/outlook.hpp"

namespace gridroute::search {

class JourneySearch::Run {
 public:
  Run(JourneySearch& search, const IndexedGrid& grid, const Rule& rule, Ends ends, Stride stride,
      Effort& effort)
      : search_(search),
        labels_(search.labels_),
        escapes_(search.escapes_),
        grid_(grid),
        stops_(rule.via),
        ends_(ends),
        on_tracks_(stride == Stride::tracks),
        effort_(effort),
        model_(grid, rule),
        objective_(objective_of(grid, rule)),
        max_cost_(rule.max_cost / grid.cell_side(rule.units)),
        outlook_(grid, rule, model_, objective_, ends),
        ranking_(rule.minimize),
        directed_(objective_.is_directed()),
        ways_to_outturn_(objective_.has_headings() || grid.links || ends.escape.any() ? 2 : 1),
        first_at_stop_(stops_.size(), no_label) {
    search.cells_.reset(grid.shape);
    search.latest_.clear();
    search.queue_.clear();
    labels_.clear();
    escapes_.clear();
    escapes_.push_back({});
    if (on_tracks_) search.tracks_.reset(grid, rule, ends);
  }

  /// Calls `at_end` with each label that has made all its stops and may end where it is.
  template <class AtEnd>
  void spread(AtEnd at_end) {
    Label first{};
    first.parent = no_label;
    first.came = directed_ ? objective_.facing : no_direction;
    first.phase = ends_.escape.head > 0 ? Phase::head : Phase::middle;
    first.may_reverse = true;
    for (const Cell start : ends_.starts) offer(start, first);
    search_.queue_.drain(limit_, [&](Id id) {
      const Label label = labels_[id];
      const Cell cell = search_.cells_[label.node];
      if (label.beaten || is_too_late(label, cell)) return;
      if (!effort_.spend(work_of_a_label)) limit_ = {};
      const bool may_end = label.parent == no_label || objective_.may_arrive(label.came);
      if (label.stops == stops_.size() && may_end) at_end(id, cell);
      expand(id, label, cell);
    });
  }

  Course find() {
    Id best = no_label;
    double least = HUGE_VAL;
    spread([&](Id id, Cell cell) {
      if (!outlook_.is_goal(cell)) return;
      const Score score = labels_[id].score();
      least = std::min(least, score.cost);
      if (best == no_label) limit_ = {escaped_by(labels_[id]), ranking_.limit_for(score)};
      if (best == no_label || ranking_.better_route(score, labels_[best].score(), least)) best = id;
    });
    return best == no_label ? Course{} : trace(best);
  }

 private:
  static constexpr Work work_of_a_label = 200;

  double escaped_by(const Label& label) const { return escapes_[label.escaped].whole.length(); }

  /// A search without goals asks where a route may end, which could be anywhere.
  bool may_be_goal(Cell cell) const { return ends_.goals.empty() || outlook_.is_goal(cell); }

  /// Whether `a`, with so many more bends, is at least as good as `b` in every way.
  bool covers(const Label& a, int bends, const Label& b) const {
    const Score score = objective_.after_bends(a.score(), bends);
    if (std::isfinite(objective_.max_cost) && score.cost > b.cost) return false;
    if (a.escaped != b.escaped) {
      if (escapes_[a.escaped].tail.length() > escapes_[b.escaped].tail.length()) return false;
      if (escaped_by(a) != escaped_by(b)) return escaped_by(a) < escaped_by(b);
    }
    return bends == 0 ? !ranking_.better(b.score(), score, model_.rate.least())
                      : !ranking_.may_win(b.score(), score);
  }

  /// Whether any way on from `b` is open to `a` for the same bends.
  bool stands_in_for(const Label& a, const Label& b) const {
    return (!directed_ || (a.came == b.came && a.may_reverse >= b.may_reverse));
  }

  /// Takes the labels that `fresh` beats out of its cell's list, unless it is beaten itself.
  bool earns_its_place(const Label& fresh, Cell cell) {
    const bool may_be_outturned = directed_ && !fresh.may_reverse && !may_be_goal(cell);
    DirectionSet outturning = 0;
    for (Id* place = &search_.latest_[fresh.node]; *place != no_label;) {
      Label& other = labels_[*place];
      // A start's label is bound to the first headings, and so stands in for no other.
      const bool alike = other.stops == fresh.stops && other.phase == fresh.phase &&
                         (other.parent != no_label || !objective_.has_headings());
      if (alike && stands_in_for(other, fresh) && covers(other, 0, fresh)) return false;
      if (alike && may_be_outturned && covers(other, 1, fresh)) outturning |= set_of(other.came);
      if (std::popcount(outturning) >= ways_to_outturn_) return false;
      other.beaten = alike && stands_in_for(fresh, other) && covers(fresh, 0, other);
      if (other.beaten) {
        *place = other.sibling;
      } else {
        place = &other.sibling;
      }
    }
    return true;
  }

  /// Whether its next stop has been made so much better that even reversing there beats it.
  bool is_too_late(Label label, Cell cell) const {
    if (label.phase != Phase::middle || label.stops == stops_.size()) return false;
    const Id first = first_at_stop_[label.stops];
    if (first == no_label) return false;
    const Score best = estimate_to_next(label, cell);
    label.cost = best.cost;
    label.bends = best.bends;
    return covers(labels_[first], 2, label);
  }

  Score estimate_to_next(const Label& label, Cell cell) const {
    const auto [cost, bends] =
        outlook_.to_next(label.stops, cell, directed_ ? label.came : no_direction);
    return objective_.after_bends({label.cost + cost, label.bends}, bends);
  }

  /// Nothing if no route within the limits could go on from here.
  std::optional<Key> key_of(const Label& label, Cell cell) const {
    std::optional<Tally> owed = Tally{};
    if (label.phase == Phase::middle) owed = outlook_.least_tail();
    if (label.phase == Phase::tail) owed = outlook_.least_tail_from(cell);
    if (!owed) return std::nullopt;
    Score best = estimate_to_next(label, cell);
    best.cost += outlook_.after_next(label.stops);
    if (best.cost > objective_.max_cost || !is_affordable(label.cost, max_cost_))
      return std::nullopt;
    return Key{(escapes_[label.escaped].whole + *owed).length(), ranking_.rank_of(best)};
  }

  /// Whether it is kept.
  bool offer(Cell cell, Label label) {
    for (; label.stops < stops_.size() && stops_[label.stops] == cell; ++label.stops)
      label.may_reverse = true;
    const std::optional<Key> key = key_of(label, cell);
    if (!key) return false;
    label.node = search_.cells_.number_of(cell);
    if (label.node == search_.latest_.size()) search_.latest_.push_back(no_label);
    if (!earns_its_place(label, cell)) return false;
    if (labels_.size() == no_label) throw std::bad_alloc();
    const auto id = static_cast<Id>(labels_.size());
    label.sibling = std::exchange(search_.latest_[label.node], id);
    labels_.push_back(label);
    search_.queue_.push(*key, id);
    return true;
  }

  /// The label after a step, in the middle of the route.
  Label after(Id id, const Label& from, Step<Cell> step) const {
    const Direction came = directed_ ? from.came : no_direction;
    const Score score = objective_.after_bends(
        from.score(), bends_between(came, step.direction, Lattice::reverse(came)));
    Label next = from;
    next.cost = score.cost + step.cost;
    next.bends = score.bends;
    next.parent = id;
    next.came = step.direction;
    next.phase = Phase::middle;
    next.may_reverse = false;
    return next;
  }

  /// Offers the same step as a part of the head or the tail, if there is room for it there.
  void offer_escaping(Label label, Step<Cell> step, Phase phase) {
    auto [whole, tail] = escapes_[label.escaped];
    whole = whole.with_step(model_.moves, step);
    if (phase == Phase::tail) tail = tail.with_step(model_.moves, step);
    if (phase == Phase::head ? !whole.is_within(ends_.escape.head)
                             : !tail.is_within(ends_.escape.tail))
      return;
    label.phase = phase;
    label.escaped = escapes_.size();
    escapes_.push_back({whole, tail});
    if (!offer(step.to, label)) escapes_.pop_back();
  }

  DirectionSet steps_open_to(const Label& label) const {
    if (label.parent == no_label) return objective_.leave;
    const bool may_reverse = !directed_ || label.may_reverse || label.came == no_direction;
    return may_reverse ? every_direction : ~set_of(Lattice::reverse(label.came));
  }

  void note_stops(Id id, const Label& label) {
    if (label.parent == no_label || label.phase != Phase::middle) return;
    const std::size_t stop = labels_[label.parent].stops;
    if (label.stops == stop || first_at_stop_[stop] != no_label) return;
    // No turn makes up for the wrong heading into a goal.
    if (objective_.arrive == every_direction || !may_be_goal(stops_[stop]))
      first_at_stop_[stop] = id;
  }

  void expand(Id id, const Label& label, Cell cell) {
    note_stops(id, label);
    if (ends_.escape.any()) {
      for_each_escape_step(grid_, model_, cell, steps_open_to(label),
                           [&](auto step, bool ordinary) {
                             const Label next = after(id, label, step);
                             if (label.phase == Phase::head)
                               offer_escaping(next, step, Phase::head);
                             if (label.phase == Phase::tail || !ordinary) {
                               offer_escaping(next, step, Phase::tail);
                             } else {
                               offer(step.to, next);
                             }
                           });
      return;
    }
    model_.for_each_step(grid_.free(), cell, steps_open_to(label), [&](Step<Cell> step) {
      if (on_tracks_ && !search_.tracks_.go_on_to_crossing(cell, step)) return;
      offer(step.to, after(id, label, step));
    });
  }

  Course trace(Id last) const {
    std::vector<Id> ids;
    for (Id id = last; id != no_label; id = labels_[id].parent) ids.push_back(id);
    CourseBuilder builder(model_.moves, search_.cells_[labels_[ids.back()].node]);
    for (const Id id : ids | std::views::reverse | std::views::drop(1)) {
      builder.step(search_.cells_[labels_[id].node], labels_[id].came);
      if (labels_[id].may_reverse) builder.stop();
    }
    Course course = std::move(builder).finish();
    const auto in_head = [this](Id id) { return labels_[id].phase != Phase::tail; };
    course.escaped = {escaped_by(labels_[*std::ranges::find_if(ids, in_head)]),
                      escapes_[labels_[last].escaped].tail.length()};
    return course;
  }

  JourneySearch& search_;
  List<Label>& labels_;
  List<Escaped>& escapes_;
  const IndexedGrid& grid_;
  std::span<const Cell> stops_;
  Ends ends_;
  bool on_tracks_;
  Effort& effort_;
  AnyModel model_;
  Objective objective_;
  double max_cost_;
  Outlook outlook_;
  Ranking ranking_;
  bool directed_;
  /// Of the labels that came other ways, one can turn wherever another goes but straight back. That
  /// matters only where a best route may retrace its steps.
  int ways_to_outturn_;
  /// For each stop, the first label that has been settled there in the middle of the route.
  std::vector<Id> first_at_stop_;
  Key limit_{HUGE_VAL, Rank::last()};
};

std::optional<Course> JourneySearch::find(const IndexedGrid& grid, const Rule& rule, Ends ends,
                                          Stride stride, Effort& effort) {
  Course course = Run(*this, grid, rule, ends, stride, effort).find();
  return effort.exhausted() ? std::nullopt : std::optional(std::move(course));
}

BitGrid JourneySearch::reach(const IndexedGrid& grid, const Rule& rule,
                             std::span<const Cell> starts, double head) {
  Rule cheapest = rule;
  cheapest.minimize = Minimize::cost;
  const std::vector<Cell> usable = set_among(starts, head > 0 ? grid.off_the_walls() : grid.free());
  BitGrid reached(grid.shape);
  Effort effort;
  Run(*this, grid, cheapest, {.starts = usable, .goals = {}, .escape = {head, 0}}, Stride::cells,
      effort)
      .spread([&](Id /*id*/, Cell cell) {
        if (grid.free()[cell]) reached.set(cell);
      });
  return reached;
}

}  // namespace gridroute::search

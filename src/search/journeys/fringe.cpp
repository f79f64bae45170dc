#include "search/journeys/fringe.hpp"

namespace gridroute::search {

Fringe::Fringe(const IndexedGrid& grid, const Rule& rule, std::span<const Cell> ends, double limit,
               Travel travel, DirectionSet first_steps)
    : grid_(grid), model_(grid, rule, travel), limit_(limit), travel_(travel) {
  for (const Cell end : ends) {
    if (!grid.off_the_walls()[end]) continue;
    const auto id = static_cast<Id>(ways_.size());
    const Way way{end, {}, 0, id, no_direction};
    if (first_steps == every_direction) {
      offer(way);
    } else {
      ways_.push_back(way);
      offer_steps(id, first_steps);
    }
  }
}

void Fringe::offer(const Way& way) {
  effort_.spend(100);
  if (!way.length.is_within(limit_) || way_to(way.cell) != nullptr) return;
  waiting_.emplace(way.length.length(), way.cost, ways_.size());
  ways_.push_back(way);
}

void Fringe::offer_steps(Id from, DirectionSet wanted) {
  const Way way = ways_[from];
  for_each_escape_step(grid_, model_, way.cell, wanted, [&](Step<Cell> step, bool /*ordinary*/) {
    offer({step.to, way.length.with_step(model_.moves, step), way.cost + step.cost, from,
           step.direction});
  });
}

const Fringe::Way* Fringe::settle_next(double length) {
  while (!waiting_.empty() && std::get<0>(waiting_.top()) <= length) {
    const Id id = std::get<Id>(waiting_.top());
    waiting_.pop();
    if (!settled_.emplace(grid_.shape.index_of(ways_[id].cell), id).second) continue;
    offer_steps(id, every_direction);
    return &ways_[id];
  }
  return nullptr;
}

const Fringe::Way* Fringe::settle_free() {
  const Way* way = settle_next();
  while (way != nullptr && !grid_.free()[way->cell]) way = settle_next();
  return way;
}

const Fringe::Way* Fringe::way_to(Cell cell) const {
  const auto settled = settled_.find(grid_.shape.index_of(cell));
  return settled == settled_.end() ? nullptr : &ways_[settled->second];
}

Course Fringe::course_of(const Way& way) const {
  CourseBuilder builder(model_.moves, way.cell);
  for (const Way* at = &way; &ways_[at->before] != at; at = &ways_[at->before]) {
    builder.step(ways_[at->before].cell,
                 at->came == no_direction ? no_direction : Lattice::reverse(at->came));
  }
  Course to_the_end = std::move(builder).finish();
  to_the_end.escaped.tail = way.length.length();
  return travel_ == Travel::backwards ? to_the_end : reversed(std::move(to_the_end));
}

}  // namespace gridroute::search

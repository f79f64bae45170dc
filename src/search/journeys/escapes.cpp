#include "search/journeys/escapes.hpp"

#include <algorithm>
#include <cmath>
#include <iterator>
#include <map>
#include <vector>

#include "index/regions.hpp"
#include "search/journeys/fringe.hpp"

namespace gridroute::search {
namespace {

/// The free cells of a region that the shortest ways of a fringe lead to.
struct Doors {
  Tally length;
  std::vector<Cell> cells{};
  std::vector<double> costs{};
};

struct Side {
  Fringe fringe;
  /// By region.
  std::map<std::uint32_t, Doors> doors{};
};

class TwoFringes {
 public:
  TwoFringes(const IndexedGrid& grid, const Rule& rule, Ends ends)
      : grid_(grid),
        rule_(rule),
        regions_(grid.regions(contact_under(rule))),
        out_{{grid, rule, ends.starts, ends.escape.head, Travel::forwards}},
        in_{{grid, rule, ends.goals, ends.escape.tail, Travel::backwards}} {}

  std::optional<Course> find(const FindCourse& find_middle) {
    for (double reach = 1; !out_.fringe.is_complete() || !in_.fringe.is_complete(); ++reach) {
      grow(out_, in_, reach);
      grow(in_, out_, reach);
      if (std::min(least_through_, least_meeting_) <= reach) break;
    }
    if (std::isinf(least_through_) && std::isinf(least_meeting_)) return Course{};
    if (least_meeting_ <= least_through_) return std::nullopt;

    const Doors starts = best_doors(out_, in_);
    const Doors goals = best_doors(in_, out_);
    const Course middle =
        find_middle(grid_, rule_, {starts.cells, goals.cells, starts.costs, goals.costs});
    const Lattice lattice = grid_.lattice(rule_);
    const Course head = out_.fringe.course_of(*out_.fringe.way_to(middle.waypoints.front()));
    CourseBuilder whole(lattice, head.waypoints.front());
    whole.follow(head);
    whole.follow(middle);
    whole.follow(in_.fringe.course_of(*in_.fringe.way_to(middle.waypoints.back())));
    return std::move(whole).finish();
  }

 private:
  static double length_through(const Doors& doors, std::uint32_t region, const Side& other) {
    const auto across = other.doors.find(region);
    return across == other.doors.end() ? HUGE_VAL : (doors.length + across->second.length).length();
  }

  void grow(Side& side, const Side& other, double reach) {
    while (const Fringe::Way* const way = side.fringe.settle_next(reach)) {
      if (const Fringe::Way* const met = other.fringe.way_to(way->cell))
        least_meeting_ = std::min(least_meeting_, (way->length + met->length).length());
      if (!grid_.free()[way->cell]) continue;
      const std::uint32_t region = regions_.of(way->cell);
      Doors& doors = side.doors.try_emplace(region, Doors{way->length}).first->second;
      if (way->length.length() > doors.length.length()) continue;
      doors.cells.push_back(way->cell);
      doors.costs.push_back(way->cost);
      least_through_ = std::min(least_through_, length_through(doors, region, other));
    }
  }

  /// A route stays in its region, so one search serves all those that tie.
  Doors best_doors(const Side& side, const Side& other) const {
    Doors best;
    for (const auto& [region, doors] : side.doors) {
      if (length_through(doors, region, other) > least_through_) continue;
      std::ranges::copy(doors.cells, std::back_inserter(best.cells));
      std::ranges::copy(doors.costs, std::back_inserter(best.costs));
    }
    drop_if_all_equal(best.costs);
    return best;
  }

  const IndexedGrid& grid_;
  const Rule& rule_;
  const Regions& regions_;
  Side out_;
  Side in_;
  /// The least escape so far of a route through a region, and of one that is all escape.
  double least_through_ = HUGE_VAL;
  double least_meeting_ = HUGE_VAL;
};

}  // namespace

std::optional<Course> course_without_escape(const IndexedGrid& grid, const Rule& rule, Ends ends,
                                            const FindCourse& find) {
  const std::vector<Cell> starts = set_among(ends.starts, grid.free());
  const std::vector<Cell> goals = set_among(ends.goals, grid.free());
  if (starts.empty() || goals.empty() || set_among(rule.via, grid.free()) != rule.via)
    return std::nullopt;
  Course course = find(grid, rule, {starts, goals});
  return course.empty() ? std::nullopt : std::optional(std::move(course));
}

std::optional<Course> course_by_fringes(const IndexedGrid& grid, const Rule& rule, Ends ends,
                                        const FindCourse& find) {
  return TwoFringes(grid, rule, ends).find(find);
}

}  // namespace gridroute::search

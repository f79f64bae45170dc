#include "search/shortest/elbows.hpp"

#include <algorithm>
#include <cstdint>
#include <limits>
#include <optional>
#include <utility>
#include <vector>

#include "base/compiler.hpp"
#include "base/effort.hpp"
#include "grid/moves/move_table.hpp"
#include "grid/moves/octile.hpp"

namespace gridroute::search {
namespace {

bool column_is_free(const BitGrid& free, Cell from, Cell to) {
  const std::ptrdiff_t stride =
      sign_of(to.row - from.row) * static_cast<std::ptrdiff_t>(free.stride());
  const Word* word = &free.words()[free.word_of(from)];
  const Word* const last = &free.words()[free.word_of(to)];
  while (word != last && (word[stride] & bit_at(from.col)) != 0) word += stride;
  return word == last;
}

/// If no corner is cut, each row but the first and the last must have three free cells in a line.
bool wide_diagonal_is_free(const BitGrid& free, Cell from, Cell to) {
  const Offset step = step_towards(from, to);
  if (!free[from + Offset{0, step.cols}]) return false;
  const std::ptrdiff_t stride = step.rows * static_cast<std::ptrdiff_t>(free.stride());
  const Word* row = free.row(from.row) + stride;
  for (int col = from.col + step.cols; col != to.col; col += step.cols, row += stride) {
    if ((cells_from(row, col - 1) & 7) != 7) return false;
  }
  return free[to] && free[to - Offset{0, step.cols}];
}

bool diagonal_is_free(const BitGrid& free, const Rule& rule, Cell from, Cell to) {
  if (rule.corners == Corners::never) return wide_diagonal_is_free(free, from, to);
  const MoveTable& moves = move_table(rule);
  const Offset step = step_towards(from, to);
  const Heading heading = heading_of(step);
  while (from != to && holds(moves.legal[surroundings_of(free, from)], heading)) from = from + step;
  return from == to;
}

/// From a free cell to one in line with it.
[[GRIDROUTE_NOINLINE]] bool leg_is_free(const BitGrid& free, const Rule& rule, Cell from, Cell to) {
  if (from.row == to.row) {
    return free.all_set(from.row, {std::min(from.col, to.col), std::max(from.col, to.col)});
  }
  return from.col == to.col ? column_is_free(free, from, to)
                            : diagonal_is_free(free, rule, from, to);
}

bool legs_are_free(const BitGrid& free, const Rule& rule, Cell from, Cell bend, Cell to) {
  // Most that are not free fail at the bend or next to an end.
  return free[bend] && free[from + step_towards(from, bend)] && free[to + step_towards(to, bend)] &&
         leg_is_free(free, rule, from, bend) && leg_is_free(free, rule, bend, to);
}

bool obeys(Offset step, Headings demanded) {
  return demanded.empty() || demanded.contains(heading_of(step));
}

/// The bend of a free elbow that could replace the path between two of its waypoints, which it
/// reaches with the step `came`. If possible, the elbow goes on with that step.
std::optional<Cell> free_bend(const BitGrid& free, const Rule& rule, const Path& path,
                              std::size_t from, std::size_t to, Offset came) {
  const auto fits = [&](Cell bend) {
    const Offset first = step_towards(path[from], bend == path[from] ? path[to] : bend);
    const Offset last = step_towards(bend == path[to] ? path[from] : bend, path[to]);
    const bool leaves = from > 0 ? first != came * -1 : obeys(first, rule.leaves());
    const bool arrives = to + 1 < path.size() ? last != step_towards(path[to + 1], path[to])
                                              : obeys(last, rule.arrives());
    return leaves && arrives;
  };
  for (const Cell bend : elbow_bends(rule.moves, path[from], path[to], came)) {
    if (legs_are_free(free, rule, path[from], bend, path[to]) && fits(bend)) return bend;
  }
  return std::nullopt;
}

/// For each waypoint, the legs from there on that keep to two headings.
std::vector<std::uint32_t> staircase_legs(const Path& path) {
  const std::size_t legs = path.size() - 1;
  std::vector<std::uint32_t> counts(legs);
  // Each holds its leg's heading at first, in a form that vector instructions can find.
  for (std::size_t leg = 0; leg < legs; ++leg) {
    const Offset step = step_towards(path[leg], path[leg + 1]);
    counts[leg] = 3 * step.rows + step.cols;
  }
  std::uint32_t second_next = std::exchange(counts[legs - 1], 1);
  std::uint32_t next = std::exchange(counts[legs - 2], 2);
  for (std::size_t leg = legs - 2; leg-- > 0;) {
    const std::uint32_t heading = counts[leg];
    counts[leg] = select(heading == second_next, counts[leg + 1] + 1, 2);
    second_next = std::exchange(next, heading);
  }
  return counts;
}

/// Gallops to the farthest waypoint up to `end` that an elbow reaches from `from`, which is the
/// last of `tidy`: it doubles the stride, and then halves it. Adds the way there, and gives that
/// waypoint.
std::size_t add_longest_elbow(Path& tidy, const BitGrid& free, const Rule& rule, const Path& path,
                              std::size_t from, std::size_t end) {
  const Offset came =
      step_towards(tidy[tidy.size() - std::min<std::size_t>(tidy.size(), 2)], tidy.back());
  std::size_t to = from + 1;
  Cell bend = path[from];
  bool growing = true;
  for (std::size_t stride = 2; stride > 0; stride = growing ? stride * 2 : stride / 2) {
    const std::size_t tried = std::min(to + stride, end);
    const auto found = tried > to && tried >= from + 3
                           ? free_bend(free, rule, path, from, tried, came)
                           : std::nullopt;
    growing = growing && found;
    if (!found) continue;
    to = tried;
    bend = *found;
  }
  extend(tidy, bend);
  extend(tidy, path[to]);
  return to;
}

}  // namespace

std::optional<Path> find_elbow(const BitGrid& free, const Rule& rule, Cell start, Cell goal) {
  for (const Cell bend : elbow_bends(rule.moves, start, goal, {})) {
    if (!legs_are_free(free, rule, start, bend, goal)) continue;
    Path path{start};
    extend(path, bend);
    extend(path, goal);
    return path;
  }
  return std::nullopt;
}

std::optional<Path> find_elbow(const BitGrid& free, const Rule& rule, Ends ends) {
  const Cell goal = ends.goals[0];
  return find_elbow(free, rule, ends.starts[nearest_start(ends, rule).place], goal);
}

double shortest_by_two_legs(const BitGrid& free, const Rule& rule, Cell start, Cell goal) {
  const auto cross = [](Offset a, Offset b) {
    return std::int64_t{a.rows} * b.cols - std::int64_t{a.cols} * b.rows;
  };
  const Octile octile = octile_in_cells(rule);
  double shortest = std::numeric_limits<double>::infinity();
  const int stride = rule.moves == Moves::four ? 2 : 1;
  for (int first = 0; first < 8; first += stride) {
    for (int second = 0; second < 8; second += stride) {
      // Cramer's rule gives the steps of each leg.
      const std::int64_t turn = cross(heading_steps[first], heading_steps[second]);
      const std::int64_t before = cross(goal - start, heading_steps[second]);
      const std::int64_t after = cross(heading_steps[first], goal - start);
      if (turn == 0 || before % turn != 0 || before * turn < 0 || after * turn < 0) continue;
      if (before / turn > max_side) continue;
      const Cell bend = start + heading_steps[first] * static_cast<int>(before / turn);
      if (free.shape().contains(bend) && legs_are_free(free, rule, start, bend, goal)) {
        shortest = std::min(shortest, octile(bend - start) + octile(goal - bend));
      }
    }
  }
  return shortest;
}

[[GRIDROUTE_FLATTEN]] Path tidied(const BitGrid& free, const Rule& rule, const Path& path) {
  if (!may_have_staircases(path)) return path;
  const std::vector<std::uint32_t> legs = staircase_legs(path);
  Path tidy;
  tidy.reserve(path.size());
  tidy.push_back(path[0]);
  Effort effort;
  for (std::size_t from = 0; from < legs.size(); effort.spend(50)) {
    if (legs[from] > 2) {
      from = add_longest_elbow(tidy, free, rule, path, from, from + legs[from]);
      continue;
    }
    // Only the first of the legs that stay can be in line with an elbow.
    extend(tidy, path[++from]);
    while (from < legs.size() && legs[from] <= 2) tidy.push_back(path[++from]);
  }
  return tidy;
}

}  // namespace gridroute::search

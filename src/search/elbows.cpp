#include "search/elbows.hpp"

#include <algorithm>
#include <optional>

#include "search/moves.hpp"

namespace gridroute {
namespace {

/// For two cells in one row or column.
bool leg_is_free(const BitGrid& free, Cell from, Cell to) {
  if (from.row == to.row) {
    return free.all_set(from.row, {std::min(from.col, to.col), std::max(from.col, to.col)});
  }
  const std::ptrdiff_t stride =
      sign_of(to.row - from.row) * static_cast<std::ptrdiff_t>(free.stride());
  const Word* word = &free.words()[free.word_of(from)];
  const Word* const last = &free.words()[free.word_of(to)];
  while (word != last && (word[stride] & bit_at(from.col)) != 0) word += stride;
  return word == last;
}

bool diagonal_is_free(const BitGrid& free, const MoveTable& moves, Cell from, Cell to) {
  if (from == to) return true;
  const Offset step = step_towards(from, to);
  const Heading heading = heading_of(step);
  while (from != to && holds(moves.legal[surroundings_of(free, from)], heading)) from = from + step;
  return from == to;
}

/// The corner of a free elbow, if possible one that leaves along the same axis as `heading`.
std::optional<Cell> free_corner(const BitGrid& free, Cell from, Cell to, Offset heading) {
  Cell corner{from.row, to.col};
  Cell other{to.row, from.col};
  if (heading.rows != 0) std::swap(corner, other);
  for (const Cell tried : {corner, other}) {
    if (free[tried] && leg_is_free(free, from, tried) && leg_is_free(free, tried, to)) return tried;
  }
  return std::nullopt;
}

/// For each waypoint, the last one up to which the route never turns back on either axis.
std::vector<std::size_t> staircase_ends(const Path& path) {
  const std::size_t last = path.size() - 1;
  std::vector<std::size_t> ends(path.size(), last);
  for (std::size_t i = last - 2; i-- > 0;) {
    const bool goes_on =
        step_towards(path[i], path[i + 1]) == step_towards(path[i + 2], path[i + 3]);
    ends[i] = goes_on ? ends[i + 1] : i + 2;
  }
  return ends;
}

}  // namespace

Path find_elbow(const BitGrid& free, Cell start, Cell goal) {
  const std::optional<Cell> corner = free_corner(free, start, goal, {0, 1});
  if (!corner) return {};
  Path path{start};
  extend(path, *corner);
  extend(path, goal);
  return path;
}

Path find_dogleg(const BitGrid& free, const Rule& rule, Cell start, Cell goal) {
  const MoveTable& moves = move_table(rule);
  for (const auto& [from, to] : {std::pair(start, goal), std::pair(goal, start)}) {
    const Cell corner = end_of_diagonal(from, to);
    if (!free[corner] || !diagonal_is_free(free, moves, from, corner) ||
        !leg_is_free(free, corner, to))
      continue;
    Path path{start};
    extend(path, corner);
    extend(path, goal);
    return path;
  }
  return {};
}

Path tidied(const BitGrid& free, const Path& path) {
  if (path.size() < 4) return path;
  const std::vector<std::size_t> ends = staircase_ends(path);
  Path tidy{path.front()};
  for (std::size_t from = 0; from + 1 < path.size();) {
    const Offset heading =
        step_towards(tidy[tidy.size() - std::min<std::size_t>(tidy.size(), 2)], tidy.back());
    std::size_t to = from + 1;
    Cell corner = path[from];
    // Gallop to the farthest waypoint that an elbow reaches: double the stride, then halve it.
    bool growing = true;
    for (std::size_t stride = 2; stride > 0; stride = growing ? stride * 2 : stride / 2) {
      const std::size_t tried = std::min(to + stride, ends[from]);
      const auto found = tried > to && tried >= from + 3
                             ? free_corner(free, path[from], path[tried], heading)
                             : std::nullopt;
      growing = growing && found;
      if (!found) continue;
      to = tried;
      corner = *found;
    }
    extend(tidy, corner);
    extend(tidy, path[to]);
    from = to;
  }
  return tidy;
}

}  // namespace gridroute

#include "search/shortest/elbows.hpp"

#include <algorithm>
#include <optional>

#include "grid/moves/move_table.hpp"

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

bool diagonal_is_free(const BitGrid& free, const MoveTable& moves, Cell from, Cell to) {
  const Offset step = step_towards(from, to);
  const Heading heading = heading_of(step);
  while (from != to && holds(moves.legal[surroundings_of(free, from)], heading)) from = from + step;
  return from == to;
}

/// From a free cell to one in line with it.
bool leg_is_free(const BitGrid& free, const Rule& rule, Cell from, Cell to) {
  if (from.row == to.row) {
    return free.all_set(from.row, {std::min(from.col, to.col), std::max(from.col, to.col)});
  }
  return from.col == to.col ? column_is_free(free, from, to)
                            : diagonal_is_free(free, move_table(rule), from, to);
}

/// The bend of a free elbow, if possible one that sets out with the step `came`.
std::optional<Cell> free_bend(const BitGrid& free, const Rule& rule, Cell from, Cell to,
                              Offset came) {
  for (const Cell bend : elbow_bends(rule.moves, from, to, came)) {
    if (free[bend] && leg_is_free(free, rule, from, bend) && leg_is_free(free, rule, bend, to))
      return bend;
  }
  return std::nullopt;
}

/// For each waypoint, the last one up to which the route keeps to two headings.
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

std::optional<Path> find_elbow(const BitGrid& free, const Rule& rule, Cell start, Cell goal) {
  const std::optional<Cell> bend = free_bend(free, rule, start, goal, {});
  if (!bend) return std::nullopt;
  Path path{start};
  extend(path, *bend);
  extend(path, goal);
  return path;
}

Path tidied(const BitGrid& free, const Rule& rule, const Path& path) {
  if (!may_have_staircases(path)) return path;
  const std::vector<std::size_t> ends = staircase_ends(path);
  Path tidy{path.front()};
  for (std::size_t from = 0; from + 1 < path.size();) {
    const Offset came =
        step_towards(tidy[tidy.size() - std::min<std::size_t>(tidy.size(), 2)], tidy.back());
    std::size_t to = from + 1;
    Cell bend = path[from];
    // Gallop to the farthest waypoint that an elbow reaches: double the stride, then halve it.
    bool growing = true;
    for (std::size_t stride = 2; stride > 0; stride = growing ? stride * 2 : stride / 2) {
      const std::size_t tried = std::min(to + stride, ends[from]);
      const auto found = tried > to && tried >= from + 3
                             ? free_bend(free, rule, path[from], path[tried], came)
                             : std::nullopt;
      growing = growing && found;
      if (!found) continue;
      to = tried;
      bend = *found;
    }
    extend(tidy, bend);
    extend(tidy, path[to]);
    from = to;
  }
  return tidy;
}

}  // namespace gridroute::search

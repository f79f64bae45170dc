#include "search/bends/bend_flood.hpp"

#include <algorithm>
#include <utility>

namespace gridroute::search {

void BendFlood::forget(const Tiles& tiles) {
  for (std::size_t i = 0; i < marked_.size(); ++i) marks_[marked_[i]] = {};
  marked_.clear();
  for (auto& lists : seeded_) std::ranges::for_each(lists, &TileList::clear);
  marks_.grow_to(tiles.size());
}

void BendFlood::add_start(const Tiles& tiles, Cell cell) {
  const std::size_t tile = tiles.index_of(cell);
  marked_.make_room(1);
  marked_.add_if(marks_[tile].code_low == 0, tile);
  marks_[tile].code_low |= tile_bit(cell);
}

void BendFlood::add_seed(const Tiles& tiles, Cell cell, std::int64_t level, Axis axis) {
  const std::size_t tile = tiles.index_of(cell);
  Word& seeds = marks_[tile].seeds[level % 2][axis];
  seeded_[level % 2][axis].make_room(1);
  seeded_[level % 2][axis].add_if(seeds == 0, tile);
  seeds |= tile_bit(cell);
}

template <BendFlood::Axis axis>
void BendFlood::flood(const Tiles& tiles, std::int64_t level, Effort& effort) {
  constexpr Axis across = axis == along_rows ? along_columns : along_rows;
  const std::size_t now = level % 2;
  const std::size_t next = 1 - now;
  const Word code_low = (level_code(level) & 1) != 0 ? all_bits : 0;
  const Word code_high = (level_code(level) & 2) != 0 ? all_bits : 0;
  const std::size_t neighbour = axis == along_rows ? 1 : tiles.stride();
  TileList& seeded = seeded_[now][axis];
  TileList& turning = seeded_[next][across];

  const auto spill = [&](std::size_t tile, Word cells) {
    Marks& marks = marks_[tile];
    cells &= tiles[tile] & ~marks.flooded[axis];
    spilled_.add_if((cells != 0) & (marks.seeds[now][axis] == 0), tile);
    marks.seeds[now][axis] |= cells;
  };
  const auto flood_tile = [&](std::size_t tile) {
    Marks& marks = marks_[tile];
    const Word seeds = std::exchange(marks.seeds[now][axis], 0);
    const Word open = tiles[tile] & ~marks.flooded[axis];
    const Word cells = axis == along_rows ? fill_tile_rows(seeds & open, open)
                                          : fill_tile_columns(seeds & open, open);
    const Word known = marks.code_low | marks.code_high;
    const Word fresh = cells & ~known;
    marked_.add_if(known == 0, tile);
    marks.flooded[axis] |= cells;
    marks.code_low |= fresh & code_low;
    marks.code_high |= fresh & code_high;
    turning.add_if((fresh != 0) & (marks.seeds[next][across] == 0), tile);
    marks.seeds[next][across] |= fresh;
    spill(tile - neighbour, axis == along_rows ? (cells & west_column) << 7 : cells << 56);
    spill(tile + neighbour, axis == along_rows ? (cells & east_column) >> 7 : cells >> 56);
  };

  for (; seeded.size() > 0; std::swap(seeded, spilled_)) {
    // A round along a column may touch a fresh page.
    effort.spend(200 + 10 * static_cast<Work>(seeded.size()));
    spilled_.clear();
    spilled_.make_room(2 * seeded.size());
    turning.make_room(seeded.size());
    marked_.make_room(seeded.size());
    for (std::size_t i = 0; i < seeded.size(); ++i) flood_tile(seeded[i]);
  }
}

bool BendFlood::flood_level(const Tiles& tiles, std::int64_t level, Effort& effort) {
  const auto& seeded = seeded_[level % 2];
  if (seeded[along_rows].size() + seeded[along_columns].size() == 0) return false;
  flood<along_rows>(tiles, level, effort);
  flood<along_columns>(tiles, level, effort);
  return true;
}

Path BendFlood::find(const Tiles& tiles, Ends ends) {
  Effort effort;
  forget(tiles);
  for (const Cell start : ends.starts) {
    add_start(tiles, start);
    for (const Axis axis : {along_rows, along_columns}) add_seed(tiles, start, 1, axis);
  }
  for (std::int64_t level = 1;; ++level) {
    if (!flood_level(tiles, level, effort)) return {};
    effort.spend(std::ssize(ends.goals));
    const auto goal =
        std::ranges::find_if(ends.goals, [&](Cell cell) { return code_at(tiles, cell) != 0; });
    if (goal == ends.goals.end()) continue;
    Path path{*goal};
    for (; level > 0; --level) path.push_back(leg_start(tiles, path.back(), level));
    std::ranges::reverse(path);
    return path;
  }
}

int BendFlood::code_at(const Tiles& tiles, Cell cell) const {
  const Marks& marks = marks_[tiles.index_of(cell)];
  const Word bit = tile_bit(cell);
  return ((marks.code_low & bit) != 0 ? 1 : 0) + ((marks.code_high & bit) != 0 ? 2 : 0);
}

/// The nearest cell of the level before that is in sight of `end`. The cells between are on the
/// same level as `end`.
Cell BendFlood::leg_start(const Tiles& tiles, Cell end, std::int64_t level) const {
  Cell nearest = end;
  for (const Heading heading : straight_headings) {
    Cell cell = end;
    while (code_at(tiles, cell) == level_code(level)) cell = cell + step_of(heading);
    const bool nearer = nearest == end || manhattan(end, cell) < manhattan(end, nearest);
    if (code_at(tiles, cell) == level_code(level - 1) && nearer) nearest = cell;
  }
  return nearest;
}

}  // namespace gridroute::search

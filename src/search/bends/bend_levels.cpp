#include "search/bends/bend_levels.hpp"

#include <algorithm>
#include <utility>

#include "base/cpu.hpp"

namespace gridroute::search {

void BendLevels::begin(const Tiles& tiles) {
  for (std::size_t i = 0; i < marked_.size(); ++i) marks_[marked_[i]] = {};
  marked_.clear();
  for (auto& lists : seeded_) std::ranges::for_each(lists, &TileList::clear);
  marks_.grow_to(tiles.size());
  tiles_ = &tiles;
  level_ = 0;
}

void BendLevels::add_start(Cell cell) {
  const std::size_t tile = tiles_->index_of(cell);
  marked_.make_room(1);
  marked_.add_if(marks_[tile].code_low == 0, tile);
  marks_[tile].code_low |= tile_bit(cell);
}

void BendLevels::add_seed(Cell cell, std::int64_t level, Axis axis) {
  const std::size_t tile = tiles_->index_of(cell);
  Word& seeds = marks_[tile].seeds[level % 2][axis];
  seeded_[level % 2][axis].make_room(1);
  seeded_[level % 2][axis].add_if(seeds == 0, tile);
  seeds |= tile_bit(cell);
}

template <BendLevels::Axis axis>
void BendLevels::flood(Effort& effort) {
  const Tiles& tiles = *tiles_;
  constexpr Axis across = axis == along_rows ? along_columns : along_rows;
  const std::size_t now = level_ % 2;
  const std::size_t next = 1 - now;
  const Word code_low = (level_code(level_) & 1) != 0 ? all_bits : 0;
  const Word code_high = (level_code(level_) & 2) != 0 ? all_bits : 0;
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
    const Word known = marks.reached();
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

std::size_t BendLevels::front() const {
  const auto& seeded = seeded_[(level_ + 1) % 2];
  return seeded[along_rows].size() + seeded[along_columns].size();
}

bool BendLevels::advance(Effort& effort) {
  if (front() == 0) return false;
  ++level_;
  run_vectorized([&] {
    flood<along_rows>(effort);
    flood<along_columns>(effort);
  });
  return true;
}

int BendLevels::code_at(Cell cell) const {
  const Marks& marks = marks_[tiles_->index_of(cell)];
  const Word bit = tile_bit(cell);
  return ((marks.code_low & bit) != 0 ? 1 : 0) + ((marks.code_high & bit) != 0 ? 2 : 0);
}

/// The cells of the last level are the seeds of the next.
std::optional<Cell> BendLevels::meeting_with(const BendLevels& other) const {
  for (const TileList& seeded : seeded_[(level_ + 1) % 2]) {
    for (std::size_t i = 0; i < seeded.size(); ++i) {
      const Word theirs = other.marks_[seeded[i]].reached();
      const Word both = theirs == 0 ? 0 : theirs & marks_[seeded[i]].reached();
      if (both == 0) continue;
      const Cell corner = tiles_->corner_of(seeded[i]);
      const int bit = lowest_bit(both);
      return Cell{corner.row + bit / tile_side, corner.col + bit % tile_side};
    }
  }
  return std::nullopt;
}

}  // namespace gridroute::search

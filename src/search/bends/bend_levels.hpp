// The cells that so many straight legs reach from some seeds. Each level floods whole rows and
// columns from the one before, on tiles of 8×8 cells. A cell is flooded once along each axis, and
// its level modulo 3 is enough to walk a route back.
// Memory: a byte for each cell of the tiles reached.
#pragma once

#include <array>
#include <cstdint>
#include <optional>

#include "base/effort.hpp"
#include "index/tiles.hpp"

namespace gridroute::search {

class BendLevels {
 public:
  enum Axis : std::uint8_t { along_rows, along_columns };

  static Axis axis_of(Heading heading) {
    return step_of(heading).rows == 0 ? along_rows : along_columns;
  }

  /// Forgets the last flood. `tiles` must last until the next call.
  void begin(const Tiles& tiles);
  /// Puts a cell on level 0.
  void add_start(Cell cell);
  /// Has level 1 or 2 flood from the cell.
  void add_seed(Cell cell, std::int64_t level, Axis axis);

  /// The last level that is flooded.
  std::int64_t level() const { return level_; }
  /// The number of tiles that the next level floods from.
  std::size_t front() const;
  /// Floods the next level. False if it has no seeds.
  bool advance(Effort& effort);

  bool has_reached(Cell cell) const { return code_at(cell) != 0; }
  /// It tells levels apart only if they differ by less than 3.
  bool is_on(std::int64_t level, Cell cell) const { return code_at(cell) == level_code(level); }
  bool is_flooded(Cell cell, Axis axis) const {
    return (marks_[tiles_->index_of(cell)].flooded[axis] & tile_bit(cell)) != 0;
  }
  /// A cell of the last level that `other` has reached too.
  std::optional<Cell> meeting_with(const BendLevels& other) const;

 private:
  struct Marks {
    /// By axis: the cells that have been flooded along it.
    std::array<Word, 2> flooded;
    /// By the level's parity and axis: the cells to flood from.
    std::array<std::array<Word, 2>, 2> seeds;
    /// The two bits of `level_code`; 0 for a cell not yet reached.
    Word code_low;
    Word code_high;

    Word reached() const { return code_low | code_high; }
  };

  static int level_code(std::int64_t level) { return 1 + static_cast<int>(level % 3); }

  int code_at(Cell cell) const;
  template <Axis axis>
  void flood(Effort& effort);

  const Tiles* tiles_ = nullptr;
  std::int64_t level_ = 0;
  Buffer<Marks> marks_;
  TileList marked_;
  /// By the level's parity and axis: the tiles that have seeds.
  std::array<std::array<TileList, 2>, 2> seeded_;
  TileList spilled_;
};

}  // namespace gridroute::search

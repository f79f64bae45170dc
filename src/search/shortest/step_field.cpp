#include "search/shortest/step_field.hpp"

#include <algorithm>
#include <cstring>
#include <limits>

#include "base/cpu.hpp"
#include "base/effort.hpp"
#include "grid/path.hpp"
#include "index/tiles.hpp"

namespace gridroute::search {
namespace {

/// By a row of a tile: a byte of all ones for each of its cells.
constexpr auto bytes_for_cells = [] {
  std::array<Word, 256> bytes{};
  for (Word cells = 0; cells < bytes.size(); ++cells) {
    for_each_bit(cells, [&](int col) { bytes[cells] |= Word{0xFF} << (8 * col); });
  }
  return bytes;
}();

/// Collects levels at a byte a cell, tile by tile, and writes the field out in order at the end.
/// Writing each cost as the front passes would wait for memory most of the time.
class LevelSheet {
 public:
  LevelSheet(const Tiles& tiles, Shape shape, double side, double* costs)
      : tiles_(tiles),
        shape_(shape),
        side_(side),
        costs_(costs),
        rises_(tiles.size()),
        bases_(tiles.size()) {}

  void expect(std::size_t tile) const { prefetch(&rises_[tile]); }

  /// Levels count from 1 here, and never fall.
  void note(std::size_t tile, Word cells, std::uint32_t level) {
    Base& base = bases_[tile];
    base.level = base.level == 0 ? level : base.level;
    const Word rise = level - base.level + 1;
    if (rise > 0xFF) [[unlikely]] {
      base.has_late_cells = true;
      const Cell corner = tiles_.corner_of(tile);
      for_each_bit(cells,
                   [&](int bit) { *at(corner + Offset{bit / 8, bit % 8}) = (level - 1) * side_; });
      return;
    }
    for (int row = 0; row < tile_side; ++row) {
      rises_[tile][row] |= bytes_for_cells[cells >> (8 * row) & 0xFF] & rise * west_column;
    }
  }

  /// Cells without a level get infinity.
  void write_out() {
    Effort effort;
    for (int top = 0; top < shape_.rows; top += tile_side) {
      effort.spend(2 * tile_side * Work{shape_.cols});
      for (int left = 0; left < shape_.cols; left += tile_side) write_tile({top, left});
    }
  }

 private:
  struct Base {
    std::uint32_t level;
    /// Those whose rise fits no byte. Their costs are written already.
    bool has_late_cells;
  };

  double* at(Cell cell) const { return costs_ + shape_.index_of(cell); }

  void write_tile(Cell corner) {
    const std::size_t tile = tiles_.index_of(corner);
    const Base base = bases_[tile];
    const auto rises = std::bit_cast<std::array<std::uint8_t, word_bits>>(rises_[tile]);
    std::array<double, word_bits> costs;
    for (int bit = 0; bit < word_bits; ++bit) {
      const double cost = (base.level - 2.0 + rises[bit]) * side_;
      costs[bit] =
          std::bit_cast<double>(select(rises[bit] == 0, infinity_bits, std::bit_cast<Word>(cost)));
    }
    const int cols = std::min(tile_side, shape_.cols - corner.col);
    for (int row = 0; row < std::min(tile_side, shape_.rows - corner.row); ++row) {
      double* const out = at(corner + Offset{row, 0});
      const double* const in = &costs[tile_side * row];
      if (cols == tile_side && !base.has_late_cells) {
        std::memcpy(out, in, tile_side * sizeof(double));
      } else {
        std::transform(in, in + cols, out, out,
                       [](double cost, double late) { return late > 0 ? late : cost; });
      }
    }
  }

  static constexpr Word infinity_bits =
      std::bit_cast<Word>(std::numeric_limits<double>::infinity());

  const Tiles& tiles_;
  Shape shape_;
  double side_;
  double* costs_;
  /// A byte a cell: 1 on the tile's base level, 2 on the next, and so on; 0 for none.
  Buffer<std::array<Word, tile_side>> rises_;
  Buffer<Base> bases_;
};

class StepFront {
 public:
  explicit StepFront(const Tiles& tiles) : tiles_(tiles), marks_(tiles.size()) {
    for (std::size_t tile = 0; tile < tiles_.size(); ++tile) {
      effort_.spend(4);
      marks_[tile].open = tiles_[tile];
    }
  }

  void add_start(Cell cell) {
    next_.make_room(1);
    offer(tiles_.index_of(cell), tile_bit(cell));
  }

  /// Notes the next level on `sheet`. False if there is none.
  bool advance(LevelSheet& sheet, std::uint32_t level) {
    std::swap(front_, next_);
    next_.clear();
    effort_.spend(20 * static_cast<Work>(front_.size()));
    next_.make_room(5 * front_.size());
    fronts_.resize(std::max(fronts_.size(), front_.size()));
    for (std::size_t i = 0; i < front_.size(); ++i) {
      fronts_[i] = std::exchange(marks_[front_[i]].next, 0);
      sheet.expect(front_[i]);
    }
    for (std::size_t i = 0; i < front_.size(); ++i) {
      const std::size_t tile = front_[i];
      const Word cells = fronts_[i];
      sheet.note(tile, cells, level);
      offer(tile,
            (cells & ~east_column) << 1 | (cells & ~west_column) >> 1 | cells << 8 | cells >> 8);
      offer(tile - 1, (cells & west_column) << 7);
      offer(tile + 1, (cells & east_column) >> 7);
      offer(tile - tiles_.stride(), cells << 56);
      offer(tile + tiles_.stride(), cells >> 56);
    }
    return front_.size() > 0;
  }

 private:
  struct Marks {
    /// The free cells that no level has taken, and those that the next one has.
    Word open;
    Word next;
  };

  void offer(std::size_t tile, Word cells) {
    Marks& marks = marks_[tile];
    cells &= marks.open;
    next_.add_if((cells != 0) & (marks.next == 0), tile);
    marks.open ^= cells;
    marks.next |= cells;
  }

  const Tiles& tiles_;
  Buffer<Marks> marks_;
  TileList front_;
  TileList next_;
  std::vector<Word> fronts_;
  Effort effort_;
};

}  // namespace

Field step_field(const IndexedGrid& grid, std::span<const Cell> starts, double side,
                 double max_cost) {
  const auto costs = std::make_shared<Buffer<double>>(grid.shape.area());
  const auto& tiles = grid.tiles();
  StepFront front(tiles);
  LevelSheet sheet(tiles, grid.shape, side, costs->data());
  for (const Cell start : starts) front.add_start(start);
  run_vectorized([&] {
    for (std::uint32_t steps = 0; steps * side <= max_cost * (1 + cost_tolerance); ++steps) {
      if (!front.advance(sheet, steps + 1)) break;
    }
    sheet.write_out();
  });
  return {grid.shape, costs->span(), {}, costs};
}

}  // namespace gridroute::search

#include "search/step_field.hpp"

#include <algorithm>
#include <limits>

#include "base/cpu.hpp"
#include "search/path.hpp"
#include "search/tiles.hpp"

namespace gridroute {
namespace {

class StepFront {
 public:
  StepFront(const GridData& grid, double* costs)
      : tiles_(grid.derived<Tiles>()), shape_(grid.shape), costs_(costs), marks_(tiles_.size()) {
    for (std::size_t tile = 0; tile < tiles_.size(); ++tile) marks_[tile].open = tiles_[tile];
    for (int bit = 0; bit < word_bits; ++bit) offsets_[bit] = shape_.index_of({bit / 8, bit % 8});
  }

  void add_start(Cell cell) {
    next_.make_room(1);
    offer(tiles_.index_of(cell), tile_bit(cell));
  }

  /// Gives the next level its cost. False if there is none.
  bool advance(double cost) {
    std::swap(front_, next_);
    next_.clear();
    next_.make_room(5 * front_.size());
    fronts_.resize(std::max(fronts_.size(), front_.size()));
    for (std::size_t i = 0; i < front_.size(); ++i)
      fronts_[i] = std::exchange(marks_[front_[i]].next, 0);
    for (std::size_t i = 0; i < front_.size(); ++i) {
      const std::size_t tile = front_[i];
      const Word cells = fronts_[i];
      write(tile, cells, cost);
      offer(tile,
            (cells & ~east_column) << 1 | (cells & ~west_column) >> 1 | cells << 8 | cells >> 8);
      offer(tile - 1, (cells & west_column) << 7);
      offer(tile + 1, (cells & east_column) >> 7);
      offer(tile - tiles_.stride(), cells << 56);
      offer(tile + tiles_.stride(), cells >> 56);
    }
    return front_.size() > 0;
  }

  /// Gives infinity to each cell that has no cost yet.
  void finish() {
    for (int top = 0; top < shape_.rows; top += tile_side) {
      const Word rows = bits_through(tile_side * std::min(tile_side, shape_.rows - top) - 1);
      for (int left = 0; left < shape_.cols; left += tile_side) {
        const Word cols = west_column * bits_through(std::min(tile_side, shape_.cols - left) - 1);
        const std::size_t tile = tiles_.index_of({top, left});
        const Word left_over = ~tiles_[tile] | marks_[tile].open | marks_[tile].next;
        write(tile, left_over & rows & cols, std::numeric_limits<double>::infinity());
      }
    }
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

  void write(std::size_t tile, Word cells, double cost) {
    double* const corner = costs_ + shape_.index_of(tiles_.corner_of(tile));
    for_each_bit(cells, [&](int bit) { corner[offsets_[bit]] = cost; });
  }

  const Tiles& tiles_;
  Shape shape_;
  double* costs_;
  Buffer<Marks> marks_;
  std::array<std::int64_t, word_bits> offsets_{};
  TileList front_;
  TileList next_;
  std::vector<Word> fronts_;
};

}  // namespace

Field step_field(const GridData& grid, std::span<const Cell> starts, double side, double max_cost) {
  const auto costs = std::make_shared<Buffer<double>>(grid.shape.area());
  StepFront front(grid, costs->data());
  for (const Cell start : starts) front.add_start(start);
  run_vectorized([&] {
    double steps = 0;
    while (steps * side <= max_cost * (1 + cost_tolerance) && front.advance(steps * side)) ++steps;
    front.finish();
  });
  return {grid.shape, costs->span(), {}, costs};
}

}  // namespace gridroute

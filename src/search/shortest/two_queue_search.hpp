// Shortest route where estimates are poor: among walls that are everywhere, or between many ends.
// It is Dijkstra's search with no heap and no distances kept: offers made by straight steps
// come in order, as do those made by diagonal ones, so two plain queues are merged. It goes round
// by round, in short loops without a branch on the map, so that their waits for memory overlap.
// Memory: a byte a cell and the front.
#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <vector>

#include "base/effort.hpp"
#include "grid/bit_grid.hpp"
#include "grid/moves/move_table.hpp"
#include "grid/moves/octile.hpp"
#include "grid/path.hpp"
#include "search/needs.hpp"

namespace gridroute::search {

class TwoQueueSearch {
 public:
  static constexpr Needs supports = bitmap_needs + any_ends +
                                    Needs{Need::four_moves, Need::eight_moves, Need::corner_cutting,
                                          Need::diagonal, Need::least_cost};
  static constexpr Work work_of_a_cell = 6;

  /// It spreads from every start, so they should be the fewer.
  Path find(const BitGrid& free, const Rule& rule, Ends ends, Effort& effort);

 private:
  /// From the lowest bit: the last step's heading, the cell's place among the bitmap's bits, and
  /// the distance. That wraps round, which is harmless, as no two offers are more than a step
  /// apart.
  using Offer = std::uint64_t;
  /// What a set of straight steps, or of diagonal ones, adds to an offer.
  struct Steps {
    std::array<Offer, 4> changes;
    std::size_t count;
  };
  /// A list that may be written past its end.
  struct Offers {
    std::vector<Offer> storage;
    std::size_t size = 0;

    Offer* data() { return storage.data(); }
    /// The end, with room for `count` more.
    Offer* room_for(std::size_t count) {
      if (storage.size() < size + count) storage.resize(2 * (size + count));
      return data() + size;
    }
  };

  void begin(const BitGrid& free, Octile octile);
  void add_ends(const MoveTable& moves, Ends ends);
  std::optional<Cell> spread(const MoveTable& moves, Effort& effort);
  void take_round();
  bool settle_round(const MoveTable& moves);
  template <int most_steps>
  void offer_steps(Offers& offers, HeadingSet kind);
  void forget();
  std::int64_t place_of(Cell cell) const { return (cell.row + 1) * stride_ + word_bits + cell.col; }

  Cell cell_at(std::int64_t place) const {
    return {static_cast<int>((place - word_bits) / stride_ - 1),
            static_cast<int>((place - word_bits) % stride_)};
  }

  const BitGrid* free_ = nullptr;
  /// In bits.
  std::int64_t stride_ = 0;
  /// What a straight step adds to the distance of an offer.
  Offer straight_step_ = 0;
  /// By `HeadingSet`, which holds steps of one kind.
  std::vector<Steps> steps_;
  Offers straight_;
  Offers diagonal_;
  /// The offers being settled, and the steps that go on from each.
  Offers round_;
  std::vector<HeadingSet> onward_;
  /// By place: 0 if unreached, or else one more than the heading's number; with a bit for a goal.
  Buffer<std::uint8_t> arrivals_;
  /// By page of `arrivals_`, whether it needs clearing.
  std::vector<std::uint8_t> touched_;
};

}  // namespace gridroute::search

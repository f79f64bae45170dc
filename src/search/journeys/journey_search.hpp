// The best route under any rule at all, by A* with any number of labels a cell. A label knows how
// many stops it has made, and whether it is in the *head* of an escape, in the middle of the route
// or in the *tail*. It stays for as long as no other is at least as good in all that may still
// matter: the length escaped, what is left of the tail, the cost if that is capped, and the
// objective. Memory: 32 bytes a label, and 16 for each cell that it meets.
#pragma once

#include <cstdint>
#include <optional>
#include <span>

#include "base/effort.hpp"
#include "base/list.hpp"
#include "base/queues/heap_queue.hpp"
#include "grid/course.hpp"
#include "index/indexed_grid.hpp"
#include "search/bends/tracks.hpp"
#include "search/cell_table.hpp"
#include "search/general/ranking.hpp"
#include "search/journeys/tally.hpp"
#include "search/needs.hpp"

namespace gridroute::search {

class JourneySearch {
 public:
  /// Under these it may go along `Tracks`, from one crossing to the next.
  static constexpr Needs tracks_support = bitmap_needs + direction_needs + any_ends +
                                          Needs{Need::four_moves, Need::least_cost, Need::stops};

  enum class Stride : std::uint8_t { cells, tracks };

  /// It takes no costs of ends. Gives nothing if the effort runs out.
  std::optional<Course> find(const IndexedGrid& grid, const Rule& rule, Ends ends, Stride stride,
                             Effort& effort);

  /// The free cells at which a route from one of `starts` can end, with this much escape at its
  /// beginning and none at its end.
  BitGrid reach(const IndexedGrid& grid, const Rule& rule, std::span<const Cell> starts,
                double head);

 private:
  using Id = std::uint32_t;
  static constexpr Id no_label = ~Id{0};

  enum class Phase : std::uint8_t { head, middle, tail };

  struct Escaped {
    Tally whole;
    Tally tail;
  };

  struct Label {
    Score score() const { return {cost, bends}; }

    double cost;
    std::uint32_t bends;
    CellTable::Number node;
    Id parent;
    /// The label that came to the same cell before this one.
    Id sibling;
    /// Its place in `escapes_`.
    std::uint32_t escaped;
    std::uint32_t stops : 21;
    /// Of its last step; at a start, the direction faced.
    std::uint32_t came : 5;
    Phase phase : 2;
    /// At a start or a stop.
    std::uint32_t may_reverse : 1;
    std::uint32_t beaten : 1;
  };

  struct Key {
    double escaped;
    Rank rank;

    friend bool operator<(const Key& a, const Key& b) {
      return a.escaped < b.escaped || (a.escaped == b.escaped && a.rank < b.rank);
    }
    friend bool operator<=(const Key& a, const Key& b) { return !(b < a); }
  };

  class Run;

  CellTable cells_;
  /// By node, the latest label that is not beaten.
  List<Id> latest_;
  List<Label> labels_;
  List<Escaped> escapes_;
  HeapQueue<Id, Key> queue_;
  Tracks tracks_;
};

/// What the labels can count.
inline constexpr std::size_t most_stops = 1'000'000;

}  // namespace gridroute::search

// Shortest route with eight moves, by jump point search (Harabor and Grastien, 2014). Of routes
// that tie it follows those whose diagonal steps come first, so it stops only where a wall forces a
// turn, and finds such cells by scanning whole words of the bitmap and its transpose. Scans keep to
// a window around the ends, which grows until no route outside it could be shorter.
//
// Among pillars in rows, each jump point would scan much of the window again. Once the scans have
// covered it many times, the search starts anew and is *sparing*: it remembers long scans, and a
// diagonal stops every few rows, so that only the best of those along one line goes on.
//
// Among links, the scans also stop at each entrance, whose exits are then like further starts.
// Memory: a bit a cell, and up to 300 bytes a jump point.
#pragma once

#include <algorithm>
#include <array>
#include <optional>
#include <vector>

#include "base/effort.hpp"
#include "base/list.hpp"
#include "base/queues/heap_queue.hpp"
#include "grid/moves/move_table.hpp"
#include "grid/moves/octile.hpp"
#include "grid/path.hpp"
#include "index/indexed_grid.hpp"
#include "search/cell_table.hpp"
#include "search/needs.hpp"
#include "search/shortest/entrances.hpp"
#include "search/shortest/scan_memory.hpp"

namespace gridroute::search {

class JumpSearch {
 public:
  static constexpr Needs supports = bitmap_needs + eight_move_needs +
                                    Needs{Need::least_cost, Need::several_ends, Need::end_costs};

  /// `scans_per_cell` is how often it may scan each cell of a window before it turns sparing.
  explicit JumpSearch(std::int64_t scans_per_cell) : scans_per_cell_(scans_per_cell) {}
  JumpSearch() : JumpSearch(16) {}

  /// For one goal. Gives nothing if the effort runs out.
  std::optional<Path> find(const IndexedGrid& grid, const Rule& rule, Ends ends, Effort& effort);

  /// A stretch of a route that takes no link.
  struct Leg {
    Cell from;
    Cell to;
  };
  /// The same on a grid with links. There are no legs if there is no route.
  std::optional<std::vector<Leg>> find_legs(const IndexedGrid& grid, const Rule& rule, Ends ends,
                                            Effort& effort);

 private:
  using Node = CellTable::Number;

  struct Label {
    double distance;
    /// A start is its own parent.
    Node parent;
    /// The directions still to jump in.
    HeadingSet onward;
    bool is_by_link = false;
  };
  template <bool cuts>
  class Jumps;

  void begin(const IndexedGrid& grid, const Rule& rule, Ends ends, Effort& effort);
  void note_links(const IndexedGrid& grid, const Rule& rule);
  double least_rest(Cell cell) const { return std::min(octile_(goal_ - cell), rest_by_link_); }
  double estimate_from_start(std::size_t start) const;
  void open_window(int margin);
  void add_starts();
  bool search_window();
  bool search_sparingly();
  void offer(Cell cell, Heading came, Node parent);
  Label* improve(Cell cell, double distance, Node parent);
  void take_links(Node node);
  Path trace(Node node) const;

  std::int64_t scans_per_cell_;
  const BitGrid* rows_ = nullptr;
  const BitGrid* columns_ = nullptr;
  const MoveTable* moves_ = nullptr;
  bool cuts_corners_ = false;
  Octile octile_;
  /// The length at which the rule lets the search stop.
  double most_ = 0;
  Ends ends_;
  Cell goal_;
  Window window_;
  /// The length from which on a route might be beaten by one that leaves the window.
  double window_limit_ = 0;
  /// That, or the best route's length so far.
  double limit_ = 0;
  std::int64_t cells_left_to_scan_ = 0;
  bool sparing_ = false;
  /// Each by whether the positions rise.
  std::array<ScanMemory, 2> row_scans_;
  std::array<ScanMemory, 2> column_scans_;
  Effort* effort_ = nullptr;

  /// Null unless the route may take them.
  const Links* links_ = nullptr;
  /// Turns a link's cost into the lengths of `octile_`.
  double link_scale_ = 0;
  /// The least that the rest of a route could cost if it takes a link.
  double rest_by_link_ = 0;
  Entrances row_entrances_;
  Entrances column_entrances_;

  CellTable cells_;
  List<Label> labels_;
  HeapQueue<Node> queue_;
};

}  // namespace gridroute::search

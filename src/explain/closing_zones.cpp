#include "explain/closing_zones.hpp"

#include <algorithm>
#include <numeric>
#include <utility>

#include "base/effort.hpp"
#include "grid/strips.hpp"
#include "grid/zones/zone_cells.hpp"

namespace gridroute::explain {
namespace {

/// Union by size, without path compression, so that the latest joins can be taken back.
class UndoableSets {
 public:
  using Id = std::uint32_t;

  explicit UndoableSets(Id count) {
    while (items_.size() < count) add();
  }

  Id add() {
    const auto id = static_cast<Id>(items_.size());
    items_.push_back({id, 1});
    return id;
  }

  Id root_of(Id id) const {
    while (items_[id].parent != id) id = items_[id].parent;
    return id;
  }

  void join(Id a, Id b) {
    Id larger = root_of(a);
    Id smaller = root_of(b);
    if (larger == smaller) return;
    if (items_[larger].size < items_[smaller].size) std::swap(larger, smaller);
    items_[smaller].parent = larger;
    items_[larger].size += items_[smaller].size;
    joined_.push_back(smaller);
  }

  void commit() { joined_.clear(); }
  /// Takes back the joins since the last commit.
  void undo() {
    for (; !joined_.empty(); joined_.pop_back()) {
      Item& item = items_[joined_.back()];
      items_[item.parent].size -= item.size;
      item.parent = joined_.back();
    }
  }

 private:
  struct Item {
    Id parent;
    Id size;
  };

  std::vector<Item> items_;
  std::vector<Id> joined_;
};

/// The free cells of a grid, as more of them are opened.
class OpenGround {
 public:
  OpenGround(const IndexedGrid& grid, Ends ends, Contact contact)
      : reach_(contact == Contact::corners ? 1 : 0),
        rows_(grid.shape.rows),
        sets_(grid.regions(contact).count()),
        starts_(terminal_for(ends.starts)),
        goals_(terminal_for(ends.goals)) {
    const auto& runs = grid.runs();
    const Regions& regions = grid.regions(contact);
    Effort effort;
    for (int row = 0; row < grid.shape.rows; ++row) {
      effort.spend(50 * Work{runs.row_stop(row) - runs.row_begin(row) + 1});
      for (RunId id = runs.row_begin(row); id < runs.row_stop(row); ++id) {
        rows_[row].push_back({{runs[id].first, runs[id].last}, regions.of(id)});
        join_ends({row, rows_[row].back().cols}, regions.of(id));
      }
    }
    sets_.commit();
  }

  /// Opens the strips, unless that would join a start to a goal.
  bool try_to_open(std::span<const Strip> strips) {
    for (const Strip strip : strips) open(strip);
    if (sets_.root_of(starts_.set) != sets_.root_of(goals_.set)) {
      sets_.commit();
      return true;
    }
    sets_.undo();
    for (const Strip strip : strips)
      rows_[strip.row].erase(first_from(strip.row, strip.cols.first));
    return false;
  }

 private:
  struct Stretch {
    Span cols;
    UndoableSets::Id set;
  };

  /// The starts or the goals, sorted, and the set that each joins once it is open.
  struct Terminal {
    std::vector<Cell> cells;
    UndoableSets::Id set;
  };

  Terminal terminal_for(std::span<const Cell> cells) {
    Terminal terminal{{cells.begin(), cells.end()}, sets_.add()};
    std::ranges::sort(terminal.cells);
    return terminal;
  }

  /// The first stretch of a row that does not end west of `col`.
  std::vector<Stretch>::iterator first_from(int row, int col) {
    return std::ranges::partition_point(rows_[row],
                                        [&](Stretch one) { return one.cols.last < col; });
  }

  void join_ends(Strip strip, UndoableSets::Id set) {
    for (const Terminal* terminal : {&starts_, &goals_}) {
      const auto end = std::ranges::lower_bound(terminal->cells, Cell{strip.row, strip.cols.first});
      if (end != terminal->cells.end() && *end <= Cell{strip.row, strip.cols.last}) {
        sets_.join(terminal->set, set);
      }
    }
  }

  void open(Strip strip) {
    const UndoableSets::Id set = sets_.add();
    const int last_row = std::min(strip.row + 1, static_cast<int>(rows_.size()) - 1);
    for (int row = std::max(strip.row - 1, 0); row <= last_row; ++row) {
      const int reach = row == strip.row ? 1 : reach_;
      for (auto other = first_from(row, strip.cols.first - reach);
           other != rows_[row].end() && other->cols.first <= strip.cols.last + reach; ++other) {
        sets_.join(other->set, set);
      }
    }
    join_ends(strip, set);
    rows_[strip.row].insert(first_from(strip.row, strip.cols.first), {strip.cols, set});
  }

  int reach_;
  std::vector<std::vector<Stretch>> rows_;
  UndoableSets sets_;
  Terminal starts_;
  Terminal goals_;
};

void visit_whole_zone(const IndexedGrid& grid, std::size_t zone, const SpanVisitor& visit) {
  check_deadline();
  visit_spans(grid.zones[zone], grid, Window::whole(grid.shape), visit);
}

/// Large zones are lifted last, so that the reason tends to be a few of them.
std::vector<std::size_t> zones_by_size(const IndexedGrid& grid) {
  std::vector<std::size_t> order(grid.zones.size());
  std::iota(order.begin(), order.end(), 0);
  std::vector<std::int64_t> sizes(order.size());
  for (const std::size_t zone : order) {
    visit_whole_zone(grid, zone,
                     [&](int, Span cols) { sizes[zone] += cols.last - cols.first + 1; });
  }
  std::ranges::stable_sort(order, {}, [&](std::size_t zone) { return sizes[zone]; });
  return order;
}

/// For each zone, its cells that are no wall and that no zone later in `order` holds.
std::vector<std::vector<Strip>> last_held_strips(const IndexedGrid& grid,
                                                 std::span<const std::size_t> order) {
  BitGrid unclaimed = grid.passable_cells();
  std::vector<std::vector<Strip>> strips(order.size());
  for (std::size_t turn = order.size(); turn-- > 0;) {
    const std::size_t zone = order[turn];
    visit_whole_zone(grid, zone, [&](int row, Span cols) {
      for_each_set_strip(unclaimed, {row, cols}, [&](Strip strip) {
        strips[zone].push_back(strip);
        unclaimed.clear(row, strip.cols);
      });
    });
  }
  return strips;
}

}  // namespace

std::vector<std::size_t> closing_zones(const IndexedGrid& grid, Ends ends, Contact contact) {
  if (grid.zones.empty()) return {};
  const std::vector<std::size_t> order = zones_by_size(grid);
  const std::vector<std::vector<Strip>> last_held = last_held_strips(grid, order);
  OpenGround ground(grid, ends, contact);
  BitGrid outside_needed = BitGrid::filled(grid.shape);
  std::vector<std::size_t> needed;
  for (const std::size_t zone : order) {
    check_deadline();
    std::vector<Strip> freed;
    for (const Strip held : last_held[zone]) {
      for_each_set_strip(outside_needed, held, [&](Strip strip) { freed.push_back(strip); });
    }
    if (ground.try_to_open(freed)) continue;
    needed.push_back(zone);
    visit_whole_zone(grid, zone, [&](int row, Span cols) { outside_needed.clear(row, cols); });
  }
  std::ranges::sort(needed);
  return needed;
}

}  // namespace gridroute::explain

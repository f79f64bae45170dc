#include "search/shortest/tile_flood.hpp"

#include <algorithm>
#include <cmath>
#include <cstring>
#include <map>
#include <queue>
#include <span>
#include <tuple>
#include <utility>
#include <vector>

#include "base/compiler.hpp"
#include "grid/any_model.hpp"
#include "search/goals.hpp"

namespace gridroute::search {
namespace {

/// The cells of a tile that lie in even lines of hexagons, or in odd ones.
Word cells_of_parity(const Lattice& lattice, int parity) {
  const Word odd = (lattice.parity_of({1, 0}) != 0 ? 0xFF00'FF00'FF00'FF00 : 0) |
                   (lattice.parity_of({0, 1}) != 0 ? 0xAAAA'AAAA'AAAA'AAAA : 0);
  return parity == 1 ? odd : ~odd;
}

/// Bit `bit` of each of eight bytes, side by side.
constexpr Word bits_of_bytes(Word bytes, int bit) {
  return (bytes >> bit & west_column) * 0x0102'0408'1020'4080 >> 56;
}

}  // namespace

class TileFlood::Run {
 public:
  /// It passes over the tiles through which a route to `aim` would be longer than `longest`.
  Run(TileFlood& flood, const IndexedGrid& grid, const Rule& rule, Cell aim, double longest,
      Effort& effort)
      : flood_(flood),
        grid_(grid),
        tiles_(grid.tiles()),
        model_(grid, rule),
        limit_(search_limit(rule.max_cost / grid.cell_side(rule.units))),
        aim_(aim),
        longest_(longest),
        effort_(effort),
        usual_leavers_(leavers_among([](Direction) { return all_bits; })) {
    for (std::size_t i = 0; i < flood.marked_.size(); ++i) flood.marks_[flood.marked_[i]] = {};
    flood.marked_.clear();
    flood.settled_.clear();
    flood.leavers_.clear();
    flood.marks_.grow_to(tiles_.size());
  }

  std::optional<Course> find(Ends ends) {
    goals_.assign(ends.goals);
    std::ranges::for_each(ends.goals, [this](Cell goal) { make_notable(goal); });
    if (grid_.links) {
      for (const Links::Way& way : grid_.links->ways(Travel::forwards)) make_notable(way.from);
    }
    for (const Cell start : ends.starts) seeds_.push({0, start, start, 0});
    while (!seeds_.empty() || stepped_ < fronts_.size()) {
      const double cost = std::min(seeds_.empty() ? HUGE_VAL : seeds_.top().cost, next_by_steps());
      if (cost >= limit_) break;
      gather_front(cost);
      if (const std::optional<Cell> goal = settle_front()) return trace(*goal);
      if (effort_.exhausted()) return std::nullopt;
    }
    return Course{};
  }

  /// Whether it has passed over any tile.
  bool has_strayed() const { return has_strayed_; }

 private:
  struct Front {
    double cost;
    /// Its stretch of `settled_`.
    std::size_t first;
    std::size_t end;
    /// The stretch of `fronts_` that it is a step away from.
    std::size_t first_before;
    std::size_t end_before;
  };

  /// A start, which comes from itself; or the end of a link from a cell of some front.
  struct Seed {
    double cost;
    Cell cell;
    Cell from;
    std::size_t front;

    bool operator<(const Seed& other) const {
      return std::tie(cost, cell, from) > std::tie(other.cost, other.cell, other.from);
    }
  };

  void mark(std::size_t tile) {
    const Marks& marks = flood_.marks_[tile];
    flood_.marked_.add_if((marks.reached | marks.notable) == 0, tile);
  }

  void make_notable(Cell cell) {
    effort_.spend(4);
    flood_.marked_.make_room(1);
    mark(tiles_.index_of(cell));
    flood_.marks_[tiles_.index_of(cell)].notable |= tile_bit(cell);
  }

  /// `may_head` gives the cells that may be left in a direction.
  template <class MayHead>
  Leavers leavers_among(MayHead may_head) const {
    Leavers leavers{};
    for_each_bit(model_.moves.directions(), [&](Direction direction) {
      const Word cells = may_head(direction);
      for (const int parity : {0, 1}) {
        const auto [rows, cols] = model_.moves.offset_of(direction, parity);
        leavers[3 * rows + cols + 4] |= cells & cells_of_parity(model_.moves, parity);
      }
    });
    return leavers;
  }

  const Leavers& leavers_of(std::size_t tile) {
    if (!grid_.exits) return usual_leavers_;
    std::uint32_t& place = flood_.marks_[tile].leavers;
    if (place == 0) [[unlikely]] {
      flood_.leavers_.push_back(read_exits(tiles_.corner_of(tile)));
      place = flood_.leavers_.size();
    }
    return flood_.leavers_[place - 1];
  }

  [[GRIDROUTE_NOINLINE]] Leavers read_exits(Cell corner) const {
    std::array<Word, tile_side> rows{};
    const int cols = std::min(tile_side, grid_.shape.cols - corner.col);
    for (int row = 0; row < std::min(tile_side, grid_.shape.rows - corner.row); ++row)
      std::memcpy(&rows[row], &(*grid_.exits)[grid_.shape.index_of(corner + Offset{row, 0})], cols);
    return leavers_among([&](Direction direction) {
      Word cells = 0;
      for (int row = 0; row < tile_side; ++row)
        cells |= bits_of_bytes(rows[row], direction) << tile_side * row;
      return cells;
    });
  }

  double next_by_steps() const {
    return stepped_ < fronts_.size() ? fronts_[stepped_].cost + 1 : HUGE_VAL;
  }

  [[GRIDROUTE_INLINE]] void gather(std::size_t tile, Word cells) {
    Marks& marks = flood_.marks_[tile];
    cells &= tiles_[tile] & ~marks.reached;
    flood_.gathering_.add_if((cells != 0) & (marks.gathered == 0), tile);
    marks.gathered |= cells;
  }

  /// Each column of tiles gets the cells that go up, those that stay in their row, and those that
  /// go down.
  template <bool aslant>
  void step_from(Cells from) {
    const Leavers& leavers = leavers_of(from.tile);
    std::array<Word, 3> west{};
    std::array<Word, 3> middle{};
    std::array<Word, 3> east{};
    for (int rows = 0; rows < 3; ++rows) {
      const Word westward = aslant || rows == 1 ? from.cells & leavers[3 * rows] : 0;
      const Word eastward = aslant || rows == 1 ? from.cells & leavers[3 * rows + 2] : 0;
      west[rows] = (westward & west_column) << 7;
      east[rows] = (eastward & east_column) >> 7;
      middle[rows] = (from.cells & leavers[3 * rows + 1]) | (westward & ~west_column) >> 1 |
                     (eastward & ~east_column) << 1;
    }
    const auto spread = [this](std::size_t tile, const std::array<Word, 3>& cells, bool may_spill) {
      gather(tile, cells[0] >> tile_side | cells[1] | cells[2] << tile_side);
      if (!may_spill) return;
      gather(tile - tiles_.stride(), cells[0] << 56);
      gather(tile + tiles_.stride(), cells[2] >> 56);
    };
    spread(from.tile - 1, west, aslant);
    spread(from.tile, middle, true);
    spread(from.tile + 1, east, aslant);
  }

  void gather_front(double cost) {
    gathering_ = {cost, flood_.settled_.size(), 0, stepped_, 0};
    flood_.gathering_.clear();
    for (; next_by_steps() == cost; ++stepped_) {
      const std::span cells = cells_of(fronts_[stepped_]);
      effort_.spend(30 + 12 * std::ssize(cells));
      flood_.gathering_.make_room(9 * cells.size());
      for (const Cells from : cells)
        model_.moves.hexagons() ? step_from<true>(from) : step_from<false>(from);
    }
    gathering_.end_before = stepped_;
    for (; !seeds_.empty() && seeds_.top().cost == cost; seeds_.pop()) {
      effort_.spend(50);
      const Seed& seed = seeds_.top();
      const Marks& marks = flood_.marks_[tiles_.index_of(seed.cell)];
      if (((marks.reached | marks.gathered) & tile_bit(seed.cell)) == 0)
        sown_.emplace(seed.cell, seed);
      flood_.gathering_.make_room(1);
      gather(tiles_.index_of(seed.cell), tile_bit(seed.cell));
    }
  }

  /// With four moves, whether the front in this tile is too far from the aim.
  bool strays(std::size_t tile) const {
    if (longest_ == HUGE_VAL) return false;
    const auto gap = [](int way) { return std::max({-way, way - (tile_side - 1), 0}); };
    const auto [rows, cols] = aim_ - tiles_.corner_of(tile);
    return gathering_.cost + gap(rows) + gap(cols) > longest_;
  }

  /// Gives a goal, if the front holds one.
  std::optional<Cell> settle_front() {
    std::optional<Cell> goal;
    flood_.marked_.make_room(flood_.gathering_.size());
    for (std::size_t i = 0; i < flood_.gathering_.size(); ++i) {
      const std::size_t tile = flood_.gathering_[i];
      Marks& marks = flood_.marks_[tile];
      const Word cells = std::exchange(marks.gathered, 0);
      if (strays(tile)) {
        has_strayed_ = true;
        continue;
      }
      mark(tile);
      marks.reached |= cells;
      flood_.settled_.push_back({cells, static_cast<std::uint32_t>(tile)});
      for_each_bit(cells & marks.notable, [&](int bit) {
        const Cell cell = tiles_.corner_of(tile) + Offset{bit / tile_side, bit % tile_side};
        if (!goal && goals_.place_of(cell)) goal = cell;
        model_.for_each_link(grid_.free(), cell, [&](Step<Cell> link) {
          seeds_.push({gathering_.cost + link.cost, link.to, cell, fronts_.size()});
        });
      });
    }
    gathering_.end = flood_.settled_.size();
    if (gathering_.end > gathering_.first) fronts_.push_back(gathering_);
    return goal;
  }

  std::span<const Cells> cells_of(const Front& front) const {
    return {flood_.settled_.data() + front.first, front.end - front.first};
  }

  /// The front from which a step in this direction leads to a cell of `front`, if there is one.
  std::optional<std::size_t> front_before(const Front& front, Cell cell, Direction way) const {
    const Cell before = model_.moves.after(cell, Lattice::reverse(way));
    if (!grid_.free()[before] || model_.moves.allowed(before, set_of(way)) == 0)
      return std::nullopt;
    for (std::size_t place = front.first_before; place < front.end_before; ++place) {
      const std::span cells = cells_of(fronts_[place]);
      const auto tile = std::ranges::find(cells, tiles_.index_of(before), &Cells::tile);
      if (tile != cells.end() && (tile->cells & tile_bit(before)) != 0) return place;
    }
    return std::nullopt;
  }

  /// Goes straight on wherever it can.
  Course trace(Cell goal) {
    CourseBuilder back(model_.moves, goal);
    Direction way = lowest_bit(model_.moves.directions());
    for (std::size_t front = fronts_.size() - 1; true;) {
      const Cell cell = back.last();
      effort_.spend(20 + std::ssize(cells_of(fronts_[front])));
      if (const auto sown = sown_.find(cell); sown != sown_.end()) {
        if (sown->second.from == cell) return reversed(std::move(back).finish());
        back.step(sown->second.from, no_direction);
        front = sown->second.front;
        continue;
      }
      std::optional<std::size_t> before;
      for (; true; way = (way + 1) % 8) {
        if ((model_.moves.directions() & set_of(way)) != 0)
          before = front_before(fronts_[front], cell, way);
        if (before) break;
      }
      back.step(model_.moves.after(cell, Lattice::reverse(way)), Lattice::reverse(way));
      front = *before;
    }
  }

  TileFlood& flood_;
  const IndexedGrid& grid_;
  const Tiles& tiles_;
  AnyModel model_;
  double limit_;
  Cell aim_;
  double longest_;
  bool has_strayed_ = false;
  Effort& effort_;
  Leavers usual_leavers_;
  Goals goals_;
  /// In the order of their costs. Steps have been taken from so many.
  std::vector<Front> fronts_;
  std::size_t stepped_ = 0;
  Front gathering_{};
  std::priority_queue<Seed> seeds_;
  /// The seeds that were the first to reach their cells.
  std::map<Cell, Seed> sown_;
};

std::optional<Course> TileFlood::find(const IndexedGrid& grid, const Rule& rule, Ends ends,
                                      Effort& effort) {
  const Cell aim = ends.goals[0];
  // Most routes are little longer than the open way, and a flood kept to that is far smaller.
  if (ends.one_each() && !grid.links && rule.moves == Moves::four) {
    const auto open_way = static_cast<double>(manhattan(ends.starts[0], aim));
    for (const double detour : {open_way / 8 + 32, open_way / 2 + 128}) {
      Run run(*this, grid, rule, aim, open_way + detour, effort);
      std::optional<Course> course = run.find(ends);
      if (!course || !course->empty() || !run.has_strayed()) return course;
    }
  }
  return Run(*this, grid, rule, aim, HUGE_VAL, effort).find(ends);
}

}  // namespace gridroute::search

#include "search/fields/downhill.hpp"

#include <algorithm>
#include <array>
#include <cmath>

#include "base/cpu.hpp"
#include "search/blocks/block_solver.hpp"
#include "search/blocks/line.hpp"

namespace gridroute::search {
namespace {

/// A step accounts for a cost if it comes to no more than that, but for this share of it.
constexpr double step_rounding = 1e-14;

/// That most. For a cell that is not reached it is not a number, which no step is below.
constexpr double most_for(double cost) { return cost * (2 + step_rounding) - cost; }

/// The last that accounts for a cell's cost is taken, so straight steps come before diagonal ones.
constexpr std::array<Direction, 8> rising_preference{7, 5, 3, 1, 6, 4, 2, 0};

class Downhill {
 public:
  Downhill(const IndexedGrid& grid, const Rule& rule, Travel travel, const Field& field)
      : steps_(grid, grid.free(), rule, travel),
        moves_(rule),
        field_(field),
        side_(grid.cell_side(rule.units)),
        directions_(grid.shape.area()) {}

  /// It goes down one strip of columns after another, so that its rows stay in the cache.
  Buffer<std::uint8_t> run() && {
    const auto [rows, cols] = field_.shape;
    Effort effort;
    for (int first = 0; first < cols; first += strip) {
      const Span span{first, std::min(first + strip, cols) - 1};
      for (int row = -1; row <= rows; ++row, effort.spend(strip)) {
        run_with_lanes([&]<int lanes> {
          read(row, span);
          if (row > 0 && steps_.diagonal == 0) choose<lanes, false>(row - 1, span);
          if (row > 0 && steps_.diagonal > 0) choose<lanes, true>(row - 1, span);
        });
      }
    }
    for (int row = 0; row < rows && steps_.corners != Corners::always; ++row) {
      effort.spend(cols / 8);
      mind_corners(row);
    }
    return std::move(directions_);
  }

 private:
  static constexpr int strip = 4096;

  /// For a row of a strip and a cell on either side, by whether a step is diagonal: the cell's cost
  /// with its own share of a step to it, and what that must stay below for a step from the cell.
  struct Terms {
    std::array<std::array<double, strip + 2>, 2> offered;
    std::array<std::array<double, strip + 2>, 2> allowed;
  };

  Terms& terms_of(int row) { return terms_[(row + 3) % 3]; }

  /// The share of a step's rate that is the cost of the cell which takes it. Without costs
  /// any share will do, and none is the least work.
  double own_share() const {
    if (steps_.payer == Payer::both) return 0.5;
    return steps_.costs && steps_.payer == Payer::entered ? 1 : 0;
  }

  void read(int row, Span span) {
    Terms& terms = terms_of(row);
    const int count = span.last - span.first + 3;
    for (auto& offered : terms.offered) offered[0] = offered[count - 1] = HUGE_VAL;
    if (row < 0 || row == field_.shape.rows) {
      for (auto& offered : terms.offered) std::fill_n(offered.begin(), count, HUGE_VAL);
      return;
    }
    const int first = span.first == 0 ? 1 : 0;
    const int end = span.last + 1 == field_.shape.cols ? count - 1 : count;
    const std::int64_t origin = field_.shape.index_of({row, span.first - 1});
    const double own = own_share();
    const double* const costs = field_.costs.data();
    const auto read_by = [&](auto rate_at) {
      const double straight = side_;
      const double diagonal = side_ * steps_.diagonal;
      GRIDROUTE_INDEPENDENT_ROUNDS
      for (int i = first; i < end; ++i) {
        const double cost = costs[origin + i];
        const double theirs = (1 - own) * rate_at(origin + i);
        terms.offered[0][i] = cost + straight * theirs;
        terms.offered[1][i] = cost + diagonal * theirs;
        const double most = most_for(cost);
        terms.allowed[0][i] = most - straight * own * rate_at(origin + i);
        if (own > 0) terms.allowed[1][i] = most - diagonal * own * rate_at(origin + i);
      }
    };
    steps_.costs.visit([&](const auto* rates) {
      if (rates == nullptr) return read_by([](std::int64_t) { return 1.0; });
      read_by([rates](std::int64_t index) { return double{rates[index]}; });
    });
  }

  /// It knows nothing of corners. Meanwhile it fetches the row that will be read next.
  template <int lanes, bool diagonals>
  [[GRIDROUTE_INLINE]] void choose(int row, Span span) {
    using Row = Line<lanes>;
    const std::array<const Terms*, 3> near{&terms_of(row - 1), &terms_of(row), &terms_of(row + 1)};
    const std::array allowed{near[1]->allowed[0].data(),
                             near[1]->allowed[own_share() > 0 ? 1 : 0].data()};
    const std::int64_t ahead =
        field_.shape.index_of({std::min(row + 2, field_.shape.rows - 1), span.first});
    const int count = span.last - span.first + 1;
    std::array<std::uint8_t, strip> chosen;
    for (int i = 0; i < count; i += Row::size) {
      prefetch(&field_.costs[ahead + i]);
      prefetch(&field_.costs[ahead + std::min(i + Row::size / 2, count - 1)]);
      steps_.costs.expect(ahead + i);
      Row best = Row::all(StepTree::no_step);
      GRIDROUTE_UNROLL(8)
      for (int place = diagonals ? 0 : 4; place < 8; ++place) {
        const Direction way = rising_preference[place];
        const Offset step = heading_steps[way];
        const Row offered = Row::of(&near[1 + step.rows]->offered[way % 2][1 + i + step.cols]);
        best = where_below(offered, Row::of(allowed[way % 2] + 1 + i), Row::all(way), best);
      }
      best.write_bytes(&chosen[i]);
    }
    std::copy_n(chosen.begin(), count, &directions_[field_.shape.index_of({row, span.first})]);
  }

  /// Chooses again for each cell beside a wall whose step is not legal.
  void mind_corners(int row) {
    const BitGrid& free = *steps_.free;
    for (int word = 0; word < free.row_words(); ++word) {
      const Word* const cells = free.row(row) + word;
      const Word open = western_neighbours(cells) & eastern_neighbours(cells) &
                        free.row(row - 1)[word] & free.row(row + 1)[word];
      for_each_bit(*cells & ~open, [&](int bit) {
        const Cell cell{row, word * word_bits + bit};
        std::uint8_t& direction = directions_[field_.shape.index_of(cell)];
        if (direction == StepTree::no_step || direction % 2 == 0) return;
        const DirectionSet legal = moves_.exits(free, cell);
        if ((legal & set_of(direction)) == 0) direction = best_among(legal, cell);
      });
    }
  }

  std::uint8_t best_among(DirectionSet legal, Cell cell) const {
    std::uint8_t direction = StepTree::no_step;
    for (const Direction way : rising_preference) {
      const Cell next = SquareMoves::after(cell, way);
      if ((legal & set_of(way)) != 0 &&
          field_[next] + side_ * steps_.cost_of(next, cell) <= most_for(field_[cell]))
        direction = way;
    }
    return direction;
  }

  PlainSteps steps_;
  SquareMoves moves_;
  const Field& field_;
  double side_;
  Buffer<std::uint8_t> directions_;
  Buffer<Terms> terms_{3};
};

}  // namespace

bool shows_each_step(const GridModel& grid, Ends roots) {
  const double least = grid.costs ? grid.costs->least() : 1;
  // No best route enters a cell twice, and a step counts for at most two cells.
  double dearest =
      2 * (grid.costs ? grid.costs->mean() : 1) * static_cast<double>(grid.shape.area());
  if (!roots.start_costs.empty()) dearest += std::ranges::max(roots.start_costs);
  return least > 1e-200 && dearest * 10 * step_rounding < least;
}

Buffer<std::uint8_t> steps_downhill(const IndexedGrid& grid, const Rule& rule, const FieldJob& job,
                                    const Field& field) {
  Buffer<std::uint8_t> directions = Downhill(grid, rule, job.travel, field).run();
  // A root ends its routes, even if a way on to another is as cheap.
  const double side = grid.cell_side(rule.units);
  for (std::size_t i = 0; i < job.roots.starts.size(); ++i) {
    const Cell root = job.roots.starts[i];
    if (job.roots.start_cost(i) * side <= field[root])
      directions[grid.shape.index_of(root)] = StepTree::no_step;
  }
  return directions;
}

}  // namespace gridroute::search

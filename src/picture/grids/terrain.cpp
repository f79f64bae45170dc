#include "picture/grids/terrain.hpp"

#include <algorithm>
#include <cmath>
#include <limits>

#include "base/layers.hpp"
#include "grid/zones/zone_cells.hpp"
#include "picture/grids/scene.hpp"
#include "picture/grids/sketch.hpp"
#include "planner/reachable.hpp"
#include "planner/rule_check.hpp"

namespace gridroute::picture {
namespace {

Word word_or(const BitGrid* cells, int row, int word, Word otherwise) {
  return cells ? cells->row(row)[word] : otherwise;
}

/// Adds the cells of a word, whose first is in column `col`, to the counts of their blocks.
void count_in_blocks(Word cells, int col, int step, std::vector<std::int64_t>& counts) {
  while (cells != 0) {
    const int block = (col + lowest_bit(cells)) / step;
    const std::int64_t last = std::int64_t{block + 1} * step - 1 - col;
    const Word inside = cells & bits_through(static_cast<int>(std::min<std::int64_t>(last, 63)));
    counts[block] += std::popcount(inside);
    cells ^= inside;
  }
}

/// The rows of cells that make a row of blocks, or likewise the columns.
Span cells_of_block(int block, int step, int cells) {
  return {block * step, block * step + std::min(step, cells - block * step) - 1};
}

}  // namespace

Terrain::Terrain(const GridScene& scene, Window view, int shrink)
    : grid_(wants_sketch(scene) ? sketch_of(scene.grid, shrink) : scene.grid),
      view_(wants_sketch(scene) ? Window::whole(grid_.shape()) : view),
      step_(wants_sketch(scene) ? 1 : shrink),
      image_(shrunk(view.shape(), shrink)) {
  const IndexedGrid& grid = grid_.data();
  const bool failed = scene.explanation && scene.explanation->status != Status::found;
  if (grid.unknown) {
    paint([&](int row, int word) { return grid.unknown->row(row)[word]; }, Ink::unknown);
  }
  if (const Field* const field = field_of(scene)) {
    paint_field(scene, *field);
  } else if (failed) {
    if (grid.heights && scene.explanation->code == Explanation::Code::slope)
      paint_heights(*grid.heights);
    paint_reach(scene, shrink);
  } else if (grid.costs) {
    paint_costs(*grid.costs);
  } else if (grid.heights) {
    paint_heights(*grid.heights);
  }
  paint_obstacles(failed ? scene.explanation->blocking_zones : std::vector<std::size_t>{});
}

void Terrain::visit_zone(std::size_t zone, const SpanVisitor& visit) const {
  visit_spans(grid_.zones()[zone], grid_.data(), view_, [&](int row, Span span) {
    visit((row - view_.rows.first) / step_,
          {(span.first - view_.cols.first) / step_, (span.last - view_.cols.first) / step_});
  });
}

void Terrain::paint_field(const GridScene& scene, const Field& field) {
  ramp_ = scene.is_corridor
              ? ramp_of_corridor(field)
              : ramp_of_field(field, is_flow(scene) ? "cost to a goal" : "cost to reach");
  const BitGrid& free = grid_.data().free();
  bool leaves_out = false;
  paint_values([&](Cell cell) {
    const double cost = field[cell];
    leaves_out = leaves_out || (!std::isfinite(cost) && free[cell]);
    return cost;
  });
  shown_.set(number_of(Ink::paper), leaves_out);
}

void Terrain::paint_costs(const Costs& costs) {
  if (costs.least() == costs.greatest()) return;
  const bool wide = costs.least() > 0 && costs.greatest() > 50 * costs.least();
  ramp_ = Ramp{.name = wide ? "cell cost (log scale)" : "cell cost",
               .first = Ink::cost,
               .low = costs.least(),
               .high = costs.greatest(),
               .logarithmic = wide};
  paint_values([values = ValueView(costs.values()), shape = costs.shape()](Cell cell) {
    return values[shape.index_of(cell)];
  });
}

void Terrain::paint_heights(const Heights& heights) {
  if (heights.lowest() == heights.highest()) return;
  ramp_ = Ramp{"height", Ink::cost, heights.lowest(), heights.highest()};
  paint_values([values = ValueView(heights.values()), shape = heights.shape()](Cell cell) {
    return values[shape.index_of(cell)];
  });
}

/// A block shows the mean of its finite values.
template <class ValueAt>
void Terrain::paint_values(ValueAt value_at) {
  const Shape shape = view_.shape();
  for (int block_row = 0; block_row < image_.shape().rows; ++block_row) {
    const Span rows = cells_of_block(block_row, step_, shape.rows);
    for (int block = 0; block < image_.shape().cols; ++block) {
      const Span cols = cells_of_block(block, step_, shape.cols);
      double sum = 0;
      double count = 0;
      for (int row = rows.first; row <= rows.last; ++row) {
        for (int col = cols.first; col <= cols.last; ++col) {
          const double value = value_at(view_.corner() + Offset{row, col});
          if (!std::isfinite(value)) continue;
          sum += value;
          ++count;
        }
      }
      if (count > 0) image_[{block_row, block}] = ramp_->ink_of(sum / count);
    }
  }
}

void Terrain::paint_reach(const GridScene& scene, int shrink) {
  std::vector<Cell> starts;
  starts.reserve(scene.starts.size());
  for (const Cell start : scene.starts) starts.push_back(shrunk(start, shrink / step_));
  // A sketch is too coarse for corners and headings.
  Rule rule = step_ == shrink ? scene.rule : Rule{};
  rule.via.clear();
  checked_needs(grid_.data(), rule);
  const BitGrid reached = reachable_cells(grid_.data(), starts, rule);
  paint([&](int row, int word) { return reached.row(row)[word]; }, Ink::reached);
}

void Terrain::paint_obstacles(std::span<const std::size_t> blocking_zones) {
  const IndexedGrid& grid = grid_.data();
  const BitGrid& free = grid.free_before_body();
  const BitGrid& uncleared = grid.free_before_clearance();
  const auto walls = [layers = grid.wall_layers()](int row, int word) {
    Word passable = all_bits;
    for (const BitGrid* const layer : layers) passable &= word_or(layer, row, word, all_bits);
    return ~passable;
  };
  const auto unknown = [&](int row, int word) { return word_or(grid.unknown.get(), row, word, 0); };

  paint([&](int row, int word) { return uncleared.row(row)[word] & ~free.row(row)[word]; },
        Ink::clearance);
  paint([&](int row, int word) { return ~uncleared.row(row)[word] & ~walls(row, word); },
        Ink::zone);
  for (const std::size_t zone : blocking_zones) {
    visit_zone(zone, [&](int row, Span span) { image_.fill(row, span, Ink::blocking_zone); });
    shown_.set(number_of(Ink::blocking_zone));
  }
  paint([&](int row, int word) { return walls(row, word) & unknown(row, word); }, Ink::unknown);
  paint([&](int row, int word) { return walls(row, word) & ~unknown(row, word); }, Ink::some_wall,
        wall_tones);
}

template <class Cells>
void Terrain::paint(Cells cells, Ink ink, int tones) {
  const auto [rows, cols] = view_.shape();
  // The same for a word of the view, which may straddle two of the grid's.
  const auto in_view = [&, corner = view_.corner()](int row, int word) {
    const int first = corner.col / word_bits + word;
    const int shift = corner.col % word_bits;
    const Word low = cells(corner.row + row, first) >> shift;
    return shift == 0 ? low : low | cells(corner.row + row, first + 1) << (word_bits - shift);
  };
  const Ink full = ink + (tones - 1);
  const int words = (cols - 1) / word_bits + 1;
  std::vector<std::int64_t> counts(step_ > 1 ? image_.shape().cols : 0);
  for (int row = 0; row < rows; ++row) {
    Ink* const pixels = image_.row(row / step_);
    for (int word = 0; word < words; ++word) {
      const Word bits = in_view(row, word) & (word + 1 < words ? all_bits : bits_through(cols - 1));
      if (bits == 0) continue;
      shown_.set(number_of(full));
      if (step_ > 1) {
        count_in_blocks(bits, word * word_bits, step_, counts);
      } else {
        for_each_bit(bits, [&](int bit) { pixels[word * word_bits + bit] = full; });
      }
    }
    if ((row + 1) % step_ != 0 && row + 1 < rows) continue;
    for (int block = 0; std::cmp_less(block, counts.size()); ++block) {
      if (counts[block] == 0) continue;
      const Span across = cells_of_block(block, step_, cols);
      const std::int64_t area = std::int64_t{row % step_ + 1} * (across.last - across.first + 1);
      pixels[block] = ink + static_cast<int>((std::exchange(counts[block], 0) * tones - 1) / area);
    }
  }
}

}  // namespace gridroute::picture

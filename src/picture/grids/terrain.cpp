#include "picture/grids/terrain.hpp"

#include <algorithm>
#include <cmath>
#include <limits>

#include "base/layers.hpp"
#include "grid/zones/zone_cells.hpp"
#include "picture/grids/sketch.hpp"
#include "planner/reachable.hpp"
#include "planner/rule_check.hpp"

namespace gridroute::picture {
namespace {

void check_scene(const GridScene& scene) {
  const Shape shape = scene.grid.shape();
  for (const Cell start : scene.starts) check_inside(shape, start, "start");
  for (const Cell goal : scene.goals) check_inside(shape, goal, "goal");
  for (const Cell stop : scene.rule.via) check_inside(shape, stop, "stop");
  for (const Route& route : scene.routes) {
    for (const Cell cell : route.waypoints) check_inside(shape, cell, "waypoint");
  }
  if (scene.field && (scene.field->shape != shape ||
                      std::cmp_not_equal(scene.field->costs.size(), shape.area()))) {
    reject(Code::shape_mismatch, "the field is ", fact("shape", scene.field->shape),
           " cells, but the grid is ", fact("expected", shape));
  }
  if (!scene.explanation) return;
  for (const auto& cell : {scene.explanation->pinch, scene.explanation->nearest_free}) {
    if (cell) check_inside(shape, *cell, "explanation's cell");
  }
  for (const std::size_t zone : scene.explanation->blocking_zones) {
    if (zone >= scene.grid.zones().size()) {
      reject("the explanation names zone ", zone, ", which this grid does not have");
    }
  }
}

/// Whether the grid is all zones, and so large that a bitmap of it is not worth making.
bool wants_sketch(const GridScene& scene) {
  const IndexedGrid& grid = scene.grid.data();
  const bool large = is_vast(grid.shape) || grid.shape.area() > std::int64_t{1} << 28;
  return large && !grid.floor && !grid.costs && !grid.heights && grid.clearance == 0 &&
         !scene.field;
}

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

Ink Ramp::ink_of(double value) const {
  const double share =
      logarithmic ? std::log(value / low) / std::log(high / low) : (value - low) / (high - low);
  return first + (share > 0 ? static_cast<int>(std::min(share * ramp_steps, ramp_steps - 1.0)) : 0);
}

std::string_view Ramp::name() const {
  if (of_heights) return "height";
  if (first == Ink::heat) return "cost to reach";
  return logarithmic ? "cell cost (log scale)" : "cell cost";
}

Terrain::Terrain(const GridScene& scene, int shrink)
    : grid_(wants_sketch(scene) ? sketch_of(scene.grid, shrink) : scene.grid),
      step_(wants_sketch(scene) ? 1 : shrink),
      image_(shrunk(scene.grid.shape(), shrink)) {
  check_scene(scene);
  const IndexedGrid& grid = grid_.data();
  const bool failed = scene.explanation && scene.explanation->status != Status::found;
  if (grid.unknown) {
    paint([&](int row, int word) { return grid.unknown->row(row)[word]; }, Ink::unknown);
  }
  if (scene.field) {
    paint_field(*scene.field);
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
  visit_spans(
      grid_.zones()[zone], grid_.data(), Window::whole(grid_.shape()),
      [&](int row, Span span) { visit(row / step_, {span.first / step_, span.last / step_}); });
}

void Terrain::paint_field(const Field& field) {
  double high = 0;
  for (const double cost : field.costs) high = std::isfinite(cost) ? std::max(high, cost) : high;
  ramp_ = Ramp{Ink::heat, 0, high};
  paint_values(field.costs.data());
  const auto reached =
      std::ranges::count_if(field.costs, [](double cost) { return std::isfinite(cost); });
  shown_.set(number_of(Ink::paper), reached < grid_.data().free().count());
}

void Terrain::paint_costs(const Costs& costs) {
  if (costs.least() == costs.greatest()) return;
  const bool wide = costs.least() > 0 && costs.greatest() > 50 * costs.least();
  ramp_ = Ramp{Ink::cost, costs.least(), costs.greatest(), wide};
  std::visit([this](const auto& values) { paint_values(values.data()); }, costs.values());
}

void Terrain::paint_heights(const Heights& heights) {
  if (heights.lowest() == heights.highest()) return;
  ramp_ = Ramp{
      .first = Ink::cost, .low = heights.lowest(), .high = heights.highest(), .of_heights = true};
  std::visit([this](const auto& values) { paint_values(values.data()); }, heights.values());
}

/// A block shows the mean of its finite values.
template <class Value>
void Terrain::paint_values(const Value* values) {
  const Shape shape = grid_.shape();
  for (int block_row = 0; block_row < image_.shape().rows; ++block_row) {
    const Span rows = cells_of_block(block_row, step_, shape.rows);
    for (int block = 0; block < image_.shape().cols; ++block) {
      const Span cols = cells_of_block(block, step_, shape.cols);
      double sum = 0;
      double count = 0;
      for (int row = rows.first; row <= rows.last; ++row) {
        for (int col = cols.first; col <= cols.last; ++col) {
          const double value = values[shape.index_of({row, col})];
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
  const auto [rows, cols] = grid_.shape();
  const Ink full = ink + (tones - 1);
  const int words = (cols - 1) / word_bits + 1;
  std::vector<std::int64_t> counts(step_ > 1 ? image_.shape().cols : 0);
  for (int row = 0; row < rows; ++row) {
    Ink* const pixels = image_.row(row / step_);
    for (int word = 0; word < words; ++word) {
      const Word bits = cells(row, word) & (word + 1 < words ? all_bits : bits_through(cols - 1));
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

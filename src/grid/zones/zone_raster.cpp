#include "grid/zones/zone_raster.hpp"

#include <algorithm>
#include <cstdint>
#include <optional>
#include <vector>

#include "base/cpu.hpp"
#include "base/effort.hpp"
#include "grid/zones/zone_cells.hpp"

namespace gridroute::grid {
namespace {

bool lie_apart(Span one, Span other) {
  return std::max(one.first, other.first) - 1 > std::min(one.last, other.last);
}

Span joined(Span one, Span other) {
  return {std::min(one.first, other.first), std::max(one.last, other.last)};
}

/// Clears spans of a bitmap. Wide spans that overlap in a row are joined first, so that a pile of
/// large zones costs one pass over its cells.
class Eraser {
 public:
  explicit Eraser(BitGrid& free) : free_(free) {}

  void erase(int row, Span span) {
    effort_.spend(8);
    if (span.last - span.first < 2 * word_bits) {
      if (!span.empty()) free_.clear(row, span);
      return;
    }
    if (waiting_.empty()) waiting_.resize(free_.shape().rows);
    Span& waiting = waiting_[row];
    if (lie_apart(waiting, span)) {
      clear(row, waiting);
      waiting = span;
    } else {
      waiting = joined(waiting, span);
    }
  }

  /// Erases `span_in(row)` from each of the rows. Within a pile, all the spans of a strip of rows
  /// join those that wait, which vector instructions can do.
  template <class SpanIn>
  void erase_in_strips(Span rows, SpanIn span_in) {
    constexpr int strip = 64;
    waiting_.resize(free_.shape().rows);
    for (int top = rows.first; top <= rows.last; top += strip) {
      const int end = std::min(top + strip, rows.last + 1);
      int apart = 0;
      for (int row = top; row < end; ++row) apart += lie_apart(waiting_[row], span_in(row)) ? 1 : 0;
      if (apart > 0) {
        for (int row = top; row < end; ++row) erase(row, span_in(row));
        continue;
      }
      effort_.spend(strip);
      for (int row = top; row < end; ++row) waiting_[row] = joined(waiting_[row], span_in(row));
    }
  }

  void finish() {
    for (int row = 0; row < std::ssize(waiting_); ++row) clear(row, waiting_[row]);
  }

 private:
  void clear(int row, Span wide) {
    if (wide.empty()) return;
    effort_.spend((wide.last - wide.first) / word_bits);
    free_.clear(row, wide);
  }

  BitGrid& free_;
  std::vector<Span> waiting_;
  Effort effort_;
};

/// A diamond centred on a cell, the commonest zone, which needs no rounding. The sum of any two of
/// its numbers fits an `int`.
struct WholeDiamond {
  int row;
  int col;
  int radius;

  bool contains(const WholeDiamond& other) const {
    const std::int64_t distance =
        std::int64_t{std::abs(row - other.row)} + std::abs(col - other.col);
    return distance + other.radius <= radius;
  }

  Span rows_on(Shape shape) const {
    return {std::max(row - radius, 0), std::min(row + radius, shape.rows - 1)};
  }
  /// For one of those rows. It is empty where the diamond lies beside the grid.
  Span span_in(int its_row, Shape shape) const {
    const int half = radius - std::abs(its_row - row);
    return {std::max(col - half, 0), std::min(col + half, shape.cols - 1)};
  }
};

/// Erases the diamond in bands of columns, so narrow that one store clears a row of a band.
void erase_small(WholeDiamond diamond, BitGrid& free) {
  constexpr int band = 57;
  const auto [row, col, radius] = diamond;
  const Shape shape = free.shape();
  const Span cols = diamond.span_in(row, shape);
  for (int first = cols.first; first <= cols.last; first += band) {
    const int last = std::min(first + band - 1, cols.last);
    const int least_half = std::max({0, first - col, col - last});
    for (int half = least_half; half <= radius; ++half) {
      const Word cells = bits_from(std::max(col - half, first) - first) &
                         bits_through(std::min(col + half, last) - first);
      for (const int its_row : {row - (radius - half), row + (radius - half)}) {
        if (its_row >= 0 && its_row < shape.rows) clear_cells_from(free.row(its_row), first, cells);
      }
    }
  }
}

std::optional<WholeDiamond> as_whole_diamond(const Zone& zone) {
  const auto* const area = std::get_if<Diamond>(&zone.area);
  if (area == nullptr || zone.units != Units::cells) return {};
  const WholeDiamond whole{static_cast<int>(area->row), static_cast<int>(area->col),
                           static_cast<int>(area->radius)};
  const bool exact = static_cast<double>(whole.row) == area->row &&
                     static_cast<double>(whole.col) == area->col &&
                     static_cast<double>(whole.radius) == area->radius;
  return exact ? std::optional(whole) : std::nullopt;
}

/// Erases the diamonds, passing over those that lie inside one of the largest.
void erase_large(std::vector<WholeDiamond> diamonds, Shape shape, Eraser& eraser) {
  constexpr std::size_t most_compared = 256;
  Effort effort;
  std::ranges::sort(diamonds, effort.comparing(std::greater{}), &WholeDiamond::radius);
  std::vector<WholeDiamond> largest;
  for (const WholeDiamond& diamond : diamonds) {
    effort.spend(std::ssize(largest));
    if (std::ranges::any_of(largest, [&](const auto& other) { return other.contains(diamond); })) {
      continue;
    }
    run_vectorized([&] {
      eraser.erase_in_strips(diamond.rows_on(shape),
                             [diamond, shape](int row) { return diamond.span_in(row, shape); });
    });
    if (largest.size() < most_compared) largest.push_back(diamond);
  }
}

}  // namespace

void block_zones(const GridModel& grid, BitGrid& free) {
  Eraser eraser(free);
  const SpanVisitor erase = [&](int row, Span span) { eraser.erase(row, span); };
  std::vector<WholeDiamond> large;
  Effort effort;
  for (const Zone& zone : grid.zones) {
    const auto whole = as_whole_diamond(zone);
    if (!whole) {
      visit_spans(zone, grid, Window::whole(grid.shape), erase);
    } else if (whole->radius < word_bits) {
      effort.spend(10 + 8 * Work{whole->radius});
      erase_small(*whole, free);
    } else {
      large.push_back(*whole);
    }
  }
  erase_large(std::move(large), grid.shape, eraser);
  eraser.finish();
}

}  // namespace gridroute::grid

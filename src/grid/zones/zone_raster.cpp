#include "grid/zones/zone_raster.hpp"

#include <algorithm>
#include <cstdint>
#include <optional>
#include <vector>

#include "base/effort.hpp"
#include "grid/zones/zone_cells.hpp"

namespace gridroute::grid {
namespace {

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
    if (span.first <= waiting.last + 1 && waiting.first <= span.last + 1) {
      waiting = {std::min(waiting.first, span.first), std::max(waiting.last, span.last)};
    } else {
      clear(row, waiting);
      waiting = span;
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

/// A diamond centred on a cell, the commonest zone, which needs no rounding.
struct WholeDiamond {
  std::int64_t row;
  std::int64_t col;
  std::int64_t radius;

  bool contains(const WholeDiamond& other) const {
    return std::abs(row - other.row) + std::abs(col - other.col) + other.radius <= radius;
  }

  void erase(Shape shape, Eraser& eraser) const {
    const std::int64_t last = std::min<std::int64_t>(row + radius, shape.rows - 1);
    for (std::int64_t r = std::max<std::int64_t>(row - radius, 0); r <= last; ++r) {
      const std::int64_t half = radius - std::abs(r - row);
      eraser.erase(static_cast<int>(r),
                   {static_cast<int>(std::max<std::int64_t>(col - half, 0)),
                    static_cast<int>(std::min<std::int64_t>(col + half, shape.cols - 1))});
    }
  }
};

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
    diamond.erase(shape, eraser);
    if (largest.size() < most_compared) largest.push_back(diamond);
  }
}

}  // namespace

void block_zones(const GridModel& grid, BitGrid& free) {
  Eraser eraser(free);
  const SpanVisitor erase = [&](int row, Span span) { eraser.erase(row, span); };
  std::vector<WholeDiamond> large;
  for (const Zone& zone : grid.zones) {
    const auto whole = as_whole_diamond(zone);
    if (!whole) {
      visit_spans(zone, grid, Window::whole(grid.shape), erase);
    } else if (whole->radius < word_bits) {
      whole->erase(grid.shape, eraser);
    } else {
      large.push_back(*whole);
    }
  }
  erase_large(std::move(large), grid.shape, eraser);
  eraser.finish();
}

}  // namespace gridroute::grid

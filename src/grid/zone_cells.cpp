#include "grid/zone_cells.hpp"

#include <algorithm>
#include <cmath>
#include <cstdint>
#include <initializer_list>
#include <optional>

#include "base/message.hpp"
#include "base/overloaded.hpp"

namespace gridroute {
namespace {

/// The whole numbers from `low` to `high`, cut to 0..count−1.
Span cells_between(double low, double high, int count) {
  // So that 0.1 + 0.9 reaches cell 1.
  constexpr double slack = 1e-9;
  return {static_cast<int>(std::ceil(std::clamp<double>(low - slack, 0, count))),
          static_cast<int>(std::floor(std::clamp<double>(high + slack, -1, count - 1)))};
}

template <class Centred>
Span rows_of(const Centred& area, int rows) {
  return cells_between(area.row - area.radius, area.row + area.radius, rows);
}
Span rows_of(const Rect& area, int rows) {
  return cells_between(std::min(area.row1, area.row2), std::max(area.row1, area.row2), rows);
}

Span cols_of(const Diamond& area, int row, int cols) {
  const double half = area.radius - std::abs(row - area.row);
  return cells_between(area.col - half, area.col + half, cols);
}
Span cols_of(const Square& area, int /*row*/, int cols) {
  return cells_between(area.col - area.radius, area.col + area.radius, cols);
}
Span cols_of(const Circle& area, int row, int cols) {
  const double rise = std::abs(row - area.row);
  const double half = std::sqrt(std::max(0.0, (area.radius - rise) * (area.radius + rise)));
  return cells_between(area.col - half, area.col + half, cols);
}
Span cols_of(const Rect& area, int /*row*/, int cols) {
  return cells_between(std::min(area.col1, area.col2), std::max(area.col1, area.col2), cols);
}

/// Clears spans of a bitmap. Wide spans that overlap in a row are joined first, so that a pile of
/// large zones costs one pass over its cells.
class Eraser {
 public:
  explicit Eraser(BitGrid& free) : free_(free) {}

  void erase(int row, Span span) {
    if (span.last - span.first < 2 * word_bits) {
      if (!span.empty()) free_.clear(row, span);
      return;
    }
    if (waiting_.empty()) waiting_.resize(free_.shape().rows);
    Span& waiting = waiting_[row];
    if (span.first <= waiting.last + 1 && waiting.first <= span.last + 1) {
      waiting = {std::min(waiting.first, span.first), std::max(waiting.last, span.last)};
    } else {
      if (!waiting.empty()) free_.clear(row, waiting);
      waiting = span;
    }
  }

  void finish() {
    for (int row = 0; row < std::ssize(waiting_); ++row) {
      if (!waiting_[row].empty()) free_.clear(row, waiting_[row]);
    }
  }

 private:
  BitGrid& free_;
  std::vector<Span> waiting_;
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
  if (area == nullptr) return {};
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
  std::ranges::sort(diamonds, std::greater{}, &WholeDiamond::radius);
  std::vector<WholeDiamond> largest;
  for (const WholeDiamond& diamond : diamonds) {
    if (std::ranges::any_of(largest, [&](const auto& other) { return other.contains(diamond); })) {
      continue;
    }
    diamond.erase(shape, eraser);
    if (largest.size() < most_compared) largest.push_back(diamond);
  }
}

void check_numbers(std::initializer_list<double> numbers) {
  for (const double number : numbers) {
    if (!(std::abs(number) <= max_side)) {
      reject("a zone's numbers must be from -", max_side, " to ", max_side, ", not ", number);
    }
  }
}

}  // namespace

void check_zone(const Zone& zone) {
  std::visit(Overloaded{[](const Rect& area) {
                          check_numbers({area.row1, area.col1, area.row2, area.col2});
                        },
                        [](const auto& area) {
                          check_numbers({area.row, area.col, area.radius});
                          if (area.radius < 0) reject("a zone's radius is negative: ", area.radius);
                        }},
             zone.area);
}

bool covers(const Zone& zone, Cell cell) {
  return std::visit(
      [&](const auto& area) {
        return rows_of(area, max_side).contains(cell.row) &&
               cols_of(area, cell.row, max_side).contains(cell.col);
      },
      zone.area);
}

void block_zones(std::span<const Zone> zones, BitGrid& free) {
  const Shape shape = free.shape();
  Eraser eraser(free);
  const auto erase_area = [&](const auto& area) {
    const Span rows = rows_of(area, shape.rows);
    for (int row = rows.first; row <= rows.last; ++row) {
      eraser.erase(row, cols_of(area, row, shape.cols));
    }
  };
  std::vector<WholeDiamond> large;
  for (const Zone& zone : zones) {
    const auto whole = as_whole_diamond(zone);
    if (!whole) {
      std::visit(erase_area, zone.area);
    } else if (whole->radius < word_bits) {
      whole->erase(shape, eraser);
    } else {
      large.push_back(*whole);
    }
  }
  erase_large(std::move(large), shape, eraser);
  eraser.finish();
}

std::string label_of(const Zone& zone, std::size_t index) {
  if (!zone.name.empty()) return printable(zone.name);
  const auto centred = [](std::string_view shape, const auto& area) {
    return concat(shape, ' ', area.row, ' ', area.col, ' ', area.radius);
  };
  const Overloaded describe{[&](const Diamond& area) { return centred("diamond", area); },
                            [&](const Square& area) { return centred("square", area); },
                            [&](const Circle& area) { return centred("circle", area); },
                            [](const Rect& area) {
                              return concat("rect ", area.row1, ' ', area.col1, ' ', area.row2, ' ',
                                            area.col2);
                            }};
  return concat(index, " (", std::visit(describe, zone.area), ')');
}

}  // namespace gridroute

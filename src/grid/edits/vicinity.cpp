#include "grid/edits/vicinity.hpp"

#include <algorithm>
#include <array>

#include "grid/repeated.hpp"

namespace gridroute::grid {
namespace {

/// It may reach past a joined edge, by up to one period.
Span widened(Span span, int reach, int size, int period) {
  if (period == 0)
    return {span.first - std::min(reach, span.first),
            span.last + std::min(reach, size - 1 - span.last)};
  return {span.first - std::min(reach, period), span.last + std::min(reach, period)};
}

Window widened(Window window, Shape reach, Shape shape, Shape period) {
  return {widened(window.rows, reach.rows, shape.rows, period.rows),
          widened(window.cols, reach.cols, shape.cols, period.cols)};
}

/// The cells of the grid that such a span covers. The second piece may be empty.
std::array<Span, 2> pieces_of(Span span, int size) {
  if (span.last - span.first >= size - 1) return {Span{0, size - 1}, Span{}};
  if (span.first < 0) return {Span{0, span.last}, Span{span.first + size, size - 1}};
  if (span.last >= size) return {Span{span.first, size - 1}, Span{0, span.last - size}};
  return {span, Span{}};
}

Window from_a_whole_word(Window window) {
  window.cols.first = word_start(window.cols.first);
  return window;
}

}  // namespace

std::vector<Window> windows_round(std::vector<Cell> cells, int reach) {
  const int side = std::clamp(reach, 8, max_side / 4) * 4;
  const auto tile_of = [side](Cell cell) { return Cell{cell.row / side, cell.col / side}; };
  std::ranges::sort(cells, {}, tile_of);
  std::vector<Window> windows;
  for (std::size_t i = 0; i < cells.size(); ++i) {
    if (i == 0 || tile_of(cells[i]) != tile_of(cells[i - 1])) windows.emplace_back();
    windows.back().include(cells[i]);
  }
  const auto work_for = [reach](const Window& window) {
    return (window.shape().rows + 2.0 * reach) * (window.shape().cols + 2.0 * reach);
  };
  double work = 0;
  for (const Window& window : windows) work += work_for(window);
  const Window box = Window::around(cells);
  return windows.size() > 1 && work_for(box) <= work ? std::vector{box} : windows;
}

std::vector<Window> windows_near(std::span<const Window> windows, Shape reach, Shape shape,
                                 Shape period) {
  std::vector<Window> near;
  for (const Window& window : windows) {
    const Window wide = widened(window, reach, shape, period);
    for (const Span rows : pieces_of(wide.rows, shape.rows)) {
      for (const Span cols : pieces_of(wide.cols, shape.cols)) {
        if (!rows.empty() && !cols.empty()) near.push_back({rows, cols});
      }
    }
  }
  return near;
}

Vicinity::Vicinity(const BitGrid& whole, Window window, Shape reach, Shape period)
    : Vicinity(whole, from_a_whole_word(widened(window, reach, whole.shape(), period)), period) {}

Vicinity::Vicinity(const BitGrid& whole, Window part, Shape period)
    : corner(part.corner()),
      cells(period == Shape{} ? whole.cropped(part) : repeated(whole, corner, part.shape())) {}

}  // namespace gridroute::grid

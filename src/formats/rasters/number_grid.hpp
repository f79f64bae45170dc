// Turns grids of numbers into maps, a row at a time, whatever format they come in.
#pragma once

#include <optional>
#include <span>

#include "formats/legend/painter.hpp"

namespace gridroute::formats {

/// A grid of numbers whose shape is known before its first row is read.
class NumberRows {
 public:
  virtual ~NumberRows() = default;

  /// Fills `numbers` with the next row. NaN stands for no data.
  virtual void read_row(std::span<double> numbers) = 0;
  /// Fails if anything follows the last row.
  virtual void finish() {}

  Shape shape;
  /// Whether these rows are the map's columns.
  bool is_transposed = false;
  std::optional<Frame> frame;
  /// The number that the file writes for no data, by which a legend may name it.
  std::optional<double> no_data_mark;
};

Map paint_numbers(const Source& source, NumberRows&& rows, const Meanings& meanings);

/// Finishes the map, with a warning if numbers became walls that may be meant otherwise.
Map finish_numbers(const Source& source, Painter&& painter, const Meanings& meanings,
                   std::optional<Frame> frame = {});

/// A map whose only walls are the cells with no finite cost or height.
Map map_of_values(const Source& source, Shape shape, Numbers numbers, CellValues values);

}  // namespace gridroute::formats

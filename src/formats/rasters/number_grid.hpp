// Turns grids of numbers into walls or costs, a row at a time, whatever format they come in.
#pragma once

#include <optional>
#include <span>
#include <string>
#include <vector>

#include "formats/text/source.hpp"
#include "gridroute/io.hpp"
#include "planner/facade/grid_data.hpp"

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
  std::optional<Frame> frame;
  std::vector<Diagnostic> warnings;
};

/// Collects walls: zero is free, NaN is unknown, and any other number is a wall.
class NumberWalls {
 public:
  explicit NumberWalls(Shape shape) : floor_(shape), kinds_(shape.cols, 0) {}

  /// For `std::uint8_t` and `double`.
  template <class Number>
  void set_row(int row, std::span<const Number> numbers);
  /// Swaps rows and columns.
  void transpose();
  /// Warns if the numbers look more like costs.
  Map finish(const Source& source, std::optional<Frame> frame = {}) &&;

 private:
  BitGrid floor_;
  std::optional<BitGrid> unknown_;
  std::string kinds_;
  /// The number of the first wall, and whether another wall has a different one.
  std::optional<double> wall_;
  bool varied_ = false;
};

Map walls_from(const Source& source, NumberRows&& rows);

/// The costs are kept as floats if that changes none of them.
Map costs_from(const Source& source, NumberRows&& rows);
Map costs_from(const Source& source, Shape shape, Costs::Values values,
               std::optional<Frame> frame = {});

}  // namespace gridroute::formats

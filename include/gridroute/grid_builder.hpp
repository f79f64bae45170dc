#pragma once

#include <cstdint>
#include <memory>
#include <span>

#include "gridroute/grid.hpp"

namespace gridroute {

/// Makes a grid piece by piece, in the grid's own memory. Unlike `Layers` it needs no whole array
/// of a byte or a cost a cell beside the grid. Every call throws `InputError` on bad arguments.
class GridBuilder {
 public:
  /// It begins as an open grid.
  explicit GridBuilder(Shape shape);
  GridBuilder(GridBuilder&& other) noexcept;
  GridBuilder& operator=(GridBuilder&& other) noexcept;
  ~GridBuilder();

  /// Sets the walls of whole rows, from `first` on. `blocked` has a byte a cell, row by row, and
  /// non-zero is a wall.
  void set_rows(int first, std::span<const std::uint8_t> blocked);
  /// The same column by column. A cell that either call leaves a wall is one.
  void set_columns(int first, std::span<const std::uint8_t> blocked);

  /// Copies what `Grid::non_wall_cells` gave, in place of all rows; and what `Grid::unknown_cells`
  /// gave.
  void set_non_wall_cells(CellBits cells);
  void set_unknown_cells(CellBits cells);

  /// Gives the grid costs of 0, in place of any that it had, for the caller to overwrite row by
  /// row. They mean what those of `Layers` mean, and must not be touched after `build`.
  std::span<float> make_float_costs();
  std::span<double> make_double_costs();

  void set_frame(Frame frame);

  /// The grid. The builder begins anew.
  [[nodiscard]] Grid build();

 private:
  struct Data;
  std::unique_ptr<Data> data_;
};

}  // namespace gridroute

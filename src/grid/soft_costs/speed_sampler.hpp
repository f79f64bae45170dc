#pragma once

#include <cstdint>

#include "grid/grid_model.hpp"

namespace gridroute::grid {

/// Reads a speed mask at the centres of a grid's cells.
class SpeedSampler {
 public:
  /// Throws `InputError` if the mask is malformed or cannot be placed. It must outlive this.
  SpeedSampler(const SpeedMask& mask, const GridModel& grid);

  /// 0 off the mask.
  std::uint8_t value_at(Cell cell) const {
    if (are_aligned_)
      return mask_.shape.contains(cell) ? mask_.values[mask_.shape.index_of(cell)] : 0;
    const auto [row, col] =
        of_mask_.centre_at(of_grid_.position_of({1.0 * cell.row, 1.0 * cell.col}));
    const bool is_on_mask =
        row >= 0 && row < mask_.shape.rows && col >= 0 && col < mask_.shape.cols;
    return is_on_mask
               ? mask_.values[mask_.shape.index_of({static_cast<int>(row), static_cast<int>(col)})]
               : 0;
  }

 private:
  const SpeedMask& mask_;
  Placement of_mask_;
  Placement of_grid_;
  bool are_aligned_;
};

}  // namespace gridroute::grid

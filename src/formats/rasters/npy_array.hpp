// Reads NumPy arrays piece by piece, so that the file is never in memory beside the result.
#pragma once

#include <memory>

#include "formats/rasters/number_grid.hpp"
#include "gridroute/io.hpp"

namespace gridroute::formats {

/// The array's rows or, in Fortran order, its columns.
std::unique_ptr<NumberRows> open_npy_lines(const Source& source);

/// Costs are floats if every item of the array's type fits one, and otherwise doubles.
Map read_npy_grid(const Source& source, const Meanings& meanings);
/// One point a row, in two or three columns.
Points read_npy_points(const Source& source, const PointsOptions& options);

}  // namespace gridroute::formats

// Reads NumPy arrays piece by piece, so that the file is never in memory beside the result.
#pragma once

#include "formats/source.hpp"
#include "gridroute/io.hpp"

namespace gridroute {

Map read_npy_walls(const Source& source);
/// The costs are floats if every item of the array's type fits one, and otherwise doubles.
Map read_npy_costs(const Source& source);
/// One point a row, in two or three columns.
Points read_npy_points(const Source& source, const PointsOptions& options);

}  // namespace gridroute

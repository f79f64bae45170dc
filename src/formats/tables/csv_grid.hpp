#pragma once

#include "formats/legend/painter.hpp"

namespace gridroute::formats {

/// Reads a table of numbers, map characters or the legend's words, one row a row of the grid.
Map read_csv_grid(const Source& source, const Meanings& meanings);

}  // namespace gridroute::formats

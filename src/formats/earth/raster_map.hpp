// Makes maps of the rasters that GDAL reads.
#pragma once

#include "formats/legend/painter.hpp"

namespace gridroute::formats {

/// All of it, or the window of its `GeoOptions`.
Map read_gdal_raster(const Source& source, const Meanings& meanings);

/// An open grid with its shape and frame.
Grid outline_of_raster(const Source& source);

/// Its costs or heights on the cells of `grid`, resampled if it lies on others. If either has no
/// frame, it is read as it is.
Map read_gdal_layer(const Source& source, Numbers numbers, const Grid& grid);

}  // namespace gridroute::formats

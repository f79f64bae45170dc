#pragma once

#include <filesystem>

#include "conversions/values.hpp"
#include "gridroute/io.hpp"

namespace gridroute::python {

/// A file, or a dataset that gridroute._gdal holds. Opening it may wait, as for a pipe.
struct Input {
  InputFile open() const {
    return (is_held ? InputFile::held_raster(path) : InputFile(path)).with_geo(geo);
  }

  std::filesystem::path path;
  bool is_held;
  GeoOptions geo;
};

}  // namespace gridroute::python

// Writes an array as a raster that knows where it lies. `Number` is `double`, `std::int32_t` or
// `std::int8_t`.
#pragma once

#include <filesystem>
#include <optional>

#include "formats/writers/boxed_array.hpp"
#include "gridroute/frame.hpp"

namespace gridroute::formats {

template <class Number>
void save_geotiff(const BoxedArray<Number>& array, const std::optional<Frame>& frame,
                  const std::filesystem::path& file);

/// With a .prj file beside it, if there is a CRS.
template <class Number>
void save_asc(const BoxedArray<Number>& array, const std::optional<Frame>& frame,
              const std::filesystem::path& file);

}  // namespace gridroute::formats

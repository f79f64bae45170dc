// How large a file may be. docs/limits.md states the same numbers.
#pragma once

#include <cstddef>
#include <cstdint>

#include "base/layers.hpp"

namespace gridroute::formats {

/// Whether this is the JavaScript package, which reads only text maps, Moving AI maps, tables and
/// JSON, draws only SVG, and opens no file.
#ifdef GRIDROUTE_TEXT_ONLY
inline constexpr bool is_text_only = true;
#else
inline constexpr bool is_text_only = false;
#endif

/// In bytes, for a file that is held in memory: any but a `.npy` that can be read piece by piece.
inline constexpr std::size_t max_file_size = 4'000'000'000;
inline constexpr std::size_t max_yaml_size = 64'000;
/// In bytes, for a row of a table or a line of a zone list.
inline constexpr std::size_t max_line_size = 32'000'000;
/// The fields in a row of a table, and the columns or rows of an image.
inline constexpr std::size_t max_columns = 1'000'000;
inline constexpr std::int64_t max_pixels = 1'000'000'000;
/// In bytes, for a JPEG image of several scans, which is held whole while they are read.
inline constexpr std::size_t max_jpeg_memory = 500'000'000;
inline constexpr int max_jpeg_scans = 100;
/// In one file.
inline constexpr std::size_t max_zones = 1'000'000;
inline constexpr std::size_t max_links = 10'000'000;
/// In one polygon or MultiPolygon, holes included.
inline constexpr std::size_t max_vertices = 1'000'000;
/// In bytes, for a Tiled map or a grid in JSON, which is parsed whole.
inline constexpr std::size_t max_level_size = 100'000'000;
/// The cells of a Tiled map, and the tiles of all the layers that are read.
inline constexpr std::int64_t max_tiles = 100'000'000;
inline constexpr std::size_t max_layers = 10'000;
inline constexpr std::size_t max_legend_entries = 100'000;
inline constexpr std::size_t max_legend_ranges = 1000;
/// The skipped parts of a file that are listed.
inline constexpr std::size_t max_skipped_parts = 1000;
/// Of lists and objects in JSON and YAML, and of groups of layers.
inline constexpr std::size_t max_nesting = 64;

/// `past_limit` for a number of bytes.
inline Diagnostic past_size_limit(std::size_t bytes) {
  return diagnose(Code::past_limit, "past the limit of ", memory_size(static_cast<double>(bytes)),
                  Diagnostic::Fact{"limit", static_cast<std::int64_t>(bytes)});
}

}  // namespace gridroute::formats

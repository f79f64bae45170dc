// Writing results to files: part of gridroute::io. A file is written whole or not at all, and "-"
// is standard output. Every call throws `InputError`, naming the file and the cause.
#pragma once

#include <cstdint>
#include <filesystem>
#include <span>
#include <string>
#include <string_view>

#include "gridroute/field.hpp"
#include "gridroute/grid.hpp"
#include "gridroute/points.hpp"
#include "gridroute/route_tree.hpp"

namespace gridroute {

enum class ArrayFormat : std::uint8_t { npy, csv, geotiff, asc };

/// The format that the name of `file` asks for: .npy, .tif or .tiff, .asc, or else .csv, .txt or no
/// extension for CSV.
ArrayFormat array_format(const std::filesystem::path& file);

/// Writes the field's costs as float64, or as CSV with no header and `inf` where no route leads.
void save_costs(const Field& field, const std::filesystem::path& file);
/// Writes `Field::nearest` likewise, as int32.
void save_nearest(const Field& field, const std::filesystem::path& file);
/// The same for a field on `grid`. A GeoTIFF or an .asc gets that grid's place and CRS, and has no
/// data where no route leads.
void save_costs(const Field& field, const Grid& grid, const std::filesystem::path& file);
void save_nearest(const Field& field, const Grid& grid, const std::filesystem::path& file);
/// The same for a tree, and its directions as int8. Each array covers the whole grid.
void save_costs(const RouteTree& tree, const std::filesystem::path& file);
void save_nearest(const RouteTree& tree, const std::filesystem::path& file);
void save_directions(const RouteTree& tree, const std::filesystem::path& file);

/// Writes a GeoJSON feature collection: the trip's line, cut where it crosses the date line, and
/// then a point for each stop. Without a trip the collection is empty.
void save_geojson(const Points& points, const Trip& trip, const std::filesystem::path& file);

/// A GeoJSON feature collection with a line for each route that has waypoints, whose properties
/// are its figures and its place in `routes`. It is in longitude and latitude if the grid has a
/// CRS, or else in its positions if it has a frame, or else in columns and rows. A route
/// that has one of the `names` gets that too.
std::string routes_as_geojson(const Grid& grid, std::span<const Route> routes,
                              std::span<const std::string> names = {});
/// Likewise with a MultiPolygon for each of `levels`: the cells of `field` that cost no more.
std::string contours_as_geojson(const Grid& grid, const Field& field,
                                std::span<const double> levels);

/// Writes CSV with the columns x, y and yaw.
void save_poses(std::span<const Pose> poses, const std::filesystem::path& file);

/// Writes them as they are.
void save_bytes(std::string_view bytes, const std::filesystem::path& file);

/// Throws what writing `file` would, so that a long job can fail before it begins.
void check_writable(const std::filesystem::path& file);

/// Whether `file` is "-" or another name for standard output.
bool is_standard_output(const std::filesystem::path& file);

/// Removes the temporary file of the write that is under way, if it has one. It is safe to call
/// from the handler of a signal that ends the process.
void discard_unfinished_file() noexcept;

}  // namespace gridroute

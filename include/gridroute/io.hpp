// Reading files: part of gridroute::io. docs/formats.md has each format's rules. The path "-" is
// standard input. Every call throws `InputError`, naming the file, the line and the cause.
#pragma once

#include <filesystem>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "gridroute/grid.hpp"
#include "gridroute/points.hpp"

namespace gridroute {

/// How to read a map.
struct LoadOptions {
  /// In a text map, the characters that are walls; all others are then free.
  std::optional<std::string> walls{};
};

/// A map, and what else its file held.
struct Map {
  Grid grid;
  /// The ends that a text map marks.
  std::vector<Cell> starts{};
  std::vector<Cell> goals{};
  /// What was read in a way that the user may not expect.
  std::vector<std::string> warnings{};
};

/// Reads a map.
Map load(const std::filesystem::path& file, const LoadOptions& options = {});

/// Reads a file of zones.
std::vector<Zone> load_zones(const std::filesystem::path& file);

/// Reads one zone, such as "diamond 30 10 5 roadworks".
Zone parse_zone(std::string_view text);

/// How to read points.
struct PointsOptions {
  /// The column of ids. Left out, one called `id` or `name`, if there is one.
  std::optional<std::string> id{};
};

/// Reads a table of points.
Points load_points(const std::filesystem::path& file, const PointsOptions& options = {});

/// Reads an end of a trip: an id, or a row number if `points` has no ids; a position such as
/// "6.5,8"; or a bound such as "y>=200".
Place parse_place(const Points& points, std::string_view text);

}  // namespace gridroute

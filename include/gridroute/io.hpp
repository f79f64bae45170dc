// Reading files: part of gridroute::io. docs/formats.md has each format's rules, and docs/limits.md
// the limits. The path "-" is standard input. Every call throws `InputError`, naming the file, the
// line and the cause.
#pragma once

#include <array>
#include <cstdint>
#include <filesystem>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "gridroute/bound_members.hpp"
#include "gridroute/diagnostic.hpp"
#include "gridroute/grid.hpp"
#include "gridroute/layout.hpp"
#include "gridroute/legend.hpp"
#include "gridroute/points.hpp"

namespace gridroute {

/// A kind of file. It is recognised by its content first and its extension second.
enum class Format : std::uint8_t {
  /// A map drawn in characters.
  text,
  /// A Moving AI `.map`.
  movingai,
  /// A table split by commas, semicolons, tabs or spaces.
  csv,
  npy,
  png,
  /// A Netpbm image: PGM, PBM or PPM.
  pgm,
  /// The YAML file of a ROS map or keep-out mask.
  ros,
  /// An ASCII raster of Esri or of GRASS.
  asc,
  geojson,
  /// One zone a line.
  zones,
  /// A list of rows in JSON.
  json,
  /// A map of the Tiled editor: `.tmx` or `.tmj`.
  tiled,
  bmp,
  jpeg,
  /// These four are read by GDAL.
  geotiff,
  geopackage,
  /// Any other raster, and any other file of points, lines or polygons.
  raster,
  vector,
};

/// The enumerator's own name, such as "movingai".
std::string_view name_of(Format format);
/// The format of that name, in any letter case.
Format parse_format(std::string_view name);

/// What becomes of the cells that a map calls unknown.
enum class Unknown : std::uint8_t { blocked, free };

/// How to read a map. An option for a format that has no use for it is an error.
struct LoadOptions {
  /// Left out, the format is recognised.
  std::optional<Format> format{};
  /// In a text or Moving AI map, the characters that are walls; all others are then free.
  std::optional<std::string> walls{};
  /// Swaps free cells and walls. Unknown cells stay as `unknown` says.
  bool invert = false;
  /// In an image, pixels darker than this are walls: from 0, black, to 1, white. Left out, 0.5.
  std::optional<double> threshold{};
  Unknown unknown = Unknown::blocked;
  /// A file of costs, with the map's shape.
  std::optional<std::filesystem::path> costs{};
  /// What the map's characters, numbers, tile ids or colours mean.
  Legend legend{};
  /// In a Tiled map, the layers to stack, and left out all of them. In JSON, the member to read.
  /// In a file that GDAL reads, the band or the layer.
  std::vector<std::string> layers{};
  /// A file of heights, with the map's shape.
  std::optional<std::filesystem::path> elevation{};
};

/// How to read a map of the earth.
struct GeoOptions {
  /// That of a raster that names none, as `parse_crs` takes it.
  std::optional<std::string> crs{};
  /// Whether ends will be given in longitude and latitude. The map must then have a CRS, and the
  /// `.prj` file of an `.asc` counts even if it is in degrees.
  bool lonlat = false;
  /// The band of a raster, by its number or its name, or the layer of a file that has several.
  std::optional<std::string> layer{};
  /// Of a raster that GDAL reads, only these cells.
  std::optional<CellBox> window{};
};

/// A raster that lay on another grid than the map's.
struct Resampled {
  std::string file{};
  /// "costs" or "heights"
  std::string what{};
  /// "nearest" or "bilinear"
  std::string method{};
  /// Of the raster itself. The name of its CRS is empty if it has none.
  Shape shape{};
  std::string crs{};
  /// The map's cells that it gives no value, and which are so walls.
  std::int64_t empty_cells = 0;
};

/// A map, and what else its file held.
struct Map {
  /// As `Grid::end_cell`; or as `end_cell_at_lonlat`, if the map was read for such ends.
  Cell end_cell(std::array<double, 2> end, Units units, std::string_view role = "end") const;

  Grid grid;
  /// What the file was read as.
  Format format = Format::text;
  /// The ends that a text map marks.
  std::vector<Cell> starts{};
  std::vector<Cell> goals{};
  /// What was read in a way that the user may not expect.
  std::vector<std::string> warnings{};
  /// The same warnings, with their codes and facts.
  std::vector<Diagnostic> diagnostics{};
  std::vector<Skipped> skipped{};
  /// If a legend was given, each of its entries and then what it left out.
  std::vector<LegendUse> legend{};
  /// If the file says that its cells are hexagons, how they lie. It is for `Rule::hex`.
  std::optional<Hex> hex{};
  /// As in `GeoOptions`.
  bool lonlat = false;
  std::vector<Resampled> resampled{};
  /// If the grid is a window of a raster: the `InputFile::outline` of that, and where in it the
  /// window begins.
  std::optional<Grid> whole{};
  Cell corner{};
};

/// Reads a map.
Map load(const std::filesystem::path& file, const LoadOptions& options = {});

/// Reads a grid of costs, whose only walls are the cells with no finite cost.
Map load_costs(const std::filesystem::path& file, std::optional<Format> format = {});

/// Reads a grid of heights, whose only walls are the cells with no data.
Map load_elevation(const std::filesystem::path& file, std::optional<Format> format = {});

/// The links of a file, in its order.
struct LinkFile {
  std::vector<Link> links{};
  /// What was read in a way that the user may not expect.
  std::vector<std::string> warnings{};
  std::vector<Diagnostic> diagnostics{};
};

/// Reads a table of links between cells of `grid`. `units` are those of its positions.
LinkFile load_links(const std::filesystem::path& file, const Grid& grid,
                    Units units = Units::cells);

/// Reads the JSON of an earlier wiring, as far as the `previous` of `Grid::wires` has a use for it:
/// the ports, and the waypoints or the contested cell. Wires that leave `grid` are left out.
std::vector<Wire> load_wires(const std::filesystem::path& file, const Grid& grid);

/// Reads a table of grades and factors, for `Rule::slope_cost`.
SlopeTable load_slope_table(const std::filesystem::path& file);

/// A speed mask, and what was read in a way that the user may not expect.
struct SpeedFile {
  SpeedMask mask{};
  std::vector<std::string> warnings{};
  std::vector<Diagnostic> diagnostics{};
};

/// Reads the YAML file of a Nav2 speed mask, and the image that it names. `base` and `multiplier`
/// are those of the filter's own settings.
SpeedFile load_speed(const std::filesystem::path& file, double base = 100, double multiplier = -1);

/// The zones of a file, in its order.
struct ZoneFile {
  std::vector<Zone> zones{};
  Format format = Format::zones;
  std::vector<std::string> warnings{};
  /// The same warnings, with their codes and facts.
  std::vector<Diagnostic> diagnostics{};
  std::vector<Skipped> skipped{};
  /// Whether a header names the units, so that the file can be read in no others.
  bool names_units = false;
};

/// Reads a list of zones, GeoJSON or a ROS keep-out mask. `units` are those of the file's numbers;
/// a mask has a frame of its own.
ZoneFile load_zones(const std::filesystem::path& file, Units units = Units::cells);

/// The cells that the points, lines and polygons of a file lie on, in its order.
struct EndFile {
  std::vector<Cell> cells{};
  std::vector<std::string> warnings{};
  std::vector<Diagnostic> diagnostics{};
};

/// Reads one zone, such as "diamond 30 10 5 roadworks".
Zone parse_zone(std::string_view text, Units units = Units::cells);

/// Zones in the wrong units fail silently, by blocking nothing or the wrong cells. This gives a
/// warning, which names no file, if those of `file` look so on `grid`. `units` are those it was
/// read in.
std::optional<Diagnostic> placement_warning(const ZoneFile& file, const Grid& grid, Units units);
/// The same for one zone.
std::optional<Diagnostic> placement_warning(const Zone& zone, const Grid& grid);
/// The same for an inflation, in cells, that reaches no free cell.
std::optional<Diagnostic> placement_warning(const Inflation& inflation, const Grid& grid);
/// The same for a speed mask that slows no free cell, or that seems to stop a route in one.
std::optional<Diagnostic> placement_warning(const SpeedMask& mask, const Grid& grid);

/// How to read points.
struct PointsOptions {
  /// The column of ids. Left out, one called `id` or `name`, if there is one.
  std::optional<std::string> id{};
};

/// Points, and what else their file held.
struct PointFile {
  Points points;
  Format format = Format::csv;
  std::vector<std::string> warnings{};
  /// The same warnings, with their codes and facts.
  std::vector<Diagnostic> diagnostics{};
  std::vector<Skipped> skipped{};
};

/// Reads a table or a `.npy` array of points. `InputFile::point_file` gives the warnings too.
Points load_points(const std::filesystem::path& file, const PointsOptions& options = {});

/// What a file is for.
enum class Content : std::uint8_t { map, costs, zones, points, elevation };

/// An open file, or bytes in memory. It lets a caller look at a pipe before choosing how to read
/// it. It and its copies are for one thread at a time.
class InputFile {
 public:
  explicit InputFile(const std::filesystem::path& file);
  /// Copies `bytes`. They are read as a file called `name` would be: messages use the name, its
  /// extension hints at the format, and a ROS map's image is looked for beside it.
  InputFile(std::filesystem::path name, std::string_view bytes);

  /// For a front that has set a `GeoService`: a raster that this holds open under `name`.
  static InputFile held_raster(std::filesystem::path name);

  /// The same file, to be read as `layout` says, or as `options` do.
  InputFile with_layout(const Layout& layout) const;
  InputFile with_geo(const GeoOptions& options) const;

  /// By content, or else by extension; nothing for text that shows neither.
  std::optional<Format> format() const;
  /// Its likeliest use, if it has this format or else the one recognised. Numbers are a map if all
  /// are 0 or 1, or else points if they come in a long list of pairs or triples, or else costs.
  Content content(std::optional<Format> format = {}) const;

  /// As `load`, `load_costs`, `load_zones` and `load_points`.
  Map map(const LoadOptions& options = {}) const;
  Map costs(std::optional<Format> format = {}) const;
  ZoneFile zones(Units units = Units::cells, std::optional<Format> format = {}) const;
  Points points(const PointsOptions& options = {}) const;

  /// As `costs`, with the format, legend, layers and `unknown` of `options`.
  Map costs_with(const LoadOptions& options) const;
  /// `map` with this file's costs, as `LoadOptions::costs` would lay them on it.
  Map costs_on(Map map) const;
  /// As `points`, with warnings. A point with an id and no position is left out, and no error.
  PointFile point_file(const PointsOptions& options = {}) const;
  /// As `load_legend`.
  Legend legend() const;
  /// As `load_elevation`, `load_links` and `load_slope_table`.
  Map elevation(std::optional<Format> format = {}) const;
  LinkFile links(const Grid& grid, Units units = Units::cells) const;
  /// As `load_wires`.
  std::vector<Wire> wires(const Grid& grid) const;
  SlopeTable slope_table() const;
  /// `map` with this file's heights, as `LoadOptions::elevation` would lay them on it.
  Map elevation_on(Map map) const;

  /// As `zones`, but reprojected to the CRS of `grid`. Those that are come in world units.
  ZoneFile zones_on(const Grid& grid, Units units = Units::cells) const;
  /// Reads a vector file likewise, or a table of points.
  EndFile ends_on(const Map& map, Units units = Units::cells) const;
  /// If GDAL reads it, the names by which `GeoOptions::layer` may choose.
  std::vector<std::string> layers() const;
  /// For a raster that GDAL reads, an open grid with its shape and frame. Only the header is read.
  std::optional<Grid> outline() const;

 private:
  friend class QueryFile;
  struct Data;
  std::shared_ptr<const Data> data_;
};

/// Reads an end of a trip: an id, or a row number if `points` has no ids; a position such as
/// "6.5,8"; or a bound such as "y>=200".
Place parse_place(const Points& points, std::string_view text);

}  // namespace gridroute

GRIDROUTE_BOUND_MEMBERS(LoadOptions, &LoadOptions::format, &LoadOptions::walls,
                        &LoadOptions::invert, &LoadOptions::threshold, &LoadOptions::unknown,
                        &LoadOptions::costs);

GRIDROUTE_BOUND_MEMBERS(Map, &Map::grid, &Map::format, &Map::starts, &Map::goals, &Map::warnings);

GRIDROUTE_BOUND_MEMBERS(ZoneFile, &ZoneFile::zones, &ZoneFile::format, &ZoneFile::warnings);

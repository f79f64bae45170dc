#pragma once

#include <list>
#include <optional>
#include <string>
#include <vector>

#include "gridroute/io.hpp"
#include "gridroute/query_file.hpp"
#include "options/earth_options.hpp"
#include "options/layout_options.hpp"
#include "options/soft_cost_options.hpp"
#include "options/step_options.hpp"
#include "options/zone_source.hpp"
#include "shell/command.hpp"

namespace gridroute::cli {

/// The options that describe a grid.
class GridOptions {
 public:
  void declare(Options& options);
  /// All of them but MAP, for a command that opens the file itself.
  void declare_without_map(Options& options);

  /// What positions, zones and lengths are measured in. Known once all options are parsed.
  Units units() const { return world_ || earth_.lonlat() ? Units::world : Units::cells; }
  /// Whether a MAP, --size, --costs or --elevation was given.
  bool names_grid() const { return map_ || size_ || costs_ || elevation_; }

  /// Reads the files, adds all else that the options say, and prints any warnings. `fallback_map`
  /// stands in for a MAP unless `names_grid()`. With --world, the grid is sure to have a frame.
  Map load(const std::optional<std::filesystem::path>& fallback_map = {});

  /// The same with an open grid in place of one that the options name.
  Map load_open(Shape shape) {
    size_ = shape;
    return load();
  }
  /// Opens a file for the next `load`, with the layer that is its own.
  InputFile open_main(const std::filesystem::path& file);
  /// Loads with `file` as the MAP or, as `content` says, as the only costs or heights.
  Map load(const InputFile& file, Content content);

  /// An open map in place of a raster that is large enough to be read by windows, and may be.
  std::optional<Map> outline_if_large();
  /// For such a raster. It prints no warnings.
  Map load_window(CellBox window);

  /// Notes a file of ends. It knows how it is to be read once the map is loaded.
  const MapFile& add_file_of_ends(const std::string& path) {
    return end_files_.emplace_back(MapFile{path});
  }

  /// How MAP is read.
  const LoadOptions& reading() const { return reading_; }
  bool has_legend() const { return legend_file_ || !reading_.legend.empty(); }
  bool has_costs() const { return costs_.has_value(); }
  bool has_elevation() const { return elevation_.has_value(); }
  /// Tells the layouts that the command also reads queries.
  void expect_queries() { has_queries_ = true; }
  /// Reads those, and prints any warnings.
  Batch read_queries(const InputFile& input, const Map& map, const Rule& rule) const;
  /// Shares the layouts out, for a command that reads `main` itself.
  const LayoutOptions& layouts_with(const InputFile& main);

 private:
  void declare_reading(Options& options);
  void declare_zones(Options& options);
  std::vector<ZoneSource*> zone_files();
  MapFile* main_file();
  void share_layers();
  Map read(const InputFile& file, Content content);
  void share_layouts(std::optional<InputFile> main);
  LoadOptions whole_reading() const;
  Map read_ground(LayoutOptions::Role role, const InputFile& file, Content content) const;
  Map read_without_map();
  Map with_layer(Map map, LayoutOptions::Role role) const;
  Map complete(Map map) const;
  std::vector<Zone> read_zones(Map& map) const;

  std::optional<MapFile> map_;
  std::optional<Shape> size_;
  LoadOptions reading_;
  std::optional<std::filesystem::path> legend_file_;
  std::optional<MapFile> costs_;
  std::optional<InputFile> costs_file_;
  std::optional<MapFile> elevation_;
  std::optional<InputFile> elevation_file_;
  std::list<MapFile> end_files_;
  EarthOptions earth_;
  bool has_shared_layers_ = false;
  StepOptions steps_;
  SoftCostOptions soft_costs_;
  LayoutOptions layouts_;
  bool has_queries_ = false;
  std::vector<ZoneSource> zones_;
  double clearance_ = 0;
  bool world_ = false;
};

}  // namespace gridroute::cli

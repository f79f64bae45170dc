#include "options/grid_options.hpp"

#include <algorithm>
#include <iterator>
#include <utility>

#include "gridroute/parse.hpp"
#include "output/console.hpp"

namespace gridroute::cli {

using Role = LayoutOptions::Role;

namespace {

Options::Take store_file(std::optional<MapFile>& target) {
  return [&target](const std::string& path) { target = MapFile{path}; };
}

Map with_warnings_printed(Map map) {
  std::ranges::for_each(map.diagnostics, warn);
  return map;
}

}  // namespace

void GridOptions::declare(Options& options) {
  options.input("MAP", "", "The walls; - is standard input", store_file(map_));
  declare_without_map(options);
}

void GridOptions::declare_without_map(Options& options) {
  options.section("The grid");
  options.value("--size", "ROWSxCOLS", "An open grid, in place of a map",
                [this](const std::string& text) { size_ = parse_shape(text); });
  options.input(flag_of(OptionName::costs), "FILE", "The cost of each cell, with or without a MAP",
                store_file(costs_));
  options.input(flag_of(OptionName::elevation), "FILE",
                "The height of each cell, with or without a MAP", store_file(elevation_));
  options.section("Keeping out");
  declare_zones(options);
  options.value(flag_of(OptionName::clearance), "D",
                "Also block the cells within D of a wall or a zone", store_number(clearance_));
  steps_.declare(options);
  options.section("World units");
  options.flag(flag_of(OptionName::world),
               "Positions are X,Y, and all lengths are in the map's own units", world_);
  earth_.declare(options);
  soft_costs_.declare(options);
  declare_reading(options);
}

void GridOptions::declare_zones(Options& options) {
  const auto add = [this](ZoneSource::Kind kind) {
    return [this, kind](const std::string& value) { zones_.push_back({kind, value}); };
  };
  options.value("--zone", "'SHAPE NUMBERS [NAME]'",
                "A keep-out zone: diamond, square or circle R C RADIUS, rect R1 C1 R2 C2, or "
                "polygon R C R C R C ...; repeats",
                add(ZoneSource::Kind::text), Times::any);
  options.input(flag_of(OptionName::zones), "FILE",
                "A list of zones, GeoJSON, another vector file or a ROS keep-out mask; repeats",
                add(ZoneSource::Kind::file), Times::any);
}

void GridOptions::declare_reading(Options& options) {
  options.section("Reading the map");
  options.value(flag_of(OptionName::format), "NAME",
                "text, movingai, csv, json, tiled, npy, png, pgm, bmp, jpeg, ros, asc, geotiff, "
                "geopackage or raster; by default it is recognised",
                [this](const std::string& text) { reading_.format = parse_format(text); });
  options.value(
      flag_of(OptionName::legend), "KEY=MEANING",
      "What a character, number, range (3..7), colour (#00ff00) or any other is: wall, "
      "free, unknown, start, goal, a cost, or exit:E,N for a one-way cell; repeats",
      [this](const std::string& text) { reading_.legend.add(parse_legend_entry(text)); },
      Times::any);
  options.input("--legend-file", "FILE", "The same, as a table of two columns",
                store(legend_file_));
  options.value(flag_of(OptionName::layer), "NAME",
                "The layer of a Tiled map, by default all, or of a GeoPackage; the band of a "
                "raster; or the member of a JSON object; repeats",
                store(reading_.layers), Times::any);
  options.value(flag_of(OptionName::walls), "CHARS", "The characters of a text map that are walls",
                store(reading_.walls));
  options.flag(flag_of(OptionName::invert), "Swap free cells and walls", reading_.invert);
  options.value(flag_of(OptionName::threshold), "0..1",
                "Pixels darker than this are walls; the default is 0.5",
                store_number(reading_.threshold));
  options.choice<Unknown>(flag_of(OptionName::unknown), "What a map's unknown cells are",
                          reading_.unknown);
  layouts_.declare(options);
}

Batch GridOptions::read_queries(const InputFile& input, const Map& map, const Rule& rule) const {
  Batch batch = layouts_.read(Role::queries, input, [&](const InputFile& file) {
    return QueryFile(file).read_on(map, rule);
  });
  for (const Diagnostic& warning : batch.diagnostics)
    warn(layouts_.respelled(Role::queries, warning));
  return batch;
}

std::vector<ZoneSource*> GridOptions::zone_files() {
  std::vector<ZoneSource*> sources;
  sources.reserve(zones_.size());
  for (ZoneSource& source : zones_) sources.push_back(&source);
  soft_costs_.list_zones(sources);
  std::erase_if(sources,
                [](const ZoneSource* source) { return source->kind != ZoneSource::Kind::file; });
  return sources;
}

MapFile* GridOptions::main_file() {
  for (std::optional<MapFile>* const file : {&map_, &costs_, &elevation_}) {
    if (*file) return &**file;
  }
  return nullptr;
}

void GridOptions::share_layers() {
  if (std::exchange(has_shared_layers_, true)) return;
  std::vector<MapFile*> files;
  for (std::optional<MapFile>* const file : {&map_, &costs_, &elevation_}) {
    if (*file) files.push_back(&**file);
  }
  for (ZoneSource* const source : zone_files()) files.push_back(&source->file);
  for (MapFile& file : end_files_) files.push_back(&file);
  reading_.layers = earth_.share_among(files, reading_.layers);
}

void GridOptions::share_layouts(std::optional<InputFile> main) {
  if (costs_ && !costs_file_) costs_file_ = costs_->open();
  if (elevation_ && !elevation_file_) elevation_file_ = elevation_->open();
  const bool has_zones = !zone_files().empty();
  layouts_.share_among(
      {std::move(main), costs_file_, has_queries_, has_zones, elevation_file_, steps_.has_links()});
}

const LayoutOptions& GridOptions::layouts_with(const InputFile& main) {
  share_layouts(main);
  return layouts_;
}

/// The entries of --legend come last, so that they overrule the file's.
LoadOptions GridOptions::whole_reading() const {
  LoadOptions reading = reading_;
  if (!legend_file_) return reading;
  reading.legend = load_legend(*legend_file_);
  for (const Legend::Entry& entry : reading_.legend.entries()) reading.legend.add(entry);
  return reading;
}

Map GridOptions::read_ground(Role role, const InputFile& file, Content content) const {
  const LoadOptions reading = whole_reading();
  Map map = layouts_.read(role, file, [&](const InputFile& laid_out) {
    if (content == Content::elevation) return laid_out.elevation(reading.format);
    return content == Content::costs ? laid_out.costs_with(reading) : laid_out.map(reading);
  });
  for (Diagnostic& warning : map.diagnostics) warning = layouts_.respelled(role, warning);
  return map;
}

Map GridOptions::read_without_map() {
  if (!names_grid())
    reject(Code::bad_usage, "give a MAP, --costs, --elevation, or --size for an open grid");
  if (reading_.invert || reading_.walls || reading_.threshold) {
    reject(Code::bad_usage,
           "--invert, --walls and --threshold say how to read a MAP, and there is none");
  }
  if (!costs_ && (has_legend() || !reading_.layers.empty()))
    reject(Code::bad_usage,
           "a legend and --layer say how to read a MAP or --costs, and there is none");
  share_layouts(std::nullopt);
  if (!costs_ && !elevation_) return complete({Grid(*size_)});
  Map map = costs_ ? read_ground(Role::costs, *costs_file_, Content::costs)
                   : read_ground(Role::elevation, *elevation_file_, Content::elevation);
  if (size_ && *size_ != map.grid.shape()) {
    reject(Code::shape_mismatch, costs_ ? "the costs are " : "the elevation is ",
           fact("shape", map.grid.shape()), " cells, but --size is ", fact("expected", *size_));
  }
  return complete(costs_ && elevation_ ? with_layer(std::move(map), Role::elevation)
                                       : std::move(map));
}

/// Lays the costs or the heights on a map.
Map GridOptions::with_layer(Map map, Role role) const {
  const std::size_t known = map.diagnostics.size();
  const bool of_costs = role == Role::costs;
  map = layouts_.read(role, of_costs ? *costs_file_ : *elevation_file_, [&](const InputFile& file) {
    return of_costs ? file.costs_on(map) : file.elevation_on(map);
  });
  for (Diagnostic& warning : std::span(map.diagnostics).subspan(known))
    warning = layouts_.respelled(role, warning);
  return map;
}

std::vector<Zone> GridOptions::read_zones(Map& map) const {
  std::vector<Zone> zones;
  for (const ZoneSource& source : zones_)
    std::ranges::move(source.read(map, units(), layouts_), std::back_inserter(zones));
  return zones;
}

Map GridOptions::load(const std::optional<std::filesystem::path>& fallback_map) {
  if (!names_grid() && fallback_map) {
    map_ = MapFile{*fallback_map};
    note_input("the scenario's map", *fallback_map);
    check_named_files();
  }
  if (map_ && size_) reject(Code::bad_usage, "give a MAP or --size, not both");
  share_layers();
  return with_warnings_printed(map_ ? read(map_->open(), Content::map) : read_without_map());
}

InputFile GridOptions::open_main(const std::filesystem::path& file) {
  map_ = MapFile{file};
  share_layers();
  return map_->open();
}

Map GridOptions::load(const InputFile& file, Content content) {
  return with_warnings_printed(read(file, content));
}

std::optional<Map> GridOptions::outline_if_large() {
  // A smaller raster is read in a moment, and only the whole can say why there is no route.
  constexpr std::int64_t most_cells_read_whole = 1 << 24;
  if (units() != Units::world || size_ || steps_.has_jumps() || !names_grid()) return std::nullopt;
  share_layers();
  const auto is_read_once = [](const ZoneSource* zones) {
    return !zones->file.may_be_looked_into();
  };
  if (std::ranges::any_of(zone_files(), is_read_once)) return std::nullopt;
  std::optional<Grid> outline;
  for (const std::optional<MapFile>& file : {elevation_, costs_, map_}) {
    if (!file) continue;
    outline = file->may_be_looked_into() ? file->open().outline() : std::nullopt;
    if (!outline || !outline->frame()) return std::nullopt;
  }
  if (outline->shape().area() <= most_cells_read_whole) return std::nullopt;
  return Map{.grid = *outline, .lonlat = earth_.lonlat()};
}

Map GridOptions::load_window(CellBox window) {
  // The legend may come through a pipe, and so only once.
  reading_ = whole_reading();
  legend_file_.reset();
  main_file()->geo.window = window;
  costs_file_.reset();
  elevation_file_.reset();
  return map_ ? read(map_->open(), Content::map) : read_without_map();
}

Map GridOptions::read(const InputFile& file, Content content) {
  share_layouts(file);
  Map map = read_ground(Role::main, file, content);
  if (costs_file_ && content == Content::map) map = with_layer(std::move(map), Role::costs);
  if (elevation_file_ && content != Content::elevation)
    map = with_layer(std::move(map), Role::elevation);
  return complete(std::move(map));
}

Map GridOptions::complete(Map map) const {
  earth_.check(map);
  if (world_ && !map.grid.frame()) {
    reject(Code::needs_frame, OptionName::world,
           " needs a map with an origin and a resolution, such as a ROS map or an .asc "
           "raster");
  }
  if (!zones_.empty()) map.grid = map.grid.with_zones(read_zones(map));
  if (clearance_ != 0) map.grid = map.grid.with_clearance(clearance_, units());
  steps_.apply_to(map, units(), layouts_);
  soft_costs_.apply_to(map, units(), layouts_);
  return map;
}

}  // namespace gridroute::cli

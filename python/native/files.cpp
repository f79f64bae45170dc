// Reads and writes files. A reader gives its warnings last.
#include <nanobind/stl/filesystem.h>

#include "conversions/cells.hpp"
#include "conversions/diagnostics.hpp"
#include "conversions/words.hpp"
#include "conversions/zones.hpp"
#include "earth.hpp"
#include "gridroute/query_file.hpp"
#include "gridroute/save.hpp"
#include "points.hpp"
#include "steps.hpp"

namespace gridroute::python {
namespace {

using File = std::filesystem::path;

std::optional<std::string> optional_text(nb::handle text, std::string_view what) {
  return text.is_none() ? std::nullopt : std::optional<std::string>(text_from(text, what));
}

std::optional<Format> format_from(nb::handle format) {
  const auto name = optional_text(format, "format");
  return name ? std::optional(parse_format(*name)) : std::nullopt;
}

nb::tuple map_to_python(Map map) {
  if (map.hex) {
    map.diagnostics.push_back(diagnose(
        Code::doubtful_reading, "the map's tiles are hexagons; ask for routes with ",
        setting(OptionName::moves, "hex"), " and ", setting(OptionName::hex, word_for(*map.hex))));
  }
  return nb::make_tuple(map.grid, packed(map.starts), packed(map.goals),
                        warnings_to_python(map.diagnostics));
}

/// `given` holds skip, header and separator.
Layout layout_from(const nb::tuple& given) {
  Layout layout;
  if (!given[0].is_none()) {
    const int lines = whole_from(given[0], "skip");
    if (lines < 0)
      reject(about(OptionName::skip), "skip must be 0 or more, not ", fact("value", lines));
    layout.skip = lines;
  }
  if (!given[1].is_none()) layout.header = flag_from(given[1], "header");
  if (!given[2].is_none()) layout.separator = parse_separator(text_from(given[2], "separator"));
  return layout;
}

/// Those that maps and costs share.
LoadOptions load_options_from(const nb::dict& given) {
  LoadOptions options{.format = format_from(given["format"]),
                      .unknown = choose<Unknown>("unknown", given["unknown"])};
  for (const nb::handle entry : given["legend"])
    options.legend.add(parse_legend_entry(text_from(entry, "an entry of a legend")));
  for (const nb::handle layer : given["layers"])
    options.layers.emplace_back(text_from(layer, "layer"));
  return options;
}

Map add_costs(const Map& walls, const InputFile& costs) try {
  Map map = costs.costs_on(walls);
  for (Diagnostic& warning : std::span(map.diagnostics).subspan(walls.diagnostics.size()))
    warning = spelled_for_costs(warning);
  return map;
} catch (const InputError& error) {
  throw InputError(spelled_for_costs(error.diagnostic()));
}

nb::tuple read_map(const Input& file, const nb::tuple& given_layout, const nb::dict& given,
                   const std::optional<Input>& costs, const nb::tuple& given_costs_layout,
                   const std::optional<Input>& elevation) {
  LoadOptions options = load_options_from(given);
  options.walls = optional_text(given["walls"], "walls");
  options.invert = flag_from(given["invert"], "invert");
  const nb::object threshold = given["threshold"];
  if (!threshold.is_none()) options.threshold = number_from(threshold, "threshold");
  const Layout layout = layout_from(given_layout);
  const Layout costs_layout = layout_from(given_costs_layout);
  return map_to_python(without_gil([&] {
    Map map = file.open().with_layout(layout).map(options);
    if (costs) map = add_costs(map, costs->open().with_layout(costs_layout));
    return elevation ? elevation->open().elevation_on(map) : map;
  }));
}

nb::tuple read_costs(const Input& file, const nb::tuple& given_layout, const nb::dict& given) {
  const LoadOptions options = load_options_from(given);
  const Layout layout = layout_from(given_layout);
  return map_to_python(
      without_gil([&] { return file.open().with_layout(layout).costs_with(options); }));
}

nb::tuple read_elevation(const Input& file, const nb::tuple& given_layout,
                         nb::handle given_format) {
  const std::optional<Format> format = format_from(given_format);
  const Layout layout = layout_from(given_layout);
  return map_to_python(
      without_gil([&] { return file.open().with_layout(layout).elevation(format); }));
}

nb::tuple read_links(const File& file, const nb::tuple& given_layout, const Grid& grid,
                     nb::handle world) {
  const Units units = units_from(world);
  const Layout layout = layout_from(given_layout);
  const LinkFile read =
      without_gil([&] { return InputFile(file).with_layout(layout).links(grid, units); });
  return nb::make_tuple(to_python(read.links), warnings_to_python(read.diagnostics));
}

nb::tuple read_slope_table(const File& file) {
  return tuple_of(without_gil([&] { return load_slope_table(file); }),
                  [](SlopeFactor row) { return nb::make_tuple(row.grade, row.factor); });
}

nb::tuple read_legend(const File& file) {
  const Legend legend = without_gil([&] { return load_legend(file); });
  return tuple_of(legend.entries(), [](const Legend::Entry& entry) {
    return nb::make_tuple(to_python(entry.key), to_python(entry.meaning));
  });
}

nb::tuple read_zones(const Input& file, const nb::tuple& given_layout, nb::handle world,
                     const std::optional<Grid>& grid) {
  const Units units = units_from(world);
  const Layout layout = layout_from(given_layout);
  const ZoneFile read = without_gil([&] {
    const InputFile input = file.open().with_layout(layout);
    return grid ? input.zones_on(*grid, units) : input.zones(units);
  });
  return nb::make_tuple(to_python(read), warnings_to_python(read.diagnostics));
}

nb::tuple read_ends(const Input& file, const Grid& grid, nb::handle world) {
  const Units units = units_from(world);
  const EndFile read = without_gil([&] { return file.open().ends_on({grid}, units); });
  return nb::make_tuple(packed(read.cells), warnings_to_python(read.diagnostics));
}

nb::object read_zone(nb::handle text, nb::handle world) {
  return to_python(std::vector{parse_zone(text_from(text, "a zone"), units_from(world))})[0];
}

nb::tuple read_points(const File& file, const nb::tuple& given_layout, nb::handle id) {
  const PointsOptions options{.id = optional_text(id, "id")};
  const Layout layout = layout_from(given_layout);
  const PointFile read =
      without_gil([&] { return InputFile(file).with_layout(layout).point_file(options); });
  return nb::make_tuple(read.points, warnings_to_python(read.diagnostics));
}

/// The items of `Queries.pastes`.
nb::tuple pastes_of(const Batch& batch) {
  const nb::tuple arrays = tuple_of(batch.patches, [](const Patch& patch) {
    return array_of(patch.blocked).attr("view")("bool").attr("reshape")(to_python(patch.shape));
  });
  return tuple_of(batch.pastes, [&](const Paste& paste) {
    return nb::make_tuple(paste.query, to_python(paste.corner), arrays[paste.patch]);
  });
}

/// The starts, the goals, the two columns of headings, the recorded lengths, the patches and the
/// names.
nb::tuple read_queries(const File& file, const nb::tuple& given_layout, const Grid& grid,
                       nb::handle world) {
  const Rule any_heading{.moves = Moves::eight, .units = units_from(world)};
  const Layout layout = layout_from(given_layout);
  Batch batch = without_gil(
      [&] { return QueryFile(InputFile(file).with_layout(layout)).read(grid, any_heading); });
  std::vector<Cell> starts;
  std::vector<Cell> goals;
  nb::list leave;
  nb::list arrive;
  for (const Query& query : batch.queries) {
    starts.push_back(query.start);
    goals.push_back(query.goal);
    leave.append(to_python(query.leave, query.leave_any));
    arrive.append(to_python(query.arrive, query.arrive_any));
  }
  const auto text = [](const std::string& name) { return to_python(name); };
  const nb::object names =
      batch.names ? nb::object(nb::list(tuple_of(*batch.names, text))) : nb::none();
  return nb::make_tuple(packed(starts), packed(goals), leave, arrive,
                        array_of(std::move(batch.lengths)), pastes_of(batch), names,
                        warnings_to_python(batch.diagnostics));
}

void write_geojson(const Points& points, nb::handle given, const File& file) {
  const Trip trip = trip_from(given);
  for (const Stop& stop : trip.stops) {
    if (stop.index && points.at(*stop.index) != stop.position)
      reject("the trip is among other points");
  }
  without_gil([&] { save_geojson(points, trip, file); });
}

}  // namespace

void bind_files(nb::module_& module) {
  define(module, "load", read_map);
  define(module, "load_costs", read_costs);
  define(module, "load_elevation", read_elevation);
  define(module, "load_links", read_links);
  define(module, "load_slope_table", read_slope_table);
  define(module, "load_legend", read_legend);
  define(module, "load_zones", read_zones);
  define(module, "load_ends", read_ends);
  define(module, "parse_zone", read_zone);
  define(module, "load_points", read_points);
  define(module, "load_queries", read_queries);
  define(module, "save_geojson", write_geojson);
}

}  // namespace gridroute::python

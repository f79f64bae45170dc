// Reads and writes files. A reader gives its warnings last.
#include <nanobind/stl/filesystem.h>

#include "cells.hpp"
#include "diagnostics.hpp"
#include "gridroute/io.hpp"
#include "gridroute/query_file.hpp"
#include "gridroute/save.hpp"
#include "points.hpp"
#include "words.hpp"
#include "zones.hpp"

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

nb::tuple map_to_python(const Map& map) {
  return nb::make_tuple(map.grid, packed(map.starts), packed(map.goals),
                        warnings_to_python(map.diagnostics));
}

nb::tuple read_map(const File& file, const std::optional<File>& costs, const nb::dict& given) {
  LoadOptions options{.format = format_from(given["format"]),
                      .walls = optional_text(given["walls"], "walls"),
                      .invert = flag_from(given["invert"], "invert"),
                      .unknown = choose<Unknown>("unknown", given["unknown"]),
                      .costs = costs};
  const nb::object threshold = given["threshold"];
  if (!threshold.is_none()) options.threshold = number_from(threshold, "threshold");
  return map_to_python(without_gil([&] { return load(file, options); }));
}

nb::tuple read_costs(const File& file, nb::handle given_format) {
  const std::optional<Format> format = format_from(given_format);
  return map_to_python(without_gil([&] { return load_costs(file, format); }));
}

nb::tuple read_zones(const File& file, nb::handle world) {
  const Units units = units_from(world);
  const ZoneFile read = without_gil([&] { return load_zones(file, units); });
  return nb::make_tuple(to_python(read.zones), warnings_to_python(read.diagnostics));
}

nb::object read_zone(nb::handle text, nb::handle world) {
  return to_python(std::vector{parse_zone(text_from(text, "a zone"), units_from(world))})[0];
}

Points read_points(const File& file, nb::handle id) {
  const PointsOptions options{.id = optional_text(id, "id")};
  return without_gil([&] { return load_points(file, options); });
}

/// The starts, the goals, the two columns of headings and the recorded lengths.
nb::tuple read_queries(const File& file, const Grid& grid, nb::handle world) {
  const Rule any_heading{.moves = Moves::eight, .units = units_from(world)};
  Batch batch = without_gil([&] { return QueryFile(file).read(grid, any_heading); });
  std::vector<Cell> starts;
  std::vector<Cell> goals;
  nb::list leave;
  nb::list arrive;
  for (const Query& query : batch.queries) {
    starts.push_back(query.start);
    goals.push_back(query.goal);
    leave.append(to_python(query.leave));
    arrive.append(to_python(query.arrive));
  }
  return nb::make_tuple(packed(starts), packed(goals), leave, arrive,
                        array_of(std::move(batch.lengths)), warnings_to_python(batch.diagnostics));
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
  define(module, "load_zones", read_zones);
  define(module, "parse_zone", read_zone);
  define(module, "load_points", read_points);
  define(module, "load_queries", read_queries);
  define(module, "save_geojson", write_geojson);
}

}  // namespace gridroute::python

// Routes and contours as GeoJSON.
#include <algorithm>
#include <cmath>

#include "formats/earth/lines.hpp"
#include "formats/writers/boxed_array.hpp"
#include "formats/writers/geojson_writer.hpp"
#include "formats/writers/outlines.hpp"
#include "grid/path.hpp"
#include "gridroute/save.hpp"
#include "planner/facade/grid_data.hpp"

namespace gridroute {

using namespace formats;

namespace {

bool is_on_earth(const Grid& grid) { return grid.frame() && grid.frame()->crs; }

/// Turns lines whose x is a column and whose y is a row into those of the file.
void place_lines(std::vector<Trace>& lines, const Grid& grid) {
  if (!grid.frame()) return;
  const Placement placement = grid.data().placement();
  for (Trace& line : lines) {
    for (Position& position : line.positions)
      position = placement.position_of({position.y, position.x});
  }
  if (is_on_earth(grid)) reproject_to_lonlat(lines, grid);
}

void write_exactly(JsonWriter& json, Position position) {
  json.array(std::array{position.x, position.y}, [&](double number) { json.value(number); });
}

/// A line for each part between two jumps. One that has no step repeats its position.
void add_parts(const Route& route, std::vector<Trace>& lines) {
  const std::vector<Vertex> places = route.vertices();
  for (std::size_t i = 0; i < places.size(); ++i) {
    const bool begins = i == 0 || std::ranges::binary_search(route.jumps, i - 1);
    const bool ends = i + 1 == places.size() || std::ranges::binary_search(route.jumps, i);
    if (begins) lines.emplace_back();
    Polyline& line = lines.back().positions;
    line.insert(line.end(), begins && ends ? 2 : 1, {places[i].col, places[i].row});
  }
}

/// For a line whose longitudes run on past the date line.
void add_cut_at_date_line(const Polyline& line, std::vector<Polyline>& pieces) {
  const auto turns_of = [](Position position) { return std::floor((position.x + 180) / 360); };
  double turns = turns_of(line[0]);
  pieces.emplace_back();
  for (Position before = line[0]; const Position next : line) {
    while (turns != turns_of(next)) {
      const double side = turns_of(next) > turns ? 180 : -180;
      const double share = (360 * turns + side - before.x) / (next.x - before.x);
      const double latitude = std::lerp(before.y, next.y, share);
      pieces.back().push_back({side, latitude});
      pieces.push_back({{-side, latitude}});
      turns += side / 180;
    }
    pieces.back().push_back({next.x - 360 * turns, next.y});
    before = next;
  }
}

void write_route(JsonWriter& json, std::size_t query, const Route& route,
                 std::span<const std::string> names, const std::vector<Polyline>& lines) {
  const auto properties = [&] {
    json.key("query").value(query);
    json.key("status").value(name_of(route.status));
    json.key("cost").value(route.cost);
    json.key("length").value(route.length);
    json.key("steps").value(route.steps);
    json.key("bends").value(route.bends);
    if (route.status == Status::partial) json.key("shortfall").value(route.shortfall);
    if (query < names.size()) json.key("name").value(names[query]);
  };
  write_line_feature(json, lines, properties,
                     [&](Position position) { write_exactly(json, position); });
}

BitGrid cells_within(const Field& field, double level) {
  BitGrid cells(field.shape);
  Window::whole(field.shape).for_each_cell([&](Cell cell) {
    const double cost = field.costs[field.shape.index_of(cell)];
    if (std::isfinite(cost) && cost <= level + std::abs(level) * cost_tolerance) cells.set(cell);
  });
  return cells;
}

void write_contour(JsonWriter& json, const Grid& grid, const Field& field, double level) {
  const std::vector<Outline> outlines =
      field.costs.empty() ? std::vector<Outline>() : outlines_of(cells_within(field, level));
  std::vector<Trace> rings;
  for (const Outline& outline : outlines) {
    for (const std::vector<Cell>& corners : outline) {
      const LineKind kind = &corners == outline.data() ? LineKind::outline : LineKind::hole;
      Polyline& ring = rings.emplace_back(Trace{{}, kind}).positions;
      for (const auto [row, col] : corners)
        ring.push_back({field.corner.col + col - 0.5, field.corner.row + row - 0.5});
      // Without a frame, y runs downwards.
      if (!grid.frame()) std::ranges::reverse(ring);
    }
  }
  place_lines(rings, grid);
  auto ring = rings.begin();
  const auto write_ring = [&](const auto& /*corners*/) {
    json.array(ring++->positions, [&](Position position) { write_exactly(json, position); });
  };
  write_feature(
      json, "MultiPolygon", [&] { json.key("cost").value(level); },
      [&] {
        json.array(outlines, [&](const Outline& outline) { json.array(outline, write_ring); });
      });
}

}  // namespace

std::string routes_as_geojson(const Grid& grid, std::span<const Route> routes,
                              std::span<const std::string> names) {
  std::vector<Trace> parts;
  std::vector<std::size_t> ends;
  for (const Route& route : routes) {
    add_parts(route, parts);
    ends.push_back(parts.size());
  }
  place_lines(parts, grid);
  return feature_collection([&](JsonWriter& json) {
    for (std::size_t query = 0, part = 0; query < routes.size(); ++query) {
      std::vector<Polyline> lines;
      for (; part < ends[query]; ++part) {
        const Polyline& line = parts[part].positions;
        is_on_earth(grid) ? add_cut_at_date_line(line, lines) : lines.push_back(line);
      }
      if (!lines.empty()) write_route(json, query, routes[query], names, lines);
    }
  });
}

std::string contours_as_geojson(const Grid& grid, const Field& field,
                                std::span<const double> levels) {
  check_lies_on(field, grid);
  for (const double level : levels) {
    if (!std::isfinite(level))
      reject(about(OptionName::contours), "a contour's cost must be finite, not ",
             fact("value", level));
  }
  return feature_collection([&](JsonWriter& json) {
    for (const double level : levels) write_contour(json, grid, field, level);
  });
}

}  // namespace gridroute

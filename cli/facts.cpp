#include "facts.hpp"

#include <algorithm>
#include <array>

#include "formats/text/text.hpp"
#include "grid/zones/zone_checks.hpp"
#include "index/regions.hpp"
#include "picture/captions.hpp"
#include "planner/facade/grid_data.hpp"
#include "points/points_data.hpp"

namespace gridroute::cli {
namespace {

using picture::rounded;

void describe_frame(const IndexedGrid& grid, Facts& facts) {
  const Frame& frame = *grid.frame;
  JsonWriter& json = facts.json();
  json.key("frame").object([&] {
    json.key("origin").value(frame.origin);
    json.key("resolution").value(frame.resolution);
    json.key("yaw").value(frame.yaw);
    json.key("unit").value(frame.unit);
  });
  const std::string unit = frame.unit.empty() ? "" : ' ' + frame.unit;
  facts.line("Frame", "origin ", frame.origin, ", ", frame.resolution, unit, " a cell, yaw ",
             frame.yaw);
  facts.line("Extent", rounded(grid.shape.cols * frame.resolution), " by ",
             rounded(grid.shape.rows * frame.resolution), unit, "; the far corner is at ",
             grid.placement().position_of({-0.5, grid.shape.cols - 0.5}));
}

/// Each cell counts once: as unknown if its file says so, and otherwise as free or blocked.
void describe_cells(const IndexedGrid& grid, Facts& facts) {
  std::int64_t unknown = 0;
  std::int64_t unknown_and_free = 0;
  if (grid.unknown) {
    BitGrid both = grid.unknown->clone();
    both.intersect(grid.free());
    unknown = grid.unknown->count();
    unknown_and_free = both.count();
  }
  const std::int64_t free = grid.free().count() - unknown_and_free;
  const std::int64_t blocked = grid.shape.area() - free - unknown;
  facts.json().key("free").value(free);
  facts.json().key("blocked").value(blocked);
  facts.json().key("unknown").value(unknown);
  facts.line("Cells", free, " free, ", blocked, " blocked, ", unknown, " unknown",
             unknown_and_free > 0 ? concat(", of which a route may enter ", unknown_and_free) : "");
}

void describe_regions(const IndexedGrid& grid, Facts& facts) {
  const auto& runs = grid.runs();
  const Regions& regions = grid.regions(Contact::sides);
  std::vector<std::int64_t> areas(regions.count());
  for (int row = 0; row < grid.shape.rows; ++row) {
    for (RunId id = runs.row_begin(row); id != runs.row_stop(row); ++id) {
      areas[regions.of(id)] += runs[id].last - runs[id].first + 1;
    }
  }
  const std::int64_t largest = areas.empty() ? 0 : std::ranges::max(areas);
  facts.json().key("regions").value(areas.size());
  facts.json().key("largest_region").value(largest);
  facts.line("Regions", areas.size(),
             areas.size() > 1 ? "; the largest has " + counted(largest, "cell") : "");
}

void describe_costs(const Costs& costs, Facts& facts) {
  const std::string_view type =
      std::holds_alternative<Buffer<float>>(costs.values()) ? "float32" : "float64";
  JsonWriter& json = facts.json();
  json.key("costs").object([&] {
    json.key("least").value(costs.least());
    json.key("mean").value(costs.mean());
    json.key("greatest").value(costs.greatest());
    json.key("type").value(type);
  });
  facts.line("Costs", rounded(costs.least()), " to ", rounded(costs.greatest()), ", mean ",
             rounded(costs.mean()), ", held as ", type);
}

void describe_ends(std::string_view label, std::span<const Cell> ends, Facts& facts) {
  if (ends.empty()) return;
  facts.json().key(lowered(label)).array(ends, [&](Cell cell) { facts.json().value(cell); });
  facts.line(label, ends[0], ends.size() > 1 ? concat(" and ", ends.size() - 1, " more") : "");
}

void describe_ranges(const Points& points, Facts& facts) {
  using Names = std::array<std::string_view, 3>;
  const Names names = points.space() == Space::globe ? Names{"lat", "lon"} : Names{"x", "y", "z"};
  const std::span<const double> all = points.coordinates();
  const std::size_t axes = all.empty() ? 0 : coordinates_in(points.space());
  JsonWriter& json = facts.json();
  for (std::size_t axis = 0; axis < axes; ++axis) {
    std::array range{all[axis], all[axis]};
    for (std::size_t i = axis; i < all.size(); i += axes) {
      range = {std::min(range[0], all[i]), std::max(range[1], all[i])};
    }
    json.key(names.at(axis)).array(range, [&](double end) { json.value(end); });
    facts.line(names.at(axis), range[0], " to ", range[1]);
  }
}

}  // namespace

void describe_zones(std::span<const Zone> zones, Facts& facts) {
  constexpr std::size_t most_listed = 20;
  constexpr std::array<std::string_view, std::variant_size_v<Zone::Area>> shapes{
      "diamond", "square", "circle", "rect", "polygon", "multipolygon", "mask"};
  JsonWriter& json = facts.json();
  json.key("zones").array(zones, [&](const Zone& zone) {
    json.object([&] {
      json.key("shape").value(shapes.at(zone.area.index()));
      json.key("name").value(zone.name);
    });
  });
  facts.line("Zones", zones.size());
  for (std::size_t i = 0; i < std::min(zones.size(), most_listed); ++i) {
    const Zone& zone = zones[i];
    facts.line("", zone.name.empty()
                       ? label_of(zone, i)
                       : concat(i, ' ', quote(zone.name), " (", shapes.at(zone.area.index()), ')'));
  }
  if (zones.size() > most_listed) facts.line("", "and more; --json lists all");
}

void describe_map(const Map& map, Facts& facts) {
  const IndexedGrid& grid = map.grid.data();
  facts.json().key("rows").value(grid.shape.rows);
  facts.json().key("cols").value(grid.shape.cols);
  facts.line("Size", counted(grid.shape.rows, "row"), ", ", counted(grid.shape.cols, "column"));
  if (grid.frame) describe_frame(grid, facts);
  if (!is_vast(grid.shape)) {
    describe_cells(grid, facts);
    describe_regions(grid, facts);
  }
  if (grid.costs) describe_costs(*grid.costs, facts);
  describe_ends("Starts", map.starts, facts);
  describe_ends("Goals", map.goals, facts);
  if (!grid.zones.empty()) describe_zones(grid.zones, facts);
  facts.add_warnings(map.warnings);
}

void describe_points(const Points& points, Facts& facts) {
  constexpr std::array<std::string_view, 3> spaces{"plane", "volume", "globe"};
  const std::string_view space = spaces.at(static_cast<std::size_t>(points.space()));
  JsonWriter& json = facts.json();
  json.key("points").value(points.size());
  json.key("space").value(space);
  facts.line("Points", points.size(), points.space() == Space::volume ? ", in a " : ", on the ",
             space);
  json.key("ranges").object([&] { describe_ranges(points, facts); });
  const auto ids = points.ids();
  if (!ids.empty()) json.key("first_id").value(ids.front());
  facts.line("Ids", ids.empty() ? "none; points go by their row number from 0"
                                : concat(quote(ids.front()), " to ", quote(ids.back())));
  facts.add_warnings({});
}

}  // namespace gridroute::cli

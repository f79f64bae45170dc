// What `info` says about a map, zones or points.
#include <algorithm>
#include <array>
#include <utility>

#include "formats/legend/meaning.hpp"
#include "formats/text/text.hpp"
#include "formats/writers/json_writer.hpp"
#include "grid/zones/zone_checks.hpp"
#include "gridroute/report.hpp"
#include "planner/facade/grid_data.hpp"

namespace gridroute {

using namespace formats;

namespace {

/// Facts about a file, kept both as lines for people and as the members of a JSON object.
class FileFacts {
 public:
  FileFacts(FileReport& report, JsonWriter& json) : report_(report), json_(json) {}

  JsonWriter& json() { return json_; }

  template <class... Parts>
  void line(std::string_view label, const Parts&... parts) {
    constexpr std::size_t label_width = 10;
    report_.text += concat(label, std::string(label_width - label.size(), ' '), parts..., '\n');
  }

  void abridge() { report_.abridged = true; }

 private:
  FileReport& report_;
  JsonWriter& json_;
};

/// One line for each of the first items, under one label.
template <class Item, class Words>
void list_lines(std::string_view label, std::span<const Item> items, FileFacts& facts,
                Words words) {
  constexpr std::size_t most_listed = 40;
  for (const Item& item : items.first(std::min(items.size(), most_listed)))
    facts.line(std::exchange(label, ""), words(item));
  if (items.size() > most_listed) facts.abridge();
}

void describe_skipped(std::span<const Skipped> skipped, FileFacts& facts) {
  JsonWriter& json = facts.json();
  json.key("skipped").array(skipped, [&](const Skipped& part) {
    json.object([&] {
      json.key("what").value(part.what);
      if (!part.file.empty()) json.key("file").value(part.file);
      if (part.first_line == 0) return;
      json.key("first_line").value(part.first_line);
      json.key("last_line").value(part.last_line);
    });
  });
  list_lines("Skipped", skipped, facts, [](const Skipped& part) {
    std::string place = part.file.empty() ? "" : printable(part.file) + ": ";
    if (part.first_line < part.last_line) {
      place += concat("lines ", part.first_line, " to ", part.last_line, ": ");
    } else if (part.first_line > 0) {
      place += concat("line ", part.first_line, ": ");
    }
    return place + part.what;
  });
}

void describe_legend(std::span<const LegendUse> legend, FileFacts& facts) {
  JsonWriter& json = facts.json();
  json.key("legend").array(legend, [&](const LegendUse& use) {
    json.object([&] {
      json.key("key").value(use.key);
      json.key("meaning").value(use.meaning);
      json.key("cells").value(use.cells);
      json.key("usual").value(use.usual);
    });
  });
  list_lines("Legend", legend, facts, [](const LegendUse& use) {
    if (use.key.empty()) return "the rest as usual: " + counted(use.cells, "cell");
    return concat(quote(use.key), ' ', to_number(use.meaning) ? "costs " : "is ", use.meaning,
                  use.usual ? " as usual" : "", ": ", counted(use.cells, "cell"));
  });
}

/// `describe` adds the facts that stand between the kind of the file and its warnings.
template <class Describe>
FileReport report_as(Content content, std::optional<Format> format,
                     std::span<const Skipped> skipped, const std::vector<Diagnostic>& warnings,
                     const Diagnostic::Speller& spell, Describe describe) {
  FileReport report;
  report.json = json_line([&](JsonWriter& json) {
    FileFacts facts(report, json);
    json.key("content").value(word_for(content));
    if (format) json.key("format").value(name_of(*format));
    facts.line("Read as", word_for(content), format ? concat(", format ", name_of(*format)) : "");
    describe(facts);
    describe_skipped(skipped, facts);
    json.key("warnings").array(warnings, [&](const Diagnostic& warning) {
      json.value(warning.message(spell));
    });
  });
  return report;
}

void describe_frame(const GridModel& grid, FileFacts& facts) {
  const Frame& frame = *grid.frame;
  JsonWriter& json = facts.json();
  json.key("frame").object([&] {
    json.key("origin").value(frame.origin);
    json.key("resolution").value(frame.resolution);
    json.key("yaw").value(frame.yaw);
    json.key("unit").value(frame.unit);
    if (frame.y_resolution) json.key("y_resolution").value(*frame.y_resolution);
    if (frame.crs) json.key("crs").value(frame.crs->name);
  });
  std::string unit = frame.unit.empty() ? "" : ' ' + printable(frame.unit);
  if (frame.is_in_degrees()) unit = " degrees";
  facts.line("Frame", "origin ", frame.origin, ", ", frame.resolution,
             frame.y_resolution ? concat(" by ", *frame.y_resolution) : "", unit, " a cell, yaw ",
             frame.yaw);
  facts.line("Extent", rounded(grid.shape.cols * frame.resolution), " by ",
             rounded(grid.shape.rows * frame.cell_height()), unit, "; the far corner is at ",
             grid.placement().position_of({-0.5, grid.shape.cols - 0.5}));
  if (frame.crs)
    facts.line("CRS", printable(frame.crs->name),
               frame.is_in_degrees() ? "; lengths are in metres" : "");
}

void describe_resampled(std::span<const Resampled> layers, FileFacts& facts) {
  JsonWriter& json = facts.json();
  json.key("resampled").array(layers, [&](const Resampled& layer) {
    json.object([&] {
      json.key("file").value(layer.file);
      json.key("what").value(layer.what);
      json.key("method").value(layer.method);
      json.key("shape").value(layer.shape);
      if (!layer.crs.empty()) json.key("crs").value(layer.crs);
      json.key("empty_cells").value(layer.empty_cells);
    });
  });
  list_lines("Layers", layers, facts, [](const Resampled& layer) {
    return concat("the ", layer.what, " of ", printable(layer.file), " are resampled (",
                  layer.method, ") from ", layer.shape, " cells", layer.crs.empty() ? "" : " in ",
                  printable(layer.crs),
                  layer.empty_cells > 0
                      ? concat(", and leave ", counted(layer.empty_cells, "cell"), " with none")
                      : "");
  });
}

void describe_cells(const GridSummary::Cells& cells, FileFacts& facts) {
  JsonWriter& json = facts.json();
  json.key("free").value(cells.free);
  json.key("blocked").value(cells.blocked);
  json.key("unknown").value(cells.unknown);
  facts.line("Cells", cells.free, " free, ", cells.blocked, " blocked, ", cells.unknown, " unknown",
             cells.enterable_unknown > 0
                 ? concat(", of which a route may enter ", cells.enterable_unknown)
                 : "");
  json.key("regions").value(cells.regions);
  json.key("largest_region").value(cells.largest_region);
  facts.line("Regions", cells.regions,
             cells.regions > 1 ? "; the largest has " + counted(cells.largest_region, "cell") : "");
}

void describe_costs(const GridSummary::Costs& costs, const CostSpan& values, FileFacts& facts) {
  const std::string_view type =
      std::holds_alternative<std::span<const float>>(values) ? "float32" : "float64";
  JsonWriter& json = facts.json();
  json.key("costs").object([&] {
    json.key("least").value(costs.least);
    json.key("mean").value(costs.mean);
    json.key("greatest").value(costs.greatest);
    json.key("type").value(type);
  });
  facts.line("Costs", rounded(costs.least), " to ", rounded(costs.greatest), ", mean ",
             rounded(costs.mean), ", held as ", type);
}

/// What bears on steps, as far as the map has any.
void describe_steps(const Map& map, FileFacts& facts) {
  const GridModel& grid = map.grid.data();
  JsonWriter& json = facts.json();
  if (grid.heights) {
    json.key("elevation").object([&] {
      json.key("lowest").value(grid.heights->lowest());
      json.key("highest").value(grid.heights->highest());
    });
    facts.line("Heights", rounded(grid.heights->lowest()), " to ",
               rounded(grid.heights->highest()));
  }
  if (map.hex) {
    json.key("hex").value(word_for(*map.hex));
    facts.line("Hexagons", word_for(*map.hex));
  }
  if (grid.exits) {
    const auto count = std::ranges::count_if(
        map.grid.exits(), [](int exits) { return exits != Meaning::every_exit; });
    json.key("one_way_cells").value(count);
    facts.line("One-way", counted(count, "cell"));
  }
  if (grid.links) {
    json.key("links").value(map.grid.links().size());
    facts.line("Links", map.grid.links().size());
  }
  if (grid.wrap != Wrap::none) {
    json.key("wrap").value(word_for(grid.wrap));
    facts.line("Wrap", word_for(grid.wrap));
  }
  if (grid.body != one_cell) {
    json.key("body").value(Cell{grid.body.rows, grid.body.cols});
    facts.line("Body", grid.body);
  }
}

void describe_ends(std::string_view label, std::span<const Cell> ends, FileFacts& facts) {
  if (ends.empty()) return;
  facts.json().key(lowered(label)).array(ends, [&](Cell cell) { facts.json().value(cell); });
  facts.line(label, ends[0], ends.size() > 1 ? concat(" and ", ends.size() - 1, " more") : "");
}

void describe_ranges(const Points& points, FileFacts& facts) {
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

void describe_zones(std::span<const Zone> zones, FileFacts& facts) {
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
  if (zones.size() > most_listed) facts.abridge();
}

void describe_map(const Map& map, FileFacts& facts) {
  const GridModel& grid = map.grid.data();
  facts.json().key("rows").value(grid.shape.rows);
  facts.json().key("cols").value(grid.shape.cols);
  facts.line("Size", counted(grid.shape.rows, "row"), ", ", counted(grid.shape.cols, "column"));
  if (grid.frame) describe_frame(grid, facts);
  const GridSummary summary = map.grid.summary();
  if (summary.cells) describe_cells(*summary.cells, facts);
  if (summary.costs) describe_costs(*summary.costs, map.grid.costs(), facts);
  describe_steps(map, facts);
  if (!map.resampled.empty()) describe_resampled(map.resampled, facts);
  if (!map.legend.empty()) describe_legend(map.legend, facts);
  describe_ends("Starts", map.starts, facts);
  describe_ends("Goals", map.goals, facts);
  if (!grid.zones.empty()) describe_zones(grid.zones, facts);
}

void describe_points(const Points& points, FileFacts& facts) {
  const std::string_view space = word_for(points.space());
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
}

}  // namespace

FileReport report_file(const Map& map, Content content, std::optional<Format> format,
                       const Diagnostic::Speller& spell) {
  return report_as(content, format, map.skipped, map.diagnostics, spell,
                   [&](FileFacts& facts) { describe_map(map, facts); });
}

FileReport report_file(const ZoneFile& file, const Diagnostic::Speller& spell) {
  return report_as(Content::zones, file.format, file.skipped, file.diagnostics, spell,
                   [&](FileFacts& facts) { describe_zones(file.zones, facts); });
}

FileReport report_file(const PointFile& file, const Diagnostic::Speller& spell) {
  return report_as(Content::points, file.format, file.skipped, file.diagnostics, spell,
                   [&](FileFacts& facts) { describe_points(file.points, facts); });
}

FileReport report_file(const Points& points, Format format) {
  return report_file(PointFile{points, format});
}

}  // namespace gridroute

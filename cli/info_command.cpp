// gridroute info
#include <algorithm>
#include <array>

#include "console.hpp"
#include "formats/json_writer.hpp"
#include "formats/load.hpp"
#include "formats/recognise.hpp"
#include "grid/regions.hpp"
#include "grid/zone_checks.hpp"
#include "grid_options.hpp"
#include "points/points_data.hpp"

namespace gridroute::cli {
namespace {

/// Facts about a file, kept both as lines for people and as the members of a JSON object.
class Facts {
 public:
  explicit Facts(JsonWriter& json) : json_(json) {}

  JsonWriter& json() { return json_; }
  const std::string& text() const { return text_; }

  template <class... Parts>
  void line(std::string_view label, const Parts&... parts) {
    constexpr std::size_t label_width = 10;
    text_ += concat(label, std::string(label_width - label.size(), ' '), parts..., '\n');
  }

  void add_kind(std::string_view content, std::optional<Format> format) {
    json_.key("content").value(content);
    if (format) json_.key("format").value(name_of(*format));
    line("Read as", content, format ? concat(", format ", name_of(*format)) : "");
  }

  void add_warnings(std::span<const std::string> warnings) {
    json_.key("warnings").array(warnings, [&](const std::string& text) { json_.value(text); });
  }

 private:
  JsonWriter& json_;
  std::string text_;
};

void describe_frame(const GridData& grid, Facts& facts) {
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
void describe_cells(const GridData& grid, Facts& facts) {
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

void describe_regions(const GridData& grid, Facts& facts) {
  const auto& runs = grid.derived<RunTable>();
  const Regions& regions = regions_of(grid, Contact::sides);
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
  const GridData& grid = map.grid.data();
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
  const std::size_t axes = points.size() > 0 ? coordinates_in(points.space()) : 0;
  json.key("ranges").object([&] {
    for (std::size_t axis = 0; axis < axes; ++axis) {
      const auto all = points.coordinates();
      std::array range{all[axis], all[axis]};
      for (std::size_t i = axis; i < all.size(); i += axes)
        range = {std::min(range[0], all[i]), std::max(range[1], all[i])};
      const char* const name = (points.space() == Space::globe ? std::array{"lat", "lon", ""}
                                                               : std::array{"x", "y", "z"})
                                   .at(axis);
      json.key(name).array(range, [&](double end) { json.value(end); });
      facts.line(name, range[0], " to ", range[1]);
    }
  });
  const auto ids = points.ids();
  if (!ids.empty()) json.key("first_id").value(ids.front());
  facts.line("Ids", ids.empty() ? "none; points go by their row number from 0"
                                : concat(quote(ids.front()), " to ", quote(ids.back())));
  facts.add_warnings({});
}

class InfoCommand final : public Command {
 public:
  void declare(Options& options) override {
    options.value("FILE", "", "A map, costs, zones or points; - is standard input", store(file_));
    options.choice<Content>("--as", "What the file is for; by default it is guessed", content_,
                            {{"map", Content::map},
                             {"costs", Content::costs},
                             {"zones", Content::zones},
                             {"points", Content::points}});
    options.value("--id", "COLUMN", "In points, the column of ids", store(points_.id));
    options.flag("--json", "Print one JSON object", json_);
    grid_.declare_without_map(options);
  }

  Exit run() override {
    if (!file_ && !grid_.names_grid()) reject("give the FILE to describe");
    std::string text;
    const std::string json = json_line([&](JsonWriter& writer) {
      Facts facts(writer);
      if (file_) {
        describe_file(Source(*file_), facts);
      } else {
        const Map map = grid_.load();
        const bool has_costs = map.grid.data().costs != nullptr;
        facts.add_kind(has_costs ? "costs" : "map",
                       has_costs ? std::optional(map.format) : std::nullopt);
        describe_map(map, facts);
      }
      text = facts.text();
    });
    print(json_ ? json : text);
    return Exit::found;
  }

 private:
  Content content_of(const Source& source) const {
    const LoadOptions& reading = grid_.reading();
    if (content_) return *content_;
    if (points_.id) return Content::points;
    if (reading.costs || reading.walls || reading.invert) return Content::map;
    return guess_content(source, reading.format ? reading.format : recognise(source));
  }

  void describe_file(const Source& source, Facts& facts) const {
    const Content content = content_of(source);
    if (content == Content::points) {
      const Points points = read_points(source, points_);
      facts.add_kind("points", recognise(source) == Format::npy ? Format::npy : Format::csv);
      describe_points(points, facts);
    } else if (content == Content::zones) {
      const ZoneFile file = read_zones(source, grid_.units(), grid_.reading().format);
      std::ranges::for_each(file.warnings, warn);
      facts.add_kind("zones", file.format);
      describe_zones(file.zones, facts);
      facts.add_warnings(file.warnings);
    } else {
      const bool is_map = content == Content::map;
      const Map map = grid_.complete(is_map ? read_map(source, grid_.reading())
                                            : read_costs(source, grid_.reading().format));
      facts.add_kind(is_map ? "map" : "costs", map.format);
      describe_map(map, facts);
    }
  }

  std::optional<std::filesystem::path> file_;
  std::optional<Content> content_;
  PointsOptions points_;
  GridOptions grid_;
  bool json_ = false;
};

}  // namespace

std::unique_ptr<Command> make_info_command() { return std::make_unique<InfoCommand>(); }

}  // namespace gridroute::cli

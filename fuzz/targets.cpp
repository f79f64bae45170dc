// One target for each parser. A parser may refuse its input, but only with an `InputError` that is
// one printable line.
#include "targets.hpp"

#include <array>
#include <cstdio>
#include <cstdlib>

#include <zlib.h>

#include "formats/load.hpp"
#include "formats/recognition/content.hpp"
#include "formats/recognition/grid_format.hpp"
#include "formats/recognition/recognise.hpp"
#include "formats/ros/ros_map.hpp"
#include "formats/tables/dynamic_scenario.hpp"
#include "formats/tables/legend_table.hpp"
#include "formats/tables/link_table.hpp"
#include "formats/tables/query_table.hpp"
#include "formats/tables/scenario.hpp"
#include "formats/tables/slope_table.hpp"
#include "formats/vectors/wire_list.hpp"
#include "gridroute/live_grid.hpp"
#include "gridroute/parse.hpp"
#include "judge/problems/problem.hpp"
#include "planner/facade/grid_data.hpp"

namespace gridroute::fuzz {
namespace {

template <class Read>
void attempt(Read read) {
  try {
    read();
  } catch (const InputError& error) {
    require(printable(error.what()) == error.what(), "a message is not printable");
  }
}

void check_map(const Map& map) {
  const BitGrid& free = map.grid.data().free();
  BitGrid within = BitGrid::filled(free.shape());
  within.intersect(free);
  require(within.count() == free.count(), "a cell outside the grid is free");
  for (const std::string& warning : map.warnings)
    require(printable(warning) == warning, "a warning is not printable");
}

const Grid& framed_grid() {
  static const Grid grid(
      {.shape = {20, 70}, .frame = Frame{.origin = {-1, -2}, .resolution = 0.5, .yaw = 0.3}});
  return grid;
}

void lay_on_grid(std::vector<Zone> zones) {
  check_map({framed_grid().with_zones(std::move(zones))});
}

/// Ways of saying how to read a text, one for each part of a layout.
constexpr std::array layouts{Layout{}, Layout{.skip = 1, .header = true},
                             Layout{.header = false, .separator = ' '}};

template <Format Kind>
void read_as_map(std::string_view bytes) {
  static const Legend legend{{"2..4", "2.5"}, {"5", "start"}, {"6", "unknown"}, {"other", "free"}};
  const Source source("input", bytes);
  attempt([&] {
    check_map(read_map(source, {.format = Kind, .invert = true, .unknown = Unknown::free}));
  });
  attempt([&] { check_map(read_map(source, {.format = Kind, .walls = "+T"})); });
  attempt([&] { check_map(read_map(source, {.format = Kind, .layers = {"walls"}})); });
  attempt([&] { check_map(read_costs(source, {.format = Kind})); });
  attempt([&] { check_map(read_heights(source, Kind)); });
  for (const Layout& layout : layouts)
    attempt([&] {
      check_map(read_map(source.with_layout(layout), {.format = Kind, .legend = legend}));
    });
}

template <Format Kind>
void read_as_zones(std::string_view bytes) {
  for (const Units units : {Units::cells, Units::world}) {
    attempt([&] { lay_on_grid(read_zones(Source("input", bytes), units, Kind).zones); });
  }
}

void read_as_points(std::string_view bytes) {
  for (const Layout& layout : layouts)
    attempt([&] { read_points(Source("input", bytes).with_layout(layout)); });
  attempt([&] { read_points(Source("input", bytes), {.id = "code"}); });
}

void read_as_npy(std::string_view bytes) {
  read_as_map<Format::npy>(bytes);
  read_as_points(bytes);
}

/// libpng would stop at the first chunk whose checksum a mutation has spoilt.
std::string with_right_checksums(std::string png) {
  const auto* const bytes = reinterpret_cast<const unsigned char*>(png.data());
  // After the signature, each chunk is a size, a name, the data and a checksum.
  for (std::size_t at = 8; at + 12 <= png.size();) {
    std::size_t size = 0;
    for (std::size_t i = 0; i < 4; ++i) size = size << 8 | bytes[at + i];
    if (size > png.size() - at - 12) break;
    const auto checksum = crc32_z(0, bytes + at + 4, size + 4);
    at += size + 12;
    for (std::size_t i = 0; i < 4; ++i) png[at - 1 - i] = static_cast<char>(checksum >> (8 * i));
  }
  return png;
}

void read_as_png(std::string_view bytes) {
  read_as_map<Format::png>(with_right_checksums(std::string(bytes)));
}

/// The image is fixed, so that no input opens a file.
void read_as_ros(std::string_view bytes) {
  attempt([&] {
    const Source source("input", bytes);
    const Source image("image", "P2 4 2 255  0 50 205 254  255 101 100 0");
    const Map map = read_ros_map(source, read_ros_yaml(source), *open_image(image));
    check_map(map);
    lay_on_grid(patches_of(source, map.grid));
  });
}

void guess_at(std::string_view bytes) {
  const Source source("input", bytes);
  attempt([&] { guess_content(source, recognise(source)); });
  for (const Numbers numbers : {Numbers::walls, Numbers::costs}) {
    attempt([&] { grid_format(source, {}, numbers); });
    attempt([&] { grid_format(source, {.walls = "2"}, numbers); });
  }
}

void read_as_legend(std::string_view bytes) {
  attempt([&] {
    const Legend legend = read_legend_table(Source("input", bytes));
    check_map(
        read_map(Source("map", "0,1.5,#\nW,grass,\n"), {.format = Format::csv, .legend = legend}));
  });
}

void read_as_queries(std::string_view bytes) {
  const Source source("input", bytes);
  const auto check = [](const Batch& batch) {
    const Shape shape = framed_grid().shape();
    for (const Query& query : batch.queries) {
      require(shape.contains(query.start) && shape.contains(query.goal), "a query is off the grid");
    }
  };
  attempt([&] { is_scenario(source); });
  attempt([&] { check(read_scenario(source, framed_grid())); });
  attempt([&] {
    // The patches follow a form feed.
    const std::size_t end = std::min(bytes.find('\f'), bytes.size());
    const Batch batch =
        read_dynamic_scenario(Source("input", bytes.substr(0, end)), framed_grid().shape(),
                              Source("patches", bytes.substr(end)));
    check(batch);
    LiveGrid live(framed_grid());
    for (const Paste& paste : batch.pastes)
      live.paste(paste.corner, batch.patches.at(paste.patch).layers());
  });
  attempt([&] { check(read_query_table(source, {framed_grid()}, {.moves = Moves::eight})); });
  attempt([&] { check(read_query_table(source, {framed_grid()}, {.units = Units::world})); });
}

void read_as_links(std::string_view bytes) {
  for (const Units units : {Units::cells, Units::world}) {
    attempt([&] {
      const LinkFile file = read_link_table(Source("input", bytes), framed_grid(), units);
      const Route route = framed_grid().with_links(file.links).path({0, 0}, {19, 69});
      require(route.status == Status::found, "links close an open grid");
    });
  }
}

void read_as_wires(std::string_view bytes) {
  attempt([&] {
    std::vector<Wire> wires = read_wire_list(Source("input", bytes), framed_grid());
    wires.resize(std::min<std::size_t>(wires.size(), 4));
    std::vector<Net> nets;
    nets.reserve(wires.size());
    for (const Wire& wire : wires) nets.push_back(wire.net);
    const Wiring wiring = framed_grid().wires(nets, {}, wires);
    require(nets.empty() || wiring.status != Status::no_route, "an open grid has no wire");
  });
}

void read_as_slopes(std::string_view bytes) {
  static const std::vector<double> heights{0, 0.1, -0.3, 2};
  static const Grid hill({.shape = {2, 2}, .elevation = std::span(heights)});
  attempt([&] {
    const Rule rule{.slope_cost = read_slope_table(Source("input", bytes))};
    require(hill.path({0, 0}, {1, 1}, rule).cost >= 0, "a slope has no cost");
  });
}

/// What options take.
void read_as_words(std::string_view bytes) {
  static const Points plane({0, 0, 1, 1}, Space::plane, {"a", "b>c"});
  static const Points globe({0, 0, 1, 1}, Space::globe);
  attempt([&] { plane.hops(std::size_t{0}, parse_place(plane, bytes), {.reach = 2}); });
  attempt([&] { globe.hops(std::size_t{0}, parse_place(globe, bytes), {.reach = 200}); });
  attempt([&] { lay_on_grid({parse_zone(bytes)}); });
  attempt([&] { parse_headings(bytes); });
  attempt([&] { parse_grade(bytes); });
  attempt([&] { parse_format(bytes); });
  attempt([&] { parse_separator(bytes); });
  attempt([&] { Legend().add(parse_legend_entry(bytes)); });
}

void read_as_judge_input(std::string_view bytes) {
  const Source source("input", bytes);
  for (const judge::Problem* problem : judge::all_problems()) {
    bool valid = false;
    bool solved = false;
    attempt([&] { valid = judge::validate(*problem, source).empty(); });
    attempt([&] { solved = !problem->solve(source).empty(); });
    require(solved || !valid, "a valid input is refused");
  }
}

constexpr std::array all_targets{
    Target{"text", read_as_map<Format::text>},
    Target{"movingai", read_as_map<Format::movingai>},
    Target{"csv", read_as_map<Format::csv>},
    Target{"npy", read_as_npy},
    Target{"png", read_as_png},
    Target{"pgm", read_as_map<Format::pgm>},
    Target{"bmp", read_as_map<Format::bmp>},
    Target{"jpeg", read_as_map<Format::jpeg>},
    Target{"json", read_as_map<Format::json>},
    Target{"tmx", read_as_map<Format::tiled>},
    Target{"tmj", read_as_map<Format::tiled>},
    Target{"legend", read_as_legend},
    Target{"asc", read_as_map<Format::asc>},
    Target{"ros", read_as_ros},
    Target{"geojson", read_as_zones<Format::geojson>},
    Target{"zones", read_as_zones<Format::zones>},
    Target{"points", read_as_points},
    Target{"queries", read_as_queries},
    Target{"links", read_as_links},
    Target{"wires", read_as_wires},
    Target{"slopes", read_as_slopes},
    Target{"recognise", guess_at},
    Target{"words", read_as_words},
    Target{"judge", read_as_judge_input},
    Target{"search", compare_searches},
    Target{"edits", compare_after_edits},
    Target{"live", talk_to_live_command},
};

}  // namespace

std::span<const Target> targets() { return all_targets; }

void require(bool holds, std::string_view fault) {
  if (holds) return;
  std::fputs(concat(fault, '\n').c_str(), stderr);
  std::abort();
}

}  // namespace gridroute::fuzz

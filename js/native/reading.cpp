// Maps, ends and earlier wires as users give them.
#include "arguments.hpp"
#include "exports.hpp"
#include "gridroute/report.hpp"
#include "grids.hpp"
#include "wires.hpp"

namespace gridroute::js {

struct LegendEntry {
  const char* key;
  const char* meaning;
};

/// Any text but the name may be null.
struct Reading {
  std::size_t size;
  const char* name;
  gr_bool as_costs;
  const char* format;
  const char* walls;
  gr_bool invert;
  gr_bool frees_unknown;
  const LegendEntry* legend;
  std::size_t legend_count;
  const char* layer;
  gr_optional skip;
  gr_optional header;
  const char* separator;
};

struct MapView {
  const gr_grid* grid;
  gr_cells starts;
  gr_cells goals;
  Text format;
  /// A line of JSON for each.
  Text warnings;
};

struct MapObject final : Viewed<MapView> {
  explicit MapObject(Map read) : map(std::move(read)), grid(map.grid), format(name_of(map.format)) {
    for (const Diagnostic& warning : map.diagnostics)
      warnings += to_json(warning, Severity::warning, spell_option);
    view() = {&grid.view(),
              {shown_as<gr_cell>(map.starts.data()), map.starts.size()},
              {shown_as<gr_cell>(map.goals.data()), map.goals.size()},
              text_for(format),
              text_for(warnings)};
  }

  const Map map;
  GridObject grid;
  const std::string format;
  std::string warnings;
};

namespace {

Layout layout_from(const Reading& reading) {
  Layout layout;
  if (reading.skip.given != 0) layout.skip = static_cast<std::size_t>(reading.skip.value);
  if (reading.header.given != 0) layout.header = reading.header.value != 0;
  if (reading.separator != nullptr) layout.separator = parse_separator(reading.separator);
  return layout;
}

LoadOptions load_options_from(const Reading& reading) {
  LoadOptions options{.invert = reading.invert != 0,
                      .unknown = reading.frees_unknown != 0 ? Unknown::free : Unknown::blocked};
  if (reading.format != nullptr) options.format = parse_format(reading.format);
  if (reading.walls != nullptr) options.walls = reading.walls;
  if (reading.layer != nullptr) options.layers = {reading.layer};
  for (const auto [key, meaning] : span_from(reading.legend, reading.legend_count, "legend"))
    options.legend.add({key, meaning});
  return options;
}

}  // namespace

extern "C" {

gr_error js_load(const char* bytes, size_t size, const Reading* reading, MapView** result) {
  return guarded(result, [&] {
    const Reading given = required_options(reading, "reading");
    const InputFile file = InputFile(given.name, {bytes, size}).with_layout(layout_from(given));
    const LoadOptions options = load_options_from(given);
    return hand_out<MapObject>(given.as_costs != 0 ? file.costs_with(options) : file.map(options));
  });
}

gr_error js_end_cell(const gr_grid* grid, double first, double second, gr_units units,
                     const char* role, gr_cell* result) {
  return guarded(result, [&] {
    const auto [row, col] = grid_of(grid).end_cell({first, second}, units_from(units), role);
    return gr_cell{row, col};
  });
}

gr_error js_wiring_from_json(const gr_grid* grid, const char* json, gr_wiring** result) {
  return guarded(result, [&] {
    return hand_out<WiringObject>(
        Wiring{.wires = InputFile("previous", json).wires(grid_of(grid))});
  });
}

}  // extern "C"
}  // namespace gridroute::js

// gridroute wires
#include "gridroute/earth.hpp"
#include "gridroute/save.hpp"
#include "options/grid_options.hpp"
#include "options/output_options.hpp"
#include "options/timeout_option.hpp"
#include "options/verbose_option.hpp"
#include "output/route_text.hpp"

namespace gridroute::cli {
namespace {

Options::Take store_gap(int& cells) {
  return [&cells](const std::string& text) {
    cells = static_cast<int>(parse_integer(text, 0, max_wire_gap));
  };
}

std::string wires_as_geojson(const WiringReport& report) {
  std::vector<Route> routes;
  std::vector<std::string> names;
  for (const Wire& wire : report.wiring.wires) {
    routes.push_back(wire.route);
    names.push_back(wire.net.name);
  }
  return routes_as_geojson(report.grid, routes, names);
}

class WiresCommand final : public Command {
 public:
  void declare(Options& options) override {
    options.section("The wires");
    options.input(flag_of(OptionName::nets), "FILE",
                  "CSV of from_row,from_col,to_row,to_col and optionally leave,arrive,name",
                  store(nets_), Times::once);
    options.value(flag_of(OptionName::bend_cost), "X", "Added to a wire's cost for each bend",
                  store_number(rule_.bend_cost));
    options.value(flag_of(OptionName::crossing_cost), "X", "What a crossing is worth avoiding",
                  store_number(rule_.crossing_cost));
    options.value(flag_of(OptionName::spacing), "N", "Free cells between parallel wires",
                  store_gap(rule_.spacing));
    options.value(flag_of(OptionName::margin), "N",
                  "Free cells between a wire and a wall or zone, but for the stub at each port",
                  store_gap(rule_.margin));
    options.flag(flag_of(OptionName::no_crossings), "One layer: wires share no cell",
                 rule_.no_crossings);
    options.input(flag_of(OptionName::previous), "FILE",
                  "What --json printed earlier; its wires stay where they are if they can",
                  store(previous_));
    timeout_.declare(options, "Stop so long after the files are read, with the wires as they are");
    grid_.declare(options);
    options.unlist({OptionName::wrap, OptionName::links, OptionName::body});
    grid_.expect_queries();
    output_.declare_for_grid(options);
    output_.declare_geojson(options);
    verbose_.declare(options);
  }

  Exit run() override {
    output_.check();
    const InputFile input(nets_);
    const Map map = verbose_.time("reading the grid", [&] { return grid_.load(); });
    const Grid& grid = map.grid;
    rule_.units = grid_.units();
    check(map);
    const std::vector<Net> nets =
        verbose_.time("reading the nets", [&] { return read_nets(input, map); });
    const std::vector<Wire> previous =
        previous_ ? load_wires(*previous_, grid) : std::vector<Wire>();

    const WiringReport report{grid, rule_.units,
                              grid.wires(nets, rule_, previous, timeout_.limit(verbose_.call()))};
    if (output_.geojson()) save_bytes(wires_as_geojson(report), *output_.geojson());
    output_.draw(GridScene{.grid = grid, .rule = {.units = rule_.units}, .wiring = report.wiring});
    (output_.prints_geojson() ? print_aside : print)(output_.json() ? to_json(report)
                                                                    : text_of(report));
    verbose_.report(grid);
    return report.wiring ? Exit::found : Exit::not_found;
  }

 private:
  void check(const Map& map) const {
    if (map.hex) reject(Code::bad_usage, "wires run on squares, and this map's tiles are hexagons");
    if (const auto doubt = units_warning(map.grid, rule_.units)) warn(*doubt);
    if (rule_.no_crossings && rule_.crossing_cost > 0) {
      warn(diagnose(Code::no_effect, OptionName::crossing_cost, " has no effect with ",
                    OptionName::no_crossings));
    }
  }

  std::vector<Net> read_nets(const InputFile& input, const Map& map) const {
    const Batch batch = grid_.read_queries(input, map, {.units = rule_.units});
    if (!batch.pastes.empty()) {
      reject(Code::wrong_format, fact("file", nets_),
             ": a dynamic scenario changes its map, so its queries cannot be wired together");
    }
    return batch.nets();
  }

  std::string nets_;
  std::optional<std::string> previous_;
  WireRule rule_;
  GridOptions grid_;
  TimeoutOption timeout_;
  OutputOptions output_;
  VerboseOption verbose_;
};

}  // namespace

std::unique_ptr<Command> make_wires_command() { return std::make_unique<WiresCommand>(); }

}  // namespace gridroute::cli

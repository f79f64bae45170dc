// gridroute field
#include <algorithm>

#include "gridroute/parse.hpp"
#include "gridroute/report.hpp"
#include "gridroute/save.hpp"
#include "options/contour_option.hpp"
#include "options/end_option.hpp"
#include "options/output_options.hpp"
#include "options/rule_options.hpp"
#include "options/timeout_option.hpp"
#include "options/verbose_option.hpp"
#include "output/progress_bar.hpp"
#include "output/route_text.hpp"

namespace gridroute::cli {
namespace {

class FieldCommand final : public Command {
 public:
  void declare(Options& options) override {
    options.section("The field");
    from_.declare(options);
    to_.declare(options,
                "A goal; repeats. Alone it gives each cell's cost to a goal, and with --from the "
                "cost of the best route through each cell");
    options.value(
        flag_of(OptionName::initial), "X", "What an end costs to begin with; one for each end",
        [this](const std::string& text) { wanted_.initial.push_back(parse_number(text)); },
        Times::any);
    grid_.declare(options);
    rule_.declare(options, "Cells that cost more count as unreached");
    options.unlist(
        {OptionName::smooth, OptionName::nearest, OptionName::tolerance, OptionName::escape});
    timeout_.declare(options);
    output_.declare_for_grid(options, "Print the summary as one JSON object");
    options.output("-o,--output",
                   "The costs as .npy or .csv, with inf where no route leads, or as a .tif or .asc "
                   "raster; - is standard output",
                   store_array_file(costs_file_), Overwriting::warned_of);
    options.output("--nearest-start",
                   "Likewise, which start (or goal) is the cheapest: from 0, or -1 for none",
                   store_array_file(nearest_file_), Overwriting::warned_of);
    options.output(
        "--directions",
        "Likewise, each cell's step towards that end: 0 to 7 clockwise from north, 8 to 15 "
        "for a knight's step, 16 for a link, or -1",
        store_array_file(directions_file_));
    contours_.declare(options);
    verbose_.declare(options);
  }

  Exit run() override {
    check_outputs();
    if (prints_array()) output_.reserve_output();
    const Map map = verbose_.time("reading the grid", [&] { return grid_.load(); });
    GridScene scene{.grid = map.grid, .rule = rule_.rule(map, grid_.units())};
    if (from_.is_given() || !to_.is_given()) scene.starts = from_.cells(map, scene.rule.units);
    if (to_.is_given()) scene.goals = to_.cells(map, scene.rule.units);
    const Exit exit = answer(std::move(scene));
    verbose_.report(map.grid);
    return exit;
  }

 private:
  bool is_corridor() const { return from_.is_given() && to_.is_given(); }

  Exit answer(GridScene scene) try {
    const FieldReport found = is_corridor() ? find_corridor(scene) : find_field(scene);
    if (found.reached == 0) return report_none(std::move(scene));
    const Field& field = scene.tree ? scene.tree->field() : *scene.field;
    if (costs_file_) save_costs(field, scene.grid, *costs_file_);
    if (nearest_file_) save_nearest(field, scene.grid, *nearest_file_);
    contours_.save(scene.grid, field);
    if (directions_file_) save_directions(*scene.tree, *directions_file_);
    output_.draw(scene);
    if (!prints_array()) print(output_.json() ? to_json(found) : summary_of(found, scene.grid));
    return Exit::found;
  } catch (const Stopped& stop) {
    print_result({scene.grid, scene.rule.units, {.status = stop.status()}});
    return Exit::not_found;
  }

  /// This and the next add what they find to the scene.
  FieldReport find_field(GridScene& scene) {
    ProgressBar bar;
    const CallOptions call = timeout_.limit(bar.watching(verbose_.call()));
    wanted_.return_nearest = nearest_file_.has_value();
    wanted_.cropped = !output_.draws();
    const bool draws_range = output_.draws() && scene.rule.max_cost != Rule::unlimited;
    if (to_.is_given()) {
      scene.tree = scene.grid.flow(scene.goals, scene.rule, wanted_, call);
    } else if (directions_file_ || draws_range) {
      scene.tree = scene.grid.reachable(scene.starts, scene.rule, wanted_, call);
    } else {
      scene.field = scene.grid.field_with(call, scene.starts, scene.rule, wanted_);
    }
    return report_field(scene.tree ? scene.tree->field() : *scene.field);
  }

  FieldReport find_corridor(GridScene& scene) {
    const Grid& grid = scene.grid;
    scene.field =
        grid.corridor(scene.starts, scene.goals, scene.rule, timeout_.limit(verbose_.call()));
    scene.is_corridor = true;
    FieldReport found = report_field(*scene.field);
    found.cost = std::ranges::min(scene.field->costs);
    if (found.reached > 0 && output_.draws())
      scene.routes = {grid.path(scene.starts, scene.goals, scene.rule, timeout_.limit())};
    return found;
  }

  /// For a corridor without a route, or ends that are all blocked.
  Explanation explain(const GridScene& scene) {
    const auto between = [&](std::span<const Cell> starts, std::span<const Cell> goals) {
      return scene.grid.explain(starts, goals, scene.rule, timeout_.limit());
    };
    if (!scene.starts.empty())
      return between(scene.starts, scene.goals.empty() ? scene.starts : scene.goals);
    // A flow has no start, so a free cell stands in for one.
    const Explanation of_starts = between(scene.goals, scene.goals);
    return of_starts.nearest_free ? between({&*of_starts.nearest_free, 1}, scene.goals) : of_starts;
  }

  Exit report_none(GridScene scene) {
    const Explanation why = explain(scene);
    if (why.status == Status::found) {
      reject(Code::bad_usage, "no cell is within ", OptionName::max_cost, ", as each end's ",
             OptionName::initial, " is above it");
    }
    const RouteReport report{scene.grid, scene.rule.units, {.status = why.status}, why};
    scene.field.reset();
    scene.tree.reset();
    scene.explanation = why;
    output_.draw(std::move(scene));
    print_result(report);
    return Exit::not_found;
  }

  void print_result(const RouteReport& report) const {
    (prints_array() ? print_aside : print)(output_.json() ? to_json(report) : text_of(report));
  }

  static std::string summary_of(const FieldReport& found, const Grid& grid) {
    return concat("Reached ", found.reached, " of ", counted(grid.shape().area(), "cell"),
                  found.cost ? concat("; the best route costs ", rounded(*found.cost))
                             : concat("; the highest cost is ", rounded(found.highest_cost)),
                  '\n');
  }

  std::vector<std::string> files() const {
    std::vector<std::string> given;
    for (const auto& file : {costs_file_, nearest_file_, directions_file_, contours_.file()}) {
      if (file) given.push_back(*file);
    }
    return given;
  }

  bool prints_array() const {
    return std::ranges::any_of(files(),
                               [](const std::string& file) { return is_standard_output(file); });
  }

  void check_outputs() const {
    if (files().empty() && !output_.draws() && !output_.json())
      reject(Code::bad_usage, "give -o FILE for the costs, or --picture or --show to draw them");
    if (prints_array() && output_.json())
      reject(Code::bad_usage, "--json and an array cannot share standard output");
    if (is_corridor() && (nearest_file_ || directions_file_ || !wanted_.initial.empty())) {
      reject(Code::bad_usage,
             "--nearest-start, --directions and --initial need --from or --to, but not both");
    }
  }

  GridOptions grid_;
  EndOption from_{EndOption::Role::start, grid_};
  EndOption to_{EndOption::Role::goal, grid_};
  FieldOptions wanted_;
  RuleOptions rule_;
  TimeoutOption timeout_;
  OutputOptions output_;
  ContourOption contours_;
  VerboseOption verbose_;
  std::optional<std::string> costs_file_;
  std::optional<std::string> nearest_file_;
  std::optional<std::string> directions_file_;
};

}  // namespace

std::unique_ptr<Command> make_field_command() { return std::make_unique<FieldCommand>(); }

}  // namespace gridroute::cli

// gridroute field

#include "gridroute/report.hpp"
#include "gridroute/save.hpp"
#include "options/end_option.hpp"
#include "options/output_options.hpp"
#include "options/rule_options.hpp"
#include "options/timeout_option.hpp"
#include "options/verbose_option.hpp"
#include "output/route_text.hpp"

namespace gridroute::cli {
namespace {

Options::Take store_array_file(std::optional<std::string>& target) {
  return [&target](const std::string& file) {
    array_format(file);
    check_writable(file);
    target = file;
  };
}

class FieldCommand final : public Command {
 public:
  void declare(Options& options) override {
    options.section("The field");
    from_.declare(options);
    options.value(flag_of(OptionName::max_cost), "X", "Cells that cost more count as unreached",
                  store_number(wanted_.max_cost));
    grid_.declare(options);
    rule_.declare_steps(options);
    timeout_.declare(options);
    output_.declare(options, "Print the summary as one JSON object");
    options.value("-o,--output", "FILE",
                  "The costs as .npy or .csv, with inf where no route leads; - is standard output",
                  store_array_file(costs_file_));
    options.value("--nearest-start", "FILE",
                  "Likewise, which start is the cheapest: from 0, or -1 for none",
                  store_array_file(nearest_file_));
    verbose_.declare(options);
  }

  Exit run() override {
    check_outputs();
    if (prints_array()) output_.reserve_output();
    const Map map = verbose_.time("reading the grid", [&] { return grid_.load(); });
    const Rule rule = rule_.rule(map, grid_.units());
    const std::vector<Cell> starts = from_.cells(map, rule.units);
    const Exit exit = answer(map.grid, starts, rule);
    verbose_.report(map.grid);
    return exit;
  }

 private:
  Exit answer(const Grid& grid, const std::vector<Cell>& starts, const Rule& rule) try {
    // A start is its own goal, unless it is blocked.
    const Route probe = grid.path(starts, starts, rule, timeout_.limit());
    if (!probe) return report_none(grid, starts, rule, probe.status);
    wanted_.return_nearest = nearest_file_.has_value();
    wanted_.cropped = !costs_file_ && !nearest_file_ && !output_.draws();
    const Field field = grid.field_with(timeout_.limit(verbose_.call()), starts, rule, wanted_);
    if (costs_file_) save_costs(field, *costs_file_);
    if (nearest_file_) save_nearest(field, *nearest_file_);
    output_.draw(GridScene{.grid = grid, .starts = starts, .field = field, .rule = rule});
    if (!prints_array()) report(field, grid.shape());
    return Exit::found;
  } catch (const Stopped& stop) {
    return report_none(grid, starts, rule, stop.status());
  }

  bool prints_array() const {
    const auto is_printed = [](const auto& file) { return file && is_standard_output(*file); };
    return is_printed(costs_file_) || is_printed(nearest_file_);
  }

  void check_outputs() const {
    if (!costs_file_ && !nearest_file_ && !output_.draws() && !output_.json()) {
      reject(Code::bad_usage, "give -o FILE for the costs, or --picture or --show to draw them");
    }
    if (costs_file_ && costs_file_ == nearest_file_) {
      reject(Code::bad_usage, "-o and --nearest-start need a file each");
    }
    if (prints_array() && output_.json())
      reject(Code::bad_usage, "--json and an array cannot share standard output");
  }

  /// For starts that are all blocked, or time that has run out.
  Exit report_none(const Grid& grid, const std::vector<Cell>& starts, const Rule& rule,
                   Status status) {
    RouteReport report{grid, rule.units, {.status = status}};
    if (!is_cut_short(status)) {
      report.explanation = grid.explain(starts, starts, rule, timeout_.limit());
      output_.draw(GridScene{
          .grid = grid, .starts = starts, .explanation = report.explanation, .rule = rule});
    }
    (prints_array() ? print_aside : print)(output_.json() ? to_json(report) : text_of(report));
    return Exit::not_found;
  }

  void report(const Field& field, Shape shape) const {
    const FieldReport report = report_field(field);
    print(output_.json() ? to_json(report)
                         : concat("Reached ", report.reached, " of ", counted(shape.area(), "cell"),
                                  "; the highest cost is ", rounded(report.highest_cost), '\n'));
  }

  EndOption from_{EndOption::Role::start};
  FieldOptions wanted_;
  GridOptions grid_;
  RuleOptions rule_;
  TimeoutOption timeout_;
  OutputOptions output_;
  VerboseOption verbose_;
  std::optional<std::string> costs_file_;
  std::optional<std::string> nearest_file_;
};

}  // namespace

std::unique_ptr<Command> make_field_command() { return std::make_unique<FieldCommand>(); }

}  // namespace gridroute::cli

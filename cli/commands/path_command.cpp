// gridroute path
#include "options/end_option.hpp"
#include "options/output_options.hpp"
#include "options/rule_options.hpp"
#include "options/timeout_option.hpp"
#include "options/verbose_option.hpp"
#include "output/route_text.hpp"

namespace gridroute::cli {
namespace {

class PathCommand final : public Command {
 public:
  void declare(Options& options) override {
    options.section("The ends");
    from_.declare(options);
    to_.declare(options);
    grid_.declare(options);
    rule_.declare(options);
    timeout_.declare(options);
    output_.declare_for_grid(options);
    verbose_.declare(options);
  }

  Exit run() override {
    const Map map = verbose_.time("reading the grid", [&] { return grid_.load(); });
    const Rule rule = rule_.rule(map, grid_.units());
    const std::vector<Cell> starts = from_.cells(map, rule.units);
    const std::vector<Cell> goals = to_.cells(map, rule.units);
    const Route route = map.grid.path(starts, goals, rule, timeout_.limit(verbose_.call()));
    RouteReport report{map.grid, rule.units, route};
    report.several_ends = starts.size() > 1 || goals.size() > 1;
    report.may_escape = rule.escape > 0;
    if (route.status != Status::found && !is_cut_short(route.status)) {
      report.explanation = verbose_.time("explaining", [&] {
        return explain_with_hint(grid_, map.grid, starts, goals, rule_to_explain(route, rule),
                                 timeout_.limit());
      });
    }
    if (output_.draws()) {
      output_.draw(GridScene{.grid = map.grid,
                             .routes = {route},
                             .starts = starts,
                             .goals = goals,
                             .explanation = report.explanation,
                             .rule = rule});
    }
    print(output_.json() ? to_json(report) : text_of(report));
    verbose_.report(map.grid);
    return route ? Exit::found : Exit::not_found;
  }

 private:
  EndOption from_{EndOption::Role::start};
  EndOption to_{EndOption::Role::goal};
  GridOptions grid_;
  RuleOptions rule_;
  TimeoutOption timeout_;
  OutputOptions output_;
  VerboseOption verbose_;
};

}  // namespace

std::unique_ptr<Command> make_path_command() { return std::make_unique<PathCommand>(); }

}  // namespace gridroute::cli

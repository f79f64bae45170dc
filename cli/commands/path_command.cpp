// gridroute path
#include "gridroute/save.hpp"
#include "options/output_options.hpp"
#include "options/poses_option.hpp"
#include "options/route_question.hpp"
#include "options/timeout_option.hpp"
#include "options/verbose_option.hpp"
#include "output/route_text.hpp"

namespace gridroute::cli {
namespace {

/// Any wall would be free inverted, so that alone says nothing.
bool has_route_if_inverted(const RouteQuestion& question, Cell blocked_end, const Rule& rule,
                           const CallOptions& call) {
  const Grid& grid = question.map.grid;
  const std::optional<CellBits> floor = grid.non_wall_cells();
  return floor && !(*floor)[blocked_end] &&
         grid.with_walls_inverted().path(question.starts, question.goals, rule, call).status ==
             Status::found;
}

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
    output_.declare_geojson(options);
    poses_.declare(options);
    verbose_.declare(options);
  }

  Exit run() override {
    output_.check();
    poses_.check();
    if (poses_.prints() && output_.json())
      reject(Code::bad_usage, "--poses and --json cannot share standard output");
    if (poses_.prints()) output_.reserve_output();
    const RouteQuestion question = verbose_.time(
        "reading the grid", [&] { return RouteQuestion::of(grid_, rule_, from_, to_); });
    const Grid& grid = question.map.grid;
    const Route route = question.answer(timeout_.limit(verbose_.call()));
    RouteReport report{grid, question.rule.units, route};
    report.several_ends = question.has_several_ends;
    report.may_escape = question.rule.escape > 0;
    if (route.status != Status::found && !is_cut_short(route.status))
      report.explanation = verbose_.time("explaining", [&] { return explain(question, route); });
    if (output_.geojson()) save_bytes(routes_as_geojson(grid, {&route, 1}), *output_.geojson());
    poses_.save(grid, route, question.rule.units);
    output_.draw(GridScene{.grid = grid,
                           .routes = {route},
                           .starts = question.starts,
                           .goals = question.goals,
                           .explanation = report.explanation,
                           .rule = question.rule});
    (output_.prints_geojson() || poses_.prints() ? print_aside : print)(
        output_.json() ? to_json(report) : text_of(report));
    verbose_.report(grid);
    return route ? Exit::found : Exit::not_found;
  }

 private:
  Explanation explain(const RouteQuestion& question, const Route& route) {
    if (question.map.whole && route.status == Status::no_route) {
      Explanation why{Status::no_route,
                      concat("none costs ", rounded(question.rule.max_cost),
                             " or less, and only the part of the map within that was read")};
      why.code = Explanation::Code::max_cost;
      why.limit = OptionName::max_cost;
      return why;
    }
    const Rule rule = rule_to_explain(route, question.rule);
    const CallOptions call = timeout_.limit();
    Explanation why = question.map.grid.explain(question.starts, question.goals, rule, call);
    if (why.blocked_end && has_route_if_inverted(question, *why.blocked_end, rule, call)) {
      why.message += concat("; there is a route ", grid_.reading().invert ? "without" : "with", ' ',
                            flag_of(OptionName::invert));
    }
    return why;
  }

  GridOptions grid_;
  EndOption from_{EndOption::Role::start, grid_};
  EndOption to_{EndOption::Role::goal, grid_};
  RuleOptions rule_;
  TimeoutOption timeout_;
  OutputOptions output_;
  PosesOption poses_;
  VerboseOption verbose_;
};

}  // namespace

std::unique_ptr<Command> make_path_command() { return std::make_unique<PathCommand>(); }

}  // namespace gridroute::cli

// gridroute matrix
#include <algorithm>

#include "gridroute/report.hpp"
#include "gridroute/save.hpp"
#include "options/end_option.hpp"
#include "options/output_options.hpp"
#include "options/rule_options.hpp"
#include "options/threads_option.hpp"
#include "options/timeout_option.hpp"
#include "options/verbose_option.hpp"
#include "output/progress_bar.hpp"
#include "output/route_text.hpp"

namespace gridroute::cli {
namespace {

class MatrixCommand final : public Command {
 public:
  void declare(Options& options) override {
    options.section("The ends");
    from_.declare(options, "A start, and so a row of the matrix; repeats. A text map may mark it");
    to_.declare(options, "A goal, and so a column; repeats. With none, the starts are the goals");
    declare_threads(options, threads_);
    grid_.declare(options);
    rule_.declare(options);
    options.unlist({OptionName::nearest, OptionName::tolerance});
    timeout_.declare(options);
    output_.declare_for_grid(options, "Print one JSON object, not CSV");
    options.output("-o,--output", "The costs as .npy or .csv, with inf where no route leads",
                   store_array_file(file_));
    verbose_.declare(options);
    output_.reserve_output();
  }

  Exit run() override {
    if (file_ && array_format(*file_) != ArrayFormat::npy &&
        array_format(*file_) != ArrayFormat::csv)
      reject(Code::bad_usage, "a matrix is no raster; give --output a .npy or .csv file");
    if (file_ && is_standard_output(*file_) && output_.json())
      reject(Code::bad_usage, "--json and an array cannot share standard output");
    const Map map = verbose_.time("reading the grid", [&] { return grid_.load(); });
    GridScene scene{.grid = map.grid, .rule = rule_.rule(map, grid_.units())};
    scene.starts = from_.cells(map, scene.rule.units);
    const bool has_goals = to_.is_given() || (!from_.is_given() && !map.goals.empty());
    scene.goals = has_goals ? to_.cells(map, scene.rule.units) : scene.starts;
    warn_of_blocked(scene, scene.starts, "start");
    if (has_goals) warn_of_blocked(scene, scene.goals, "goal");
    const Exit exit = answer(std::move(scene));
    verbose_.report(map.grid);
    return exit;
  }

 private:
  static void warn_of_blocked(const GridScene& scene, const std::vector<Cell>& ends,
                              std::string_view role) {
    const auto is_blocked = [&](Cell cell) { return scene.grid.blocked(cell); };
    const auto first = std::ranges::find_if(ends, is_blocked);
    if (first == ends.end() || scene.rule.escape > 0) return;
    const std::int64_t count = std::ranges::count_if(ends, is_blocked);
    warn(diagnose(Code::no_effect, role, ' ', first - ends.begin(), " is blocked, and has no route",
                  count > 1 ? concat("; in all, ", count, " are") : "",
                  "; `gridroute path` says why"));
  }

  Exit answer(GridScene scene) try {
    std::vector<double> costs = find_costs(scene);
    const Shape shape{static_cast<int>(scene.starts.size()), static_cast<int>(scene.goals.size())};
    if (file_ || !output_.json()) save_costs(Field{shape, costs}, file_.value_or("-"));
    if (output_.json()) print(to_json(MatrixReport{shape, costs}));
    output_.draw(output_.draws() ? with_routes(std::move(scene)) : std::move(scene));
    return Exit::found;
  } catch (const Stopped& stop) {
    const RouteReport report{scene.grid, scene.rule.units, {.status = stop.status()}};
    output_.json() ? print(to_json(report)) : print_aside(text_of(report));
    return Exit::not_found;
  }

  std::vector<double> find_costs(const GridScene& scene) {
    ProgressBar bar;
    return scene.grid.matrix(scene.starts, scene.goals, scene.rule, threads_,
                             timeout_.limit(bar.watching(verbose_.call())));
  }

  GridScene with_routes(GridScene scene) {
    std::vector<Query> pairs;
    for (const Cell start : scene.starts) {
      for (const Cell goal : scene.goals) {
        if (start != goal) pairs.push_back({start, goal});
      }
    }
    ProgressBar bar;
    scene.routes = scene.grid.paths(pairs, scene.rule, threads_, timeout_.limit(bar.watching({})));
    return scene;
  }

  GridOptions grid_;
  EndOption from_{EndOption::Role::start, grid_};
  EndOption to_{EndOption::Role::goal, grid_};
  int threads_ = 0;
  RuleOptions rule_;
  TimeoutOption timeout_;
  OutputOptions output_;
  VerboseOption verbose_;
  std::optional<std::string> file_;
};

}  // namespace

std::unique_ptr<Command> make_matrix_command() { return std::make_unique<MatrixCommand>(); }

}  // namespace gridroute::cli

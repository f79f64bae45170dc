// gridroute batch
#include <algorithm>
#include <cmath>

#include "commands/batch_rounds.hpp"
#include "gridroute/query_file.hpp"
#include "gridroute/report.hpp"
#include "gridroute/save.hpp"
#include "options/grid_options.hpp"
#include "options/output_options.hpp"
#include "options/rule_options.hpp"
#include "options/threads_option.hpp"
#include "options/timeout_option.hpp"
#include "options/verbose_option.hpp"
#include "output/route_text.hpp"
#include "output/row_stream.hpp"

namespace gridroute::cli {
namespace {

/// Compares routes with the lengths that a scenario records.
class LengthCheck {
 public:
  explicit LengthCheck(const Batch& batch) : recorded_(batch.lengths) {}

  void add(std::size_t query, const Route& route) {
    constexpr std::size_t most_listed = 10;
    const double length = route.status == Status::found ? route.length : Route{}.length;
    if (matches_recorded(length, recorded_[query]) || ++misses_ > most_listed) return;
    const auto describe = [](double told) { return std::isinf(told) ? "no route" : rounded(told); };
    listed_ += concat("Query ", query, ": found ", describe(length), ", recorded ",
                      describe(recorded_[query]), '\n');
  }

  Exit report() const {
    print_aside(concat(listed_, recorded_.size() - misses_, " of ", recorded_.size(),
                       " recorded lengths match\n"));
    return misses_ == 0 ? Exit::found : Exit::not_found;
  }

 private:
  std::span<const double> recorded_;
  std::size_t misses_ = 0;
  std::string listed_;
};

Explanation explain_query(const RouteReport& report, const Query& query, const Rule& batch_rule,
                          const CallOptions& call) {
  const Rule rule = rule_to_explain(report.route, query.applied_to(batch_rule));
  return report.grid.explain(query.start, query.goal, rule, call);
}

/// Makes the progress of a round that of the whole batch.
auto counting_on(decltype(CallOptions::progress) show, std::size_t done, const Batch& batch) {
  return [show = std::move(show), done, total = std::ssize(batch.queries)](const Progress& round) {
    if (round.what == "queries")
      show({round.what, round.done + static_cast<std::int64_t>(done), total});
  };
}

class BatchCommand final : public Command {
 public:
  void declare(Options& options) override {
    options.section("The queries");
    options.input(
        flag_of(OptionName::queries), "FILE",
        "CSV of from_row,from_col,to_row,to_col and optionally leave,arrive,name; or a .scen "
        "of Moving AI or a dynamic one of the GPPC, which needs no MAP and implies --moves 8",
        store(file_), Times::once);
    declare_threads(options, threads_);
    options.flag("--check", "Compare with the lengths that a .scen records", check_);
    grid_.declare(options);
    grid_.expect_queries();
    rule_.declare(options);
    timeout_.declare(options);
    output_.declare_for_grid(options, "Print one JSON object a line, not CSV");
    output_.declare_geojson(options);
    options.flag("--explain", "Say why for each query that does not reach its goal", explain_);
    verbose_.declare(options);
    output_.reserve_output();
  }

  Exit run() override {
    if (output_.prints_geojson())
      reject(Code::bad_usage, "the rows and --geojson cannot share standard output");
    const InputFile input(file_);
    const QueryFile file(input);
    const bool scenario = file.is_scenario();
    if (check_ && !scenario)
      reject(Code::bad_usage, "--check needs a .scen file, which records lengths");
    const Map map = verbose_.time("reading the grid", [&] {
      if (!scenario || grid_.names_grid()) return grid_.load();
      const std::optional<Shape> shape = file.shape();
      return shape ? grid_.load_open(*shape) : grid_.load(file.map());
    });
    const Grid& grid = map.grid;
    const Rule rule = rule_.rule(map, grid_.units(), scenario ? Moves::eight : Moves::four);
    if (check_ && rule.gives_line()) {
      reject(Code::bad_usage, "--check compares with the lengths of routes by steps, so ",
             rule.smooth ? "--smooth" : "--moves any", " is not for it");
    }
    const Batch batch =
        verbose_.time("reading the queries", [&] { return grid_.read_queries(input, map, rule); });

    LengthCheck check(batch);
    const bool keeps_routes = output_.draws() || output_.geojson();
    GridScene scene{.grid = grid, .rule = rule};
    if (keeps_routes && batch.names) scene.names = *batch.names;
    std::int64_t unanswered = 0;
    scene.grid = print_routes(grid, batch, rule, [&](std::size_t query, Route route) {
      unanswered += is_cut_short(route.status) ? 1 : 0;
      if (check_) check.add(query, route);
      if (keeps_routes) scene.routes.push_back(std::move(route));
    });
    if (output_.geojson())
      save_bytes(routes_as_geojson(grid, scene.routes, scene.names), *output_.geojson());
    output_.draw(scene);
    verbose_.report(scene.grid);
    if (unanswered > 0) {
      print_aside(concat("The time ran out with ", unanswered, " of ", batch.queries.size(),
                         " queries unanswered\n"));
      return Exit::not_found;
    }
    return check_ ? check.report() : Exit::found;
  }

 private:
  /// Hands each route on to `take` once it is printed. Gives the grid as the batch leaves it.
  template <class Take>
  Grid print_routes(const Grid& first_grid, const Batch& batch, const Rule& rule, Take take) {
    ProgressBar bar;
    RowStream rows(bar);
    if (!output_.json()) {
      rows.text() =
          concat(csv_columns(rule), explain_ ? ",message" : "", batch.names ? ",name\n" : "\n");
    }
    const auto print_round = [&](const Grid& grid, std::span<const Query> queries,
                                 std::size_t first) {
      RouteReport report{.grid = grid, .units = rule.units, .may_escape = rule.escape > 0};
      const auto print_route = [&](std::size_t query, Route route) {
        const bool explains =
            explain_ && route.status != Status::found && !is_cut_short(route.status);
        report.route = std::move(route);
        report.explanation =
            explains ? std::optional(explain_query(report, queries[query], rule, timeout_.limit()))
                     : std::nullopt;
        if (batch.names) report.name = (*batch.names)[first + query];
        append_row(rows.text(), first + query, report, rule);
        rows.end_row();
        take(first + query, std::move(report.route));
      };
      CallOptions call = bar.watching(verbose_.call());
      if (call.progress && !batch.pastes.empty())
        call.progress = counting_on(call.progress, first, batch);
      grid.paths(queries, rule, threads_, print_route, timeout_.limit(call));
    };
    Grid last_grid = for_each_round(first_grid, batch, rule, timeout_, print_round);
    rows.flush();
    return last_grid;
  }

  void append_row(std::string& text, std::size_t query, const RouteReport& report,
                  const Rule& rule) const {
    if (output_.json()) {
      text += to_json(report);
      return;
    }
    append_csv(text, query, report.route, rule);
    if (report.explanation) {
      append_csv_text(text, report.explanation->message);
    } else if (explain_) {
      text += ',';
    }
    if (report.name) append_csv_name(text, *report.name);
    text += '\n';
  }

  std::string file_;
  int threads_ = 0;
  bool check_ = false;
  bool explain_ = false;
  GridOptions grid_;
  RuleOptions rule_;
  TimeoutOption timeout_;
  OutputOptions output_;
  VerboseOption verbose_;
};

}  // namespace

std::unique_ptr<Command> make_batch_command() { return std::make_unique<BatchCommand>(); }

}  // namespace gridroute::cli

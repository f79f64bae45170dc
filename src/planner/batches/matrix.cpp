#include "planner/batches/matrix.hpp"

#include <algorithm>
#include <cmath>

#include "base/buffer.hpp"
#include "base/ordered_work.hpp"
#include "planner/answer.hpp"
#include "planner/batches/batch.hpp"
#include "planner/batches/threads.hpp"
#include "planner/reachable.hpp"

namespace gridroute::planner {
namespace {

class MatrixRun {
 public:
  MatrixRun(const Grid::Data& grid, Ends ends, const Rule& rule, const CallOptions& call)
      : grid_(grid),
        rule_(rule),
        call_(call),
        deadline_(call),
        travel_(ends.starts.size() <= ends.goals.size() ? Travel::forwards : Travel::backwards),
        hubs_(travel_ == Travel::forwards ? ends.starts : ends.goals),
        others_(travel_ == Travel::forwards ? ends.goals : ends.starts),
        needs_(checked_needs(grid, rule)),
        costs_(allocating_for("matrix", [&] {
          const std::uint64_t pairs = std::uint64_t{hubs_.size()} * others_.size();
          return std::vector<double>(addressable_count(pairs, sizeof(double)), HUGE_VAL);
        })) {}

  std::vector<double> run(int threads) && {
    const bool has_search =
        needs_.within(CellSearch::supports) || needs_.within(BlockSearch::supports);
    if (has_search && rule_.escape == 0 && !rule_.smooth && others_.size() > 1 &&
        !uses_zone_graph(grid_, needs_)) {
      search_from_hubs(threads_to_use(threads));
    } else {
      ask_each_pair(threads);
    }
    return std::move(costs_);
  }

 private:
  struct Line {
    std::vector<double> costs;
    PlanTrace trace;
  };

  double& cost_between(std::size_t hub, std::size_t other) {
    return costs_[travel_ == Travel::forwards ? hub * others_.size() + other
                                              : other * hubs_.size() + hub];
  }

  void search_from_hubs(std::size_t threads) {
    Tracer(call_.trace).note(needs_);
    std::size_t hub = 0;
    const auto take = [&](const Line& line) {
      Tracer(call_.trace).merge(line.trace);
      for (std::size_t other = 0; other < others_.size(); ++other)
        cost_between(hub, other) = line.costs[other];
      deadline_.report({"searches", static_cast<std::int64_t>(++hub), std::ssize(hubs_)});
    };
    OrderedWork<Line>(hubs_.size(), std::min(threads, hubs_.size()))
        .run([this](std::size_t job) { return line_of(hubs_[job]); }, take,
             [this] { deadline_.passed(); });
  }

  /// The search is spared the ends that it could never settle, as far as that is known.
  Line line_of(Cell hub) const {
    const DeadlineScope scope(deadline_);
    check_deadline();
    Line line{std::vector(others_.size(), HUGE_VAL), {}};
    if (!grid_.free()[hub]) return line;
    std::vector<Cell> awaited;
    std::vector<std::size_t> places;
    Effort effort;
    for (std::size_t place = 0; place < others_.size(); ++place, effort.spend(50)) {
      const Cell other = others_[place];
      if (other == hub) {
        line.costs[place] = 0;
      } else if (grid_.free()[other] && (!needs_.within(regions_support) ||
                                         share_a_region(grid_, {{&hub, 1}, {&other, 1}}, rule_))) {
        awaited.push_back(other);
        places.push_back(place);
      }
    }
    if (awaited.empty()) return line;
    const Pool<Searches>::Loan searches(*grid_.searches);
    const PathFinder finder(grid_, *searches, {}, Tracer(call_.trace ? &line.trace : nullptr));
    const std::vector<double> found =
        with_searches(*searches, [&] { return finder.find_costs(rule_, hub, awaited, travel_); });
    for (std::size_t i = 0; i < found.size(); ++i) {
      if (is_affordable(found[i], rule_.max_cost)) line.costs[places[i]] = found[i];
    }
    return line;
  }

  void ask_each_pair(int threads) {
    std::vector<Query> queries;
    queries.reserve(costs_.size());
    for (const Cell hub : hubs_) {
      for (const Cell other : others_)
        queries.push_back(travel_ == Travel::forwards ? Query{hub, other} : Query{other, hub});
    }
    const auto take = [this](std::size_t query, const Route& route) {
      if (is_cut_short(route.status)) throw Stopped(route.status);
      cost_between(query / others_.size(), query % others_.size()) = route.cost;
    };
    answer_batch(grid_, queries, rule_, threads, take, call_);
  }

  const Grid::Data& grid_;
  const Rule& rule_;
  const CallOptions& call_;
  Deadline deadline_;
  Travel travel_;
  std::span<const Cell> hubs_;
  std::span<const Cell> others_;
  Needs needs_;
  std::vector<double> costs_;
};

}  // namespace

std::vector<double> answer_matrix(const Grid::Data& grid, Ends ends, const Rule& rule, int threads,
                                  const CallOptions& call) {
  if (rule.nearest) {
    reject(Code::bad_usage, "a matrix holds the costs of whole routes, so ", OptionName::nearest,
           " is not for it");
  }
  for (const Cell start : ends.starts) check_inside(grid.shape, start, "start");
  for (const Cell goal : ends.goals) check_inside(grid.shape, goal, "goal");
  Rule of_costs = rule;
  if (rule.minimize == Minimize::cost_then_bends) of_costs.minimize = Minimize::cost;
  return MatrixRun(grid, ends, of_costs, call).run(threads);
}

}  // namespace gridroute::planner

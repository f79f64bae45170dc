#include "planner/batches/batch.hpp"

#include <algorithm>
#include <map>
#include <utility>

#include "base/layers.hpp"
#include "base/ordered_work.hpp"
#include "planner/answer.hpp"
#include "planner/batches/batch_indexes.hpp"
#include "planner/batches/fan_courses.hpp"
#include "planner/batches/threads.hpp"
#include "planner/measure.hpp"
#include "planner/needs_of.hpp"

namespace gridroute::planner {
namespace {

/// A bad query stops the batch before its first result.
void check_queries(const IndexedGrid& grid, std::span<const Query> queries, const Rule& rule) {
  checked_needs(grid, rule);
  for (const Query& query : queries) {
    try {
      check_inside(grid.shape, query.start, "start");
      check_inside(grid.shape, query.goal, "goal");
      if (query.has_headings()) checked_needs(grid, query.applied_to(rule));
    } catch (const InputError& error) {
      reject("query ", fact("query", &query - queries.data()), ": ", error.diagnostic());
    }
  }
}

/// How many queries a thread takes at once: enough to hide the handing over, and few enough that
/// results keep coming and the threads end together.
std::size_t share_size(Shape shape, Prepared prepared, std::size_t queries, std::size_t threads) {
  using namespace thresholds;
  const bool quick =
      prepared.has_corners() || prepared.visibility_index || shape.area() <= quick_area;
  return std::clamp<std::size_t>(queries / (shares_per_thread * threads), 1,
                                 quick ? quick_share : slow_share);
}

/// What a thread makes of a job.
struct Share {
  /// With the place of each in the batch.
  std::vector<std::pair<std::size_t, Route>> routes;
  PlanTrace trace;
};

/// Hands routes on in the order of their queries, and keeps those that come early.
class RouteOrder {
 public:
  explicit RouteOrder(const TakeRoute& take) : take_(take) {}

  void add(std::size_t query, Route route) {
    if (query != next_) {
      early_.emplace(query, std::move(route));
      return;
    }
    take_(next_++, std::move(route));
    while (!early_.empty() && early_.begin()->first == next_) {
      take_(next_++, std::move(early_.extract(early_.begin()).mapped()));
    }
  }

 private:
  const TakeRoute& take_;
  std::size_t next_ = 0;
  std::map<std::size_t, Route> early_;
};

class BatchRun {
 public:
  BatchRun(const Grid::Data& grid, std::span<const Query> queries, const Rule& rule,
           const CallOptions& call)
      : grid_(grid),
        queries_(queries),
        rule_(rule),
        trace_(call.trace),
        deadline_(call),
        in_fan_(queries.size()) {}

  void run(std::size_t threads, const TakeRoute& take) {
    const Tracer tracer(trace_);
    until_stopped([&](Searches& searches) {
      prepared_ = tracer.time("preparation", [&] { return prepare(searches); });
    });
    const std::vector<Job> jobs =
        jobs_for(in_fan_, fans_, share_size(grid_.shape, prepared_, queries_.size(), threads));
    RouteOrder order(take);
    Progress progress{"queries", 0, std::ssize(queries_)};
    const auto hand_on = [&](Share share) {
      tracer.merge(share.trace);
      progress.done += std::ssize(share.routes);
      deadline_.report(progress);
      for (auto& [query, route] : share.routes) order.add(query, std::move(route));
    };
    // A stop token may answer on the calling thread alone, as Python's does.
    OrderedWork<Share>(jobs.size(), std::min(threads, jobs.size()))
        .run([&](std::size_t job) { return share_for(jobs[job]); }, hand_on,
             [this] { deadline_.passed(); });
  }

 private:
  /// Calls `task` with this thread's searches, for as long as the deadline allows.
  template <class Task>
  void until_stopped(const Task& task) const {
    if (deadline_.passed()) return;
    const DeadlineScope scope(deadline_);
    const Pool<Searches>::Loan searches(*grid_.searches);
    try {
      with_searches(*searches, [&] { task(*searches); });
    } catch (const Stopped&) {
      return;
    }
  }

  Prepared prepare(Searches& searches) {
    const Needs needs = needs_of(grid_, rule_);
    // An escape is not among the needs of a rule.
    if (rule_.escape == 0) fans_ = fans_among(queries_, needs, statistics_of(grid_, needs));
    for (const Fan& fan : fans_) {
      for (const std::size_t query : fan.queries) in_fan_[query] = true;
    }
    return prepare_for_batch(grid_, rule_, queries_, in_fan_, searches);
  }

  /// `known` is its course, if a fan has searched for that.
  Route route_for(const Query& query, const PathFinder& finder, Tracer tracer,
                  std::optional<Course> known) const {
    const std::optional own_rule =
        query.has_headings() ? std::optional(query.applied_to(rule_)) : std::nullopt;
    const Question question(grid_, {&query.start, 1}, {&query.goal, 1},
                            own_rule ? *own_rule : rule_);
    if (!known) return answer(question, finder, tracer);
    Route route = route_along(question, std::move(*known));
    if (route) return route;
    return answer_without_route(question, finder, tracer);
  }

  Share share_for(Job job) const {
    const std::size_t size = job.fan != nullptr ? job.fan->queries.size() : job.end - job.first;
    const auto query_at = [&](std::size_t i) {
      return job.fan != nullptr ? job.fan->queries[i] : job.first + i;
    };
    Share share;
    share.routes.reserve(size);
    const Tracer tracer(trace_ != nullptr ? &share.trace : nullptr);
    until_stopped([&](Searches& searches) {
      const PathFinder finder(grid_, searches, prepared_, tracer);
      std::vector<std::optional<Course>> courses;
      if (job.fan != nullptr) courses = fan_courses(grid_, rule_, queries_, *job.fan, finder);
      for (std::size_t i = 0; i < size; ++i) {
        if (i > 0) check_deadline();
        share.routes.emplace_back(
            query_at(i), route_for(queries_[query_at(i)], finder, tracer,
                                   courses.empty() ? std::nullopt : std::move(courses[i])));
      }
    });
    for (std::size_t i = share.routes.size(); i < size; ++i) {
      share.routes.emplace_back(query_at(i), Route{.status = *deadline_.passed()});
    }
    return share;
  }

  const Grid::Data& grid_;
  std::span<const Query> queries_;
  const Rule& rule_;
  PlanTrace* trace_;
  Deadline deadline_;
  std::vector<Fan> fans_;
  std::vector<bool> in_fan_;
  Prepared prepared_;
};

}  // namespace

void answer_batch(const Grid::Data& grid, std::span<const Query> queries, const Rule& rule,
                  int threads, const TakeRoute& take, const CallOptions& call) {
  const std::size_t used = threads_to_use(threads);
  BatchRun batch(grid, queries, rule, call);
  check_queries(grid, queries, rule);
  if (!queries.empty()) batch.run(used, take);
}

}  // namespace gridroute::planner

#include "planner/batch.hpp"

#include <algorithm>
#include <thread>

#include "base/layers.hpp"
#include "base/ordered_work.hpp"
#include "planner/answer.hpp"
#include "planner/thresholds.hpp"

namespace gridroute::planner {
namespace {

/// A bad query stops the batch before its first result.
void check_queries(const IndexedGrid& grid, std::span<const Query> queries, const Rule& rule) {
  checked_needs(grid, rule);
  for (const Query& query : queries) {
    try {
      check_inside(grid.shape, query.start, "start");
      check_inside(grid.shape, query.goal, "goal");
      if (query.leave || query.arrive) checked_needs(grid, query.applied_to(rule));
    } catch (const InputError& error) {
      reject("query ", fact("query", &query - queries.data()), ": ", error.diagnostic());
    }
  }
}

/// Far more threads than cores would only take memory.
std::size_t threads_to_use(std::size_t asked) {
  if (asked == 1) return 1;
  const std::size_t cores = std::max(std::thread::hardware_concurrency(), 1U);
  return asked == 0 ? cores : std::min(asked, std::max<std::size_t>(2 * cores, 8));
}

/// How many queries a thread takes at once: enough to hide the handing over, and few enough that
/// results keep coming and the threads end together.
std::size_t share_size(Shape shape, Prepared prepared, std::size_t queries, std::size_t threads) {
  using namespace thresholds;
  const bool quick = prepared.corner_index || shape.area() <= quick_area;
  return std::clamp<std::size_t>(queries / (shares_per_thread * threads), 1,
                                 quick ? quick_share : slow_share);
}

/// What a thread makes of its queries.
struct Share {
  std::vector<Route> routes;
  PlanTrace trace;
};

}  // namespace

void answer_batch(const Grid::Data& grid, std::span<const Query> queries, const Rule& rule,
                  int threads, const std::function<void(std::size_t, Route)>& take,
                  PlanTrace* trace) {
  constexpr int most_threads = 1024;
  if (threads < 0 || threads > most_threads) {
    reject(about(OptionName::threads), "the number of threads must be from 0 to ", most_threads,
           ", not ", fact("value", threads));
  }
  check_queries(grid, queries, rule);
  if (queries.empty()) return;

  const Tracer tracer(trace);
  const Prepared prepared =
      tracer.time("preparation", [&] { return prepare_for_batch(grid, rule, queries); });
  const std::size_t wanted = threads_to_use(threads);
  const std::size_t size = share_size(grid.shape, prepared, queries.size(), wanted);
  const std::size_t shares = (queries.size() + size - 1) / size;

  const auto answer_share = [&, size](std::size_t number) {
    const Pool<Searches>::Loan searches(*grid.searches);
    const std::span rest = queries.subspan(number * size);
    Share share;
    share.routes.reserve(size);
    for (const Query& query : rest.first(std::min(size, rest.size()))) {
      const Rule own = query.applied_to(rule);
      share.routes.push_back(answer(Question(grid, {&query.start, 1}, {&query.goal, 1}, own),
                                    *searches, prepared,
                                    Tracer(trace != nullptr ? &share.trace : nullptr)));
    }
    return share;
  };
  std::size_t taken = 0;
  OrderedWork<Share>(shares, std::min(wanted, shares)).run(answer_share, [&](Share share) {
    tracer.merge(share.trace);
    for (Route& route : share.routes) take(taken++, std::move(route));
  });
}

}  // namespace gridroute::planner

// Answers many queries on one grid.
#include <algorithm>
#include <thread>

#include "base/message.hpp"
#include "base/ordered_work.hpp"
#include "planner/planner.hpp"

namespace gridroute {
namespace {

Rule rule_for(const Query& query, Rule rule) {
  if (query.leave) rule.leave = query.leave;
  if (query.arrive) rule.arrive = query.arrive;
  return rule;
}

/// A bad query stops the batch before its first result.
void check_queries(const IndexedGrid& grid, std::span<const Query> queries, const Rule& rule) {
  check_rule(grid, rule);
  for (const Query& query : queries) {
    try {
      check_inside(grid.shape, query.start, "start");
      check_inside(grid.shape, query.goal, "goal");
      if (query.leave || query.arrive) check_rule(grid, rule_for(query, rule));
    } catch (const InputError& error) {
      reject("query ", &query - queries.data(), ": ", error.what());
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
std::size_t share_size(const IndexedGrid& grid, const Aids& aids, std::size_t queries,
                       std::size_t threads) {
  const bool quick = aids.index != nullptr || grid.shape.area() <= 1 << 14;
  return std::clamp<std::size_t>(queries / (16 * threads), 1, quick ? 64 : 2);
}

}  // namespace

void Grid::paths(std::span<const Query> queries, const Rule& rule, int threads,
                 const std::function<void(std::size_t, Route)>& take) const {
  constexpr int most_threads = 1024;
  if (threads < 0 || threads > most_threads) {
    reject("the number of threads must be from 0 to ", most_threads, ", not ", threads);
  }
  const Data& grid = data();
  check_queries(grid, queries, rule);
  if (queries.empty()) return;
  const Aids aids = aids_for_batch(grid, rule, queries);
  const std::size_t wanted = threads_to_use(threads);
  const std::size_t size = share_size(grid, aids, queries.size(), wanted);
  const std::size_t shares = (queries.size() + size - 1) / size;

  const auto answer_share = [&, size](std::size_t share) {
    const Pool<Searches>::Loan searches(*grid.searches);
    const std::span rest = queries.subspan(share * size);
    std::vector<Route> routes;
    routes.reserve(size);
    for (const Query& query : rest.first(std::min(size, rest.size()))) {
      const Rule own = rule_for(query, rule);
      routes.push_back(
          answer(Question(grid, {&query.start, 1}, {&query.goal, 1}, own), *searches, aids));
    }
    return routes;
  };
  std::size_t taken = 0;
  OrderedWork<std::vector<Route>>(shares, std::min(wanted, shares))
      .run(answer_share, [&](std::vector<Route> routes) {
        for (Route& route : routes) take(taken++, std::move(route));
      });
}

std::vector<Route> Grid::paths(std::span<const Query> queries, const Rule& rule,
                               int threads) const {
  std::vector<Route> routes(queries.size());
  paths(queries, rule, threads,
        [&](std::size_t index, Route route) { routes[index] = std::move(route); });
  return routes;
}

}  // namespace gridroute

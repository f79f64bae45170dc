// The questions of `Grid` and `Router`, handed to the planner.
#include "gridroute/router.hpp"
#include "planner/answer.hpp"
#include "planner/batches/batch.hpp"
#include "planner/batches/matrix.hpp"
#include "planner/fields/corridor.hpp"
#include "planner/fields/field.hpp"

namespace gridroute {

using namespace planner;

namespace {

Route route_or_stop(const Grid& grid, Ends given, const Rule& rule, Searches& searches,
                    const CallOptions& call) try {
  return with_deadline(
      call, [&] { return answer(grid.data(), given, rule, searches, Tracer(call.trace)); });
} catch (const Stopped& stop) {
  return {.status = stop.status()};
}

}  // namespace

struct Router::Data {
  Searches searches;
};

Router::Router() : data_(std::make_unique<Data>()) {}
Router::Router(Router&& other) noexcept = default;
Router& Router::operator=(Router&& other) noexcept = default;
Router::~Router() = default;

Route Router::path(const Grid& grid, Cell start, Cell goal, const Rule& rule,
                   const CallOptions& call) {
  return path(grid, std::span(&start, 1), std::span(&goal, 1), rule, call);
}

Route Router::path(const Grid& grid, std::span<const Cell> starts, std::span<const Cell> goals,
                   const Rule& rule, const CallOptions& call) {
  return route_or_stop(grid, {starts, goals}, rule, data_->searches, call);
}

Route Grid::path(Cell start, Cell goal, const Rule& rule, const CallOptions& call) const {
  return path(std::span(&start, 1), std::span(&goal, 1), rule, call);
}

Route Grid::path(std::span<const Cell> starts, std::span<const Cell> goals, const Rule& rule,
                 const CallOptions& call) const {
  const Pool<Searches>::Loan searches(*data_->searches);
  return route_or_stop(*this, {starts, goals}, rule, *searches, call);
}

void Grid::paths(std::span<const Query> queries, const Rule& rule, int threads,
                 const std::function<void(std::size_t, Route)>& take,
                 const CallOptions& call) const {
  answer_batch(*data_, queries, rule, threads, take, call);
}

std::vector<Route> Grid::paths(std::span<const Query> queries, const Rule& rule, int threads,
                               const CallOptions& call) const {
  std::vector<Route> routes(queries.size());
  const auto keep = [&](std::size_t index, Route route) { routes[index] = std::move(route); };
  paths(queries, rule, threads, keep, call);
  return routes;
}

void Grid::prepare(const Rule& rule) const { prepare_with({}, rule); }

void Grid::prepare_with(const CallOptions& call, const Rule& rule) const {
  with_deadline(call, [&] { build_indexes(*data_, rule); });
}

Field Grid::field(std::span<const Cell> starts, const Rule& rule,
                  const FieldOptions& options) const {
  return field_with({}, starts, rule, options);
}

Field Grid::field_with(const CallOptions& call, std::span<const Cell> starts, const Rule& rule,
                       const FieldOptions& options) const {
  return with_deadline(
      call, [&] { return answer_field(*data_, starts, rule, options, Tracer(call.trace)); });
}

Field Grid::corridor(std::span<const Cell> starts, std::span<const Cell> goals, const Rule& rule,
                     const CallOptions& call) const {
  return with_deadline(
      call, [&] { return answer_corridor(*data_, {starts, goals}, rule, Tracer(call.trace)); });
}

std::vector<double> Grid::matrix(std::span<const Cell> starts, std::span<const Cell> goals,
                                 const Rule& rule, int threads, const CallOptions& call) const {
  return answer_matrix(*data_, {starts, goals}, rule, threads, call);
}

}  // namespace gridroute

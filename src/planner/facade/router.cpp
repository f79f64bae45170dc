// The two ways to ask for one route: with a router of one's own, or with one that the grid lends.
#include "gridroute/router.hpp"

#include "planner/planner.hpp"

namespace gridroute {

Router::Router() : searches_(std::make_unique<Searches>()) {}
Router::Router(Router&& other) noexcept = default;
Router& Router::operator=(Router&& other) noexcept = default;
Router::~Router() = default;

Route Router::path(const Grid& grid, Cell start, Cell goal, const Rule& rule) {
  return path(grid, std::span(&start, 1), std::span(&goal, 1), rule);
}

Route Router::path(const Grid& grid, std::span<const Cell> starts, std::span<const Cell> goals,
                   const Rule& rule) {
  return answer(Question(grid.data(), starts, goals, rule), *searches_);
}

Route Grid::path(Cell start, Cell goal, const Rule& rule) const {
  return path(std::span(&start, 1), std::span(&goal, 1), rule);
}

Route Grid::path(std::span<const Cell> starts, std::span<const Cell> goals,
                 const Rule& rule) const {
  return answer(Question(data(), starts, goals, rule), *Pool<Searches>::Loan(*data().searches));
}

}  // namespace gridroute

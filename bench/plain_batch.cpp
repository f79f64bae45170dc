// Answers a table of queries with the plain Dijkstra, and prints their costs as CSV.
// Usage: plain_batch MAP QUERIES BEND_COST
#include <iomanip>
#include <iostream>
#include <stdexcept>
#include <string>

#include "gridroute/io.hpp"
#include "gridroute/query_file.hpp"
#include "reference/plain_dijkstra.hpp"

int main(int count, char** arguments) try {
  using namespace gridroute;
  if (count != 4) throw std::invalid_argument("usage: plain_batch MAP QUERIES BEND_COST");
  const Grid grid = load(arguments[1]).grid;
  const Batch batch = QueryFile(arguments[2]).read(grid);
  const double bend_cost = std::stod(arguments[3]);
  std::cout << "cost\n" << std::setprecision(17);
  for (const Query& query : batch.queries) {
    const Rule rule{.bend_cost = bend_cost, .leave = query.leave, .arrive = query.arrive};
    const auto best =
        gridroute::test::plain_dijkstra(grid, {&query.start, 1}, {&query.goal, 1}, rule);
    if (!best) throw std::runtime_error("a query has no route");
    std::cout << best->cost << '\n';
  }
} catch (const std::exception& error) {
  std::cerr << error.what() << '\n';
  return 2;
}

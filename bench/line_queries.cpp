// Times `Grid::path` at any angle on the queries of a scenario. Usage: line_queries MAP SCENARIO
// It prints the mean seconds of a query on a fresh grid, the seconds of `prepare`, the mean seconds
// of a query after that, and the bytes of the indexes.
#include <chrono>
#include <iostream>
#include <span>

#include "gridroute/io.hpp"
#include "gridroute/query_file.hpp"

namespace {

template <class Task>
double seconds_of(Task task) {
  const auto began = std::chrono::steady_clock::now();
  task();
  return std::chrono::duration<double>(std::chrono::steady_clock::now() - began).count();
}

}  // namespace

int main(int count, char** words) try {
  using namespace gridroute;
  const std::span arguments(words, count);
  if (count != 3) return 2;
  const Map map = load(arguments[1]);
  const Rule rule{.moves = Moves::any};
  const InputFile file(arguments[2]);
  const std::vector<Query> queries = QueryFile(file).read_on(map, rule).queries;
  const auto mean_seconds = [&](auto grid_to_ask) {
    const double all = seconds_of([&] {
      for (const Query& query : queries) grid_to_ask().path(query.start, query.goal, rule);
    });
    return all / static_cast<double>(queries.size());
  };
  std::cout << mean_seconds([&] { return map.grid.without_indexes(); }) << ' ';
  std::cout << seconds_of([&] { map.grid.prepare(rule); }) << ' ';
  std::cout << mean_seconds([&]() -> const Grid& { return map.grid; }) << ' ';
  std::size_t bytes = 0;
  for (const IndexInfo& index : map.grid.indexes()) bytes += index.bytes;
  std::cout << bytes << '\n';
} catch (const std::exception& error) {
  std::cerr << error.what() << '\n';
  return 2;
}

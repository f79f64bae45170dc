// Answers a scenario with one call of `Grid::path` a query, as js_race.mjs does, and prints the
// same. Usage: single_queries MAP SCENARIO MOVES plain|prepared|costs ROUNDS
#include <algorithm>
#include <chrono>
#include <iostream>
#include <string>
#include <vector>

#include "gridroute/io.hpp"
#include "gridroute/query_file.hpp"

namespace {

using namespace gridroute;

struct Round {
  double total = 0;
  std::chrono::duration<double> prepare{};
  std::chrono::duration<double> search{};
};

Round answer(const Grid& grid, const std::vector<Query>& queries, const Rule& rule, bool prepares) {
  using Clock = std::chrono::steady_clock;
  const auto began = Clock::now();
  if (prepares) grid.prepare(rule);
  const auto prepared = Clock::now();
  double total = 0;
  for (const Query& query : queries) {
    if (const Route route = grid.path(query.start, query.goal, rule)) total += route.cost;
  }
  return {total, prepared - began, Clock::now() - prepared};
}

}  // namespace

int main(int count, char** words) try {
  const std::vector<std::string> arguments(words, words + count);
  const std::string& mode = arguments.at(4);
  const Rule rule{.moves = value_for<Moves>(arguments[3]).value()};
  const Grid grid = mode == "costs" ? load_costs(arguments[1]).grid : load(arguments[1]).grid;
  const std::vector<Query> queries = QueryFile(arguments[2]).read(grid, rule).queries;

  std::vector<Round> rounds(std::stoi(arguments.at(5)));
  for (Round& round : rounds)
    round = answer(grid.without_indexes(), queries, rule, mode == "prepared");
  const Round best =
      std::ranges::min(rounds, {}, [](const Round& round) { return round.prepare + round.search; });
  std::cout.precision(15);
  std::cout << R"({"total": )" << best.total << R"(, "prepare": )" << best.prepare.count()
            << R"(, "search": )" << best.search.count() << "}\n";
} catch (const std::exception& error) {
  std::cerr << error.what() << '\n';
  return 2;
}

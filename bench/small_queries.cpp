// Times one small query on a grid that exists, for python_peers.py to compare Python with.
// Usage: small_queries MAP MOVES START_ROW START_COL GOAL_ROW GOAL_COL CALLS
// It prints the route's cost and the CPU seconds a call.
#include <ctime>
#include <iomanip>
#include <iostream>
#include <string>

#include "gridroute/io.hpp"

int main(int count, char** words) {
  if (count != 8) return 2;
  const auto number = [&](int index) { return std::stoi(words[index]); };
  const gridroute::Grid grid = gridroute::load(words[1]).grid;
  const gridroute::Rule rule{.moves = static_cast<gridroute::Moves>(number(2))};
  const gridroute::Cell start{number(3), number(4)};
  const gridroute::Cell goal{number(5), number(6)};
  const int calls = number(7);

  double cost = grid.path(start, goal, rule).cost;
  const std::clock_t began = std::clock();
  for (int call = 0; call < calls; ++call) cost = grid.path(start, goal, rule).cost;
  const double seconds = static_cast<double>(std::clock() - began) / CLOCKS_PER_SEC;
  std::cout << std::setprecision(17) << cost << ' ' << seconds / calls << '\n';
}

// Random questions for a search on its own, whose ends must be free and apart.
#pragma once

#include <vector>

#include "search/find_path.hpp"
#include "support/random_cases.hpp"

namespace gridroute::test {

/// The ends of a question, and what stands behind them.
struct OwnedEnds {
  Ends view() const { return {starts, goals, start_costs, goal_costs}; }
  bool empty() const { return starts.empty() || goals.empty(); }

  std::vector<Cell> starts;
  std::vector<Cell> goals;
  std::vector<double> start_costs;
  std::vector<double> goal_costs;
};

/// Mostly one of each, and up to so many. They are `empty` if too few of the cells tried were free.
OwnedEnds random_free_ends(Random& random, const Grid& grid, int most_starts, int most_goals);

/// Gives each side with several ends costs, half of the time: whole numbers with four moves.
void add_end_costs(Random& random, OwnedEnds& ends, Moves moves);

/// The planner, for a search that hands it easier questions.
FindPath planner_for(const Grid& grid);

/// `is_best` for a course, with the costs of its ends if it has any.
testing::AssertionResult is_best(const Course& course, const Grid& grid, Ends ends,
                                 const Rule& rule);

}  // namespace gridroute::test

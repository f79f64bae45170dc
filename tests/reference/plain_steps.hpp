// Every rule about a single step, written out once more with no regard to speed.
#pragma once

#include <vector>

#include "grid/steps.hpp"
#include "planner/facade/grid_data.hpp"
#include "support/layers.hpp"

namespace gridroute::test {

struct PlainStep {
  Cell to;
  /// The same for all steps of one direction, and negated for the opposite one; 0,0 for a link.
  Offset way;
  /// In the rule's units.
  double cost = 0;
  double length = 0;
  /// Through a link, or over an edge.
  bool is_jump = false;
  /// Whether only an escape may take it.
  bool is_escaping = false;

  bool has_one_of(Headings headings) const;
};

class PlainSteps {
 public:
  PlainSteps(const Grid& grid, const Rule& rule);

  /// Whether a route may begin or end here.
  bool is_usable(Cell cell) const { return is_open(cell, escapes_); }
  /// The list lasts until the next call.
  const std::vector<PlainStep>& from(Cell cell);
  /// The straight way, in the rule's units.
  double distance(Cell a, Cell b) const;

 private:
  Cell wrapped(Cell cell) const;
  bool is_open(Cell cell, bool to_an_escape) const;
  Offset move_of(Cell from, Offset way) const;
  bool has_room(Cell from, Offset way, bool in_an_escape) const;
  bool may_leave(Cell from, Offset way) const;
  double rate_of(Cell from, Cell to, Offset way) const;
  double slope_factor(Cell from, Cell to, double run) const;
  double length_between(Cell a, Cell b) const;
  void add_step(Cell from, Offset way);

  const IndexedGrid& grid_;
  const Rule& rule_;
  bool escapes_;
  bool wraps_rows_;
  bool wraps_cols_;
  bool hexagons_in_rows_;
  std::vector<Offset> ways_;
  std::vector<PlainStep> steps_;
};

/// The bends between two steps. Either may be a link.
int plain_bends(Offset before, Offset after);

}  // namespace gridroute::test

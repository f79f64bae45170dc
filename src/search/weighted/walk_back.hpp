// Reads a route off `CellLabels`, from its last cell back. It goes straight on wherever that is as
// cheap.
#pragma once

#include "grid/any_model.hpp"
#include "grid/course.hpp"
#include "search/weighted/cell_labels.hpp"

namespace gridroute::search {

/// Whether a cell's cost may have come by a step from one that costs `before`.
inline bool accounts_for(double cost, double before, double step) {
  return before < cost && before + step <= cost * (1 + 1e-14);
}

/// The labels hold their steps.
Course course_back(const CellLabels& labels, const AnyModel& model, const BitGrid& free, Cell goal);

}  // namespace gridroute::search

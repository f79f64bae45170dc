// Plans a question, and carries the plan out.
#pragma once

#include "planner/preparation.hpp"
#include "planner/question.hpp"
#include "planner/searches.hpp"
#include "planner/tracer.hpp"

namespace gridroute::planner {

Route answer(const Question& question, Searches& searches, Prepared prepared, Tracer tracer);

/// With what `Grid::prepare` has built.
inline Route answer(const Question& question, Searches& searches, Tracer tracer) {
  return answer(question, searches, prepared_for(question.grid(), question.rule()), tracer);
}

}  // namespace gridroute::planner

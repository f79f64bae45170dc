#include "planner/tracer.hpp"

#include <algorithm>

namespace gridroute::planner {

void Tracer::merge(const PlanTrace& other) const {
  if (trace_ == nullptr) return;
  for (const std::string_view need : other.needs) add(need);
  for (const PlanTrace::Stage& stage : other.stages) add(stage);
}

void Tracer::add(Needs needs) const {
  needs.for_each([this](Need need) { add(name_of(need)); });
}

void Tracer::add(const Plan& plan) const {
  for (const Stage& stage : plan.stages()) add(PlanTrace::Stage{name_of(stage.method)});
  if (plan.tidies) add(PlanTrace::Stage{tidying});
}

void Tracer::add(std::string_view need) const {
  if (std::ranges::count(trace_->needs, need) == 0) trace_->needs.push_back(need);
}

void Tracer::add(const PlanTrace::Stage& stage) const {
  const auto known = std::ranges::find(trace_->stages, stage.name, &PlanTrace::Stage::name);
  if (known == trace_->stages.end()) {
    trace_->stages.push_back(stage);
    return;
  }
  known->runs += stage.runs;
  known->answers += stage.answers;
  known->seconds += stage.seconds;
}

}  // namespace gridroute::planner

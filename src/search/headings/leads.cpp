#include "search/headings/leads.hpp"

#include <algorithm>
#include <limits>
#include <map>
#include <queue>
#include <tuple>
#include <utility>

#include "base/effort.hpp"
#include "grid/cost_model.hpp"
#include "search/find_path.hpp"

namespace gridroute::search {

StepCost step_cost_on(const GridModel& grid, const Rule& rule, Travel travel) {
  const auto as_function = [shape = grid.shape](const auto& model) -> StepCost {
    return [model, shape](Cell from, Heading way) {
      return model.step_cost(number_of(way), shape.index_of(from),
                             shape.index_of(from + step_of(way)));
    };
  };
  return with_plain_model(grid, rule, as_function, travel);
}

Leads::Leads(const BitGrid& free, const Rule& rule, std::span<const Cell> ends, Headings headings,
             StepCost step_cost)
    : free_(free),
      rule_(rule),
      step_cost_(std::move(step_cost)),
      ends_(ends.size()),
      wide_(headings.empty()) {
  for (const Cell end : ends) leads_.push_back({end, {}, 0, 0, 0, headings.empty()});
  for (Id end = 0; !headings.empty() && end < ends_; ++end) {
    const HeadingSet steps = SquareMoves(rule).exits(free, ends[end]) & headings.bits();
    has_stuck_end_ = has_stuck_end_ || steps == 0;
    for_each_bit(steps, [&](int way) { leads_.push_back(step_from(end, all_headings[way])); });
  }
  first_steps_ = leads_.size() - ends_;
  list_cells();
}

Leads::Lead Leads::step_from(Id id, Heading heading) const {
  const Lead& from = leads_[id];
  const Cell to = from.cell + step_of(heading);
  return {to, heading, id, from.cost + step_cost_(from.cell, heading),
          from.cost_back + step_cost_(to, opposite(heading))};
}

bool Leads::widen() {
  if (std::exchange(wide_, true)) return false;
  // In a long passage without a loop, or on ground that is free of charge, there would be no end.
  const std::size_t most_leads = 4096 + 32 * ends_;
  const auto first_steps_end = static_cast<Id>(leads_.size());
  for (auto first = static_cast<Id>(ends_); first < first_steps_end; ++first)
    widen_from(first, most_leads);
  list_cells();
  return true;
}

void Leads::widen_from(Id first, std::size_t most_leads) {
  using Turn = std::pair<double, Id>;
  std::priority_queue<Turn, std::vector<Turn>, std::greater<>> waiting;
  std::map<std::pair<Cell, Heading>, double> least_costs;
  const Cell end = leads_[leads_[first].before].cell;
  double loop = std::numeric_limits<double>::infinity();

  const auto offer = [&](const Lead& lead) {
    const auto [known, is_new] = least_costs.try_emplace({lead.cell, *lead.came}, lead.cost);
    if (!is_new && known->second <= lead.cost) return;
    known->second = lead.cost;
    if (lead.cell == end) loop = std::min(loop, lead.cost);
    waiting.emplace(lead.cost + lead.cost_back, leads_.size());
    leads_.push_back(lead);
  };
  check_deadline();
  for (waiting.emplace(0, first); !waiting.empty() && leads_.size() < most_leads;) {
    const auto [there_and_back, id] = waiting.top();
    if (there_and_back > loop * (1 + cost_tolerance)) break;
    waiting.pop();
    leads_[id].open = false;
    const HeadingSet exits = SquareMoves(rule_).exits(free_, leads_[id].cell);
    for_each_bit(exits & ~only(opposite(*leads_[id].came)),
                 [&, from = id](int way) { offer(step_from(from, all_headings[way])); });
  }
  if (loop < std::numeric_limits<double>::infinity()) ++loops_;
}

void Leads::list_cells() {
  cheapest_.clear();
  passed_.clear();
  for (Id id = 0; id < leads_.size(); ++id) {
    passed_.push_back(leads_[id].cell);
    if (leads_[id].open) cheapest_.push_back(id);
  }
  Effort effort;
  std::ranges::sort(passed_, effort.comparing());
  const auto cell_of = [this](Id id) { return leads_[id].cell; };
  std::ranges::sort(cheapest_, effort.comparing(),
                    [this](Id id) { return std::tuple(leads_[id].cell, leads_[id].cost, id); });
  cheapest_.erase(std::ranges::unique(cheapest_, {}, cell_of).begin(), cheapest_.end());
  cells_.clear();
  costs_.clear();
  for (const Id id : cheapest_) {
    cells_.push_back(leads_[id].cell);
    costs_.push_back(leads_[id].cost);
  }
  drop_if_all_equal(costs_);
}

const Leads::Lead& Leads::lead_to(Cell cell) const {
  return leads_[cheapest_[std::ranges::lower_bound(cells_, cell) - cells_.begin()]];
}

Path Leads::path_to(Cell cell) const {
  Path path{cell};
  for (const Lead* lead = &lead_to(cell); lead->came;) {
    lead = &leads_[lead->before];
    extend(path, lead->cell);
  }
  return reversed(std::move(path));
}

bool Leads::is_reversed_by(Cell cell, Cell next) const {
  const std::optional<Heading> came = lead_to(cell).came;
  return came && step_of(*came) == step_towards(next, cell);
}

bool Leads::passes(Cell cell) const { return std::ranges::binary_search(passed_, cell); }

bool Leads::end_short_of(std::span<const Cell> others) const {
  return cells_.empty() && std::ranges::none_of(others, [this](Cell cell) { return passes(cell); });
}

bool Leads::meet(const Leads& other) const {
  return std::ranges::any_of(other.passed_, [this](Cell cell) { return passes(cell); });
}

}  // namespace gridroute::search

#include "explanations.hpp"

#include "arguments.hpp"
#include "grids.hpp"
#include "rules.hpp"

namespace gridroute::c {
namespace {

static_assert(static_cast<gr_reason>(Explanation::Code::exits) == GR_REASON_EXITS);

gr_optional optional_for(std::optional<double> number) {
  return {number.value_or(0), number.has_value()};
}

gr_headings headings_for(std::optional<Heading> one, Headings several) {
  return (one ? Headings{*one} : several).bits();
}

}  // namespace

ExplanationObject::ExplanationObject(Explanation found, const LiveGrid* live)
    : why(std::move(found)), limit(why.limit ? option_info(*why.limit).name : "") {
  for (const std::size_t zone : why.blocking_zones) {
    zones.push_back(live != nullptr ? static_cast<std::int64_t>(live->zone_ids()[zone])
                                    : static_cast<std::int64_t>(zone));
  }
  view() = {.status = static_cast<gr_status>(why.status),
            .code = static_cast<gr_reason>(why.code),
            .message = why.message.c_str(),
            .blocking_zones = zones.data(),
            .blocking_zone_count = zones.size(),
            .closing_clearance = optional_for(why.closing_clearance),
            .pinch = shown_as<gr_cell>(why.pinch),
            .blocked_end = shown_as<gr_cell>(why.blocked_end),
            .nearest_free = shown_as<gr_cell>(why.nearest_free),
            .leave = headings_for(why.leave, why.leave_any),
            .arrive = headings_for(why.arrive, why.arrive_any),
            .limit = why.limit ? limit.c_str() : nullptr,
            .needed = optional_for(why.needed),
            .stop = why.stop ? &*why.stop : nullptr,
            .shortfall = optional_for(why.shortfall)};
}

}  // namespace gridroute::c

using namespace gridroute::c;

gr_error gr_grid_explain(const gr_grid* grid, const gr_cell* starts, size_t start_count,
                         const gr_cell* goals, size_t goal_count, const gr_rule* rule,
                         const gr_call* call, gr_explanation** result) {
  return guarded(result, [&] {
    return hand_out<ExplanationObject>(
        grid_of(grid).explain(cells_from(starts, start_count, "starts"),
                              cells_from(goals, goal_count, "goals"), rule_from(rule),
                              call_from(call)),
        live_grid_of(grid));
  });
}

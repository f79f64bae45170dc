#include "rules.hpp"

#include <bit>

#include "arguments.hpp"

namespace gridroute::c {
namespace {

std::optional<Heading> facing_from(gr_headings facing) {
  const std::uint8_t bits = headings_from(facing, "facing").bits();
  if (bits == 0) return std::nullopt;
  if (!std::has_single_bit(bits)) reject(OptionName::facing, " takes only one heading");
  return static_cast<Heading>(std::countr_zero(bits));
}

SlopeCost slope_cost_from(const gr_rule& rule) {
  const bool is_tobler = bool_from(rule.tobler, "tobler");
  if (rule.slope_count == 0) return is_tobler ? Tobler{} : SlopeCost{};
  if (is_tobler) reject(Code::bad_usage, "a rule may have tobler or a slope_table, but not both");
  return list_from(rule.slope_table, rule.slope_count, "slope_table",
                   [](gr_slope_factor entry) { return SlopeFactor{entry.grade, entry.factor}; });
}

double limit_from(gr_optional limit, std::string_view name) {
  return optional_from(limit, name).value_or(Rule::unlimited);
}

struct StopCallback {
  bool stop_requested() const { return should_stop(context) != 0; }

  gr_bool (*should_stop)(void*);
  void* context;
};

}  // namespace

Rule rule_from(const gr_rule* given) {
  const gr_rule rule = options_from(given, "gr_rule");
  return {.moves = rule.moves == 0 ? Moves::four : enum_from<Moves>(rule.moves, "moves"),
          .corners = enum_from<Corners>(rule.corners, "corners"),
          .charge = enum_from<Charge>(rule.charge, "charge"),
          .minimize = enum_from<Minimize>(rule.minimize, "minimize"),
          .bend_cost = rule.bend_cost,
          .nearest = bool_from(rule.nearest, "nearest"),
          .units = units_from(rule.units),
          .diagonal = optional_from(rule.diagonal, "diagonal"),
          .hex = rule.hex == 0 ? std::nullopt : std::optional(enum_from<Hex>(rule.hex, "hex")),
          .max_rise = limit_from(rule.max_rise, "max_rise"),
          .max_drop = limit_from(rule.max_drop, "max_drop"),
          .max_grade = limit_from(rule.max_grade, "max_grade"),
          .slope_cost = slope_cost_from(rule),
          .via = cells_from(rule.via, rule.via_count, "via"),
          .facing = facing_from(rule.facing),
          .leave_any = headings_from(rule.leave, "leave"),
          .arrive_any = headings_from(rule.arrive, "arrive"),
          .max_cost = limit_from(rule.max_cost, "max_cost"),
          .tolerance = limit_from(rule.tolerance, "tolerance"),
          .escape = rule.escape,
          .smooth = bool_from(rule.smooth, "smooth")};
}

CallOptions call_from(const gr_call* given) {
  const gr_call call = options_from(given, "gr_call");
  CallOptions options{.timeout = limit_from(call.timeout, "timeout")};
  if (call.should_stop != nullptr) options.stop = StopCallback{call.should_stop, call.context};
  return options;
}

int threads_from(const gr_call* given) { return options_from(given, "gr_call").threads; }

}  // namespace gridroute::c

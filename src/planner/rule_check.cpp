#include "planner/rule_check.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

#include "grid/moves/move_table.hpp"
#include "grid/slopes/slopes.hpp"
#include "planner/lines/line_rule.hpp"
#include "planner/needs_of.hpp"
#include "planner/vast.hpp"
#include "search/journeys/journey_search.hpp"

namespace gridroute::planner {
namespace {

void check_not_negative(double value, OptionName option, std::string_view what) {
  if (!(value >= 0)) reject(about(option), what, " must be 0 or more, not ", fact("value", value));
}

void check_numbers(const IndexedGrid& grid, const Rule& rule) {
  check_price(grid, rule.units, rule.bend_cost, OptionName::bend_cost, "the bend cost");
  if (rule.diagonal && (std::isnan(*rule.diagonal) || *rule.diagonal < 1 || *rule.diagonal > 2)) {
    reject(about(OptionName::diagonal), "a diagonal step must count for 1 to 2, not ",
           fact("value", *rule.diagonal));
  }
  check_not_negative(rule.max_rise, OptionName::max_rise, "the greatest rise");
  check_not_negative(rule.max_drop, OptionName::max_drop, "the greatest drop");
  check_not_negative(rule.max_grade, OptionName::max_grade, "the greatest grade");
  check_not_negative(rule.max_cost, OptionName::max_cost, "the greatest cost");
  check_not_negative(rule.tolerance, OptionName::tolerance, "the tolerance");
  check_not_negative(rule.escape, OptionName::escape, "the escape");
}

void check_hexagons(const IndexedGrid& grid, const Rule& rule) {
  const auto refuse_if = [](bool given, OptionName option, std::string_view reason) {
    if (given) reject(Code::bad_usage, option, " has no meaning on hexagons, ", reason);
  };
  refuse_if(rule.diagonal.has_value(), OptionName::diagonal, "whose six steps are all 1 long");
  refuse_if(rule.corners != Corners::never, OptionName::corners, "where no step passes a corner");
  refuse_if(grid.body != one_cell, OptionName::body, "which form no rectangles");
  refuse_if(rule.units == Units::world, OptionName::world, "as a map's positions are of squares");
  const Hex layout = rule.hex.value_or(Hex::odd_r);
  if (word_for(layout).empty()) reject_unknown_value(OptionName::hex);
  const bool in_rows = Hexagons(layout).in_rows();
  const int lines = in_rows ? grid.period().rows : grid.period().cols;
  if (lines % 2 != 0) {
    reject(Code::bad_usage, OptionName::wrap, " needs an even number of ",
           in_rows ? "rows" : "columns", " for hexagons that lie ", word_for(layout),
           " to fit, and there are ", lines);
  }
}

void check_moves(const IndexedGrid& grid, const Rule& rule) {
  if (rule.moves == Moves::hex) {
    check_hexagons(grid, rule);
  } else if (rule.hex) {
    reject(Code::bad_usage, OptionName::hex, " needs ", setting(OptionName::moves, "hex"));
  } else if (rule.diagonal && rule.moves == Moves::four) {
    reject(Code::bad_usage, OptionName::diagonal, " needs ", setting(OptionName::moves, 8),
           " or 16");
  } else if (rule.diagonal && grid.spacing_in(rule.units) != nullptr) {
    reject(Code::bad_usage, OptionName::diagonal, " is for square cells; with ", OptionName::world,
           ", a step on this map has its true length");
  }
  check_headings(rule, rule.leaves() | rule.arrives());
  if (rule.facing) check_headings(rule, {*rule.facing});
}

void check_slopes(const IndexedGrid& grid, const Rule& rule) {
  if (const auto* const table = std::get_if<SlopeTable>(&rule.slope_cost))
    check_slope_table(*table);
  if (grid.heights) return;
  for (const auto& [limit, option] :
       {std::pair(rule.max_rise, OptionName::max_rise),
        std::pair(rule.max_drop, OptionName::max_drop),
        std::pair(rule.max_grade, OptionName::max_grade), std::pair(0.0, OptionName::slope_cost)}) {
    if (limit != Rule::unlimited)
      reject(Code::bad_usage, option, " needs the heights of the cells; give them ",
             OptionName::elevation);
  }
}

}  // namespace

void reject_unknown_value(OptionName option) {
  reject(option, " has a value that this release does not know");
}

void check_price(const GridModel& grid, Units units, double price, OptionName option,
                 std::string_view what) {
  // Far above any use, and low enough that no sum overflows.
  const double largest = 1e200 * std::min(grid.cell_side(units), 1.0);
  if (std::isnan(price) || price < 0 || price > largest)
    reject(about(option), what, " must be from 0 to ", largest, ", not ", fact("value", price));
}

void check_headings(const Rule& rule, Headings headings) {
  if (rule.moves == Moves::four && (headings.bits() & diagonal_steps) != 0)
    reject(Code::bad_usage, about(OptionName::moves), "a diagonal heading needs 8 moves");
  if (rule.moves != Moves::hex) return;
  const Hex layout = rule.hex.value_or(Hex::odd_r);
  for (const Heading heading : all_headings) {
    if (!headings.contains(heading) || Hexagons(layout).has_step(heading)) continue;
    reject(Code::bad_usage, about(OptionName::hex), "hexagons that lie ", word_for(layout),
           " have no heading ", fact("value", std::string(word_for(heading))), "; they have ",
           Hexagons(layout).in_rows() ? "NE, E, SE, SW, W and NW" : "N, NE, SE, S, SW and NW");
  }
}

Needs checked_needs(const IndexedGrid& grid, const Rule& rule) {
  const Needs needs = needs_of(grid, rule);
  check_numbers(grid, rule);
  if (rule.gives_line()) check_line_rule(grid, rule);
  check_moves(grid, rule);
  if (minds_slopes(rule)) check_slopes(grid, rule);
  if (rule.tolerance != Rule::unlimited && !rule.nearest)
    reject(Code::bad_usage, OptionName::tolerance, " needs ", OptionName::nearest);
  if (rule.via.size() > most_stops)
    reject(about(OptionName::via), rule.via.size(), " stops are ", past_limit(most_stops));
  for (const Cell stop : rule.via) check_inside(grid.shape, stop, "stop");
  Needs for_bitmap = needs;
  for_bitmap.add_if(rule.escape > 0, Need::escape);
  for_bitmap.add_if(rule.smooth, Need::any_angle);
  check_fits(grid, for_bitmap);
  return needs;
}

}  // namespace gridroute::planner

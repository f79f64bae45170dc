#include "wires/wire_rule.hpp"

#include <utility>

#include "grid/moves/move_table.hpp"
#include "planner/rule_check.hpp"
#include "wires/lone_wires.hpp"

namespace gridroute::wires {
namespace {

void check_grid_for_wires(const IndexedGrid& grid, const WireRule& rule) {
  using enum OptionName;
  if (is_vast(grid.shape)) {
    reject(Code::needs_bitmap, "wires need memory for each cell, and a grid of ",
           fact("shape", grid.shape), " cells is too large for that");
  }
  if (grid.body != one_cell) {
    reject(Code::bad_usage, about(body), "wires are one cell wide, and take no body; use ", spacing,
           " and ", margin, " instead");
  }
  const auto refuse_if = [](bool given, OptionName option, std::string_view what) {
    if (given) reject(Code::bad_usage, about(option), "wires take no ", what);
  };
  refuse_if(grid.links != nullptr, links, "links");
  refuse_if(grid.exits != nullptr, exits, "one-way cells");
  refuse_if(grid.wrap != Wrap::none, wrap, "wrapped edges");
  if (grid.spacing_in(rule.units) != nullptr)
    reject(Code::bad_usage, "wires need square cells with ", world, ", and this map's are not");
}

void check_wire_rule(const IndexedGrid& grid, const WireRule& rule) {
  checked_needs(grid, rule_for({}, rule));
  check_price(grid, rule.units, rule.crossing_cost, OptionName::crossing_cost, "the crossing cost");
  for (const auto& [cells, option] :
       {std::pair(rule.spacing, OptionName::spacing), std::pair(rule.margin, OptionName::margin)}) {
    if (cells >= 0 && cells <= max_wire_gap) continue;
    reject(about(option), "the ", option_info(option).name, " must be from 0 to ", max_wire_gap,
           " cells, not ", fact("value", cells));
  }
}

}  // namespace

void check_wiring(const IndexedGrid& grid, std::span<const Net> nets, const WireRule& rule) {
  check_grid_for_wires(grid, rule);
  check_wire_rule(grid, rule);
  for (std::size_t i = 0; i < nets.size(); ++i) {
    try {
      check_inside(grid.shape, nets[i].start, "start");
      check_inside(grid.shape, nets[i].goal, "goal");
      if (((nets[i].leave | nets[i].arrive).bits() & diagonal_steps) != 0)
        reject(Code::bad_usage, "a wire takes no diagonal heading");
    } catch (const InputError& error) {
      reject("net ", fact("net", i), ": ", error.diagnostic());
    }
  }
}

}  // namespace gridroute::wires

// Edits a prepared live grid as the bytes say. After each edit, its route and that of a follower
// are held to the plain Dijkstra on a fresh grid.
#include "choices.hpp"
#include "planner/facade/grid_data.hpp"
#include "targets.hpp"

namespace gridroute::fuzz {
namespace {

void edit_once(LiveGrid& live, Choices& choices) try {
  const Cell cell = choices.cell(live.shape());
  const auto one_of = [&](auto ids) { return ids[choices.below(static_cast<int>(ids.size()))]; };
  switch (choices.below(8)) {
    case 0: live.set({.free = {cell}}); return;
    case 1: live.set({.costs = {{cell, choose_cost(choices)}}}); return;
    case 2:
      for (Zone& zone : choose_zones(choices, live.shape())) live.add_zone(std::move(zone));
      return;
    case 3:
      if (!live.zone_ids().empty()) live.remove_zone(one_of(live.zone_ids()));
      return;
    case 4:
      if (live.link_ids().empty()) {
        live.add_link({cell, choices.cell(live.shape()), 1.0 * choices.below(4)});
      } else {
        live.remove_link(one_of(live.link_ids()));
      }
      return;
    default: live.set({.blocked = {cell}});
  }
} catch (const InputError&) {
  // A cell that has no finite cost cannot be freed.
  return;
}

}  // namespace

void compare_after_edits(std::string_view bytes) {
  constexpr int most_edits = 12;
  // The edits come first, since a grid takes most of the bytes.
  Choices edits(bytes.substr(0, 64));
  Choices choices(bytes.substr(std::min<std::size_t>(bytes.size(), 64)));
  const Shape shape = choose_shape(choices);
  const Rule rule{.moves = choices.one_of(std::array{Moves::four, Moves::eight}),
                  .charge = static_cast<Charge>(choices.below(2))};
  const std::vector<Cell> goals = choose_ends(choices, shape);
  LiveGrid live = choose_grid(choices, shape).live();
  live.prepare(rule);
  Follower follower = live.follow(goals, rule);
  for (int done = 0; done < most_edits && !edits.are_spent(); ++done) {
    edit_once(live, edits);
    const std::array start{edits.cell(shape)};
    const Grid fresh = make_grid(GridModel(live.snapshot().data()));
    require_best(live.path(start, goals, rule), fresh, start, goals, rule);
    require_best(follower.path(start[0]), fresh, start, goals, rule);
  }
}

}  // namespace gridroute::fuzz

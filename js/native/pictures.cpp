// A grid and a result as SVG.
#include "arguments.hpp"
#include "explanations.hpp"
#include "exports.hpp"
#include "fields.hpp"
#include "gridroute/picture.hpp"
#include "grids.hpp"
#include "rules.hpp"
#include "wires.hpp"

namespace gridroute::js {

/// Any pointer may be null.
struct Scene {
  std::size_t size;
  const gr_cell* starts;
  std::size_t start_count;
  const gr_cell* goals;
  std::size_t goal_count;
  const gr_rule* rule;
  const gr_route* route;
  const gr_explanation* explanation;
  const gr_field* field;
  gr_bool is_corridor;
  const gr_wiring* wiring;
  const char* caption;
};

extern "C" gr_error js_draw(const gr_grid* grid, const Scene* scene, Text** result) {
  return guarded(result, [&] {
    const Scene given = required_options(scene, "scene");
    GridScene drawn{.grid = grid_of(grid),
                    .starts = cells_from(given.starts, given.start_count, "starts"),
                    .goals = cells_from(given.goals, given.goal_count, "goals"),
                    .explanation = explanation_of(given.explanation),
                    .rule = rule_from(given.rule),
                    .is_corridor = given.is_corridor != 0};
    if (given.route != nullptr) drawn.routes = {route_of(given.route)};
    if (given.field != nullptr) {
      const FieldObject& field = object_behind<FieldObject>(given.field, "the field");
      drawn.tree = field.tree;
      if (!field.tree) drawn.field = field.field;
    }
    if (given.wiring != nullptr) drawn.wiring = wiring_of(given.wiring);
    if (given.caption != nullptr) drawn.caption = given.caption;
    return hand_out<TextObject>(draw(drawn, PictureFormat::svg));
  });
}

}  // namespace gridroute::js

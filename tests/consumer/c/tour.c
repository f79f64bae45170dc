// A batch, a flow, a map that changes, wires and hops.
#include <gridroute/gridroute.h>
#include <stdio.h>
#include <stdlib.h>

static void check(gr_error error) {
  if (error == GR_OK) return;
  fprintf(stderr, "%s\n", gr_error_message());
  exit(1);
}

static void batch(const gr_grid* grid) {
  const gr_query queries[] = {{.start = {0, 0}, .goal = {4, 8}}, {.start = {2, 2}, .goal = {2, 5}}};
  const gr_rule rule = {.size = sizeof rule, .max_cost = GR_GIVEN(10)};
  gr_routes* found;
  check(gr_grid_paths(grid, queries, 2, &rule, NULL, &found));
  for (size_t i = 0; i < found->count; ++i)
    printf("query %d: %s\n", (int)i, gr_status_name(found->routes[i]->status));
  gr_free(found);
}

static void crowd(const gr_grid* grid) {
  const gr_cell gate = {0, 8};
  gr_field* flow;
  check(gr_grid_flow(grid, &gate, 1, NULL, NULL, NULL, &flow));
  gr_cell walker = {0, 5};
  while (flow->directions[walker.row * flow->shape.cols + walker.col] != GR_NO_STEP) {
    check(gr_field_next(flow, walker, &walker));
    printf("a step to %d,%d\n", walker.row, walker.col);
  }
  gr_free(flow);
}

static void robot(const gr_grid* grid) {
  const gr_cell dock = {0, 8};
  const gr_cell crates[] = {{0, 4}, {1, 4}};
  const gr_edits edits = {.size = sizeof edits, .blocked = crates, .blocked_count = 2};
  gr_grid* live;
  gr_follower* follower;
  gr_route* route;
  check(gr_grid_live(grid, &live));
  check(gr_live_follow(live, &dock, 1, NULL, &follower));
  check(gr_live_set(live, &edits));
  check(gr_follower_path(follower, (gr_cell){0, 0}, NULL, &route));
  printf("round the crates for %g\n", route->cost);
  gr_free(route);
  gr_free(follower);
  gr_free(live);
}

static void diagram(const gr_grid* grid) {
  const gr_net nets[] = {{.start = {2, 0}, .goal = {2, 8}}, {.start = {0, 4}, .goal = {4, 4}}};
  const gr_wire_rule rule = {.size = sizeof rule, .bend_cost = 5};
  gr_wiring* wiring;
  check(gr_grid_wires(grid, nets, 2, &rule, NULL, NULL, &wiring));
  printf("wires of cost %g, with %d crossing\n", wiring->cost, (int)wiring->crossings);
  gr_free(wiring);
}

static void climb(void) {
  const double holds[] = {0, 0, 1, 2, 0, 4, 3, 3};
  const gr_place start = {.kind = GR_PLACE_INDEX, .index = 0};
  const gr_place top = {.kind = GR_PLACE_BOUND, .axis = 1, .low = GR_GIVEN(4)};
  const gr_hop_rule rule = {.size = sizeof rule, .reach = GR_GIVEN(2.5)};
  gr_points* points;
  gr_trip* trip;
  check(gr_points_new(holds, 4, GR_SPACE_PLANE, NULL, &points));
  check(gr_points_hops(points, &start, 1, &top, 1, &rule, NULL, &trip));
  printf("%d hops to the top\n", (int)trip->hops);
  gr_free(trip);
  gr_free(points);
}

int main(void) {
  const gr_layers layers = {.size = sizeof layers, .shape = {5, 9}};
  gr_grid* grid;
  check(gr_grid_new(&layers, &grid));
  batch(grid);
  crowd(grid);
  robot(grid);
  diagram(grid);
  climb();
  gr_free(grid);
}

#include <gridroute/gridroute.h>
#include <stdio.h>
#include <stdlib.h>

static void check(gr_error error) {
  if (error == GR_OK) return;
  fprintf(stderr, "%s\n", gr_error_message());
  exit(1);
}

int main(void) {
  const uint8_t walls[] = {0, 0, 1, 0, 0,  //
                           0, 0, 1, 0, 0,  //
                           0, 0, 0, 0, 0};
  const gr_layers layers = {.size = sizeof layers, .shape = {3, 5}, .blocked = {walls, 15}};
  const gr_rule rule = {.size = sizeof rule, .moves = GR_MOVES_8, .bend_cost = 2};
  const gr_cell start = {0, 0};
  const gr_cell goal = {0, 4};
  gr_grid* grid;
  check(gr_grid_new(&layers, &grid));

  gr_route* route;
  check(gr_grid_path(grid, start, goal, &rule, NULL, &route));
  printf("%s, for %g:", gr_status_name(route->status), route->cost);
  for (size_t i = 0; i < route->waypoint_count; ++i)
    printf(" %d,%d", route->waypoints[i].row, route->waypoints[i].col);

  const gr_zone door = {.kind = GR_ZONE_RECT, .numbers = {2, 2, 2, 2}, .name = "door"};
  gr_grid* shut;
  gr_explanation* why;
  check(gr_grid_with_zones(grid, &door, 1, &shut));
  check(gr_grid_explain(shut, &start, 1, &goal, 1, &rule, NULL, &why));
  printf("\n%s\n", why->message);

  gr_free(why);
  gr_free(shut);
  gr_free(route);
  gr_free(grid);
}

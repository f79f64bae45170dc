#include <iostream>
#include <vector>

#include <gridroute/gridroute.hpp>

namespace gr = gridroute;

int main() {
  const std::vector<std::uint8_t> walls{0, 0, 1, 0,  //
                                        0, 0, 1, 0,  //
                                        0, 0, 0, 0};
  const gr::Grid grid(gr::Layers{.shape = {3, 4}, .blocked = walls});

  const gr::Route route = grid.path({0, 0}, {0, 3}, {.minimize = gr::Minimize::cost_then_bends});
  std::cout << "cost " << route.cost << " through";
  for (const auto [row, col] : route.waypoints) std::cout << ' ' << row << ',' << col;

  const gr::Grid closed = grid.with_zones({{.area = gr::Square{2, 2, 0}, .name = "door"}});
  if (!closed.path({0, 0}, {0, 3})) std::cout << '\n' << closed.explain({0, 0}, {0, 3}).message;

  const std::vector<gr::Query> queries{{{0, 0}, {2, 3}}, {{0, 0}, {0, 2}}};
  for (const gr::Route& each : grid.paths(queries)) std::cout << '\n' << name_of(each.status);

  const gr::Points points({0, 0, 3, 4, 6, 8});
  std::cout << '\n' << points.hops(std::size_t{0}, gr::Point{6, 8}, {.reach = 5}).hops << " hops\n";
}

#include <iostream>

#include <gridroute/gridroute.hpp>

namespace gr = gridroute;

int main() {
  const gr::Grid world = gr::Grid(gr::Shape{40, 60})
                             .with_wrap(gr::Wrap::cols)
                             .with_links({{.from = {2, 50}, .to = {35, 30}, .cost = 5}});
  const gr::Route route = world.path({2, 2}, {38, 30}, {.moves = gr::Moves::hex, .via = {{2, 55}}});
  std::cout << "cost " << route.cost << ", " << route.jumps.size() << " jumps\n";
}

#include <iostream>

#include <gridroute/gridroute.hpp>

namespace gr = gridroute;

int main() {
  gr::LiveGrid live = gr::Grid(gr::Shape{5, 9}).live();
  gr::Follower robot = live.follow({0, 8});
  live.set({.blocked = {{0, 4}, {1, 4}}, .costs = {{{0, 8}, 5}}});
  const gr::ZoneId door = live.add_zone({gr::Rect{2, 4, 4, 4}});
  std::cout << name_of(robot.path({0, 0}).status) << '\n';
  live.remove_zone(door);
  std::cout << "cost " << robot.path({0, 0}).cost << '\n';
}

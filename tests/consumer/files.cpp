#include <iostream>

#include <gridroute/error.hpp>
#include <gridroute/io.hpp>
#include <gridroute/picture.hpp>

namespace gr = gridroute;

int main() {
  try {
    const gr::Map town = gr::load("examples/town.txt");
    const gr::Route route = town.grid.path(town.starts, town.goals);
    const gr::GridScene scene{.grid = town.grid, .routes = {route}};
    const std::string png = gr::draw(scene, gr::PictureFormat::png);
    std::cout << route.steps << " steps, drawn as " << png.substr(1, 3) << '\n';
    town.grid.path({0, 0}, {10, 40});
  } catch (const gr::InputError& error) {
    std::cout << error.what() << '\n';
  }
}

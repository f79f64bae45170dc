// Reads grids, rules and ends out of any bytes.
#pragma once

#include <array>
#include <span>
#include <string_view>
#include <vector>

#include "gridroute/gridroute.hpp"

namespace gridroute::fuzz {

/// Hands out the bytes as choices, and then zeros.
class Choices {
 public:
  explicit Choices(std::string_view bytes) : rest_(bytes) {}

  int below(int count) {
    if (rest_.empty()) return 0;
    const int byte = static_cast<unsigned char>(rest_.front());
    rest_.remove_prefix(1);
    return byte % count;
  }

  bool are_spent() const { return rest_.empty(); }

  Cell cell(Shape shape) { return {below(shape.rows), below(shape.cols)}; }

  template <class Item, std::size_t Count>
  Item one_of(const std::array<Item, Count>& items) {
    return items.at(below(Count));
  }

 private:
  std::string_view rest_;
};

/// Wide enough to cross two words of a bitmap, in either direction.
Shape choose_shape(Choices& choices);
/// With 4 or 8 moves.
Rule choose_rule(Choices& choices);
std::vector<Cell> choose_ends(Choices& choices, Shape shape);
std::vector<Zone> choose_zones(Choices& choices, Shape shape);
/// Perhaps that of a wall.
float choose_cost(Choices& choices);
Grid choose_grid(Choices& choices, Shape shape);

/// Aborts unless the plain Dijkstra and the route checker agree with `route`.
void require_best(const Route& route, const Grid& grid, std::span<const Cell> starts,
                  std::span<const Cell> goals, const Rule& rule);

}  // namespace gridroute::fuzz

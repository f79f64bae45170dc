#include "grid/zones/zone_checks.hpp"

#include <algorithm>
#include <cmath>
#include <initializer_list>

#include "base/layers.hpp"
#include "base/overloaded.hpp"
#include "grid/bit_grid.hpp"
#include "grid/frames/placement.hpp"

namespace gridroute::grid {
namespace {

void check_numbers(std::initializer_list<double> numbers) {
  for (const double number : numbers) {
    if (!(std::abs(number) <= max_side)) {
      reject("a zone's numbers must be from -", max_side, " to ", max_side, ", not ",
             fact("value", number));
    }
  }
}

void check_ring(const Ring& ring) {
  if (ring.size() < 3) reject("a polygon needs at least 3 vertices, not ", ring.size());
  for (const Vertex vertex : ring) check_numbers({vertex.row, vertex.col});
}

template <class Centred>
void check_area(const Centred& area) {
  check_numbers({area.row, area.col, area.radius});
  if (area.radius < 0) reject("a zone's radius is negative: ", fact("value", area.radius));
}
void check_area(const Rect& area) { check_numbers({area.row1, area.col1, area.row2, area.col2}); }
void check_area(const Polygon& area) {
  check_ring(area.outline);
  std::ranges::for_each(area.holes, check_ring);
}
void check_area(const MultiPolygon& area) {
  for (const Polygon& part : area.parts) check_area(part);
}
void check_area(const Mask& area) {
  check_shape(area.shape);
  check_frame(area.frame);
  for (const auto [row, first, last] : area.runs) {
    if (first <= last && area.shape.contains({row, first}) && area.shape.contains({row, last}))
      continue;
    reject("a run from ", Cell{row, first}, " to ", Cell{row, last}, " is not on its mask of ",
           area.shape);
  }
}

}  // namespace

void check_zone(const Zone& zone) {
  std::visit([](const auto& area) { check_area(area); }, zone.area);
}

bool needs_frame(const Zone& zone) {
  return zone.units == Units::world || std::holds_alternative<Mask>(zone.area);
}

bool is_octagonal(const Zone& zone) {
  return zone.units == Units::cells &&
         (std::holds_alternative<Diamond>(zone.area) || std::holds_alternative<Square>(zone.area) ||
          std::holds_alternative<Rect>(zone.area));
}

std::string label_of(const Zone& zone, std::size_t index) {
  if (!zone.name.empty()) return printable(zone.name);
  const auto centred = [](std::string_view shape, const auto& area) {
    return concat(shape, ' ', area.row, ' ', area.col, ' ', area.radius);
  };
  const Overloaded describe{[&](const Diamond& area) { return centred("diamond", area); },
                            [&](const Square& area) { return centred("square", area); },
                            [&](const Circle& area) { return centred("circle", area); },
                            [](const Polygon&) { return concat("polygon"); },
                            [](const MultiPolygon&) { return concat("polygons"); },
                            [](const Mask&) { return concat("patch of a mask"); },
                            [](const Rect& area) {
                              return concat("rect ", area.row1, ' ', area.col1, ' ', area.row2, ' ',
                                            area.col2);
                            }};
  return concat(index, " (", std::visit(describe, zone.area), ')');
}

}  // namespace gridroute::grid

#include "support/zone_cases.hpp"

#include <algorithm>

#include "grid/zones/zone_checks.hpp"
#include "reference/plain_dijkstra.hpp"
#include "support/fixtures.hpp"

namespace gridroute::test {
namespace {

void add_octagonal_zones(Random& random, Shape shape, int largest, std::vector<Zone>& zones) {
  const double quarter = random.chance(15) ? 0.25 : 0;
  const auto number = [&](int low, int high) {
    const int whole = random.between(low, high);
    return whole + quarter * random.between(0, 3);
  };
  const double row = number(-1, shape.rows);
  const double col = number(-1, shape.cols);
  const double radius = number(0, largest);
  switch (random.between(0, 9)) {
    case 0: zones.push_back({Square{row, col, radius / 2}}); break;
    case 1: zones.push_back({Rect{row, col, row + number(-8, 8), col + number(-1, 1)}}); break;
    case 2: zones.push_back({Rect{row, col, row + number(-1, 1), col + number(-8, 8)}}); break;
    case 3: {
      // A twin that faces it across a diagonal corridor up to two cells wide.
      const double apart = 2 * radius + random.between(1, 3);
      const double down = random.between(0, static_cast<int>(apart));
      zones.push_back(
          {Diamond{row + down, col + (apart - down) * (random.chance(50) ? 1 : -1), radius}});
      [[fallthrough]];
    }
    default: zones.push_back({Diamond{row, col, radius}});
  }
}

}  // namespace

ZoneCase random_zone_case(Random& random) {
  const int longest = random.chance(2) ? 60 : 16;
  ZoneCase question{{random.between(1, longest), random.between(1, longest)}, {}, {}, {}};
  const int largest = random.between(0, 5);
  const int most = static_cast<int>(question.shape.area()) / (3 + largest * (largest + 2)) + 1;
  for (int count = random.between(most / 3, most); count > 0; --count) {
    add_octagonal_zones(random, question.shape, largest, question.zones);
  }
  const Grid grid = question.grid();
  const bool several = random.chance(15);
  for (std::vector<Cell>* ends : {&question.starts, &question.goals}) {
    ends->resize(several ? random.between(1, 4) : 1);
    for (Cell& end : *ends) {
      end = several && random.chance(30) ? random_cell(random, question.shape)
                                         : random_free_cell(random, grid);
    }
  }
  return question;
}

ZoneCase placed_far_out(ZoneCase small, Cell corner) {
  const double top = corner.row;
  const double left = corner.col;
  for (Zone& zone : small.zones) {
    if (auto* const area = std::get_if<Diamond>(&zone.area)) {
      *area = {area->row + top, area->col + left, area->radius};
    } else if (auto* const square = std::get_if<Square>(&zone.area)) {
      *square = {square->row + top, square->col + left, square->radius};
    } else {
      auto& rect = std::get<Rect>(zone.area);
      rect = {rect.row1 + top, rect.col1 + left, rect.row2 + top, rect.col2 + left};
    }
  }
  for (std::vector<Cell>* ends : {&small.starts, &small.goals}) {
    for (Cell& end : *ends) end = {end.row + corner.row, end.col + corner.col};
  }
  small.zones.push_back({Rect{-1, -1, top - 1, max_side}});
  small.zones.push_back({Rect{-1, -1, max_side, left - 1}});
  small.zones.push_back({Rect{top + small.shape.rows, -1, max_side, max_side}});
  small.zones.push_back({Rect{-1, left + small.shape.cols, max_side, max_side}});
  small.shape = {max_side, max_side};
  return small;
}

bool plain_has_route(const Grid& grid, std::span<const Cell> starts, std::span<const Cell> goals,
                     const Rule& rule) {
  return plain_dijkstra(grid, starts, goals, rule).has_value();
}

testing::AssertionResult close_the_way(std::span<const std::size_t> named,
                                       std::span<const Zone> zones, const Grid& walls,
                                       std::span<const Cell> starts, std::span<const Cell> goals,
                                       const Rule& rule) {
  const auto has_route_without = [&](std::size_t lifted) {
    std::vector<Zone> kept;
    for (const std::size_t zone : named) {
      if (zone != lifted) kept.push_back(zones[zone]);
    }
    return plain_has_route(walls.with_zones(kept), starts, goals, rule);
  };
  const auto failure = [&] {
    return testing::AssertionFailure()
           << testing::PrintToString(std::vector(named.begin(), named.end()));
  };
  if (has_route_without(zones.size())) return failure() << " leave a route";
  for (const std::size_t zone : named) {
    if (!has_route_without(zone)) return failure() << " do not need " << zone;
  }
  return testing::AssertionSuccess();
}

std::ostream& operator<<(std::ostream& out, const ZoneCase& question) {
  out << question.shape << " from " << testing::PrintToString(question.starts) << " to "
      << testing::PrintToString(question.goals) << '\n';
  for (std::size_t i = 0; i < question.zones.size(); ++i)
    out << label_of(question.zones[i], i) << ' ';
  return out << '\n' << drawing_of(question.grid());
}

}  // namespace gridroute::test

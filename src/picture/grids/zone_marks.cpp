#include "picture/grids/zone_marks.hpp"

#include <algorithm>
#include <cmath>
#include <limits>

#include "base/layers.hpp"

namespace gridroute::picture {
namespace {

constexpr std::size_t most_marked_zones = 255;

std::span<const std::size_t> blocking_zones_of(const GridScene& scene) {
  if (!scene.explanation || scene.explanation->blocking_zones.size() > most_marked_zones) return {};
  return scene.explanation->blocking_zones;
}

std::vector<std::size_t> zones_to_mark(const GridScene& scene) {
  const std::span<const std::size_t> blocking = blocking_zones_of(scene);
  const std::size_t count = scene.grid.zones().size();
  std::vector<std::size_t> marked;
  for (std::size_t zone = 0; count <= most_marked_zones && zone < count; ++zone) {
    if (std::ranges::find(blocking, zone) == blocking.end()) marked.push_back(zone);
  }
  marked.insert(marked.end(), blocking.begin(), blocking.end());
  return marked;
}

}  // namespace

ZoneMarks::ZoneMarks(const GridScene& scene, const Terrain& terrain)
    : scene_(scene),
      marked_(zones_to_mark(scene)),
      blocking_count_(blocking_zones_of(scene).size()),
      owners_(marked_.empty() ? Shape{} : terrain.image().shape()) {
  for (std::size_t i = 0; i < marked_.size(); ++i) {
    terrain.visit_zone(marked_[i], [&](int row, Span span) {
      owners_.fill(row, span, static_cast<std::uint8_t>(i + 1));
    });
  }
}

/// A blocking zone stands out without an outline, which would hide a thin one.
bool ZoneMarks::is_outlined(std::size_t owner, std::size_t neighbour) const {
  return neighbour < owner && is_blocking(neighbour) == is_blocking(owner);
}

std::vector<Span> ZoneMarks::outlined_parts(const Image& terrain, int row, Span run,
                                            int next_row) const {
  if (next_row < 0 || next_row == owners_.shape().rows) return {};
  const std::uint8_t* const own = owners_.row(row);
  const std::uint8_t* const next = owners_.row(next_row);
  if (std::equal(own + run.first, own + run.last + 1, next + run.first)) return {};
  std::vector<Span> parts;
  for (int col = run.first; col <= run.last; ++col) {
    if (!is_outlined(own[col], next[col]) || terrain[{row, col}] >= Ink::some_wall) continue;
    if (parts.empty() || parts.back().last != col - 1) parts.push_back({col, col});
    parts.back().last = col;
  }
  return parts;
}

Tiles ZoneMarks::outlines(const Image& terrain, Tile plot, int zoom) const {
  std::vector<Tile> lines;
  owners_.for_each_run([&](int row, Span run, std::uint8_t owner) {
    const int top = plot.y + row * zoom;
    const auto add_side = [&](int next_row, int y) {
      for (const auto [first, last] : outlined_parts(terrain, row, run, next_row)) {
        lines.push_back({plot.x + first * zoom, y, (last - first + 1) * zoom, 1});
      }
    };
    const auto add_end = [&](int col, Cell next, int x) {
      if (terrain[{row, col}] >= Ink::some_wall || !owners_.shape().contains(next)) return;
      if (is_outlined(owner, owners_[next])) lines.push_back({x, top, 1, zoom});
    };
    add_side(row - 1, top);
    add_side(row + 1, top + zoom - 1);
    add_end(run.first, {row, run.first - 1}, plot.x + run.first * zoom);
    add_end(run.last, {row, run.last + 1}, plot.x + (run.last + 1) * zoom - 1);
  });
  return {std::move(lines), Ink::zone_edge};
}

std::vector<std::optional<Spot>> ZoneMarks::middles() const {
  struct Mass {
    Spot moment;
    double weight = 0;
    double least_distance = std::numeric_limits<double>::infinity();
  };
  const auto middle_of = [](int row, Span span) {
    return Spot{(span.first + span.last + 1) / 2.0, row + 0.5};
  };
  std::vector<Mass> masses(marked_.size());
  owners_.for_each_run([&](int row, Span span, std::uint8_t owner) {
    Mass& mass = masses[owner - 1];
    const auto [x, y] = middle_of(row, span);
    // Long runs count for more, which draws the name to the zone's widest part.
    const double length = span.last - span.first + 1;
    const double weight = length * length * length;
    mass.moment = {mass.moment.x + x * weight, mass.moment.y + y * weight};
    mass.weight += weight;
  });
  // A ring's centre of mass lies outside it, so take the run whose middle is nearest.
  std::vector<std::optional<Spot>> middles(marked_.size());
  owners_.for_each_run([&](int row, Span span, std::uint8_t owner) {
    Mass& mass = masses[owner - 1];
    const Spot middle = middle_of(row, span);
    const double distance = std::abs(middle.x - mass.moment.x / mass.weight) +
                            std::abs(middle.y - mass.moment.y / mass.weight);
    if (distance >= mass.least_distance) return;
    mass.least_distance = distance;
    middles[owner - 1] = middle;
  });
  return middles;
}

void ZoneMarks::write_names(Sheet& sheet, const CellPlan& plan) const {
  const std::vector<std::optional<Spot>> places = middles();
  // The blocking zones go first, while there is room.
  for (std::size_t i = marked_.size(); i-- > 0;) {
    const std::string& name = scene_.grid.zones()[marked_[i]].name;

    if (!places[i] || (name.empty() && !is_blocking(i + 1))) continue;
    const std::string number = concat("zone ", marked_[i]);
    sheet.label(plan.spot_of(*places[i]), name.empty() ? number : name, number);
  }
}

}  // namespace gridroute::picture

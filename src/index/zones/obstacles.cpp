#include "index/zones/obstacles.hpp"

#include <algorithm>
#include <span>

#include "base/effort.hpp"

namespace gridroute::index {
namespace {

/// Numbers the lines that rays of a heading run along.
int line_of(Cell cell, Heading heading) {
  return static_cast<int>(along(turned(heading, -2), cell));
}

Heading face_met(Heading heading, int index) { return turned(opposite(heading), index - 1); }

/// Shares the lines that cross an octagon among the faces that they enter by. A corner goes to one
/// face only, so that each line counts the octagon once.
void add_faces(const Octagon& octagon, ObstacleId id, Heading heading,
               std::array<std::vector<Face>, 3>& faces) {
  const int first_line = line_of(octagon.first_of(face_met(heading, 0)), heading);
  int next_line = first_line;
  const auto add = [&](int index, int last_line) {
    const auto level = static_cast<int>(octagon.extent(face_met(heading, index)));
    faces.at(index).push_back({level, next_line, last_line, id});
    next_line = last_line + 1;
  };
  for (int index = 0; index < 3; ++index) {
    const int last_line = line_of(octagon.last_of(face_met(heading, index)), heading);
    if (last_line > first_line && last_line >= next_line) add(index, last_line);
  }
  if (next_line == first_line) add(1, first_line);
}

int steps_to_edge(Shape shape, Cell from, Offset step) {
  const auto room = [](int place, int size, int direction) {
    if (direction == 0) return max_side;
    return direction < 0 ? place : size - 1 - place;
  };
  return std::min(room(from.row, shape.rows, step.rows), room(from.col, shape.cols, step.cols));
}

}  // namespace

Obstacles::Obstacles(const GridModel& grid) : shape_(grid.shape) {
  const auto [rows, cols] = shape_;
  octagons_ = {Octagon({-1, -1}, {-1, cols}), Octagon({-1, cols}, {rows, cols}),
               Octagon({rows, -1}, {rows, cols}), Octagon({-1, -1}, {rows, -1})};
  octagons_.reserve(borders + grid.zones.size());
  Effort effort;
  for (std::size_t zone = 0; zone < grid.zones.size(); ++zone) {
    effort.spend(100);
    if (const std::optional<Octagon> octagon = Octagon::of(grid.zones[zone], shape_)) {
      octagons_.push_back(*octagon);
      zones_.push_back(zone);
    }
  }
}

std::size_t Obstacles::bytes() const {
  std::size_t bytes = bytes_of(octagons_, zones_);
  for (const Lazy<Indexes>& lazy : indexes_) {
    if (lazy.peek() == nullptr) continue;
    for (const FaceIndex& index : *lazy.peek()) bytes += index.bytes();
  }
  return bytes;
}

const Obstacles::Indexes& Obstacles::indexes(Heading heading) const {
  return indexes_[number_of(heading)].get([&] {
    std::array<std::vector<Face>, 3> faces;
    Effort effort;
    for (ObstacleId id = borders; id < size(); ++id) {
      effort.spend(50);
      add_faces(octagons_[id], id, heading, faces);
    }
    Indexes indexes;
    for (int index = 0; index < 3; ++index) indexes[index] = FaceIndex(std::move(faces[index]));
    return indexes;
  });
}

Obstacles::Sight Obstacles::sight(Cell from, Heading heading) const {
  const Indexes& indexes = this->indexes(heading);
  const int line = line_of(from, heading);
  Sight sight{.ray = {steps_to_edge(shape_, from, step_of(heading))}};
  for (int index = 0; index < 3; ++index) {
    const Heading face = face_met(heading, index);
    const std::int64_t level = along(face, from);
    const FaceIndex::View view = indexes[index].view(line, static_cast<int>(level));
    sight.ahead += view.below;
    sight.entered += view.at_or_above;
    if (view.below == 0) continue;
    const int levels_a_step = is_diagonal(heading) && is_diagonal(face) ? 2 : 1;
    const auto steps = static_cast<int>((level - view.next_level - 1) / levels_a_step);
    if (steps < sight.ray.steps) sight.ray = {steps};
    if (steps == sight.ray.steps) sight.ray.faces[number_of(face)] = true;
  }
  return sight;
}

std::optional<RowRays> Obstacles::row_through(Cell cell) const {
  if (!shape_.contains(cell)) return std::nullopt;
  const Sight west = sight(cell, Heading::west);
  const Sight east = sight(cell, Heading::east);
  // A zone that an eastward ray has entered either holds the cell or lies wholly west of it.
  if (east.entered > west.ahead) return std::nullopt;
  return RowRays{west.ray, east.ray};
}

// Stairs use two diagonals. Testing one alone would slip between zones that touch at a corner.
int Obstacles::stairs(Cell from, Heading first, Heading second) const {
  if (shoot(from, first).steps == 0) return 0;
  const Heading diagonal = turned(first, turned(first, 2) == second ? 1 : -1);
  return std::min(shoot(from, diagonal).steps, shoot(from + step_of(first), diagonal).steps + 1);
}

ObstacleId Obstacles::beside(Cell from, Heading heading) const {
  const Cell next = from + step_of(heading);
  if (!shape_.contains(next)) return number_of(heading) / 2;
  const FaceSet faces = shoot(from, heading).faces;
  int index = 0;
  while (!faces[number_of(face_met(heading, index))]) ++index;
  const auto level = static_cast<int>(along(face_met(heading, index), next));
  return indexes(heading).at(index).obstacle_at(line_of(from, heading), level);
}

}  // namespace gridroute::index

#include "support/mirror.hpp"

#include <array>
#include <cmath>

#include "planner/facade/grid_data.hpp"

namespace gridroute::test {

Mirror::Mirror(const Grid& grid)
    : first_(grid.without_indexes()),
      zones_(grid.zones()),
      links_(grid.links().begin(), grid.links().end()) {
  const Grid plain = first_.with_inflation({});
  const GridModel& model = plain.data();
  Window::whole(model.shape).for_each_cell([&](Cell cell) {
    walls_.push_back(model.floor && !(*model.floor)[cell] ? 1 : 0);
    if (model.costs) costs_.push_back((*model.costs)[cell]);
  });
}

Window Mirror::random_box(Random& random, Cell place) const {
  Window box = Window::around({&place, 1});
  box.include(Cell{std::min(place.row + random.between(0, 9), first_.shape().rows - 1),
                   std::min(place.col + random.between(0, 9), first_.shape().cols - 1)});
  return box;
}

void Mirror::edit_walls(Random& random, LiveGrid& live, Cell place) {
  const Shape shape = first_.shape();
  const Window box = random_box(random, place);
  const int percent = std::array{0, 30, 100}.at(random.between(0, 2));
  if (random.chance(40)) {
    std::vector<std::uint8_t> pasted;
    box.for_each_cell([&](Cell cell) {
      pasted.push_back(walls_[shape.index_of(cell)] = random.chance(percent) ? 1 : 0);
    });
    live.paste(box.corner(), {box.shape(), pasted});
    return;
  }
  CellEdits edits;
  for (int i = random.between(1, 8); i > 0; --i) {
    const Cell cell = random.chance(15)
                          ? random_cell(random, shape)
                          : box.corner() + (random_cell(random, box.shape()) - Cell{});
    const auto& heights = first_.data().heights;
    const bool may_open = (costs_.empty() || std::isfinite(costs_[shape.index_of(cell)])) &&
                          (!heights || heights->passable()[cell]);
    (may_open && !random.chance(percent) ? edits.free : edits.blocked).push_back(cell);
  }
  for (const Cell cell : edits.blocked) walls_[shape.index_of(cell)] = 1;
  for (const Cell cell : edits.free) walls_[shape.index_of(cell)] = 0;
  live.set(edits);
}

void Mirror::edit_costs(Random& random, LiveGrid& live, Cell place) {
  const Shape shape = first_.shape();
  costs_.resize(shape.area(), 1);
  const Window box = random_box(random, place);
  const double cost =
      random.chance(3)
          ? std::array{0.0, 1e12}.at(random.between(0, 1))
          : std::array{1.0, 1.0, 0.5, 3.0, 2.3, 40.0, HUGE_VAL}.at(random.between(0, 6));
  CellEdits edits;
  box.for_each_cell(
      [&](Cell cell) { edits.costs.push_back({cell, costs_[shape.index_of(cell)] = cost}); });
  const std::vector pasted(edits.costs.size(), cost);
  random.chance(50) ? live.set(edits)
                    : live.paste(box.corner(), {.shape = box.shape(), .costs = std::span(pasted)});
}

void Mirror::edit_zones(Random& random, LiveGrid& live) {
  if (zones_.empty() || random.chance(45)) {
    live.add_zone(zones_.emplace_back(random_zone(random, first_.shape())));
  } else {
    const int place = random.between(0, static_cast<int>(zones_.size()) - 1);
    live.remove_zone(live.zone_ids()[place]);
    zones_.erase(zones_.begin() + place);
  }
  for (std::size_t place = 0; place < zones_.size(); ++place) {
    const auto id = static_cast<std::size_t>(live.zone_ids()[place]);
    if (zones_[place].name.empty() && id != place) zones_[place].name = std::to_string(id);
  }
}

void Mirror::edit_links(Random& random, LiveGrid& live) {
  if (links_.empty() || random.chance(40)) {
    const Link link{random_cell(random, first_.shape()), random_cell(random, first_.shape()),
                    random.between(0, 6) / 2.0, random.chance(50)};
    if (link.from != link.to) live.add_link(links_.emplace_back(link));
    return;
  }
  const int place = random.between(0, static_cast<int>(links_.size()) - 1);
  live.remove_link(live.link_ids()[place]);
  links_.erase(links_.begin() + place);
}

Grid Mirror::fresh() const {
  return Grid(Layers{first_.shape(), walls_, costs_.empty() ? CostSpan() : std::span(costs_),
                     first_.frame(), first_.elevation()})
      .with_zones(zones_)
      .with_links(links_)
      .with_exits(first_.exits())
      .with_wrap(first_.wrap())
      .with_body(first_.body())
      .with_clearance(first_.clearance() * first_.data().cell_side(first_.clearance_units()),
                      first_.clearance_units())
      .with_inflation(first_.inflation());
}

}  // namespace gridroute::test

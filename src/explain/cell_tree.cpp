#include "explain/cell_tree.hpp"

#include <algorithm>

#include "base/compiler.hpp"
#include "grid/zones/zone_cells.hpp"

namespace gridroute::explain {
namespace {

/// Whether no face of `area` has all of `box` beyond it.
[[GRIDROUTE_FLATTEN]] bool may_meet(const Octagon& area, Window box) {
  const auto reaches = [&](Heading face, int row, int col) {
    return along(face, {row, col}) <= area.extent(face);
  };
  const auto [rows, cols] = box;
  using enum Heading;
  return reaches(north, rows.last, 0) && reaches(south, rows.first, 0) &&
         reaches(west, 0, cols.last) && reaches(east, 0, cols.first) &&
         reaches(north_west, rows.last, cols.last) && reaches(north_east, rows.last, cols.first) &&
         reaches(south_east, rows.first, cols.first) && reaches(south_west, rows.first, cols.last);
}

}  // namespace

CellTree::CellTree(std::span<const Cell> cells) {
  nodes_.reserve(cells.size());
  for (const Cell cell : cells) nodes_.push_back({cell, nodes_.size()});
  arrange(nodes_);
}

void CellTree::arrange(std::span<Node> nodes) {
  if (nodes.empty()) return;
  effort_.spend(10 * std::ssize(nodes));
  Window box;
  for (const Node& node : nodes) box.include(node.cell);
  int Cell::* const axis = box.shape().rows > box.shape().cols ? &Cell::row : &Cell::col;
  const std::size_t middle = nodes.size() / 2;
  std::ranges::nth_element(nodes, nodes.begin() + middle, {},
                           [axis](const Node& node) { return node.cell.*axis; });
  nodes[middle].box = box;
  arrange(nodes.first(middle));
  arrange(nodes.subspan(middle + 1));
}

bool CellTree::visit_within(std::span<Node> nodes, const Octagon& area, const Visitor& visit) {
  if (nodes.empty()) return true;
  effort_.spend(20);
  const std::size_t middle = nodes.size() / 2;
  Node& root = nodes[middle];
  if (root.all_gone || !may_meet(area, root.box)) return root.all_gone;
  const auto [row, col] = root.cell;
  root.gone = root.gone || (may_meet(area, {{row, row}, {col, col}}) && visit(root.place));
  const bool first_gone = visit_within(nodes.first(middle), area, visit);
  const bool second_gone = visit_within(nodes.subspan(middle + 1), area, visit);
  return root.all_gone = root.gone && first_gone && second_gone;
}

void CellTree::visit_within(const Zone& zone, const GridModel& grid, const Visitor& visit) {
  if (nodes_.empty()) return;
  effort_.spend(100);
  if (!is_octagonal(zone)) {
    visit_spans(zone, grid, nodes_[nodes_.size() / 2].box, [&](int row, Span cols) {
      visit_within(Octagon({row, cols.first}, {row, cols.last}), visit);
    });
  } else if (const std::optional<Octagon> area = Octagon::of(zone, grid.shape)) {
    visit_within(*area, visit);
  }
}

}  // namespace gridroute::explain

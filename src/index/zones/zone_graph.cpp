#include "index/zones/zone_graph.hpp"

#include <algorithm>
#include <numeric>
#include <tuple>

#include "base/effort.hpp"

namespace gridroute::index {
namespace {

constexpr Heading cut_side = Heading::east;

Span run_of(Cell cell, const RowRays& rays) {
  return {cell.col - rays.west.steps, cell.col + rays.east.steps};
}

}  // namespace

ZoneGraph::ZoneGraph(const Obstacles& obstacles) : ZoneGraph(obstacles, candidates_of(obstacles)) {}

ZoneGraph::ZoneGraph(const Obstacles& obstacles, std::span<const Cell> cells)
    : ZoneGraph(obstacles, candidates_at(cells)) {}

// Rays go in the order of their lines, so that each finds its part of the index in the cache.
ZoneGraph::ZoneGraph(const Obstacles& obstacles, std::vector<Candidate> candidates)
    : obstacles_(obstacles) {
  std::vector<Member> members = add_subgoals(std::move(candidates));
  shoot_columns();
  Effort effort;
  std::ranges::stable_sort(stops_, effort.comparing(precedes));
  add_cuts(members, columns_);
  join_stops();
  add_spokes();
  find_regions();
}

std::vector<ZoneGraph::Candidate> ZoneGraph::candidates_of(const Obstacles& obstacles) {
  std::vector<Candidate> candidates;
  Effort effort;
  for (ObstacleId id = Obstacles::borders; id < obstacles.size(); ++id) {
    effort.spend(100);
    for (const Heading straight : straight_headings) {
      const Heading face = turned(straight, 1);
      const Cell first = obstacles[id].first_of(face);
      const Cell last = obstacles[id].last_of(face);
      if (first == last) {
        candidates.push_back({first + step_of(face)});
      } else {
        const FaceSet slope = FaceSet().set(number_of(face));
        candidates.push_back({first + step_of(turned(face, -1)), slope});
        candidates.push_back({last + step_of(turned(face, 1)), slope});
      }
    }
  }
  return candidates;
}

std::vector<ZoneGraph::Candidate> ZoneGraph::candidates_at(std::span<const Cell> cells) {
  std::vector<Candidate> candidates;
  for (const Cell cell : cells) candidates.push_back({cell});
  return candidates;
}

/// Slopes come before cuts.
bool ZoneGraph::precedes(const Stop& a, const Stop& b) {
  if (a.side != b.side) return b.side == cut_side || (a.side != cut_side && a.side < b.side);
  const auto place = [side = a.side](Cell cell) {
    return std::pair(along(side, cell), along(turned(side, 2), cell));
  };
  return place(a.cell) < place(b.cell);
}

bool ZoneGraph::on_one_track(const Stop& a, const Stop& b) {
  return a.side == b.side && along(a.side, a.cell) == along(b.side, b.cell);
}

int ZoneGraph::free_after(const Stop& from) const {
  if (from.side == cut_side) return obstacles_.shoot(from.cell, turned(cut_side, 2)).steps;
  return obstacles_.stairs(from.cell, turned(from.side, 1), turned(from.side, 3));
}

void ZoneGraph::add_slope_stops(Node subgoal, Cell cell, FaceSet faces, std::vector<Stop>& stops) {
  for (const Heading straight : straight_headings) {
    const Heading face = turned(straight, 1);
    if (faces[number_of(face)]) stops.push_back({cell, subgoal, face});
  }
}

void ZoneGraph::add_ray_stops(Node subgoal, Cell from, Heading heading, const Ray& ray,
                              std::vector<Stop>& stops) {
  add_slope_stops(subgoal, from + step_of(heading) * ray.steps, ray.faces, stops);
}

std::vector<ZoneGraph::Member> ZoneGraph::add_subgoals(std::vector<Candidate> candidates) {
  Effort effort;
  std::ranges::sort(candidates, effort.comparing(), &Candidate::cell);
  std::vector<Member> members;
  for (auto next = candidates.begin(); next != candidates.end();) {
    effort.spend(2 * Obstacles::work_of_a_ray);
    const Cell cell = next->cell;
    FaceSet slopes;
    for (; next != candidates.end() && next->cell == cell; ++next) slopes |= next->slopes;
    const std::optional<RowRays> rays = obstacles_.row_through(cell);
    if (!rays) continue;
    const Node subgoal = first_stop();
    subgoals_.push_back(cell);
    members.push_back({subgoal, run_of(cell, *rays)});
    add_slope_stops(subgoal, cell, slopes, stops_);
    add_ray_stops(subgoal, cell, Heading::west, rays->west, stops_);
    add_ray_stops(subgoal, cell, Heading::east, rays->east, stops_);
  }
  return members;
}

void ZoneGraph::shoot_columns() {
  std::vector<std::pair<int, Node>> by_column;
  by_column.reserve(subgoals_.size());
  for (Node node = 0; node < first_stop(); ++node)
    by_column.emplace_back(subgoals_[node].col, node);
  Effort effort;
  std::ranges::sort(by_column, effort.comparing());
  for (const auto& [col, subgoal] : by_column) {
    effort.spend(2 * Obstacles::work_of_a_ray);
    if (columns_.empty() || columns_.back() != col) columns_.push_back(col);
    const Cell cell = subgoals_[subgoal];
    for (const Heading heading : {Heading::north, Heading::south}) {
      add_ray_stops(subgoal, cell, heading, obstacles_.shoot(cell, heading), stops_);
    }
  }
}

/// `members` are the subgoals in `columns`, from the top down.
void ZoneGraph::add_cuts(std::span<Member> members, std::span<const int> columns) {
  if (columns.empty()) return;
  if (members.size() > 1000) check_deadline();
  const std::size_t middle = columns.size() / 2;
  const int cut = columns[middle];
  std::vector<Stop> stops;
  std::vector<Member> east;
  east.reserve(members.size());
  std::size_t west = 0;
  for (const Member member : members) {
    const auto [row, col] = subgoals_[member.subgoal];
    if (member.run.contains(cut)) stops.push_back({{row, cut}, member.subgoal, cut_side});
    if (col < cut) members[west++] = member;
    if (col > cut) east.push_back(member);
  }
  add_cuts(members.first(west), columns.first(middle));
  stops_.insert(stops_.end(), stops.begin(), stops.end());
  add_cuts(east, columns.subspan(middle + 1));
}

void ZoneGraph::join_stops() {
  Effort effort;
  for (std::size_t first = 0, last = 0; first + 1 < stops_.size(); first = ++last) {
    const Stop& from = stops_[first];
    if (!on_one_track(from, stops_[first + 1])) continue;
    effort.spend(Obstacles::work_of_a_ray);
    const int free = free_after(from);
    for (; last + 1 < stops_.size(); ++last) {
      Stop& next = stops_[last + 1];
      if (!on_one_track(from, next) || chebyshev(from.cell, next.cell) > free) break;
      stops_[last].joins_next = next.joins_previous = true;
    }
  }
}

void ZoneGraph::add_spokes() {
  const auto for_each_joined = [&](auto visit) {
    Effort effort;
    for (Node node = first_stop(); node < size(); ++node) {
      effort.spend(8);
      if (stop(node).joins_previous || stop(node).joins_next) visit(stop(node).subgoal, node);
    }
  };
  spoke_begins_.resize(subgoals_.size() + 1);
  for_each_joined([&](Node subgoal, Node) { ++spoke_begins_[subgoal]; });
  std::partial_sum(spoke_begins_.begin(), spoke_begins_.end(), spoke_begins_.begin());
  spokes_.resize(spoke_begins_.back());
  for_each_joined([&](Node subgoal, Node node) { spokes_[--spoke_begins_[subgoal]] = node; });
}

/// By union-find, in which each subgoal points to an earlier one of its region, or to itself.
void ZoneGraph::find_regions() {
  regions_.resize(subgoals_.size());
  std::iota(regions_.begin(), regions_.end(), 0);
  const auto root_of = [&](Node node) {
    while (regions_[node] != node) node = regions_[node] = regions_[regions_[node]];
    return node;
  };
  Effort effort;
  for (std::size_t i = 1; i < stops_.size(); ++i) {
    effort.spend(8);
    if (!stops_[i].joins_previous) continue;
    const Node one = root_of(stops_[i - 1].subgoal);
    const Node other = root_of(stops_[i].subgoal);
    regions_[std::max(one, other)] = std::min(one, other);
  }
  for (Node& region : regions_) region = regions_[region];
}

/// The stops that `end` would have as a subgoal.
std::vector<ZoneGraph::Stop> ZoneGraph::feet_of(Cell end) const {
  std::vector<Stop> feet;
  std::array<Ray, 8> rays{};
  for (const Heading heading : straight_headings) {
    rays[number_of(heading)] = obstacles_.shoot(end, heading);
    add_ray_stops(0, end, heading, rays[number_of(heading)], feet);
  }
  const Span run = run_of(end, {rays[number_of(Heading::west)], rays[number_of(Heading::east)]});
  for (std::span columns(columns_); !columns.empty();) {
    const std::size_t middle = columns.size() / 2;
    const int cut = columns[middle];
    if (run.contains(cut)) feet.push_back({{end.row, cut}, 0, cut_side});
    if (end.col == cut) break;
    columns = end.col < cut ? columns.first(middle) : columns.subspan(middle + 1);
  }
  return feet;
}

std::vector<ZoneGraph::Link> ZoneGraph::links_of(std::span<const Cell> ends) const {
  std::vector<Link> links;
  const auto joined = [&](const Stop& from, const Stop& to) {
    return on_one_track(from, to) && chebyshev(from.cell, to.cell) <= free_after(from);
  };
  Effort effort;
  for (const Cell end : ends) {
    effort.spend(16 * Obstacles::work_of_a_ray);
    for (const Stop& foot : feet_of(end)) {
      const auto link_to = [&](Node node) {
        const bool lone = !stop(node).joins_previous && !stop(node).joins_next;
        links.push_back({end, foot.cell, node, lone ? stop(node).subgoal : node});
      };
      const auto place = std::ranges::lower_bound(stops_, foot, precedes) - stops_.begin();
      const Node next = first_stop() + static_cast<Node>(place);
      if (next > first_stop() && joined(stop(next - 1), foot)) link_to(next - 1);
      if (next < size() && joined(foot, stop(next))) link_to(next);
    }
  }
  return links;
}

std::int64_t ZoneGraph::length_of(const Link& link) const {
  const Cell cell = cell_of(link.stop);
  return std::int64_t{manhattan(link.end, link.foot)} + manhattan(link.foot, cell) +
         manhattan(cell, cell_of(link.node));
}

void ZoneGraph::walk(Path& path, Cell cell, Node node) const {
  const Offset step = step_towards(path.back(), cell);
  // Stairs step away from their face first.
  if (is_diagonal(step) && step.rows != step_of(stop(node).side).rows) {
    extend_columns_first(path, cell);
  } else {
    extend(path, cell);
  }
}

}  // namespace gridroute::index

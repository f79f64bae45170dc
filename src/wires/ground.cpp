#include "wires/ground.hpp"

#include <algorithm>
#include <ranges>

#include "base/effort.hpp"
#include "grid/repeated.hpp"

namespace gridroute::wires {
namespace {

/// The cells with only free ones within so many rows and columns. The grid's edge is no wall.
BitGrid outside_margin(const BitGrid& free, int margin) {
  const Shape shape = free.shape();
  const Shape reach{std::min(margin, shape.rows), std::min(margin, shape.cols)};
  const Shape padded{shape.rows + 2 * reach.rows, shape.cols + 2 * reach.cols};
  BitGrid framed = repeated(free, {-reach.rows, -reach.cols}, padded);
  for (int row = 0; row < padded.rows; ++row) {
    const bool is_beyond = row < reach.rows || row >= reach.rows + shape.rows;
    framed.set(row, {0, (is_beyond ? padded.cols : reach.cols) - 1});
    framed.set(row, {reach.cols + shape.cols, padded.cols - 1});
  }
  return repeated(room_for({2 * reach.rows + 1, 2 * reach.cols + 1}, framed, {}), {}, shape);
}

/// Its inverse is finite.
constexpr double least_unit = 1e-200;

/// 1 if there is none.
double least_above_zero(const Costs& costs) {
  const ValueView values(costs.values());
  double least = costs.greatest() > 0 ? costs.greatest() : 1;
  Effort effort;
  for (std::int64_t cell = 0; cell < costs.shape().area(); ++cell, effort.spend(1)) {
    if (values[cell] > 0) least = std::min(least, values[cell]);
  }
  return least;
}

bool is_among(Headings allowed, Offset step) {
  return allowed.empty() || (step != Offset{} && allowed.contains(heading_of(step)));
}

/// Whether each leg runs along a row or a column, at a right angle to the one before.
bool has_square_legs(const Path& path) {
  std::optional<Along> last;
  for (std::size_t i = 1; i < path.size(); ++i) {
    const Offset step = step_towards(path[i - 1], path[i]);
    if (step == Offset{} || is_diagonal(step) || way_of(step) == last) return false;
    last = way_of(step);
  }
  return true;
}

}  // namespace

Ground::Ground(const IndexedGrid& grid, int margin) : free_(grid.free()), margin_(margin) {
  if (margin > 0) outside_margin_ = outside_margin(free_, margin);
  if (!grid.costs) return;
  costs_ = ValueView(grid.costs->values());
  least_cost_ = grid.costs->least();
  unit_ = std::max(least_cost_ > 0 ? least_cost_ : least_above_zero(*grid.costs), least_unit);
}

double Ground::cost_of(const Path& path) const {
  if (!costs_) return static_cast<double>(steps_of(path));
  double sum = 0;
  for_each_cell(path,
                [&](Cell cell) { sum += cell == path.front() ? 0 : cost(shape().index_of(cell)); });
  return sum;
}

std::optional<Stub> Ground::stub_from(Cell port, Offset step, Cell other_port) const {
  const int most_steps = open()[port] ? 1 : margin_;
  for (int steps = 1; steps <= most_steps; ++steps) {
    const Cell cell = port + step * steps;
    if (!free_[cell] || cell == other_port) break;
    if (open()[cell]) return Stub{port, cell};
  }
  return std::nullopt;
}

Stubs Ground::stubs_of(const Net& net) const {
  Stubs stubs;
  if (net.start == net.goal || !free_[net.start] || !free_[net.goal]) return stubs;
  for (const Heading heading : straight_headings) {
    const Offset step = step_of(heading);
    if (const auto stub = stub_from(net.start, step, net.goal); stub && is_among(net.leave, step))
      stubs.leaving.push_back(*stub);
    if (const auto stub = stub_from(net.goal, step * -1, net.start);
        stub && is_among(net.arrive, step))
      stubs.arriving.push_back(*stub);
  }
  return stubs;
}

bool Ground::keeps_margin(const Path& path, std::span<const Cell> cells) const {
  const auto is_open = [&](Cell cell) { return open()[cell]; };
  const std::ptrdiff_t size = std::ssize(cells);
  const std::ptrdiff_t head = std::ranges::find_if(cells, is_open) - cells.begin();
  const auto backwards = std::views::reverse(cells);
  const std::ptrdiff_t tail = std::ranges::find_if(backwards, is_open) - backwards.begin();
  if (head == size && path.size() <= 2) return size <= 2 * std::ptrdiff_t{margin_};
  if (path.size() == 1) return true;
  const int first_leg = manhattan(path[0], path[1]);
  const int last_leg = manhattan(path.rbegin()[1], path.back());
  if (head == size) return path.size() == 3 && std::max(first_leg, last_leg) < margin_;
  return head <= std::min(margin_, first_leg) && tail <= std::min(margin_, last_leg) &&
         std::all_of(cells.begin() + head, cells.end() - tail, is_open);
}

bool Ground::allows(const Net& net, const Path& path) const {
  if (path.empty() || path.front() != net.start || path.back() != net.goal) return false;
  if (!std::ranges::all_of(path, [&](Cell cell) { return shape().contains(cell); })) return false;
  const std::size_t second = std::min<std::size_t>(1, path.size() - 1);
  if (!has_square_legs(path) || !is_among(net.leave, step_towards(path.front(), path[second])) ||
      !is_among(net.arrive, step_towards(path[path.size() - 1 - second], path.back())) ||
      steps_of(path) >= shape().area())
    return false;
  std::vector<Cell> cells;
  for_each_cell(path, [&](Cell cell) { cells.push_back(cell); });
  if (!std::ranges::all_of(cells, [&](Cell cell) { return free_[cell]; })) return false;
  if (!keeps_margin(path, cells)) return false;
  std::ranges::sort(cells);
  return std::ranges::adjacent_find(cells) == cells.end();
}

std::vector<Path> Ground::short_cuts(const Net& net) const {
  std::vector<Path> paths;
  if (manhattan(net.start, net.goal) > 2 * margin_ + 1) return paths;
  for (const Cell corner : {Cell{net.start.row, net.goal.col}, Cell{net.goal.row, net.start.col}}) {
    Path path{net.start};
    extend(path, corner);
    extend(path, net.goal);
    if (allows(net, path) && (paths.empty() || path != paths.front())) paths.push_back(path);
  }
  return paths;
}

}  // namespace gridroute::wires

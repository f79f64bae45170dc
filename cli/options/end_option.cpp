#include "options/end_option.hpp"

#include <algorithm>

#include "gridroute/parse.hpp"
#include "output/console.hpp"

namespace gridroute::cli {

void EndOption::declare(Options& options, std::string help) {
  const bool start = role_ == Role::start;
  if (help.empty()) {
    help = start ? "A start, from 0,0 at the top left; repeats. A text map may mark it"
                 : "A goal; repeats. The best route from any start to any goal wins";
  }
  options.value(
      start ? "--from" : "--to", "ROW,COL", std::move(help),
      [this](const std::string& text) { given_.emplace_back(parse_end(text)); }, Times::any);
  options.input(
      start ? "--from-file" : "--to-file", "FILE",
      "More of them: the points, lines or polygons of a vector file, or a table of points; repeats",
      [this](const std::string& path) { given_.emplace_back(&grid_.add_file_of_ends(path)); },
      Times::any);
}

std::vector<Cell> EndOption::cells(const Map& map, Units units) const {
  const bool start = role_ == Role::start;
  std::vector<Cell> cells;
  cells.reserve(given_.size());
  for (const auto& end : given_) {
    if (const auto* const numbers = std::get_if<0>(&end)) {
      cells.push_back(map.end_cell(*numbers, units, start ? "start" : "goal"));
      continue;
    }
    const EndFile file = std::get<1>(end)->open().ends_on(map, units);
    std::ranges::for_each(file.diagnostics, warn);
    cells.insert(cells.end(), file.cells.begin(), file.cells.end());
  }
  if (cells.empty()) cells = start ? map.starts : map.goals;
  if (cells.empty()) {
    reject(Code::bad_usage, start ? "give --from, or mark the start in a text map with S"
                                  : "give --to, or mark the goal in a text map with G");
  }
  return cells;
}

}  // namespace gridroute::cli

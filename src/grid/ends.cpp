#include "grid/ends.hpp"

#include <algorithm>
#include <vector>

#include "base/effort.hpp"
#include "grid/window.hpp"

namespace gridroute::grid {

std::optional<Cell> Ends::shared_cell() const {
  constexpr std::size_t few = 16;
  if (std::min(starts.size(), goals.size()) <= few) {
    const auto shared = std::ranges::find_first_of(starts, goals);
    return shared == starts.end() ? std::nullopt : std::optional(*shared);
  }
  std::vector<Cell> sorted(goals.begin(), goals.end());
  Effort effort;
  std::ranges::sort(sorted, effort.comparing());
  for (const Cell start : starts) {
    effort.spend(50);
    if (std::ranges::binary_search(sorted, start)) return start;
  }
  return std::nullopt;
}

bool spreads_from_starts(Ends ends) {
  constexpr int close = 16;
  const auto [rows, cols] = Window::around(ends.starts).shape();
  return ends.starts.size() <= ends.goals.size() || std::max(rows, cols) <= close;
}

}  // namespace gridroute::grid

// Random edits to a live grid, and a plain record of them from which a fresh grid is made.
#pragma once

#include <cstdint>
#include <vector>

#include "grid/window.hpp"
#include "support/random_cases.hpp"

namespace gridroute::test {

class Mirror {
 public:
  explicit Mirror(const Grid& grid);

  /// Each makes one edit of the same grid, mostly near `place`.
  void edit_walls(Random& random, LiveGrid& live, Cell place);
  void edit_costs(Random& random, LiveGrid& live, Cell place);
  void edit_zones(Random& random, LiveGrid& live);
  void edit_links(Random& random, LiveGrid& live);

  /// It shares no edited layer and no index with the live grid.
  Grid fresh() const;

 private:
  Window random_box(Random& random, Cell place) const;

  Grid first_;
  std::vector<std::uint8_t> walls_;
  /// Before the inflation, or none.
  std::vector<double> costs_;
  std::vector<Zone> zones_;
  std::vector<Link> links_;
};

}  // namespace gridroute::test

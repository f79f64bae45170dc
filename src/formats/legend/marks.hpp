#pragma once

#include <map>
#include <vector>

#include "formats/text/source.hpp"
#include "gridroute/io.hpp"

namespace gridroute::formats {

/// The letters that mark a map's ends where no legend says otherwise.
class Marks {
 public:
  /// False for a third C, since two mark the start and the goal.
  bool add(char letter, Cell cell);

  /// Adds them to the map's ends, with a warning if they look more like terrain.
  void add_to(Map& map, const Source& source) const;

 private:
  std::map<char, std::vector<Cell>> cells_;
};

}  // namespace gridroute::formats

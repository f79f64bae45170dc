#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "gridroute/io.hpp"
#include "options/earth_options.hpp"
#include "options/layout_options.hpp"

namespace gridroute::cli {

/// One zone as text, or a file of them. It is read only once the grid and the units are known.
struct ZoneSource {
  enum class Kind : std::uint8_t { text, file };

  /// Adds to the map's warnings, and to what it has skipped.
  std::vector<Zone> read(Map& map, Units units, const LayoutOptions& layouts) const;

  Kind kind;
  std::string value;
  /// The name of the option that gave a text.
  std::string option = "zone";
  /// For a file.
  MapFile file{kind == Kind::file ? value : ""};
};

}  // namespace gridroute::cli

// The four columns that give two ends, in a table of queries or of links.
#pragma once

#include <array>
#include <string>
#include <string_view>

#include "formats/tables/records.hpp"
#include "gridroute/io.hpp"

namespace gridroute::formats {

class EndColumns {
 public:
  /// "from_row,from_col,to_row,to_col", or those of positions.
  static std::string names_in(Units units);
  /// Whether a header has them, for cells, positions or longitudes and latitudes.
  static bool are_among(Fields header);
  /// Whether this is the name of any such column.
  static bool is_one(std::string_view name);

  /// Fails if the header names them in the other units. Without names, they come first. They are
  /// longitudes and latitudes if they are named so, or if the map was read for such ends.
  EndColumns(const Source& source, const Records& records, const Map& map, Units units);

  /// `roles` are what errors call the two.
  std::array<Cell, 2> read(const Rows& row, std::array<std::string_view, 2> roles) const;

 private:
  Grid grid_;
  Units units_;
  bool are_lonlat_;
  std::array<std::size_t, 4> columns_{};
};

}  // namespace gridroute::formats

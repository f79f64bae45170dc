#include "options/contour_option.hpp"

#include <cmath>
#include <sstream>

#include "gridroute/parse.hpp"
#include "gridroute/save.hpp"
#include "options/output_options.hpp"

namespace gridroute::cli {

void ContourOption::declare(Options& options) {
  options.value(
      flag_of(OptionName::contours), "A,B,... FILE",
      "The area within each of these costs, as polygons in GeoJSON",
      [this](const std::string& word) { take(word); }, Times::pair);
}

void ContourOption::take(const std::string& word) {
  if (!levels_.empty()) {
    if (word.starts_with("--")) reject(Code::bad_usage, "give the costs and then a file");
    check_geojson_file(word);
    note_output(flag_of(OptionName::contours), word);
    file_ = word;
    return;
  }
  std::istringstream list(word + ',');
  for (std::string level; std::getline(list, level, ',');) {
    levels_.push_back(parse_number(level));
    if (std::isinf(levels_.back()))
      reject("a cost must be finite, not ", quoted_fact("value", level));
  }
}

void ContourOption::save(const Grid& grid, const Field& field) const {
  if (file_) save_bytes(contours_as_geojson(grid, field, levels_), *file_);
}

}  // namespace gridroute::cli

#include "formats/recognition/content.hpp"

#include <algorithm>
#include <cmath>

#include "formats/earth/geopackage.hpp"
#include "formats/earth/vector_file.hpp"
#include "formats/load.hpp"
#include "formats/rasters/npy_array.hpp"
#include "formats/recognition/earth_formats.hpp"
#include "formats/tables/point_table.hpp"
#include "formats/tables/query_table.hpp"
#include "formats/tables/scenario.hpp"
#include "formats/text/text.hpp"
#include "formats/vectors/zone_table.hpp"

namespace gridroute::formats {
namespace {

bool is_flag(double number) { return number == 0 || number == 1 || std::isnan(number); }

bool is_long_list(Shape shape) { return shape.rows > 3 && (shape.cols == 2 || shape.cols == 3); }

Content content_of_array(const Source& source) {
  const auto rows = open_npy_lines(source);
  const auto [lines, length] = rows->shape;
  std::vector<double> numbers(length);
  for (int line = 0; line < lines; ++line) {
    rows->read_row(numbers);
    if (std::ranges::all_of(numbers, is_flag)) continue;
    const Shape shape = rows->is_transposed ? Shape{length, lines} : rows->shape;
    return is_long_list(shape) ? Content::points : Content::costs;
  }
  return Content::map;
}

Content content_of_rows(const Source& source, Format format) {
  const Map map = read_map(
      source, {.format = format, .legend = {{"..0", "wall"}, {"0", "free"}, {"1", "wall"}}});
  const auto is_other_number = [](const LegendUse& use) {
    return use.usual && (use.key.empty() || !is_flag(to_number(use.key).value_or(0)));
  };
  const bool has_negative = map.legend[0].cells > 0;
  if (!has_negative && std::ranges::none_of(map.legend, is_other_number)) return Content::map;
  if (format == Format::csv && is_long_list(map.grid.shape())) return Content::points;
  return has_negative ? Content::map : Content::costs;
}

Content content_of_features(const Features& features) {
  const bool are_points =
      !features.all.empty() && std::ranges::all_of(features.all, &Feature::is_point);
  return are_points ? Content::points : Content::zones;
}

/// The first line does not count, since it may hold the sizes.
bool is_drawn_in_digits(const Source& source) {
  const std::string_view text = trimmed(source.text());
  const std::string_view rows = text.substr(text.find('\n') + 1);
  return rows.find_first_not_of("0123456789\r\n") == std::string_view::npos &&
         rows.find_first_of("23456789") != std::string_view::npos;
}

}  // namespace

Content guess_content(const Source& source, std::optional<Format> format) {
  if (format == Format::geojson || format == Format::zones) return Content::zones;
  if (is_gdal_vector(format) && (format == Format::vector || !holds_rasters(source)))
    return content_of_features(read_features(source, *format, Units::world));
  if (is_gdal_raster(format))
    return read_heights(source, format).grid.data().heights->lowest() < 0 ? Content::elevation
                                                                          : Content::costs;
  if (format == Format::asc) return Content::costs;
  const bool is_table = !format || format == Format::csv;
  if (is_table && has_zone_header(source)) return Content::zones;
  if (is_table && has_point_header(source)) return Content::points;
  if (is_table && (has_query_header(source) || is_scenario(source))) {
    source.fail(Code::wrong_format, "holds queries; give it ", OptionName::queries);
  }
  if (format == Format::csv || format == Format::json) return content_of_rows(source, *format);
  if (format == Format::npy) return content_of_array(source);
  return format == Format::text && is_drawn_in_digits(source) ? Content::costs : Content::map;
}

}  // namespace gridroute::formats

#include "formats/recognise.hpp"

#include <algorithm>
#include <array>
#include <cmath>

#include "formats/images/image.hpp"
#include "formats/rasters/asc_raster.hpp"
#include "formats/rasters/npy_array.hpp"
#include "formats/rasters/npy_header.hpp"
#include "formats/tables/csv_grid.hpp"
#include "formats/tables/point_table.hpp"
#include "formats/tables/query_table.hpp"
#include "formats/tables/scenario.hpp"
#include "formats/text/text.hpp"
#include "formats/vectors/zone_list.hpp"

namespace gridroute::formats {
namespace {

using SampledLines = std::vector<std::string_view>;

/// The beginnings of the first lines that are neither empty nor comments.
SampledLines sample_lines(std::string_view text) {
  constexpr std::size_t most_lines = 16;
  constexpr std::size_t most_bytes = 200;
  SampledLines sample;
  for (Lines lines(text); sample.size() < most_lines;) {
    const auto line = lines.next_content();
    if (!line) break;
    if (!holds_only_separators(*line)) sample.push_back(line->substr(0, most_bytes));
  }
  return sample;
}

bool is_ros_line(std::string_view line) {
  const std::size_t colon = line.find(':');
  if (colon == std::string_view::npos) return false;
  const std::string key = lowered(trimmed(line.substr(0, colon)));
  return key == "image" || key == "resolution" || key == "occupied_thresh";
}

/// Whether the line has several fields, and half of them or more are numbers.
bool is_number_row(std::string_view line) {
  const std::vector<std::string_view> fields = split(line, " \t,;|\"");
  const auto is_number = [](std::string_view field) {
    return to_number(field) || lowered(field) == "true" || lowered(field) == "false";
  };
  return fields.size() > 1 && 2 * std::ranges::count_if(fields, is_number) >= std::ssize(fields);
}

/// A text map may have one row of numbers too: its two sizes, on top.
bool is_number_table(std::string_view text, const SampledLines& sample) {
  if (std::any_of(sample.begin() + 1, sample.end(), is_number_row)) return true;
  const bool has_more_lines = trimmed(text).find('\n') != std::string_view::npos;
  const bool may_be_sizes = has_more_lines && split(sample[0], " \t,").size() == 2;
  return is_number_row(sample[0]) && !may_be_sizes;
}

bool is_drawn_row(std::string_view line) {
  return line.find_first_not_of(". #*@Xx01SGETABC") == std::string_view::npos;
}

std::optional<Format> format_by_text(std::string_view text) {
  const SampledLines sample = sample_lines(text);
  if (sample.empty()) return std::nullopt;
  std::string_view first_line = sample[0];
  const std::string word = lowered(take_word(first_line));
  const bool has_one_value = split(first_line).size() == 1;
  if (word.starts_with('{') || word.starts_with("[{")) return Format::geojson;
  if (has_one_value && (word == "type" || word == "height" || word == "width"))
    return Format::movingai;
  if (is_asc_key(word) && (has_one_value || word == "ncols")) return Format::asc;
  if (std::ranges::count_if(sample, is_ros_line) > 1) return Format::ros;
  if (begins_with_shape(sample.back())) return Format::zones;
  if (is_number_table(text, sample)) return Format::csv;
  if (std::ranges::all_of(sample, is_drawn_row)) return Format::text;
  return std::nullopt;
}

std::optional<Format> format_by_extension(const std::filesystem::path& path) {
  constexpr auto formats =
      std::to_array<std::pair<std::string_view, Format>>({{".csv", Format::csv},
                                                          {".tsv", Format::csv},
                                                          {".npy", Format::npy},
                                                          {".png", Format::png},
                                                          {".pgm", Format::pgm},
                                                          {".pbm", Format::pgm},
                                                          {".ppm", Format::pgm},
                                                          {".yaml", Format::ros},
                                                          {".yml", Format::ros},
                                                          {".asc", Format::asc},
                                                          {".geojson", Format::geojson},
                                                          {".json", Format::geojson}});
  const std::string extension = lowered(path.extension().string());
  for (const auto& [ending, format] : formats) {
    if (ending == extension) return format;
  }
  return std::nullopt;
}

Content content_of_numbers(NumberRows& rows, Shape shape) {
  const auto is_flag = [](double number) {
    return number == 0 || number == 1 || std::isnan(number);
  };
  std::vector<double> numbers(rows.shape.cols);
  for (int row = 0; row < rows.shape.rows; ++row) {
    rows.read_row(numbers);
    if (std::ranges::all_of(numbers, is_flag)) continue;
    return shape.rows > 3 && (shape.cols == 2 || shape.cols == 3) ? Content::points
                                                                  : Content::costs;
  }
  return Content::map;
}

}  // namespace

Content guess_content(const Source& source, std::optional<Format> format) {
  if (format == Format::geojson || format == Format::zones) return Content::zones;
  if (format == Format::asc) return Content::costs;
  const bool is_table = !format || format == Format::csv;
  if (is_table && has_point_header(source)) return Content::points;
  if (is_table && (has_query_header(source) || is_scenario(source))) {
    source.fail(Code::wrong_format, "holds queries; give it ", OptionName::queries);
  }
  if (format == Format::csv) {
    CsvGrid rows(source);
    return content_of_numbers(rows, rows.shape);
  }
  if (format == Format::npy) {
    const NpyHeader header = read_npy_header(source);
    const auto rows = open_npy_lines(source);
    return content_of_numbers(*rows,
                              {static_cast<int>(header.rows), static_cast<int>(header.cols)});
  }
  return Content::map;
}

std::optional<Format> recognise(const Source& source) {
  if (source.head().starts_with(npy_magic)) return Format::npy;
  if (is_png(source.head())) return Format::png;
  if (is_netpbm(source)) return Format::pgm;
  const std::optional<Format> by_text = format_by_text(source.text());
  const std::optional<Format> by_extension = format_by_extension(source.path());
  // YAML may be written in braces too.
  if (by_text == Format::geojson && by_extension == Format::ros) return Format::ros;
  return by_text ? by_text : by_extension;
}

}  // namespace gridroute::formats

#include "formats/recognition/recognise.hpp"

#include <algorithm>
#include <array>

#include "formats/images/image.hpp"
#include "formats/rasters/asc_header.hpp"
#include "formats/rasters/npy_header.hpp"
#include "formats/recognition/earth_formats.hpp"
#include "formats/recognition/sample.hpp"
#include "formats/system/file_names.hpp"
#include "formats/text/text.hpp"
#include "formats/vectors/zone_line.hpp"

namespace gridroute::formats {
namespace {

bool is_ros_line(std::string_view line) {
  const std::size_t colon = line.find(':');
  if (colon == std::string_view::npos) return false;
  const std::string key = lowered(trimmed(line.substr(0, colon)));
  return key == "image" || key == "resolution" || key == "occupied_thresh";
}

/// A text map may have one row of numbers too: its two sizes, on top.
bool is_number_table(std::string_view text, const SampledLines& sample) {
  if (std::any_of(sample.begin() + 1, sample.end(), is_number_row)) return true;
  const bool has_more_lines = trimmed(text).find('\n') != std::string_view::npos;
  const bool may_be_sizes = has_more_lines && split(sample[0], " \t,").size() == 2;
  return is_number_row(sample[0]) && !may_be_sizes;
}

bool is_drawn_row(std::string_view line) {
  return line.find_first_not_of(concat(". #*@Xx01SGETABC", no_break_space)) ==
         std::string_view::npos;
}

/// Above or below such a row, lines of numbers are a contest's sizes and ends, and no table.
bool has_sure_row_of_drawing(const SampledLines& sample) {
  const auto is_cells = [](std::string_view line) {
    return line.size() > 1 && is_drawn_row(line) && !is_one_of(line, ' ');
  };
  const auto has_dots = [&](std::string_view line) {
    return is_drawn_row(line) && line.size() > 1 && is_one_of(line, '.') && !to_number(line) &&
           (is_cells(line) || std::ranges::none_of(line, is_digit));
  };
  return std::ranges::any_of(sample, has_dots) ||
         (!is_one_of(sample[0], ',') && is_cells(sample.back()) &&
          is_run_of_digits(sample.back()) && sample.back().size() > 2);
}

Format format_of_json(std::string_view text) {
  const auto holds = [&](std::string_view part) {
    return text.find(part) != std::string_view::npos;
  };
  if (text.starts_with('['))
    return trimmed(text.substr(1)).starts_with('{') ? Format::geojson : Format::json;
  if (holds("\"coordinates\"") && holds("\"type\"") && !holds("\"tilelayer\""))
    return Format::geojson;
  if (holds("\"layers\"") && (holds("\"tilelayer\"") || holds("\"tilewidth\"")))
    return Format::tiled;
  const std::string start = lowered(text.substr(0, 10'000));
  const bool is_geo = start.find("\"features\"") != std::string::npos ||
                      start.find("\"coordinates\"") != std::string::npos;
  return is_geo || (!holds("[") && start.find("\"type\"") != std::string::npos) ? Format::geojson
                                                                                : Format::json;
}

std::optional<Format> format_by_text(std::string_view text) {
  const SampledLines sample = sample_lines(text);
  if (sample.empty()) return std::nullopt;
  std::string_view first_line = sample[0];
  const std::string_view from_first = text.substr(first_line.data() - text.data());
  const std::string word = lowered(take_word(first_line));
  const bool has_one_value = split(first_line).size() == 1;
  if (word.starts_with("//") && text.find("[[") != std::string_view::npos)
    return format_of_json(text);
  if (word.starts_with('{') || word.starts_with('[')) return format_of_json(from_first);
  if (is_xml(text))
    return text.find("<map") == std::string_view::npos ? std::nullopt
                                                       : std::optional(Format::tiled);
  if (has_one_value && (word == "type" || word == "height" || word == "width"))
    return Format::movingai;
  if (is_asc_key(word) && (has_one_value || word == "ncols")) return Format::asc;
  if (word.starts_with("north:")) return Format::asc;
  if (std::ranges::count_if(sample, is_ros_line) > 1) return Format::ros;
  if (begins_with_shape(sample.back())) return Format::zones;
  if (has_sure_row_of_drawing(sample) || is_digit_drawing(sample)) return Format::text;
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
                                                          {".bmp", Format::bmp},
                                                          {".jpg", Format::jpeg},
                                                          {".jpeg", Format::jpeg},
                                                          {".tmx", Format::tiled},
                                                          {".tmj", Format::tiled},
                                                          {".yaml", Format::ros},
                                                          {".yml", Format::ros},
                                                          {".asc", Format::asc},
                                                          {".geojson", Format::geojson},
                                                          {".json", Format::geojson}});
  const std::string extension = extension_of(path);
  for (const auto& [ending, format] : formats) {
    if (ending == extension) return format;
  }
  return std::nullopt;
}

}  // namespace

bool is_xml(std::string_view text) {
  text = trimmed(text);
  const std::string start = lowered(text.substr(0, 5));
  const bool has_tags =
      text.starts_with('<') && text.ends_with('>') && text.find("</") != std::string_view::npos;
  return has_tags || start == "<?xml" || start == "<map ";
}

std::optional<Format> recognise(const Source& source) {
  if (source.head().starts_with(npy_magic)) return Format::npy;
  if (is_png(source.head())) return Format::png;
  if (is_bmp(source.head())) return Format::bmp;
  if (is_jpeg(source.head())) return Format::jpeg;
  if (is_netpbm(source)) return Format::pgm;
  if (const std::optional<Format> format = recognise_for_gdal(source)) return format;
  const std::optional<Format> by_text = format_by_text(source.text());
  const std::optional<Format> by_extension = format_by_extension(source.path());
  // YAML may be written in braces too.
  if ((by_text == Format::geojson || by_text == Format::json) && by_extension == Format::ros)
    return Format::ros;
  return by_text ? by_text : by_extension;
}

}  // namespace gridroute::formats

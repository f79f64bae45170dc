#include "formats/recognition/grid_format.hpp"

#include <algorithm>
#include <cmath>

#include "formats/recognition/recognise.hpp"
#include "formats/recognition/sample.hpp"
#include "formats/system/file_names.hpp"
#include "formats/text/encoding.hpp"
#include "formats/text/json.hpp"
#include "formats/text/text.hpp"

namespace gridroute::formats {
namespace {

/// Lines of digits alone may be one column of numbers, or have a cell for each digit.
std::optional<FormatGuess> format_of_digits(const Source& source, const SampledLines& sample) {
  const auto is_padded = [](std::string_view line) {
    return line.size() > 1 && line.starts_with('0') && is_digit(line[1]);
  };
  const auto is_number = [](std::string_view line) { return to_number(line).has_value(); };
  if (!std::ranges::all_of(sample, is_number) || std::ranges::any_of(sample, is_padded)) return {};
  const std::size_t longest = std::ranges::max(sample, {}, &std::string_view::size).size();
  if (longest == 1 || !std::ranges::all_of(sample, is_run_of_digits))
    return FormatGuess{Format::csv};
  constexpr std::size_t longest_likely_number = 4;
  const bool is_drawing =
      is_digit_drawing(sample) && (sample.size() > 2 || sample[0].size() == longest);
  if (is_drawing && extension_of(source.path()) != ".csv") {
    if (longest > longest_likely_number) return FormatGuess{Format::text};
    return FormatGuess{
        Format::text,
        source.warning("each digit is read as a cell; confirm that with ",
                       setting(OptionName::format, "text"), ", or for one column of numbers give ",
                       setting(OptionName::format, "csv"))};
  }
  return FormatGuess{
      Format::csv,
      source.warning(
          "is read as one column of numbers; confirm that with ",
          setting(OptionName::format, "csv"),
          is_drawing
              ? diagnose(", or if each digit is a cell give ", setting(OptionName::format, "text"))
              : diagnose(", or if each digit is a cell make the rows equally long"))};
}

/// With walls or a legend of the user's choosing, a drawing may look like anything.
bool may_be_drawn(const Source& source, Format format, const LoadOptions& options) {
  if (format == Format::json || format == Format::geojson) {
    const bool names_bracket =
        KeyTable(options.legend).word(trimmed(source.text()).substr(0, 1)).has_value();
    return (names_bracket || options.walls) && !is_json(source);
  }
  return format == Format::csv && options.walls;
}

/// Characters cannot name the 12 of a table of numbers.
void check_walls_suit_table(const Source& source, std::string_view walls) {
  if (walls.find_first_of(",;|\t") != std::string_view::npos) return;
  const SampledLines sample = sample_lines(source.text());
  const auto has_long_field = [](std::string_view line) {
    const std::vector<std::string_view> fields = split(line, " \t,;|");
    return fields.size() > 1 &&
           std::ranges::any_of(fields, [](auto field) { return field.size() > 1; });
  };
  // The first line may hold the sizes.
  const bool has_sizes = !sample.empty() && split(sample[0], " \t,").size() == 2 &&
                         !sample[0].starts_with('0') && is_number_row(sample[0]);
  if (std::none_of(sample.begin() + (has_sizes ? 1 : 0), sample.end(), has_long_field)) return;
  source.fail(Code::bad_usage, "is a table, and ", OptionName::walls,
              " names single characters; name its numbers with ", OptionName::legend,
              " in their place");
}

}  // namespace

FormatGuess grid_format(const Source& source, const LoadOptions& options, Numbers numbers) {
  if (options.format) return {*options.format};
  const std::optional<Format> format = recognise(source);
  if (format == Format::csv && options.walls) check_walls_suit_table(source, *options.walls);
  if (format && may_be_drawn(source, *format, options)) return {Format::text};
  if (format && format != Format::text && format != Format::csv) return {*format};
  if (is_xml(source.text())) return {Format::tiled};
  const SampledLines sample = sample_lines(source.text());
  const bool has_separator =
      source.layout().separator.value_or(Layout::no_separator) != Layout::no_separator;
  if (source.layout().separator && !has_separator) return {Format::text};
  if (numbers != Numbers::walls && !sample.empty()) {
    if (const auto guess = format_of_digits(source, sample)) return *guess;
  }
  if (format) return {*format};
  const auto is_word = [&](const Legend::Entry& entry) {
    const Key key(entry.key);
    if (key.number && std::isnan(*key.number)) return true;
    return !key.is_other && !key.numbers && !key.letters && characters_of(key.word).size() > 1 &&
           source.text().find(key.word) != std::string_view::npos;
  };
  const bool is_table = (has_separator && source.layout().separator != ' ' && !options.walls) ||
                        std::ranges::any_of(options.legend.entries(), is_word) ||
                        (numbers != Numbers::walls && options.legend.empty());
  return {is_table ? Format::csv : Format::text};
}

}  // namespace gridroute::formats

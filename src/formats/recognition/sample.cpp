#include "formats/recognition/sample.hpp"

#include <algorithm>

#include "formats/text/text.hpp"

namespace gridroute::formats {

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

bool is_number_row(std::string_view line) {
  const std::vector<std::string_view> fields = split(line, " \t,;|\"");
  const auto is_number = [](std::string_view field) {
    return to_number(field) || to_truth_value(field);
  };
  return fields.size() > 1 && 2 * std::ranges::count_if(fields, is_number) >= std::ssize(fields);
}

bool is_run_of_digits(std::string_view line) { return std::ranges::all_of(line, is_digit); }

bool is_digit_drawing(const SampledLines& sample) {
  const auto is_row = [&](std::string_view line) {
    return line.size() == sample.back().size() && line.size() > 1 &&
           line.find_first_not_of("0123456789.#*@XxSGETABC") == std::string_view::npos &&
           (is_run_of_digits(line) || !to_number(line));
  };
  const bool has_sizes = sample[0].find_first_not_of("0123456789 ") == std::string_view::npos;
  return std::all_of(sample.begin() + (has_sizes ? 1 : 0), sample.end(), is_row) &&
         is_row(sample.back());
}

}  // namespace gridroute::formats

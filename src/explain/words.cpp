#include "explain/words.hpp"

#include <array>
#include <cmath>
#include <vector>

#include "base/layers.hpp"
#include "grid/zones/zone_checks.hpp"

namespace gridroute::explain {
namespace {

/// What makes a whole number of so many digits, but keeps all of those before the point.
double scale_for(double number, int digits) {
  return std::pow(10, std::max(0.0, digits - 1 - std::floor(std::log10(number))));
}

std::string with_unit(const Question& question, const std::string& number) {
  const bool has_unit =
      question.rule().units == Units::world && !question.grid().frame->unit.empty();
  return has_unit ? concat(number, ' ', printable(question.grid().frame->unit)) : number;
}

}  // namespace

std::string place_in_words(const Question& question, Cell cell) {
  if (question.rule().units == Units::cells) return concat(cell);
  return concat(question.grid().placement().position_of({1.0 * cell.row, 1.0 * cell.col}));
}

std::string length_in_words(const Question& question, double length) {
  // The noise of a product is no reason to go down.
  const double scale = scale_for(length, 4);
  return with_unit(question, concat(std::floor(length * scale + 1e-6) / scale));
}

std::string at_least_in_words(double number, int digits) {
  if (number < 1e-290) return concat(number);
  const double scale = scale_for(number, digits);
  return concat(std::ceil(number * scale * (1 - 1e-13)) / scale);
}

std::string least_length_in_words(const Question& question, double length) {
  return with_unit(question, at_least_in_words(length));
}

std::string body_in_words(Shape body) {
  const std::string rows = concat(body.rows);
  const bool begins_with_a_vowel = rows[0] == '8' || rows == "11" || rows == "18";
  return concat(begins_with_a_vowel ? "an " : "a ", rows, "×", body.cols, " body");
}

std::string zones_in_words(const IndexedGrid& grid, std::span<const std::size_t> zones) {
  constexpr std::size_t most_named = 6;
  constexpr std::size_t most_described = 2;
  const std::size_t named = zones.size() > most_named ? most_named - 1 : zones.size();
  std::vector<std::string> labels;
  for (const std::size_t zone : zones.first(named)) {
    const bool by_number = zones.size() > most_described && grid.zones[zone].name.empty();
    labels.push_back(by_number ? concat(zone) : label_of(grid.zones[zone], zone));
  }
  if (named < zones.size()) labels.push_back(concat(zones.size() - named, " more"));
  return concat(zones.size() == 1 ? "zone " : "zones ", listed(labels));
}

std::string_view heading_in_words(Heading heading) {
  constexpr std::array names{"north", "north-east", "east", "south-east",
                             "south", "south-west", "west", "north-west"};
  return names.at(number_of(heading));
}

std::string headings_in_words(Headings headings) {
  std::vector<std::string> names;
  for (const Heading heading : all_headings) {
    if (headings.contains(heading)) names.emplace_back(heading_in_words(heading));
  }
  return listed(names, "or");
}

}  // namespace gridroute::explain

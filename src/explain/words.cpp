#include "explain/words.hpp"

#include <array>
#include <cmath>
#include <vector>

#include "base/layers.hpp"
#include "grid/zones/zone_checks.hpp"

namespace gridroute::explain {

std::string place_in_words(const Question& question, Cell cell) {
  if (question.rule().units == Units::cells) return concat(cell);
  return concat(question.grid().placement().position_of({1.0 * cell.row, 1.0 * cell.col}));
}

std::string length_in_words(const Question& question, double length) {
  // Four digits, but all of those before the point. The noise of a product is no reason to go down.
  const double scale = std::pow(10, std::max(0.0, 3 - std::floor(std::log10(length))));
  const std::string number = concat(std::floor(length * scale + 1e-6) / scale);
  const bool has_unit =
      question.rule().units == Units::world && !question.grid().frame->unit.empty();
  return has_unit ? concat(number, ' ', printable(question.grid().frame->unit)) : number;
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

}  // namespace gridroute::explain

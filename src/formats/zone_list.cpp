#include "formats/zone_list.hpp"

#include "formats/text.hpp"
#include "grid/zone_checks.hpp"
#include "gridroute/io.hpp"

namespace gridroute {
namespace {

constexpr std::string_view zone_separators = " \t,;";

Zone::Area area_from(std::string_view shape, std::span<const double> n) {
  if (shape == "diamond") return Diamond{n[0], n[1], n[2]};
  if (shape == "square") return Square{n[0], n[1], n[2]};
  if (shape == "circle") return Circle{n[0], n[1], n[2]};
  return Rect{n[0], n[1], n[2], n[3]};
}

/// The numbers that a shape takes.
std::string_view form_of(std::string_view shape) {
  if (shape == "diamond" || shape == "square" || shape == "circle") return "ROW COL RADIUS";
  if (shape == "rect") return "ROW1 COL1 ROW2 COL2";
  reject(quote(shape), " is no shape; a zone is a diamond, square, circle or rect");
}

}  // namespace

Zone parse_zone(std::string_view text, Units units) {
  const std::vector<std::string_view> words = split(text, zone_separators);
  if (words.empty()) reject("a zone is empty");
  const std::string shape = lowered(words[0]);
  const std::string_view form = form_of(shape);
  std::vector<double> numbers;
  for (const std::string_view word : std::span(words).subspan(1)) {
    const std::optional<double> number = to_number(word);
    if (!number) break;
    numbers.push_back(*number);
  }
  if (numbers.size() != split(form).size()) {
    reject("a ", shape, " takes ", form, " and then an optional name, but ", quote(text), " has ",
           counted(std::ssize(numbers), "number"));
  }
  Zone zone{.area = area_from(shape, numbers), .units = units};
  if (numbers.size() + 1 < words.size()) {
    zone.name.assign(words[numbers.size() + 1].begin(), words.back().end());
  }
  check_zone(zone);
  return zone;
}

std::vector<Zone> read_zone_list(const Source& source, Units units) {
  std::vector<Zone> zones;
  Lines lines(source.text());
  while (const auto line = lines.next()) {
    if (trimmed(*line).empty() || trimmed(*line).starts_with('#')) continue;
    try {
      zones.push_back(parse_zone(*line, units));
    } catch (const InputError& error) {
      source.fail_at(lines.number(), error.what());
    }
  }
  return zones;
}

}  // namespace gridroute

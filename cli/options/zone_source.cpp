#include "options/zone_source.hpp"

#include <algorithm>
#include <iterator>
#include <utility>

namespace gridroute::cli {
namespace {

std::vector<Zone> read_zone_file(const MapFile& source, Map& map, Units units,
                                 const LayoutOptions& layouts) {
  constexpr auto role = LayoutOptions::Role::zones;
  const std::string name = source.path.string();
  const Grid& grid = map.whole ? *map.whole : map.grid;
  ZoneFile file = layouts.read(role, source.open(),
                               [&](const InputFile& list) { return list.zones_on(grid, units); });
  for (const Diagnostic& warning : file.diagnostics)
    map.diagnostics.push_back(layouts.respelled(role, warning));
  for (Skipped& part : file.skipped) part.file = name;
  std::ranges::move(file.skipped, std::back_inserter(map.skipped));
  if (const auto doubt = placement_warning(file, grid, units))
    map.diagnostics.push_back(diagnose(fact("file", name), ": ", *doubt));
  return std::move(file.zones);
}

}  // namespace

std::vector<Zone> ZoneSource::read(Map& map, Units units, const LayoutOptions& layouts) const {
  if (kind == Kind::file) return read_zone_file(file, map, units, layouts);
  Zone zone;
  try {
    zone = parse_zone(value, units);
  } catch (const InputError& error) {
    reject(Diagnostic::Fact{"option", option}, "--", option, ": ", error.diagnostic());
  }
  if (const auto doubt = placement_warning(zone, map.whole.value_or(map.grid)))
    map.diagnostics.push_back(
        diagnose("--", option, ' ', quoted_fact("value", value), ' ', *doubt));
  return {zone};
}

}  // namespace gridroute::cli

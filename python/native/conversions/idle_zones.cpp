#include "conversions/idle_zones.hpp"

#include <optional>
#include <span>

#include "conversions/words.hpp"
#include "conversions/zones.hpp"

namespace gridroute::python {
namespace {

/// The search ends with so many idle zones, since each costs a sentence.
constexpr std::int64_t most_counted = 1000;

bool has_hint(const Diagnostic& warning) { return warning.fact("option") != nullptr; }

Diagnostic naming(const Zone& zone, std::optional<std::size_t> index, const Diagnostic& warning) {
  const std::string name = zone.name.empty() ? "" : concat(" (", quote(zone.name), ')');
  return diagnose(index ? diagnose("zone ", fact("zone", *index)) : diagnose("the zone"), name, ' ',
                  warning);
}

std::optional<Diagnostic> idle_zones_warning(std::span<const Zone> zones, const Grid& grid,
                                             std::optional<std::size_t> first_number) {
  std::optional<Diagnostic> told;
  std::int64_t idle = 0;
  for (std::size_t i = 0; i < zones.size() && idle < most_counted; ++i) {
    const std::optional<Diagnostic> warning = placement_warning(zones[i], grid);
    if (!warning) continue;
    ++idle;
    if (!told || (has_hint(*warning) && !has_hint(*told))) {
      told = naming(zones[i], first_number ? std::optional(*first_number + i) : std::nullopt,
                    *warning);
    }
  }
  if (told && idle > 1) {
    told->add(concat("; in all, ", idle == most_counted ? "at least " : "", idle, " of the ",
                     zones.size(), " zones given cover none"));
  }
  return told;
}

}  // namespace

CheckedZones checked_zones(const Grid& grid, nb::handle zones,
                           std::optional<std::size_t> first_number) {
  const nb::object format = nb::getattr(zones, "_file_format", nb::none());
  const bool of_file = !format.is_none();
  ZoneFile given{.zones = vector_of(zones, zone_from)};
  if (of_file && text_from(format, "a format") == "geojson") given.format = Format::geojson;
  given.names_units = of_file && flag_from(zones.attr("_names_units"), "a flag");
  const std::optional<Diagnostic> doubt = without_gil([&]() -> std::optional<Diagnostic> {
    if (!of_file || given.zones.empty()) return idle_zones_warning(given.zones, grid, first_number);
    const auto warning = placement_warning(given, grid, given.zones.front().units);
    return warning ? std::optional(diagnose("the file of zones: ", *warning)) : std::nullopt;
  });
  return {std::move(given.zones), doubt ? std::vector{*doubt} : std::vector<Diagnostic>()};
}

}  // namespace gridroute::python

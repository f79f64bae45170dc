#include "idle_zones.hpp"

#include "module.hpp"

namespace gridroute::python {
namespace {

/// The search ends with so many idle zones, since each costs a sentence.
constexpr std::int64_t most_counted = 1000;

bool has_hint(const Diagnostic& warning) { return warning.fact("option") != nullptr; }

Diagnostic naming(const Zone& zone, std::size_t index, const Diagnostic& warning) {
  const std::string name = zone.name.empty() ? "" : concat(" (", quote(zone.name), ')');
  return diagnose("zone ", fact("zone", index), name, ' ', warning);
}

}  // namespace

std::optional<Diagnostic> idle_zones_warning(std::span<const Zone> zones, const Grid& grid) {
  std::optional<Diagnostic> told;
  std::int64_t idle = 0;
  for (std::size_t i = 0; i < zones.size() && idle < most_counted; ++i) {
    const std::optional<Diagnostic> warning = placement_warning(zones[i], grid);
    if (!warning) continue;
    ++idle;
    if (!told || (has_hint(*warning) && !has_hint(*told))) {
      told = naming(zones[i], grid.zones().size() + i, *warning);
    }
  }
  if (told && idle > 1) {
    told->add(concat("; in all, ", idle == most_counted ? "at least " : "", idle, " of the ",
                     zones.size(), " zones given block none"));
  }
  return told;
}

}  // namespace gridroute::python

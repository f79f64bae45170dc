// What makes a grid's cells dearer: penalties, speed masks and inflation.
#include <nanobind/stl/filesystem.h>

#include "conversions/diagnostics.hpp"
#include "conversions/idle_zones.hpp"
#include "conversions/words.hpp"
#include "conversions/zones.hpp"

namespace gridroute::python {
namespace {

/// This and the next two give the new grid and its warnings.
nb::tuple with_penalty(const Grid& grid, nb::handle zones, nb::handle factor) {
  const auto [given, doubts] = checked_zones(grid, zones, 0);
  const double times = number_from(factor, "a penalty's factor");
  return nb::make_tuple(
      without_gil([&, &given = given] { return grid.with_penalty(given, times); }),
      warnings_to_python(doubts));
}

nb::tuple with_speed(const Grid& grid, const std::filesystem::path& file, nb::handle given_base,
                     nb::handle given_multiplier) {
  const double base = number_from(given_base, "base");
  const double multiplier = number_from(given_multiplier, "multiplier");
  SpeedFile read = without_gil([&] { return load_speed(file, base, multiplier); });
  if (const auto doubt = placement_warning(read.mask, grid)) read.diagnostics.push_back(*doubt);
  return nb::make_tuple(without_gil([&] { return grid.with_speed(read.mask); }),
                        warnings_to_python(read.diagnostics));
}

nb::tuple with_inflation(const Grid& grid, nb::handle radius, nb::handle decay, nb::handle weight,
                         nb::handle world) {
  const Inflation inflation{
      number_from(radius, "the radius"),
      decay.is_none() ? std::nullopt : std::optional(number_from(decay, "decay")),
      number_from(weight, "weight")};
  const Units units = units_from(world);
  const Grid inflated = without_gil([&] { return grid.with_inflation(inflation, units); });
  std::vector<Diagnostic> doubts;
  if (const auto doubt = placement_warning(inflated.inflation(), grid)) doubts.push_back(*doubt);
  return nb::make_tuple(inflated, warnings_to_python(doubts));
}

}  // namespace

void bind_soft_costs(nb::module_& module) {
  module.def("inflation_of", [](const Grid& grid) {
    return nb::make_tuple(grid.inflation().radius, grid.inflation().decay, grid.inflation().weight);
  });
  define(module, "with_penalty", with_penalty);
  define(module, "with_speed", with_speed);
  define(module, "with_inflation", with_inflation);
}

}  // namespace gridroute::python

// Errors and warnings, as Python has them.
#pragma once

#include <vector>

#include "conversions/values.hpp"
#include "gridroute/diagnostic.hpp"

namespace gridroute::python {

/// A `gridroute.InputError` or `gridroute.InputWarning`, as `type` says.
nb::object to_python(const Diagnostic& diagnostic, const char* type);

nb::tuple warnings_to_python(const std::vector<Diagnostic>& warnings);

/// The same diagnostic, with the options of a layout spelled as those for the costs beside a map.
Diagnostic spelled_for_costs(const Diagnostic& diagnostic);

}  // namespace gridroute::python

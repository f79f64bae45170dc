// The parts of `gridroute._native`. It is private: python/gridroute gives it its public face, and
// _native.pyi there lists what each part adds.
#pragma once

#include <type_traits>
#include <utility>

#include <nanobind/nanobind.h>

#include "gridroute/wording.hpp"

namespace gridroute::python {

namespace nb = nanobind;
using namespace wording;

void bind_layers(nb::module_& module);
void bind_grid(nb::module_& module);
void bind_steps(nb::module_& module);
void bind_soft_costs(nb::module_& module);
void bind_routes(nb::module_& module);
void bind_wires(nb::module_& module);
void bind_fields(nb::module_& module);
void bind_live(nb::module_& module);
void bind_points(nb::module_& module);
void bind_files(nb::module_& module);
void bind_earth(nb::module_& module);
void bind_pictures(nb::module_& module);

/// Adds a function to a module, or a method to a class. It lets None through as any argument, so
/// that the error is ours, which names the argument.
template <class Scope, class Result, class... Arguments>
void define(Scope& scope, const char* name, Result (*function)(Arguments...)) {
  constexpr std::size_t selves = std::is_same_v<Scope, nb::module_> ? 0 : 1;
  [&]<std::size_t... index>(std::index_sequence<index...>) {
    scope.def(name, function, (static_cast<void>(index), nb::arg().none())...);
  }(std::make_index_sequence<sizeof...(Arguments) - selves>());
}

/// Calls `work` while other Python threads run. It must touch no Python object.
template <class Work>
decltype(auto) without_gil(const Work& work) {
  const nb::gil_scoped_release released;
  return work();
}

/// A value of one of the package's classes, such as "Frame".
template <class... Arguments>
nb::object make(const char* type, Arguments&&... arguments) {
  return nb::module_::import_("gridroute").attr(type)(std::forward<Arguments>(arguments)...);
}

}  // namespace gridroute::python

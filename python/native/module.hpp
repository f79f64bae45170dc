// The parts of `gridroute._native`. It is private: python/gridroute gives it its public face, and
// _native.pyi there lists what each part adds.
#pragma once

#include <utility>

#include <nanobind/nanobind.h>

namespace gridroute::python {

namespace nb = nanobind;

void bind_layers(nb::module_& module);
void bind_grid(nb::module_& module);
void bind_routes(nb::module_& module);
void bind_points(nb::module_& module);
void bind_files(nb::module_& module);
void bind_pictures(nb::module_& module);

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

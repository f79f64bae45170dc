#include "module.hpp"

#include "conversions/diagnostics.hpp"
#include "gridroute/call.hpp"
#include "gridroute/error.hpp"

namespace gridroute::python {
namespace {

void raise_in_python(const std::exception_ptr& thrown, void* /*payload*/) {
  try {
    std::rethrow_exception(thrown);
  } catch (const InputError& error) {
    const nb::object raised = to_python(error.diagnostic(), "InputError");
    PyErr_SetObject(raised.type().ptr(), raised.ptr());
  } catch (const Stopped& stop) {
    PyErr_SetString(PyExc_TimeoutError, stop.what());
  }
}

void bind(nb::module_& module) {
  // A daemon thread may well hold a grid when the interpreter ends.
  nb::set_leak_warnings(false);
  nb::register_exception_translator(raise_in_python);
  module.attr("version") = GRIDROUTE_VERSION;
  bind_layers(module);
  bind_grid(module);
  bind_steps(module);
  bind_soft_costs(module);
  bind_routes(module);
  bind_wires(module);
  bind_fields(module);
  bind_live(module);
  bind_points(module);
  bind_files(module);
  bind_earth(module);
  bind_pictures(module);
}

}  // namespace
}  // namespace gridroute::python

NB_MODULE(_native, module) { gridroute::python::bind(module); }  // NOLINT

#include "conversions/values.hpp"

namespace gridroute::python {

void reject_type(std::string_view what, std::string_view wanted, nb::handle given) {
  PyErr_Clear();
  const std::string shown = quote(nb::repr(given).c_str());
  const std::string_view bare = std::string_view(shown).substr(1, shown.size() - 2);
  throw nb::type_error(concat(what, " must be ", wanted, ", not ", bare).c_str());
}

double number_from(nb::handle number, std::string_view what) {
  const double value = PyFloat_AsDouble(number.ptr());
  if (value != -1 || PyErr_Occurred() == nullptr) return value;
  if (PyErr_ExceptionMatches(PyExc_TypeError) == 0) throw nb::python_error();
  reject_type(what, "a number", number);
}

int whole_from(nb::handle number, std::string_view what) {
  if (PyIndex_Check(number.ptr()) == 0) reject_type(what, "a whole number", number);
  const double value = number_from(number, what);
  if (value < -max_side || value > max_side) {
    reject(what, " is ", past_limit(max_side), ": ", value);
  }
  return static_cast<int>(value);
}

bool flag_from(nb::handle flag, std::string_view what) {
  if (PyNumber_Check(flag.ptr()) == 0) reject_type(what, "True or False", flag);
  return static_cast<bool>(nb::bool_(flag));
}

std::string_view text_from(nb::handle text, std::string_view what) {
  std::string_view view;
  if (!nb::try_cast(text, view)) reject_type(what, "a string", text);
  return view;
}

nb::tuple pair_from(nb::handle pair, std::string_view what) {
  if (PySequence_Size(pair.ptr()) != 2) reject_type(what, "a pair of numbers", pair);
  return nb::tuple(pair);
}

Shape shape_from(nb::handle shape) {
  const nb::tuple sides = pair_from(shape, "a shape");
  return {whole_from(sides[0], "the number of rows"),
          whole_from(sides[1], "the number of columns")};
}

namespace {

Position position_from(nb::handle position, std::string_view what) {
  const nb::tuple pair = pair_from(position, what);
  return {number_from(pair[0], "x"), number_from(pair[1], "y")};
}

Crs crs_from(nb::handle given) {
  Crs crs{.definition = std::string(text_from(given.attr("definition"), "a definition")),
          .name = std::string(text_from(given.attr("name"), "a name")),
          .metres = number_from(given.attr("metres"), "metres")};
  if (const nb::object ellipsoid = given.attr("ellipsoid"); !ellipsoid.is_none()) {
    const auto [semi_major, flattening] = position_from(ellipsoid, "an ellipsoid");
    crs.ellipsoid = {semi_major, flattening};
  }
  return crs;
}

}  // namespace

Frame frame_from(nb::handle given) {
  if (!nb::hasattr(given, "origin")) reject_type("a frame", "a gridroute.Frame", given);
  Frame frame{.origin = position_from(given.attr("origin"), "the origin"),
              .resolution = number_from(given.attr("resolution"), "the resolution"),
              .yaw = number_from(given.attr("yaw"), "the yaw"),
              .unit = std::string(text_from(given.attr("unit"), "the unit"))};
  const auto member = [&](const char* name) { return nb::getattr(given, name, nb::none()); };
  if (const nb::object height = member("y_resolution"); !height.is_none())
    frame.y_resolution = number_from(height, "y_resolution");
  if (const nb::object crs = member("crs"); !crs.is_none())
    frame.crs = std::make_shared<const Crs>(crs_from(crs));
  if (const nb::object corner = member("_top_left"); !corner.is_none())
    frame.top_left = position_from(corner, "a corner");
  return frame;
}

nb::str to_python(std::string_view text) {
  PyObject* const decoded = PyUnicode_DecodeUTF8(text.data(), text.size(), "backslashreplace");
  if (decoded == nullptr) throw nb::python_error();
  return nb::steal<nb::str>(decoded);
}

nb::tuple to_python(Cell cell) { return nb::make_tuple(cell.row, cell.col); }

nb::tuple to_python(Position position) { return nb::make_tuple(position.x, position.y); }

nb::tuple to_python(Shape shape) { return nb::make_tuple(shape.rows, shape.cols); }

nb::object to_python(const Crs& crs) {
  const nb::object ellipsoid =
      crs.ellipsoid ? nb::make_tuple(crs.ellipsoid->semi_major, crs.ellipsoid->flattening)
                    : nb::object(nb::none());
  return make("Crs", to_python(crs.definition), to_python(crs.name), ellipsoid, crs.metres);
}

nb::object to_python(const Frame& frame) {
  const nb::object corner = frame.top_left ? to_python(*frame.top_left) : nb::object(nb::none());
  return make("Frame", to_python(frame.origin), frame.resolution, frame.yaw, to_python(frame.unit),
              nb::arg("y_resolution") = frame.y_resolution,
              nb::arg("crs") = frame.crs ? to_python(*frame.crs) : nb::none(),
              nb::arg("_top_left") = corner);
}

nb::capsule owner_of(std::shared_ptr<const void> memory) {
  using Shared = std::shared_ptr<const void>;
  return {new Shared(std::move(memory)),
          [](void* shared) noexcept { delete static_cast<Shared*>(shared); }};
}

}  // namespace gridroute::python

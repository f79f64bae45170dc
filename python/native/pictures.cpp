// Scenes, which Python fills part by part and then draws.
#include <nanobind/stl/filesystem.h>

#include "conversions/cells.hpp"
#include "conversions/words.hpp"
#include "gridroute/picture.hpp"
#include "points.hpp"
#include "routes.hpp"
#include "wires.hpp"

namespace gridroute::python {
namespace {

GridScene grid_scene(const Grid& grid, nb::handle routes, nb::handle starts, nb::handle goals,
                     const nb::dict& rule) {
  return {.grid = grid,
          .routes = vector_of(routes, route_from),
          .starts = unpacked(starts),
          .goals = unpacked(goals),
          .rule = rule_from(grid, rule)};
}

void set_explanation(GridScene& scene, nb::handle why) {
  const auto cell = [&](const char* name) -> std::optional<Cell> {
    const nb::object place = why.attr(name);
    if (place.is_none()) return std::nullopt;
    return cells_from(scene.grid, place, scene.rule.units, name).at(0);
  };
  scene.explanation = {
      .status = choose<Status>("a status", why.attr("status")),
      .message = std::string(text_from(why.attr("message"), "message")),
      .blocking_zones = vector_of(why.attr("blocking_zones"),
                                  [](nb::handle zone) { return nb::cast<std::size_t>(zone); }),
      .closing_clearance = nb::cast<std::optional<double>>(why.attr("closing_clearance")),
      .pinch = cell("pinch"),
      .nearest_free = cell("nearest_free")};
}

void set_field(GridScene& scene,
               const nb::ndarray<const double, nb::ndim<2>, nb::c_contig>& costs) {
  const auto copy =
      std::make_shared<std::vector<double>>(costs.data(), costs.data() + costs.size());
  scene.field = {.shape = shape_from(nb::make_tuple(costs.shape(0), costs.shape(1))),
                 .costs = *copy,
                 .memory = copy};
}

void set_nearest(GridScene& scene,
                 const nb::ndarray<const std::int32_t, nb::ndim<2>, nb::c_contig>& nearest) {
  using Arrays = std::pair<std::shared_ptr<void>, std::vector<std::int32_t>>;
  Field& field = scene.field.value();
  const auto arrays = std::make_shared<Arrays>(
      field.memory, std::vector(nearest.data(), nearest.data() + nearest.size()));
  field.nearest = arrays->second;
  field.memory = arrays;
}

PointScene point_scene(const Points& points, nb::handle starts, nb::handle goals) {
  return {
      .points = points, .starts = places_from(points, starts), .goals = places_from(points, goals)};
}

template <class Scene, PictureFormat format>
nb::bytes picture_of(const Scene& scene) {
  const std::string bytes = without_gil([&] { return draw(scene, format); });
  return nb::bytes(bytes.data(), bytes.size());
}

template <class Scene>
nb::str text_of(const Scene& scene, nb::handle width, nb::handle bends, nb::handle colour,
                nb::handle legend) {
  const TextOptions options{.width = whole_from(width, "width"),
                            .bends = choose<BendStyle>("bends", bends),
                            .colour = flag_from(colour, "colour"),
                            .legend = flag_from(legend, "legend")};
  return to_python(without_gil([&] { return draw_text(scene, options); }));
}

template <class Scene>
nb::class_<Scene> bind_scene(nb::module_& module, const char* name) {
  nb::class_<Scene> type(module, name);
  type.def("set_caption",
           [](Scene& scene, nb::handle text) { scene.caption = text_from(text, "caption"); });
  type.def("save", [](const Scene& scene, const std::filesystem::path& file) {
    without_gil([&] { draw(scene, file); });
  });
  define(type, "png", picture_of<Scene, PictureFormat::png>);
  define(type, "svg", picture_of<Scene, PictureFormat::svg>);
  define(type, "text", text_of<Scene>);
  return type;
}

}  // namespace

void bind_pictures(nb::module_& module) {
  bind_scene<GridScene>(module, "GridScene")
      .def("set_explanation", set_explanation)
      .def("set_field", set_field)
      .def("set_nearest", set_nearest)
      .def("set_tree", [](GridScene& scene, const RouteTree& tree) { scene.tree = tree; })
      .def("route_count", [](const GridScene& scene) { return scene.routes.size(); })
      .def("set_names", [](GridScene& scene, nb::handle names) { scene.names = names_from(names); })
      .def("set_wiring",
           [](GridScene& scene, nb::handle wiring) { scene.wiring = wiring_from(wiring); })
      .def("set_corridor", [](GridScene& scene) { scene.is_corridor = true; })
      .def("set_crop",
           [](GridScene& scene, nb::handle crop) { scene.crop = flag_from(crop, "crop"); });
  bind_scene<PointScene>(module, "PointScene")
      .def("set_trip", [](PointScene& scene, nb::handle trip) { scene.trip = trip_from(trip); })
      .def("set_gap", [](PointScene& scene, nb::handle gap) { scene.gap = gap_from(gap); });
  define(module, "grid_scene", grid_scene);
  define(module, "point_scene", point_scene);
}

}  // namespace gridroute::python

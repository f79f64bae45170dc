// Makes a grid from layers that Python fills in place, so that an array of any type, order and
// stride is read once and never copied whole on the way. The layers can be seen again, for pickles.
#include <memory>
#include <optional>
#include <utility>
#include <variant>

#include "conversions/values.hpp"
#include "gridroute/grid_builder.hpp"

namespace gridroute::python {
namespace {

using Bytes = nb::ndarray<const std::uint8_t, nb::ndim<2>, nb::c_contig>;

struct Builder {
  Shape shape;
  std::shared_ptr<GridBuilder> grid;
};

Builder new_builder(nb::handle sides) {
  const Shape shape = shape_from(sides);
  return {shape, std::make_shared<GridBuilder>(shape)};
}

template <auto set_lines>
void set_walls(Builder& builder, int first, const Bytes& blocked) {
  without_gil([&] { (*builder.grid.*set_lines)(first, {blocked.data(), blocked.size()}); });
}

template <auto set_cells>
void set_bits(Builder& builder, const Bytes& packed) {
  const auto [rows, cols] = builder.shape;
  if (std::cmp_not_equal(packed.shape(0), rows) ||
      std::cmp_not_equal(packed.shape(1), (cols + 7) / 8)) {
    reject(Code::shape_mismatch, "the packed cells do not fit a grid of ", builder.shape);
  }
  (*builder.grid.*set_cells)({builder.shape, packed.data(), packed.shape(1)});
}

/// The array must not be touched after `build`.
template <auto make_costs>
nb::object new_costs(Builder& builder) {
  return table_over((*builder.grid.*make_costs)().data(), builder.shape, builder.grid);
}

Grid build(Builder& builder, nb::handle frame) {
  if (!frame.is_none()) builder.grid->set_frame(frame_from(frame));
  return without_gil([&] { return builder.grid->build(); });
}

nb::object packed_array(const Grid& grid, std::optional<CellBits> cells) {
  if (!cells) return nb::none();
  const std::size_t rows = cells->shape.rows;
  const std::size_t cols = cells->shape.cols;
  return array_over(cells->bytes, {rows, (cols + 7) / 8}, std::make_shared<Grid>(grid),
                    {static_cast<std::int64_t>(cells->stride), 1});
}

nb::object free_of(const Grid& grid) {
  return packed_array(grid, without_gil([&] { return grid.free_cells(); }));
}

nb::object array_of_layer(const Grid& grid, CostSpan layer) {
  return std::visit(
      [&]<class Values>(Values values) -> nb::object {
        if constexpr (std::is_same_v<Values, std::monostate>) {
          return nb::none();
        } else {
          return table_over(values.data(), grid.shape(), std::make_shared<Grid>(grid));
        }
      },
      layer);
}

nb::object exits_of(const Grid& grid) {
  if (grid.exits().empty()) return nb::none();
  return table_over(grid.exits().data(), grid.shape(), std::make_shared<Grid>(grid));
}

/// `heights` is None, or an array of float32 or float64.
Grid with_elevation(const Grid& grid, nb::handle heights) {
  HeightSpan values;
  nb::ndarray<const float, nb::c_contig> narrow;
  nb::ndarray<const double, nb::c_contig> wide;
  if (!heights.is_none() && nb::try_cast(heights, narrow, false)) {
    values = std::span(narrow.data(), narrow.size());
  } else if (!heights.is_none()) {
    wide = nb::cast<decltype(wide)>(heights);
    values = std::span(wide.data(), wide.size());
  }
  return without_gil([&] { return grid.with_elevation(values); });
}

}  // namespace

void bind_layers(nb::module_& module) {
  nb::class_<Builder> type(module, "Builder");
  type.def("set_rows", set_walls<&GridBuilder::set_rows>)
      .def("set_columns", set_walls<&GridBuilder::set_columns>)
      .def("set_non_wall_cells", set_bits<&GridBuilder::set_non_wall_cells>)
      .def("set_unknown_cells", set_bits<&GridBuilder::set_unknown_cells>)
      .def("make_float_costs", new_costs<&GridBuilder::make_float_costs>)
      .def("make_double_costs", new_costs<&GridBuilder::make_double_costs>);
  define(type, "build", build);
  define(module, "new_builder", new_builder);
  module.def("floor_of",
             [](const Grid& grid) { return packed_array(grid, grid.non_wall_cells()); });
  module.def("unknown_of",
             [](const Grid& grid) { return packed_array(grid, grid.unknown_cells()); });
  define(module, "free_of", free_of);
  module.def("costs_of", [](const Grid& grid) { return array_of_layer(grid, grid.costs()); });
  module.def("elevation_of",
             [](const Grid& grid) { return array_of_layer(grid, grid.elevation()); });
  define(module, "exits_of", exits_of);
  define(module, "with_elevation", with_elevation);
}

}  // namespace gridroute::python

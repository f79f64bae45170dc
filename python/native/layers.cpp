// Makes a grid from layers that Python fills in place, so that an array of any type, order and
// stride is read once and never copied whole on the way. The layers can be seen again, for pickles.
#include "base/byte_match.hpp"
#include "base/message.hpp"
#include "index/lines.hpp"
#include "planner/facade/grid_data.hpp"
#include "values.hpp"

namespace gridroute::python {
namespace {

struct Bitmap {
  std::shared_ptr<BitGrid> bits;
};

struct CostTable {
  Shape shape;
  std::shared_ptr<Costs::Values> values;
};

/// The rows of `bits` as `numpy.packbits` lays them out with `bitorder="little"`.
template <class Byte, class Bits>
nb::object bytes_of(Bits& bits, std::shared_ptr<const void> memory) {
  const std::size_t rows = bits.shape().rows;
  const std::size_t cols = bits.shape().cols;
  return array_over(reinterpret_cast<Byte*>(bits.row(0)), {rows, (cols + 7) / 8}, std::move(memory),
                    {static_cast<std::int64_t>(bits.stride() * sizeof(Word)), 1});
}

/// Sets the cells whose byte is zero, from row `top` on.
void set_rows(Bitmap& bitmap, int top,
              const nb::ndarray<const std::uint8_t, nb::ndim<2>, nb::c_contig>& walls) {
  const auto [rows, cols] = bitmap.bits->shape();
  const auto count = static_cast<int>(walls.shape(0));
  if (top < 0 || count > rows - top || std::cmp_not_equal(walls.shape(1), cols)) {
    throw nb::index_error("the rows do not fit the bitmap");
  }
  without_gil([&] {
    for (int row = 0; row < count; ++row) {
      const std::string_view bytes(reinterpret_cast<const char*>(&walls(row, 0)), walls.shape(1));
      pack_matches(bytes, 0, bitmap.bits->row(top + row));
    }
  });
}

nb::object view_of(const std::shared_ptr<const BitGrid>& bits) {
  return bits ? bytes_of<const std::uint8_t>(*bits, bits) : nb::none();
}

template <class Values>
nb::object cost_array(Values& values, Shape shape, const std::shared_ptr<const void>& memory) {
  const std::size_t rows = shape.rows;
  const std::size_t cols = shape.cols;
  return std::visit([&](auto& typed) { return array_over(typed.data(), {rows, cols}, memory); },
                    values);
}

CostTable new_costs(nb::handle sides, int item_size) {
  const Shape shape = shape_from(sides);
  check_shape(shape);
  if (is_vast(shape)) reject("costs of ", shape, " cells are past the limit of ", max_bitmap_area);
  const auto area = static_cast<std::size_t>(shape.area());
  return {shape, item_size == sizeof(float)
                     ? std::make_shared<Costs::Values>(Buffer<float>(area))
                     : std::make_shared<Costs::Values>(Buffer<double>(area))};
}

/// Takes the values out of `costs`.
Grid assemble(nb::handle shape, const Bitmap* floor, const Bitmap* unknown, CostTable* costs,
              nb::handle frame) {
  GridModel model{.shape = shape_from(shape)};
  if (floor != nullptr) model.floor = floor->bits;
  if (unknown != nullptr) model.unknown = unknown->bits;
  if (!frame.is_none()) model.frame = frame_from(frame);
  return without_gil([&] {
    if (costs != nullptr) {
      model.costs = std::make_shared<const Costs>(costs->shape, std::move(*costs->values));
    }
    return make_grid(std::move(model));
  });
}

nb::object free_of(const Grid& grid) {
  const BitGrid* const free = without_gil([&] { return &grid.data().free(); });
  return bytes_of<const std::uint8_t>(*free, std::make_shared<Grid>(grid));
}

nb::object costs_of(const Grid& grid) {
  const std::shared_ptr<const Costs>& costs = grid.data().costs;
  return costs ? cost_array(costs->values(), grid.shape(), costs) : nb::none();
}

}  // namespace

void bind_layers(nb::module_& module) {
  nb::class_<Bitmap>(module, "Bitmap")
      .def("bytes", [](Bitmap& self) { return bytes_of<std::uint8_t>(*self.bits, self.bits); })
      .def("set_rows", set_rows)
      .def("transpose",
           [](Bitmap& self) { self.bits = std::make_shared<BitGrid>(transposed(*self.bits)); });
  nb::class_<CostTable>(module, "CostTable").def("array", [](CostTable& self) {
    return cost_array(*self.values, self.shape, self.values);
  });
  module.def("new_bitmap",
             [](nb::handle shape) { return Bitmap{std::make_shared<BitGrid>(shape_from(shape))}; });
  define(module, "new_costs", new_costs);
  define(module, "assemble", assemble);
  module.def("floor_of", [](const Grid& grid) { return view_of(grid.data().floor); });
  module.def("unknown_of", [](const Grid& grid) { return view_of(grid.data().unknown); });
  define(module, "free_of", free_of);
  define(module, "costs_of", costs_of);
}

}  // namespace gridroute::python

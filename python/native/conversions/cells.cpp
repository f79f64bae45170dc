#include "conversions/cells.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <optional>

namespace gridroute::python {
namespace {

bool is_scalar(PyObject* object) { return PyNumber_Check(object) && !PySequence_Check(object); }

/// The usual case, which is read without NumPy.
std::optional<std::array<double, 2>> plain_pair(nb::handle end, std::string_view role) {
  if (!PyTuple_Check(end.ptr()) && !PyList_Check(end.ptr())) return std::nullopt;
  const std::span items(PySequence_Fast_ITEMS(end.ptr()), PySequence_Fast_GET_SIZE(end.ptr()));
  if (items.size() != 2 || !std::ranges::all_of(items, is_scalar)) return std::nullopt;
  const nb::object first = nb::borrow(items[0]);
  const nb::object second = nb::borrow(items[1]);
  return std::array<double, 2>{number_from(first, role), number_from(second, role)};
}

/// NaN stands for whatever is masked or missing.
Cell cell_from(const Grid& grid, std::array<double, 2> end, Units units, std::string_view role) {
  if (std::isnan(end[0]) || std::isnan(end[1])) {
    reject(units == Units::cells ? Code::not_a_cell : Code::outside_grid, "the ",
           fact("role", std::string(role)), ' ', fact("position", Position{end[0], end[1]}),
           " is no cell: a number is missing");
  }
  return grid.end_cell(end, units, role);
}

template <class Item>
std::vector<Item> items_in(nb::handle bytes) {
  const auto given = nb::cast<nb::bytes>(bytes);
  std::vector<Item> items(given.size() / sizeof(Item));
  std::copy_n(given.c_str(), items.size() * sizeof(Item), reinterpret_cast<char*>(items.data()));
  return items;
}

}  // namespace

std::vector<Cell> cells_from(const Grid& grid, nb::handle ends, Units units,
                             std::string_view role) {
  if (const auto end = plain_pair(ends, role)) return {cell_from(grid, *end, units, role)};
  using Pairs = nb::ndarray<const double, nb::shape<-1, 2>, nb::c_contig>;
  const auto pairs =
      nb::cast<Pairs>(nb::module_::import_("gridroute._arrays").attr("pairs")(ends, role));
  std::vector<Cell> cells(pairs.shape(0));
  for (std::size_t i = 0; i < cells.size(); ++i) {
    try {
      cells[i] = cell_from(grid, {pairs(i, 0), pairs(i, 1)}, units, role);
    } catch (const InputError& error) {
      if (cells.size() == 1) throw;
      reject("at index ", fact("index", i), ": ", error.diagnostic());
    }
  }
  return cells;
}

nb::tuple to_python(const Grid& grid, Cell cell, Units units) {
  return units == Units::cells ? to_python(cell) : to_python(grid.position_of(cell));
}

nb::bytes packed(std::span<const Cell> cells) {
  return nb::bytes(cells.data(), cells.size_bytes());
}

std::vector<Cell> unpacked(nb::handle bytes) { return items_in<Cell>(bytes); }

nb::bytes packed_line(std::span<const Vertex> line) {
  return nb::bytes(line.data(), line.size_bytes());
}

std::vector<Vertex> unpacked_line(nb::handle bytes) { return items_in<Vertex>(bytes); }

}  // namespace gridroute::python

// The questions whose answer is an array: fields, trees, corridors and matrices.
#include "conversions/calls.hpp"
#include "conversions/cells.hpp"
#include "conversions/words.hpp"
#include "routes.hpp"

namespace gridroute::python {
namespace {

using Numbers = nb::ndarray<const double, nb::ndim<1>, nb::c_contig>;

FieldOptions field_options(nb::handle max_cost, nb::handle return_nearest, const Numbers& initial) {
  return {.max_cost = number_from(max_cost, "max_cost"),
          .return_nearest = flag_from(return_nearest, "return_nearest"),
          .initial = {initial.data(), initial.data() + initial.size()}};
}

nb::object field(const Grid& grid, nb::handle packed_starts, const nb::dict& options,
                 nb::handle max_cost, nb::handle return_nearest, const Numbers& initial,
                 nb::handle timeout) {
  const Rule rule = rule_from(grid, options);
  const std::vector<Cell> starts = unpacked(packed_starts);
  const FieldOptions wanted = field_options(max_cost, return_nearest, initial);
  const Field found = Call(timeout).run(
      [&](const CallOptions& call) { return grid.field_with(call, starts, rule, wanted); });
  nb::object costs = table_over(found.costs.data(), found.shape, found.memory);
  if (!wanted.return_nearest) return costs;
  return nb::make_tuple(costs, table_over(found.nearest.data(), found.shape, found.memory));
}

/// `find` is `Grid::flow` or `Grid::reachable`.
template <auto find>
RouteTree tree(const Grid& grid, nb::handle packed_ends, const nb::dict& options,
               nb::handle max_cost, nb::handle return_nearest, const Numbers& initial,
               nb::handle timeout) {
  const Rule rule = rule_from(grid, options);
  const std::vector<Cell> ends = unpacked(packed_ends);
  const FieldOptions wanted = field_options(max_cost, return_nearest, initial);
  return Call(timeout).run(
      [&](const CallOptions& call) { return (grid.*find)(ends, rule, wanted, call); });
}

/// The costs, the directions, and the nearest ends or None.
nb::tuple arrays_of(const RouteTree& of) {
  const auto owner = std::make_shared<RouteTree>(of);
  const Field& found = of.field();
  const std::int32_t* const nearest = found.nearest.data();
  return nb::make_tuple(table_over(of.costs().data(), found.shape, owner),
                        table_over(of.directions().data(), found.shape, owner),
                        nearest != nullptr ? table_over(nearest, found.shape, owner) : nb::none());
}

/// A cell without a direction stays where it is.
nb::bytes next_cells(const RouteTree& of, nb::handle packed_cells) {
  std::vector<Cell> cells = unpacked(packed_cells);
  for (Cell& cell : cells) cell = of.next(cell).value_or(cell);
  return packed(cells);
}

nb::tuple route_of(const RouteTree& of, nb::handle packed_cell) {
  const Cell cell = unpacked(packed_cell).at(0);
  return to_python(without_gil([&] { return of.route(cell); }), {}, {});
}

nb::object corridor(const Grid& grid, nb::handle packed_starts, nb::handle packed_goals,
                    const nb::dict& options, nb::handle timeout) {
  const Rule rule = rule_from(grid, options);
  const std::vector<Cell> starts = unpacked(packed_starts);
  const std::vector<Cell> goals = unpacked(packed_goals);
  const Field found = Call(timeout).run(
      [&](const CallOptions& call) { return grid.corridor(starts, goals, rule, call); });
  return table_over(found.costs.data(), found.shape, found.memory);
}

nb::object matrix(const Grid& grid, nb::handle packed_starts, nb::handle packed_goals,
                  const nb::dict& options, nb::handle threads, nb::handle timeout) {
  const Rule rule = rule_from(grid, options);
  const std::vector<Cell> starts = unpacked(packed_starts);
  const std::vector<Cell> goals = unpacked(packed_goals);
  const int thread_count = whole_from(threads, "threads");
  return array_of(Call(timeout).run([&](const CallOptions& call) {
    return grid.matrix(starts, goals, rule, thread_count, call);
  }));
}

}  // namespace

void bind_fields(nb::module_& module) {
  nb::class_<RouteTree> type(module, "Tree");
  type.def("corner", [](const RouteTree& of) { return to_python(of.window().corner); });
  type.def("arrays", arrays_of);
  define(type, "next", next_cells);
  define(type, "route", route_of);
  define(module, "field", field);
  define(module, "flow", tree<&Grid::flow>);
  define(module, "reachable", tree<&Grid::reachable>);
  define(module, "corridor", corridor);
  define(module, "matrix", matrix);
}

}  // namespace gridroute::python

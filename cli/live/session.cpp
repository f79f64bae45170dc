#include "live/session.hpp"

#include <algorithm>
#include <array>
#include <new>
#include <utility>

#include "gridroute/grid_builder.hpp"
#include "gridroute/report.hpp"
#include "output/console.hpp"

namespace gridroute::cli {

std::string with_member(std::string answer, std::string_view name, std::string_view value) {
  return answer.insert(answer.rfind('}'), concat(",\"", name, "\":", value));
}

Session::Session(Map map, Settings settings)
    : live_(map.grid), map_(std::move(map)), settings_(std::move(settings)) {
  GridBuilder open(live_.shape());
  if (live_.frame()) open.set_frame(*live_.frame());
  map_.grid = open.build();
}

std::string Session::answer(std::string_view line) {
  std::string id;
  std::string answer;
  try {
    Request request(line);
    id = request.id();
    answer = carry_out(request);
  } catch (const Stopped& stop) {
    answer = to_json(RouteReport{.grid = map_.grid, .route = {.status = stop.status()}});
  } catch (const InputError& error) {
    answer = to_json(error.diagnostic(), Severity::error, spell_option);
  } catch (const OutOfMemory& error) {
    answer = to_json(error.diagnostic(), Severity::error);
  } catch (const std::bad_alloc&) {
    answer = to_json(OutOfMemory({}, 0).diagnostic(), Severity::error);
  }
  return id.empty() ? answer : with_member(std::move(answer), "id", id);
}

std::string Session::carry_out(Request& request) {
  using Op = std::pair<std::string_view, std::string (Session::*)(Request&)>;
  static constexpr std::array ops{
      Op{"set", &Session::set},           Op{"paste", &Session::paste},
      Op{"add_zone", &Session::add_zone}, Op{"remove_zone", &Session::remove_zone},
      Op{"add_link", &Session::add_link}, Op{"remove_link", &Session::remove_link},
      Op{"path", &Session::path},         Op{"paths", &Session::paths},
      Op{"matrix", &Session::matrix},     Op{"field", &Session::field},
      Op{"blocked", &Session::blocked},   Op{"prepare", &Session::prepare},
      Op{"follow", &Session::follow},     Op{"unfollow", &Session::unfollow},
  };
  const std::string name = request.text("op");
  const auto op = std::ranges::find(ops, name, &Op::first);
  if (op != ops.end()) return (this->*op->second)(request);
  std::string names;
  for (const Op& known : ops) names += concat(names.empty() ? "" : ", ", known.first);
  reject(Code::bad_usage, "the op ", quoted_fact("value", name), " is none of ", names);
}

std::vector<Cell> Session::cells_of(const Request::Table& table, std::string_view role) const {
  std::vector<Cell> cells;
  for (std::size_t i = 0; i < table.numbers.size(); i += table.shape.cols)
    cells.push_back(map_.end_cell({table.numbers[i], table.numbers[i + 1]}, settings_.units, role));
  return cells;
}

std::vector<Cell> Session::ends(Request& request, const std::string& name,
                                std::string_view role) const {
  if (!request.has(name))
    reject(Code::bad_usage, Diagnostic::Fact{"option", name}, '"', name, "\" is missing");
  return cells_of(request.table(name, 2), role);
}

Cell Session::end(Request& request, const std::string& name, std::string_view role) const {
  const std::vector<Cell> cells = ends(request, name, role);
  if (cells.size() != 1) reject(Diagnostic::Fact{"option", name}, '"', name, "\" must be one cell");
  return cells[0];
}

}  // namespace gridroute::cli

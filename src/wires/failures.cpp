#include "wires/failures.hpp"

#include <algorithm>

#include "explain/explain.hpp"
#include "explain/words.hpp"
#include "wires/leftovers.hpp"
#include "wires/lone_wires.hpp"

namespace gridroute::wires {
namespace {

std::string rivalry_in_words(const Question& question, const Diagram& diagram, const Wire& wire) {
  constexpr std::size_t most_named = 5;
  const auto name_of_rival = [&](std::size_t rival) {
    const std::string& name = diagram.nets[rival].name;
    return name.empty() || name == wire.net.name ? concat("net ", rival) : quote(name);
  };
  const Cell cell = *wire.contested;
  const auto has_port_there = [&](const Net& net) { return net.start == cell || net.goal == cell; };
  const std::size_t rival = wire.rivals.front();
  const std::string place = place_in_words(question, cell);
  bool is_on_rival = false;
  for_each_cell(diagram.board.paths()[rival],
                [&](Cell own) { is_on_rival = is_on_rival || own == cell; });
  std::string first =
      concat("it competes with ", name_of_rival(rival), " for the space at ", place);
  if (!is_on_rival) {
    first += concat(", which is within the spacing of ", counted(diagram.rule.spacing, "cell"));
  } else if (has_port_there(wire.net) && has_port_there(diagram.nets[rival])) {
    first = concat("it shares the port ", place, " with ", name_of_rival(rival));
  }
  std::vector<std::string> others;
  for (std::size_t i = 1; i < std::min(wire.rivals.size(), most_named); ++i)
    others.push_back(name_of_rival(wire.rivals[i]));
  if (wire.rivals.size() > most_named)
    others.push_back(concat(wire.rivals.size() - most_named, " more"));
  if (others.empty()) return first;
  return concat(first, ", and ", listed(others), others.size() > 1 ? " are" : " is",
                " in its way too");
}

/// For a net that has a route, but no wire even alone.
std::string obstacle_in_words(const Question& question, const Diagram& diagram, NetId id) {
  const Net& net = diagram.nets[id];
  const int margin = diagram.rule.margin;
  if (margin == 0 || Diagram(question.grid(), {&net, 1}, {}).find(0, {}).empty())
    return "with these headings it would have to pass through one of its own ports";
  const Stubs& stubs = diagram.entries[id].stubs;
  if (!stubs.leaving.empty() && !stubs.arriving.empty())
    return concat("the margin of ", counted(margin, "cell"), " closes every way");
  const bool at_start = stubs.leaving.empty();
  return concat("its ", at_start ? "start " : "goal ",
                place_in_words(question, at_start ? net.start : net.goal),
                " has no straight stub of up to ", counted(margin, "cell"), " through the margin");
}

}  // namespace

void explain_failure(const Grid& grid, Diagram& diagram, NetId net, Wire& wire) {
  const Rule rule = rule_for(wire.net, diagram.rule);
  const Question question(grid.data(), {&wire.net.start, 1}, {&wire.net.goal, 1}, rule);
  if (diagram.entries[net].alone.empty()) {
    Explanation why = explain_question(question);
    const bool has_route = why.status == Status::found;
    wire.message = has_route ? obstacle_in_words(question, diagram, net) : std::move(why.message);
    wire.route.status = has_route ? Status::no_route : why.status;
    return;
  }
  const std::vector<Clash> clashes = rivals_of(diagram, net);
  for (const Clash clash : clashes) wire.rivals.push_back(clash.rival);
  wire.contested = clashes.at(0).cell;
  wire.message = rivalry_in_words(question, diagram, wire);
  wire.route.status = Status::no_route;
}

}  // namespace gridroute::wires

// gridroute path
#include "console.hpp"
#include "grid_options.hpp"
#include "gridroute/picture.hpp"
#include "json.hpp"
#include "rule_options.hpp"
#include "values.hpp"

namespace gridroute::cli {
namespace {

std::string summary_of(const Route& route) {
  constexpr std::size_t most_at_each_end = 10;
  std::string text = concat("Route of cost ", rounded(route.cost), ": ",
                            counted(route.steps, "step"), ", ", counted(route.bends, "bend"), '\n');
  const std::size_t count = route.waypoints.size();
  for (std::size_t i = 0; i < count; ++i) {
    if (i == most_at_each_end && count > 2 * most_at_each_end + 1) {
      text += concat(" > (", count - 2 * most_at_each_end, " more; --json lists all)");
      i = count - most_at_each_end;
    }
    text += concat(i > 0 ? " > " : "", route.waypoints[i]);
  }
  return text + '\n';
}

class PathCommand final : public Command {
 public:
  void declare(Options& options) override {
    options.section("The ends");
    options.value("--from", "ROW,COL",
                  "The start, from 0,0 at the top left; a text map may mark it",
                  [this](const std::string& text) { starts_.push_back(parse_cell(text)); });
    options.value("--to", "ROW,COL", "The goal",
                  [this](const std::string& text) { goals_.push_back(parse_cell(text)); });
    grid_.declare(options);
    declare_rule(options, rule_);
    options.section("The output");
    options.flag("--json", "Print one JSON object", json_);
    options.flag("--show", "Draw the route in the terminal", show_);
  }

  Exit run() override {
    const Map map = grid_.load();
    if (starts_.empty()) starts_ = map.starts;
    if (goals_.empty()) goals_ = map.goals;
    if (starts_.empty()) reject("give --from, or mark the start in a text map with S");
    if (goals_.empty()) reject("give --to, or mark the goal in a text map with G");
    const Route route = map.grid.path(starts_, goals_, rule_);
    std::optional<Explanation> explanation;
    if (!route) explanation = map.grid.explain(starts_, goals_, rule_);

    // With --json, standard output stays one object.
    if (show_) (json_ ? print_aside : print)(draw_text(map.grid, route, output_width()));
    if (json_) {
      print(to_json(route, explanation));
    } else {
      print(explanation ? concat("No route: ", explanation->message, '\n') : summary_of(route));
    }
    return route ? Exit::found : Exit::not_found;
  }

 private:
  GridOptions grid_;
  Rule rule_;
  std::vector<Cell> starts_;
  std::vector<Cell> goals_;
  bool json_ = false;
  bool show_ = false;
};

}  // namespace

std::unique_ptr<Command> make_path_command() { return std::make_unique<PathCommand>(); }

}  // namespace gridroute::cli

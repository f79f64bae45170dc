// gridroute hops
#include "command.hpp"
#include "console.hpp"
#include "gridroute/io.hpp"
#include "gridroute/picture.hpp"
#include "json.hpp"
#include "values.hpp"

namespace gridroute::cli {
namespace {

std::string summary_of(const Trip& trip) {
  if (!trip) return concat("No route within a reach of ", trip.reach, '\n');
  std::string text = concat(counted(trip.hops, "hop"), ", distance ", rounded(trip.distance), '\n');
  for (const Stop& stop : trip.stops) {
    text +=
        concat(stop.position.x, ',', stop.position.y, &stop == &trip.stops.back() ? "\n" : " > ");
  }
  return text;
}

class HopsCommand final : public Command {
 public:
  void declare(Options& options) override {
    options.value("POINTS", "", "A table of points; - is standard input", store(file_),
                  Times::once);
    options.value("--from", "PLACE", "The start: a row number from 0, or a position X,Y",
                  store(start_), Times::once);
    options.value("--to", "PLACE", "The goal: the same, or a bound such as 'y>=200'", store(goal_),
                  Times::once);
    options.value("--reach", "D", "The longest hop, inclusive",
                  [this](const std::string& text) { rule_.reach = parse_number(text); });
    options.choice<Metric>("--metric", "How a hop is measured", rule_.metric,
                           {{"euclidean", Metric::euclidean},
                            {"chebyshev", Metric::chebyshev},
                            {"manhattan", Metric::manhattan}});
    options.flag("--json", "Print one JSON object", json_);
    options.flag("--show", "Draw the trip in the terminal", show_);
  }

  Exit run() override {
    const Points points = load_points(file_);
    const Trip trip = points.hops(parse_place(points, start_), parse_place(points, goal_), rule_);
    if (show_) (json_ ? print_aside : print)(draw_text(points, trip, output_width()));
    print(json_ ? to_json(points, trip) : summary_of(trip));
    return trip ? Exit::found : Exit::not_found;
  }

 private:
  std::string file_;
  std::string start_;
  std::string goal_;
  HopRule rule_;
  bool json_ = false;
  bool show_ = false;
};

}  // namespace

std::unique_ptr<Command> make_hops_command() { return std::make_unique<HopsCommand>(); }

}  // namespace gridroute::cli

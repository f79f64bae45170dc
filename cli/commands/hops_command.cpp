// gridroute hops
#include <algorithm>

#include "gridroute/io.hpp"
#include "gridroute/parse.hpp"
#include "gridroute/report.hpp"
#include "gridroute/save.hpp"
#include "options/layout_options.hpp"
#include "options/output_options.hpp"
#include "options/timeout_option.hpp"
#include "output/trip_text.hpp"

namespace gridroute::cli {
namespace {

std::vector<Place> parse_places(const Points& points, const std::vector<std::string>& texts) {
  std::vector<Place> places;
  places.reserve(texts.size());
  for (const std::string& text : texts) places.push_back(parse_place(points, text));
  return places;
}

class HopsCommand final : public Command {
 public:
  void declare(Options& options) override {
    options.section("The points and the ends");
    options.input("POINTS", "", "A table or a .npy array of points; - is standard input",
                  store(file_), Times::once);
    options.value(flag_of(OptionName::id), "COLUMN",
                  "The column of ids; by default one called id or name", store(reading_.id));
    options.value(
        "--from", "PLACE",
        "A start: an id, a row from 0 if there are no ids, or X,Y[,Z] or LAT,LON; repeats",
        store(starts_), Times::at_least_once);
    options.value("--to", "PLACE", "A goal: the same, or a bound such as 'y>=200'; repeats",
                  store(goals_), Times::at_least_once);
    layouts_.declare(options);
    declare_rule(options);
    timeout_.declare(options);
    output_.declare(options);
    options.output(
        "--geojson", "Write the trip as GeoJSON",
        [this](const std::string& file) {
          check_writable(file);
          geojson_ = file;
        },
        Overwriting::warned_of);
  }

  Exit run() override {
    const bool prints_geojson = geojson_ && is_standard_output(*geojson_);
    if (prints_geojson && output_.json())
      reject(Code::bad_usage, "--json and --geojson cannot share standard output");
    if (prints_geojson) output_.reserve_output();
    const Points points = read_points();
    const std::vector<Place> starts = parse_places(points, starts_);
    const std::vector<Place> goals = parse_places(points, goals_);
    const TripReport report =
        report_trip(points, starts, goals, rule_for(points), timeout_.limit());
    if (geojson_) save_geojson(points, report.trip, *geojson_);
    if (output_.draws()) {
      output_.draw(
          PointScene{points, report.trip, report.trip ? std::nullopt : report.gap, starts, goals});
    }
    (prints_geojson ? print_aside : print)(output_.json() ? to_json(report) : text_of(report));
    return report.trip ? Exit::found : Exit::not_found;
  }

 private:
  Points read_points() {
    const InputFile input(file_);
    layouts_.share_among({input});
    const PointFile file =
        layouts_.read(LayoutOptions::Role::main, input,
                      [&](const InputFile& table) { return table.point_file(reading_); });
    std::ranges::for_each(file.diagnostics, warn);
    return file.points;
  }

  void declare_rule(Options& options) {
    options.section("The rule (defaults first)");
    options.value(flag_of(OptionName::reach), "D",
                  "The longest hop, inclusive; on the globe in km, m, mi or nmi. By default, the "
                  "least that works",
                  store(reach_));
    options.choice<Metric>(flag_of(OptionName::metric),
                           "How a hop is measured; great-circle for LAT,LON", rule_.metric);
    options.choice<MinimizeHops>(flag_of(OptionName::minimize),
                                 "The second word breaks ties by total distance", rule_.minimize);
  }

  HopRule rule_for(const Points& points) const try {
    HopRule rule = rule_;
    if (reach_) rule.reach = parse_reach(*reach_, points.space());
    return rule;
  } catch (const InputError& error) {
    reject(OptionName::reach, ": ", error.diagnostic());
  }

  std::string file_;
  PointsOptions reading_;
  LayoutOptions layouts_;
  std::vector<std::string> starts_;
  std::vector<std::string> goals_;
  std::optional<std::string> reach_;
  HopRule rule_;
  TimeoutOption timeout_;
  OutputOptions output_;
  std::optional<std::string> geojson_;
};

}  // namespace

std::unique_ptr<Command> make_hops_command() { return std::make_unique<HopsCommand>(); }

}  // namespace gridroute::cli

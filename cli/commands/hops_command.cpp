// gridroute hops
#include <cmath>

#include "formats/writers/output_file.hpp"
#include "gridroute/io.hpp"
#include "gridroute/save.hpp"
#include "options/output_options.hpp"
#include "picture/captions.hpp"
#include "trip_report.hpp"
#include "values.hpp"

namespace gridroute::cli {
namespace {

using picture::rounded;

std::vector<Place> parse_places(const Points& points, const std::vector<std::string>& texts) {
  std::vector<Place> places;
  places.reserve(texts.size());
  for (const std::string& text : texts) places.push_back(parse_place(points, text));
  return places;
}

/// `reach` as `rounded` shows it, but rounded up if that would not work. Such noise as that of
/// 0.30000000000000004 is allowed for by the search, so only `works` can tell.
template <class Works>
std::string rounded_reach(double reach, Works works) {
  std::string nearest = rounded(reach);
  const double shortfall = reach - parse_number(nearest);
  if (shortfall <= 0 || (shortfall < 1e-6 * reach && works(parse_number(nearest)))) return nearest;
  const double last_digit = std::min(1e-4, std::pow(10, std::floor(std::log10(reach)) - 3));
  const std::string above = rounded(reach + last_digit / 2);
  return parse_number(above) >= reach ? above : concat(reach);
}

class HopsCommand final : public Command {
 public:
  void declare(Options& options) override {
    options.section("The points and the ends");
    options.value("POINTS", "", "A table or a .npy array of points; - is standard input",
                  store(file_), Times::once);
    options.value("--id", "COLUMN", "The column of ids; by default one called id or name",
                  store(reading_.id));
    options.value(
        "--from", "PLACE",
        "A start: an id, a row from 0 if there are no ids, or X,Y[,Z] or LAT,LON; repeats",
        store(starts_), Times::at_least_once);
    options.value("--to", "PLACE", "A goal: the same, or a bound such as 'y>=200'; repeats",
                  store(goals_), Times::at_least_once);
    declare_rule(options);
    output_.declare(options);
    options.value("--geojson", "FILE", "Write the trip as GeoJSON",
                  [this](const std::string& file) {
                    check_writable(file);
                    geojson_ = file;
                  });
  }

  Exit run() override {
    const bool prints_geojson = geojson_ && is_standard_output(*geojson_);
    if (prints_geojson && output_.json())
      reject("--json and --geojson cannot share standard output");
    if (prints_geojson) output_.reserve_output();
    const Points points = load_points(file_, reading_);
    const std::vector<Place> starts = parse_places(points, starts_);
    const std::vector<Place> goals = parse_places(points, goals_);
    const TripReport report = answer(points, starts, goals);
    if (geojson_) save_geojson(points, report.trip, *geojson_);
    if (output_.draws()) {
      output_.draw(
          PointScene{points, report.trip, report.trip ? std::nullopt : report.gap, starts, goals});
    }
    (prints_geojson ? print_aside : print)(output_.json() ? json_of(report) : summary_of(report));
    return report.trip ? Exit::found : Exit::not_found;
  }

 private:
  void declare_rule(Options& options) {
    options.section("The rule (defaults first)");
    options.value("--reach", "D",
                  "The longest hop, inclusive; on the globe in km, m, mi or nmi. By default, the "
                  "least that works",
                  store(reach_));
    options.choice<Metric>("--metric", "How a hop is measured; great-circle for LAT,LON",
                           rule_.metric,
                           {{"euclidean", Metric::euclidean},
                            {"chebyshev", Metric::chebyshev},
                            {"manhattan", Metric::manhattan},
                            {"great-circle", Metric::great_circle}});
    options.choice<MinimizeHops>(
        "--minimize", "The second word breaks ties by total distance", rule_.minimize,
        {{"hops", MinimizeHops::hops}, {"hops,distance", MinimizeHops::hops_then_distance}});
  }

  TripReport answer(const Points& points, std::span<const Place> starts,
                    std::span<const Place> goals) const {
    const auto trip_within = [&](double reach) {
      return points.hops(starts, goals, {reach, rule_.metric, rule_.minimize});
    };
    TripReport report{.points = points, .several_ends = starts.size() > 1 || goals.size() > 1};
    if (reach_) report.trip = trip_within(parse_reach(*reach_, points.space()));
    if (report.trip) return report;
    report.gap = points.min_reach(starts, goals, rule_.metric);
    if (!report.gap) return report;
    if (!reach_) report.trip = trip_within(report.gap->reach);
    report.least_reach = rounded_reach(
        report.gap->reach, [&](double reach) { return static_cast<bool>(trip_within(reach)); });
    return report;
  }

  std::string file_;
  PointsOptions reading_;
  std::vector<std::string> starts_;
  std::vector<std::string> goals_;
  std::optional<std::string> reach_;
  HopRule rule_;
  OutputOptions output_;
  std::optional<std::string> geojson_;
};

}  // namespace

std::unique_ptr<Command> make_hops_command() { return std::make_unique<HopsCommand>(); }

}  // namespace gridroute::cli

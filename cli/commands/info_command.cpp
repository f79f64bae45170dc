// gridroute info
#include <algorithm>

#include "console.hpp"
#include "facts.hpp"
#include "formats/load.hpp"
#include "formats/recognise.hpp"
#include "options/grid_options.hpp"

namespace gridroute::cli {
namespace {

class InfoCommand final : public Command {
 public:
  void declare(Options& options) override {
    options.value("FILE", "", "A map, costs, zones or points; - is standard input", store(file_));
    options.choice<Content>("--as", "What the file is for; by default it is guessed", content_,
                            {{"map", Content::map},
                             {"costs", Content::costs},
                             {"zones", Content::zones},
                             {"points", Content::points}});
    options.value("--id", "COLUMN", "In points, the column of ids", store(points_.id));
    options.flag("--json", "Print one JSON object", json_);
    grid_.declare_without_map(options);
  }

  Exit run() override {
    if (!file_ && !grid_.names_grid()) reject("give the FILE to describe");
    std::string text;
    const std::string json = json_line([&](JsonWriter& writer) {
      Facts facts(writer);
      if (file_) {
        describe_file(Source(*file_), facts);
      } else {
        const Map map = grid_.load();
        const bool has_costs = grid_.reading().costs.has_value();
        facts.add_kind(has_costs ? "costs" : "map",
                       has_costs ? std::optional(map.format) : std::nullopt);
        describe_map(map, facts);
      }
      text = facts.text();
    });
    print(json_ ? json : text);
    return Exit::found;
  }

 private:
  Content content_of(const Source& source) const {
    const LoadOptions& reading = grid_.reading();
    if (content_) return *content_;
    if (points_.id) return Content::points;
    if (reading.costs || reading.walls || reading.invert) return Content::map;
    return guess_content(source, reading.format ? reading.format : recognise(source));
  }

  void describe_file(const Source& source, Facts& facts) const {
    const Content content = content_of(source);
    if (content == Content::points) {
      const Points points = read_points(source, points_);
      facts.add_kind("points", recognise(source) == Format::npy ? Format::npy : Format::csv);
      describe_points(points, facts);
    } else if (content == Content::zones) {
      const ZoneFile file = read_zones(source, grid_.units(), grid_.reading().format);
      std::ranges::for_each(file.warnings, warn);
      facts.add_kind("zones", file.format);
      describe_zones(file.zones, facts);
      facts.add_warnings(file.warnings);
    } else {
      const bool is_map = content == Content::map;
      const Map map = grid_.complete(is_map ? read_map(source, grid_.reading())
                                            : read_costs(source, grid_.reading().format));
      facts.add_kind(is_map ? "map" : "costs", map.format);
      describe_map(map, facts);
    }
  }

  std::optional<std::filesystem::path> file_;
  std::optional<Content> content_;
  PointsOptions points_;
  GridOptions grid_;
  bool json_ = false;
};

}  // namespace

std::unique_ptr<Command> make_info_command() { return std::make_unique<InfoCommand>(); }

}  // namespace gridroute::cli

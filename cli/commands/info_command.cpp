// gridroute info
#include <algorithm>

#include "gridroute/report.hpp"
#include "options/grid_options.hpp"
#include "output/console.hpp"

namespace gridroute::cli {
namespace {

class InfoCommand final : public Command {
 public:
  void declare(Options& options) override {
    options.value("FILE", "", "A map, costs, zones or points; - is standard input", store(file_));
    options.choice<Content>("--as", "What the file is for; by default it is guessed", content_);
    options.value(flag_of(OptionName::id), "COLUMN", "In points, the column of ids",
                  store(points_.id));
    options.flag("--json", "Print one JSON object", json_);
    grid_.declare_without_map(options);
  }

  Exit run() override {
    if (!file_ && !grid_.names_grid()) reject(Code::bad_usage, "give the FILE to describe");
    const FileReport report = file_ ? report_on(InputFile(*file_)) : report_on_options();
    print(json_ ? report.json : report.text);
    if (report.abridged && !json_) print("          and more; --json lists all\n");
    return Exit::found;
  }

 private:
  Content content_of(const InputFile& file) const {
    const LoadOptions& reading = grid_.reading();
    if (content_) return *content_;
    if (points_.id) return Content::points;
    if (reading.costs || reading.walls || reading.invert) return Content::map;
    return file.content(reading.format);
  }

  FileReport report_on(const InputFile& file) const {
    const LoadOptions& reading = grid_.reading();
    const Content content = content_of(file);
    if (content == Content::points) {
      const Points points = file.points(points_);
      return report_file(points, file.format() == Format::npy ? Format::npy : Format::csv);
    }
    if (content == Content::zones) {
      const ZoneFile zones = file.zones(grid_.units(), reading.format);
      std::ranges::for_each(zones.diagnostics, warn);
      return report_file(zones, spell_option);
    }
    const Map map =
        grid_.complete(content == Content::map ? file.map(reading) : file.costs(reading.format));
    return report_file(map, content, map.format, spell_option);
  }

  /// For --size or --costs alone.
  FileReport report_on_options() const {
    const Map map = grid_.load();
    if (grid_.reading().costs) return report_file(map, Content::costs, map.format, spell_option);
    return report_file(map, Content::map, std::nullopt, spell_option);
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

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
    const FileReport report = file_ ? report_on(grid_.open_main(*file_)) : report_on_options();
    print(json_ ? report.json : report.text);
    if (report.abridged && !json_) print("          and more; --json lists all\n");
    return Exit::found;
  }

 private:
  Content content_of(const InputFile& file) const {
    const LoadOptions& reading = grid_.reading();
    if (content_) return *content_;
    if (points_.id) return Content::points;
    if (grid_.has_costs() || grid_.has_elevation() || grid_.has_legend() || reading.walls ||
        reading.invert || !reading.layers.empty())
      return Content::map;
    return file.content(reading.format);
  }

  FileReport report_on(const InputFile& file) {
    const LayoutOptions& layouts = grid_.layouts_with(file);
    const auto read = [&](auto reader) {
      return layouts.read(LayoutOptions::Role::main, file, reader);
    };
    const auto report = [](const auto& contents) {
      std::ranges::for_each(contents.diagnostics, warn);
      return report_file(contents, spell_option);
    };
    const Content content = read([&](const InputFile& in) { return content_of(in); });
    if (content == Content::points)
      return report(read([&](const InputFile& in) { return in.point_file(points_); }));
    if (content == Content::zones)
      return report(read(
          [&](const InputFile& in) { return in.zones(grid_.units(), grid_.reading().format); }));
    const Map map = grid_.load(file, content);
    return report_file(map, content, map.format, spell_option);
  }

  /// For --size, --costs or --elevation alone.
  FileReport report_on_options() {
    const Map map = grid_.load();
    if (grid_.has_costs()) return report_file(map, Content::costs, map.format, spell_option);
    if (grid_.has_elevation())
      return report_file(map, Content::elevation, map.format, spell_option);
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

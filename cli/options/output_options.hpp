#pragma once

#include <optional>
#include <string>

#include "gridroute/picture.hpp"
#include "output/console.hpp"
#include "shell/command.hpp"

namespace gridroute::cli {

/// --json, --show, --picture and --geojson.
class OutputOptions {
 public:
  void declare(Options& options, std::string json_help = "Print one JSON object");
  /// The same with --crop.
  void declare_for_grid(Options& options, std::string json_help = "Print one JSON object");
  void declare_geojson(Options& options);

  /// Rejects two results that both want standard output.
  void check() const;

  const std::optional<std::string>& geojson() const { return geojson_; }
  bool prints_geojson() const;
  bool json() const { return json_; }
  bool draws() const { return show_ || picture_; }
  /// Says that standard output holds data for programs, as it does with --json.
  void reserve_output() { reserved_ = true; }

  /// Writes the picture and shows the drawing, if they were asked for.
  void draw(GridScene scene) const {
    if (crop_) scene.crop = true;
    if (crop_ && !draws())
      warn(diagnose(Code::no_effect, "--crop has no effect without --show or --picture"));
    draw<GridScene>(scene);
  }
  template <class Scene>
  void draw(const Scene& scene) const {
    if (picture_) gridroute::draw(scene, *picture_);
    if (!show_) return;
    const Stream stream = json_ || reserved_ ? Stream::error : Stream::output;
    (stream == Stream::output ? print : print_aside)(draw_text(scene, text_options_for(stream)));
  }

 private:
  bool json_ = false;
  bool show_ = false;
  bool crop_ = false;
  bool reserved_ = false;
  std::optional<std::filesystem::path> picture_;
  std::optional<std::string> geojson_;
};

/// Rejects the name of a file for GeoJSON that cannot be written, or that promises another format.
void check_geojson_file(const std::string& file);

/// Takes the name of a file for an array, which must be one that can be written.
Options::Take store_array_file(std::optional<std::string>& target);

}  // namespace gridroute::cli

#pragma once

#include <optional>
#include <string>

#include "gridroute/picture.hpp"
#include "output/console.hpp"
#include "shell/command.hpp"

namespace gridroute::cli {

/// --json, --show and --picture.
class OutputOptions {
 public:
  void declare(Options& options, std::string json_help = "Print one JSON object");

  bool json() const { return json_; }
  bool draws() const { return show_ || picture_; }
  /// Says that standard output holds data for programs, as it does with --json.
  void reserve_output() { reserved_ = true; }

  /// Writes the picture and shows the drawing, if they were asked for.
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
  bool reserved_ = false;
  std::optional<std::filesystem::path> picture_;
};

}  // namespace gridroute::cli

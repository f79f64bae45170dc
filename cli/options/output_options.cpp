#include "options/output_options.hpp"

#include "gridroute/save.hpp"

namespace gridroute::cli {

void OutputOptions::declare(Options& options, std::string json_help) {
  options.section("The output");
  options.flag("--json", std::move(json_help), json_);
  options.flag("--show", "Draw the result in the terminal", show_);
  options.value("--picture", "FILE", "Draw it in a .png or .svg file",
                [this](const std::string& file) {
                  picture_format(file);
                  check_writable(file);
                  picture_ = file;
                });
}

void OutputOptions::declare_for_grid(Options& options, std::string json_help) {
  declare(options, std::move(json_help));
  options.flag("--crop", "Draw only the part of the grid that the result covers", crop_);
}

Options::Take store_array_file(std::optional<std::string>& target) {
  return [&target](const std::string& file) {
    array_format(file);
    check_writable(file);
    target = file;
  };
}

}  // namespace gridroute::cli

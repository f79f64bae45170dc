#include "options/output_options.hpp"

#include "gridroute/save.hpp"

namespace gridroute::cli {

void OutputOptions::declare(Options& options, std::string json_help) {
  options.section("The output");
  options.flag("--json", std::move(json_help), json_);
  options.flag("--show", "Draw the result in the terminal", show_);
  options.output(
      "--picture", "Draw it in a .png or .svg file",
      [this](const std::string& file) {
        picture_format(file);
        check_writable(file);
        picture_ = file;
      },
      Overwriting::warned_of);
}

void OutputOptions::declare_for_grid(Options& options, std::string json_help) {
  declare(options, std::move(json_help));
  options.flag("--crop", "Draw only the part of the grid that the result covers", crop_);
}

void OutputOptions::declare_geojson(Options& options) {
  options.output("--geojson",
                 "Write the routes as GeoJSON, in longitude and latitude if the map has a CRS",
                 [this](const std::string& file) {
                   check_geojson_file(file);
                   geojson_ = file;
                   if (prints_geojson()) reserve_output();
                 });
}

void OutputOptions::check() const {
  if (prints_geojson() && json_)
    reject(Code::bad_usage, "--json and --geojson cannot share standard output");
}

bool OutputOptions::prints_geojson() const { return geojson_ && is_standard_output(*geojson_); }

void check_geojson_file(const std::string& file) {
  for (const std::string_view ending : {".gpkg", ".shp", ".kml", ".gpx", ".tif"}) {
    if (file.ends_with(ending))
      reject(Code::wrong_format, fact("file", file), ": only GeoJSON is written; name it .geojson");
  }
  check_writable(file);
}

Options::Take store_array_file(std::optional<std::string>& target) {
  return [&target](const std::string& file) {
    array_format(file);
    check_writable(file);
    target = file;
  };
}

}  // namespace gridroute::cli

#pragma once

#include <span>
#include <string>
#include <vector>

#include "gridroute/io.hpp"
#include "shell/command.hpp"

namespace gridroute::cli {

/// A file that GDAL may have to read, and how.
struct MapFile {
  InputFile open() const { return InputFile(path).with_geo(geo); }
  /// Looking into a pipe would use it up.
  bool may_be_looked_into() const;

  std::filesystem::path path{};
  GeoOptions geo{};
};

/// --crs and --lonlat.
class EarthOptions {
 public:
  void declare(Options& options);
  bool lonlat() const { return given_.lonlat; }

  /// Tells each file those two, and gives it the first of the `layers` that it has and no earlier
  /// file took. Gives back the rest, if the first file is of another kind that may have them.
  std::vector<std::string> share_among(std::span<MapFile* const> files,
                                       std::vector<std::string> layers) const;
  /// Rejects a finished map that has no use for them.
  void check(const Map& map) const;

 private:
  GeoOptions given_;
};

}  // namespace gridroute::cli

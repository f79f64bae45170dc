// What the parts of gridroute-geo share. Each throws `std::runtime_error` with GDAL's own words.
#pragma once

#include <memory>
#include <span>
#include <stdexcept>
#include <string>

#include <cpl_error.h>
#include <gdal_priv.h>
#include <nlohmann/json.hpp>
#include <ogr_spatialref.h>

namespace gridroute::geo {

using Json = nlohmann::json;
using Dataset = GDALDatasetUniquePtr;

struct Request {
  std::string text(const char* key) const { return fields.at(key); }
  int number(const char* key) const { return fields.at(key); }
  GDALDataType type() const { return GDALGetDataTypeByName(text("type").c_str()); }
  /// For a request whose data is the name of a file.
  std::string file() const { return {data.begin(), data.end()}; }

  Json fields;
  /// What was sent, and the room for what is wanted.
  std::span<char> data;
};

inline void require(bool has_worked) {
  if (!has_worked) throw std::runtime_error(CPLGetLastErrorMsg());
}

/// By the request's "drivers" alone.
Dataset open_dataset(const Request& request, unsigned kind);

/// With x first, whatever order the authority gives.
OGRSpatialReference reference_of(const std::string& definition);
/// Null if there is none.
Json wkt_of(const OGRSpatialReference* reference);

Json describe_crs(const Request& request);
Json compare_crs(const Request& request);
Json transform(const Request& request);

Json list_layers(const Request& request);
Json read_features(const Request& request);

/// These work on the one raster that is open.
class Rasters {
 public:
  Json open(const Request& request);
  Json read(const Request& request);
  Json warp(const Request& request);
  Json create(const Request& request);
  Json write(const Request& request);
  Json close(const Request& request);

 private:
  GDALRasterBand& band(int number) const;

  Dataset raster_;
};

}  // namespace gridroute::geo

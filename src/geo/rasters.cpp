#include <algorithm>
#include <array>
#include <cmath>
#include <cstring>
#include <limits>
#include <vector>

#include <gdalwarper.h>

#include "geo/request.hpp"

namespace gridroute::geo {
namespace {

using Affine = std::array<double, 6>;

constexpr double no_data = std::numeric_limits<double>::quiet_NaN();

Json describe_band(GDALRasterBand& band) {
  int has_no_data = 0;
  const double mark = band.GetNoDataValue(&has_no_data);
  return {{"name", band.GetDescription()},
          {"type", GDALGetDataTypeName(band.GetRasterDataType())},
          {"no_data", has_no_data != 0 ? mark : no_data},
          {"scale", band.GetScale()},
          {"offset", band.GetOffset()},
          {"unit", band.GetUnitType()},
          {"has_mask", band.GetMaskFlags() == GMF_PER_DATASET},
          {"is_alpha", band.GetColorInterpretation() == GCI_AlphaBand}};
}

/// Those of the first band too.
Json tags_of(GDALDataset& raster) {
  Json tags = Json::object();
  const auto add = [&](GDALMajorObject& holder) {
    const CPLStringList entries(CSLConstList{holder.GetMetadata()});
    for (int i = 0; i < entries.size(); ++i) {
      const std::string entry = entries[i];
      tags[entry.substr(0, entry.find('='))] = entry.substr(entry.find('=') + 1);
    }
  };
  add(raster);
  if (raster.GetRasterCount() > 0) add(*raster.GetRasterBand(1));
  return tags;
}

Json parts_of(GDALDataset& raster) {
  const CPLStringList entries(CSLConstList{raster.GetMetadata("SUBDATASETS")});
  Json parts = Json::array();
  while (const char* const name = entries.FetchNameValue(
             ("SUBDATASET_" + std::to_string(parts.size() + 1) + "_NAME").c_str()))
    parts.push_back(name);
  return parts;
}

/// Between the request's window of a band and `values`.
void transfer(GDALRasterBand& band, GDALRWFlag way, const Request& request, void* values,
              GDALDataType type) {
  const int rows = request.number("rows");
  const int cols = request.number("cols");
  require(band.RasterIO(way, request.number("col"), request.number("row"), cols, rows, values, cols,
                        rows, type, 0, 0) == CE_None);
}

/// With the request's size, type and place.
Dataset create_raster(const char* driver, const std::string& file, const Request& request,
                      CSLConstList options) {
  Dataset raster(GetGDALDriverManager()->GetDriverByName(driver)->Create(
      file.c_str(), request.number("cols"), request.number("rows"), 1, request.type(),
      const_cast<char**>(options)));
  require(raster != nullptr);
  if (request.fields.contains("transform"))
    require(raster->SetGeoTransform(request.fields["transform"].get<Affine>().data()) == CE_None);
  if (request.fields.contains("crs")) {
    const OGRSpatialReference reference = reference_of(request.text("crs"));
    require(raster->SetSpatialRef(&reference) == CE_None);
  }
  return raster;
}

}  // namespace

GDALRasterBand& Rasters::band(int number) const {
  require(raster_ != nullptr && raster_->GetRasterBand(number) != nullptr);
  return *raster_->GetRasterBand(number);
}

Json Rasters::open(const Request& request) {
  raster_ = open_dataset(request, GDAL_OF_RASTER);
  Json reply{{"rows", raster_->GetRasterYSize()},
             {"cols", raster_->GetRasterXSize()},
             {"crs", wkt_of(raster_->GetSpatialRef())},
             {"parts", parts_of(*raster_)},
             {"tags", tags_of(*raster_)},
             {"bands", Json::array()}};
  if (Affine affine{}; raster_->GetGeoTransform(affine.data()) == CE_None)
    reply["transform"] = affine;
  for (GDALRasterBand* const each : raster_->GetBands())
    reply["bands"].push_back(describe_band(*each));
  return reply;
}

Json Rasters::read(const Request& request) {
  GDALRasterBand& source = band(request.number("band"));
  transfer(source, GF_Read, request, request.data.data(), request.type());
  if ((source.GetMaskFlags() & GMF_ALL_VALID) != 0) return Json::object();
  const std::size_t size = GDALGetDataTypeSizeBytes(request.type());
  std::vector<std::uint8_t> mask(request.data.size() / size);
  transfer(*source.GetMaskBand(), GF_Read, request, mask.data(), GDT_Byte);
  std::array<char, sizeof no_data> mark{};
  GDALCopyWords(&no_data, GDT_Float64, 0, mark.data(), request.type(), 0, 1);
  for (std::size_t i = 0; i < mask.size(); ++i) {
    if (mask[i] == 0) std::memcpy(&request.data[i * size], mark.data(), size);
  }
  return Json::object();
}

Json Rasters::warp(const Request& request) {
  GDALRasterBand& source = band(request.number("band"));
  const Dataset target = create_raster("MEM", "", request, nullptr);
  CPLStringList systems;
  systems.SetNameValue("SRC_SRS", request.text("from").c_str());
  void* const exact = GDALCreateGenImgProjTransformer2(raster_.get(), target.get(), systems.List());
  require(exact != nullptr);
  const std::unique_ptr<void, decltype(&GDALDestroyApproxTransformer)> transformer(
      GDALCreateApproxTransformer(GDALGenImgProjTransform, exact, request.fields.at("tolerance")),
      GDALDestroyApproxTransformer);
  GDALApproxTransformerOwnsSubtransformer(transformer.get(), TRUE);

  const std::unique_ptr<GDALWarpOptions, decltype(&GDALDestroyWarpOptions)> options(
      GDALCreateWarpOptions(), GDALDestroyWarpOptions);
  options->hSrcDS = raster_.get();
  options->hDstDS = target.get();
  options->eResampleAlg =
      request.text("method") == "bilinear" ? GRA_Bilinear : GRA_NearestNeighbour;
  options->eWorkingDataType = request.type();
  options->pfnTransformer = GDALApproxTransform;
  options->pTransformerArg = transformer.get();
  GDALWarpInitDefaultBandMapping(options.get(), 1);
  options->panSrcBands[0] = source.GetBand();
  options->nSrcAlphaBand = request.number("alpha");
  int has_mark = 0;
  if (const double mark = source.GetNoDataValue(&has_mark); has_mark != 0)
    GDALWarpInitSrcNoDataReal(options.get(), mark);
  GDALWarpInitDstNoDataReal(options.get(), no_data);
  for (const auto& [name, value] : request.fields.at("options").items()) {
    options->papszWarpOptions =
        CSLSetNameValue(options->papszWarpOptions, name.c_str(), value.get<std::string>().c_str());
  }
  GDALWarpOperation operation;
  require(operation.Initialize(options.get()) == CE_None &&
          operation.ChunkAndWarpImage(0, 0, request.number("cols"), request.number("rows")) ==
              CE_None);
  transfer(*target->GetRasterBand(1), GF_Read, request, request.data.data(), request.type());
  return Json::object();
}

Json Rasters::create(const Request& request) {
  CPLStringList options;
  for (const auto& [name, value] : request.fields.at("options").items())
    options.SetNameValue(name.c_str(), value.get<std::string>().c_str());
  raster_ = create_raster("GTiff", request.file(), request, options.List());
  const Json& mark = request.fields.at("no_data");
  require(band(1).SetNoDataValue(mark.is_null() ? no_data : mark.get<double>()) == CE_None);
  return Json::object();
}

Json Rasters::write(const Request& request) {
  transfer(band(1), GF_Write, request, request.data.data(), request.type());
  require(band(1).FlushCache() == CE_None);
  return Json::object();
}

Json Rasters::close(const Request& /*request*/) {
  raster_.reset();
  require(CPLGetLastErrorType() < CE_Failure);
  return Json::object();
}

}  // namespace gridroute::geo

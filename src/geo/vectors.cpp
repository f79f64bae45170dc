#include <ogrsf_frmts.h>

#include "geo/request.hpp"

namespace gridroute::geo {

Json list_layers(const Request& request) {
  const Dataset dataset = open_dataset(request, GDAL_OF_VECTOR);
  Json reply{{"layers", Json::array()}, {"filled", Json::array()}};
  for (OGRLayer* const layer : dataset->GetLayers()) {
    if (layer->GetGeomType() == wkbNone) continue;
    reply["layers"].push_back(layer->GetName());
    if (layer->GetFeatureCount() > 0) reply["filled"].push_back(layer->GetName());
  }
  return reply;
}

Json read_features(const Request& request) {
  constexpr const char* copy_name = "/vsimem/features.geojson";
  const Dataset dataset = open_dataset(request, GDAL_OF_VECTOR);
  OGRLayer* const layer = dataset->GetLayerByName(request.text("layer").c_str());
  require(layer != nullptr);
  CPLErrorReset();
  {
    const Dataset copy(GetGDALDriverManager()->GetDriverByName("GeoJSON")->Create(
        copy_name, 0, 0, 0, GDT_Unknown, nullptr));
    require(copy != nullptr);
    OGRLayer* const target = copy->CreateLayer("features");
    OGRFieldDefn name("name", OFTString);
    require(target != nullptr && target->CreateField(&name) == OGRERR_NONE);
    for (const auto& feature : *layer) {
      OGRFeature plain(target->GetLayerDefn());
      plain.SetFrom(feature.get());
      require(target->CreateFeature(&plain) == OGRERR_NONE);
    }
  }
  vsi_l_offset size = 0;
  const std::unique_ptr<GByte, decltype(&VSIFree)> text(VSIGetMemFileBuffer(copy_name, &size, TRUE),
                                                        VSIFree);
  // A damaged file merely seems to end early.
  require(CPLGetLastErrorType() < CE_Failure);
  return {{"crs", wkt_of(layer->GetSpatialRef())},
          {"geojson", std::string(text.get(), text.get() + size)}};
}

}  // namespace gridroute::geo

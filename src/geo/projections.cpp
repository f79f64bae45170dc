#include <array>
#include <cmath>
#include <cstring>
#include <map>
#include <vector>

#include "geo/request.hpp"

namespace gridroute::geo {
namespace {

std::string wkt_in(const OGRSpatialReference& reference, const char* format) {
  const std::array<const char*, 2> options{format, nullptr};
  char* text = nullptr;
  reference.exportToWkt(&text, options.data());
  const std::unique_ptr<char, decltype(&VSIFree)> owner(text, VSIFree);
  return text != nullptr ? text : "";
}

std::string text_or_empty(const char* text) { return text != nullptr ? text : ""; }

/// Making one takes far longer than using it.
OGRCoordinateTransformation& transformation(const std::string& from, const std::string& to) {
  static std::map<std::pair<std::string, std::string>, std::unique_ptr<OGRCoordinateTransformation>>
      made;
  auto& known = made[{from, to}];
  if (!known) {
    const OGRSpatialReference source = reference_of(from);
    OGRSpatialReference target = to.empty() ? OGRSpatialReference() : reference_of(to);
    if (to.empty()) require(target.CopyGeogCSFrom(&source) == OGRERR_NONE);
    target.SetAxisMappingStrategy(OAMS_TRADITIONAL_GIS_ORDER);
    known.reset(OGRCreateCoordinateTransformation(&source, &target));
    require(known != nullptr);
  }
  return *known;
}

}  // namespace

OGRSpatialReference reference_of(const std::string& definition) {
  OGRSpatialReference reference;
  require(reference.SetFromUserInput(definition.c_str(),
                                     OGRSpatialReference::SET_FROM_USER_INPUT_LIMITATIONS_get()) ==
          OGRERR_NONE);
  reference.SetAxisMappingStrategy(OAMS_TRADITIONAL_GIS_ORDER);
  return reference;
}

Json wkt_of(const OGRSpatialReference* reference) {
  if (reference == nullptr || reference->IsEmpty()) return nullptr;
  return wkt_in(*reference, "FORMAT=WKT2");
}

Json describe_crs(const Request& request) {
  const OGRSpatialReference reference = reference_of(request.text("crs"));
  const bool is_geographic = reference.IsGeographic() != 0;
  const char* unit = nullptr;
  const double unit_size =
      is_geographic ? reference.GetAngularUnits(&unit) : reference.GetLinearUnits(&unit);
  Json reply{
      {"wkt", wkt_of(&reference)},
      {"name", text_or_empty(reference.GetName())},
      {"authority", text_or_empty(reference.GetAuthorityName(nullptr))},
      {"code", text_or_empty(reference.GetAuthorityCode(nullptr))},
      {"unit", text_or_empty(unit)},
      {"unit_size", unit_size},
      {"is_level", is_geographic || reference.IsProjected() != 0 || reference.IsLocal() != 0}};
  if (request.fields.at("wants_esri")) reply["esri"] = wkt_in(reference, "FORMAT=WKT1_ESRI");
  if (is_geographic) reply["ellipsoid"] = {reference.GetSemiMajor(), reference.GetInvFlattening()};
  return reply;
}

Json compare_crs(const Request& request) {
  const OGRSpatialReference other = reference_of(request.text("other"));
  const std::array<const char*, 2> options{"IGNORE_DATA_AXIS_TO_SRS_AXIS_MAPPING=YES", nullptr};
  return {{"same", reference_of(request.text("crs")).IsSame(&other, options.data()) != 0}};
}

Json transform(const Request& request) {
  std::vector<double> numbers(request.data.size() / sizeof(double));
  std::memcpy(numbers.data(), request.data.data(), request.data.size());
  const std::size_t count = numbers.size() / 2;
  std::vector<int> has_worked(count);
  transformation(request.text("from"), request.text("to"))
      .Transform(static_cast<int>(count), numbers.data(), &numbers[count], nullptr, nullptr,
                 has_worked.data());
  for (std::size_t i = 0; i < count; ++i) {
    if (has_worked[i] == 0) numbers[i] = HUGE_VAL;
  }
  std::memcpy(request.data.data(), numbers.data(), request.data.size());
  return Json::object();
}

}  // namespace gridroute::geo

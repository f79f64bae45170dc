#include "formats/earth/gdal.hpp"

#include <atomic>
#include <tuple>
#include <utility>

#include "formats/earth/helper.hpp"
#include "formats/text/text.hpp"
#include "gridroute/earth.hpp"

namespace gridroute::formats {
namespace {

std::atomic<GeoService> geo_service = nullptr;

/// Only some drivers are used, and only on files that name no others but local ones. Should one of
/// them turn to the network all the same, the first three settings make that fail before it begins.
Json settings_for(std::string_view verb) {
  const bool writes = verb == "create" || verb == "write" || verb == "close";
  return {{"CPL_VSIL_CURL_ALLOWED_FILENAME", "none"},
          {"GDAL_HTTP_PROXY", "none://none"},
          {"GDAL_HTTPS_PROXY", "none://none"},
          {"GDAL_VRT_ENABLE_PYTHON", "NO"},
          {"AAIGRID_DATATYPE", "Float64"},
          // What a draft kept in a file beside it would be lost when it is renamed.
          {"GDAL_PAM_ENABLED", writes ? "NO" : "YES"}};
}

}  // namespace

Json ask_gdal(std::string_view verb, Json fields, const Diagnostic& failure, Payload payload) {
  fields["do"] = verb;
  fields["settings"] = settings_for(verb);
  const std::string request = fields.dump(-1, ' ', false, Json::error_handler_t::replace);
  const GeoService service = geo_service;
  const Json reply = Json::parse(
      service != nullptr ? service(request, payload.bytes) : ask_helper(request, payload),
      /*cb=*/nullptr, /*allow_exceptions=*/false);
  if (!reply.is_object()) reject(failure, Code::system_failure, ": GDAL has crashed");
  if (reply.contains("missing"))
    reject(failure, Code::needs_gdal, ": ", reply["missing"].get<std::string>());
  if (!reply.contains("error")) return reply;
  const std::string words = printable(trimmed(reply["error"].get<std::string>()));
  reject(failure, words.empty() ? "" : concat(" (GDAL: ", words, ')'));
}

Json ask_gdal(std::string_view verb, Json fields, const Diagnostic& failure, std::string file) {
  return ask_gdal(verb, std::move(fields), failure, {std::span(file), Payload::Way::sent});
}

void fail_to_choose(const Source& source, const std::optional<std::string>& wanted,
                    std::vector<std::string> names) {
  constexpr std::size_t most_listed = 20;
  const std::string choices = listed_in_quotes(std::move(names), most_listed);
  if (wanted) {
    source.fail(Code::bad_value, about(OptionName::layer), "has no band or layer ",
                quoted_fact("value", *wanted), "; it has ", choices);
  }
  source.fail(Code::bad_usage, "has the layers ", choices, "; choose one with ", OptionName::layer);
}

RasterCloser::~RasterCloser() {
  try {
    ask_gdal("close", {}, {});
  } catch (const std::exception& error) {
    // Whatever went wrong before has been told already.
    std::ignore = error;
  }
}

}  // namespace gridroute::formats

void gridroute::set_geo_service(GeoService service) { formats::geo_service = service; }

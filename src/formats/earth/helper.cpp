#include "formats/earth/helper.hpp"

#include <cstdlib>
#include <filesystem>
#include <optional>
#include <system_error>

#include "formats/system/child_process.hpp"
#include "geo/wire.hpp"

namespace gridroute::formats {
namespace {

std::filesystem::path helper_program() {
  if (const char* const given = std::getenv("GRIDROUTE_GEO")) return given;
#ifdef _WIN32
  constexpr const char* name = "gridroute-geo.exe";
#else
  constexpr const char* name = "gridroute-geo";
#endif
  std::error_code ignored;
  const std::filesystem::path beside = own_program().replace_filename(name);
  return beside.is_absolute() && std::filesystem::exists(beside, ignored) ? beside : name;
}

std::string reply_of(const ChildProcess& helper, std::string_view request, Payload payload) {
  const std::span sent = payload.way == Payload::Way::wanted ? std::span<char>() : payload.bytes;
  const std::span wanted = payload.way == Payload::Way::sent ? std::span<char>() : payload.bytes;
  geo::RequestHead head{request.size(), sent.size(), wanted.size()};
  geo::ReplyHead reply{};
  if (!helper.send(geo::bytes_of_head(head)) || !helper.send(request) || !helper.send(sent) ||
      !helper.receive(geo::bytes_of_head(reply)))
    return {};
  std::string text(reply.text, ' ');
  return helper.receive(text) && helper.receive(wanted) ? text : "";
}

}  // namespace

std::string ask_helper(std::string_view request, Payload payload) {
  thread_local std::optional<ChildProcess> helper;
  if (!helper || !helper->serves_this_process()) helper.emplace(helper_program());
  if (!helper->serves_this_process()) {
    return R"({"missing": "that needs the program gridroute-geo; install GDAL (libgdal-dev on )"
           R"(Debian and Ubuntu) and build gridroute again, or install gridroute[geo] with pip"})";
  }
  std::string reply = reply_of(*helper, request, payload);
  if (reply.empty()) helper.reset();
  return reply;
}

}  // namespace gridroute::formats

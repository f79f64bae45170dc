// gridroute-geo: reads, writes and reprojects for the library, which starts it on need. Loading
// GDAL takes longer than most whole jobs.
#include <cstdio>
#include <cstdlib>
#include <functional>
#include <map>
#include <vector>

#include <cpl_http.h>
#include <ogr_srs_api.h>

#ifdef _WIN32
#include <fcntl.h>
#include <io.h>
#else
#include <unistd.h>
#endif

#include "geo/request.hpp"
#include "geo/wire.hpp"

namespace gridroute::geo {
namespace {

void set_up_gdal() {
  CPLSetErrorHandler(CPLQuietErrorHandler);
  // Each block is read once, so a large cache would only take memory.
  CPLSetConfigOption("GDAL_CACHEMAX", CPLGetConfigOption("GDAL_CACHEMAX", "128"));
  OSRSetPROJEnableNetwork(FALSE);
  CPLHTTPSetFetchCallback(
      [](const char*, CSLConstList, GDALProgressFunc, void*, CPLHTTPFetchWriteFunc, void*, void*) {
        auto* const refusal = static_cast<CPLHTTPResult*>(CPLCalloc(1, sizeof(CPLHTTPResult)));
        refusal->nStatus = 1;
        refusal->pszErrBuf = CPLStrdup("only local files are opened");
        return refusal;
      },
      nullptr);
  GDALAllRegister();
}

class Server {
 public:
  Json answer(const std::string& text, std::span<char> data) const try {
    CPLErrorReset();
    const Request request{Json::parse(text), data};
    for (const auto& [name, value] : request.fields.at("settings").items())
      CPLSetConfigOption(name.c_str(), value.get<std::string>().c_str());
    return verbs_.at(request.text("do"))(request);
  } catch (const std::exception& error) {
    return {{"error", error.what()}};
  }

 private:
  Rasters rasters_;
  std::map<std::string, std::function<Json(const Request&)>> verbs_{
      {"describe_crs", describe_crs},
      {"compare_crs", compare_crs},
      {"transform", transform},
      {"list_layers", list_layers},
      {"read_features", read_features},
      {"open", std::bind_front(&Rasters::open, &rasters_)},
      {"read", std::bind_front(&Rasters::read, &rasters_)},
      {"warp", std::bind_front(&Rasters::warp, &rasters_)},
      {"create", std::bind_front(&Rasters::create, &rasters_)},
      {"write", std::bind_front(&Rasters::write, &rasters_)},
      {"close", std::bind_front(&Rasters::close, &rasters_)}};
};

/// Until the other side hangs up.
void serve(std::FILE* output) {
  const auto receive = [](std::span<char> bytes) {
    return bytes.empty() || std::fread(bytes.data(), bytes.size(), 1, stdin) == 1;
  };
  const auto send = [output](std::span<const char> bytes) {
    return bytes.empty() ||
           (std::fwrite(bytes.data(), bytes.size(), 1, output) == 1 && std::fflush(output) == 0);
  };
  const Server server;
  std::vector<char> data;
  for (RequestHead head{}; receive(bytes_of_head(head));) {
    std::string text(head.text, ' ');
    data.resize(std::max(head.sent, head.wanted));
    if (!receive(text) || !receive(std::span(data).first(head.sent))) return;
    text = server.answer(text, data).dump(-1, ' ', false, Json::error_handler_t::replace);
    ReplyHead reply{text.size()};
    if (!send(bytes_of_head(reply)) || !send(text) || !send(std::span(data).first(head.wanted)))
      return;
  }
}

}  // namespace

Dataset open_dataset(const Request& request, unsigned kind) {
  CPLStringList drivers;
  for (const std::string driver : request.fields.at("drivers")) drivers.AddString(driver.c_str());
  Dataset dataset(
      GDALDataset::Open(request.file().c_str(), kind | GDAL_OF_VERBOSE_ERROR, drivers.List()));
  require(dataset != nullptr);
  return dataset;
}

}  // namespace gridroute::geo

int main(int count, char** /*arguments*/) try {
  if (count > 1 || isatty(fileno(stdin)) != 0) {
    std::fputs("gridroute-geo works for gridroute, which starts it by itself\n", stderr);
    return 2;
  }
#ifdef _WIN32
  for (std::FILE* const stream : {stdin, stdout}) _setmode(fileno(stream), _O_BINARY);
#endif
  // Nothing that a library prints may get among the replies.
  std::FILE* const output = fdopen(dup(fileno(stdout)), "wb");
  dup2(fileno(stderr), fileno(stdout));
  gridroute::geo::set_up_gdal();
  gridroute::geo::serve(output);
  // Taking GDAL down again would only keep the library waiting.
  std::_Exit(0);
} catch (const std::exception& error) {
  std::fprintf(stderr, "gridroute-geo: %s\n", error.what());
  return 1;
}

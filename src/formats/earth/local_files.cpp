#include "formats/earth/local_files.hpp"

#include <set>
#include <vector>

#include <pugixml.hpp>

#include "formats/earth/gdal.hpp"
#include "formats/recognition/earth_formats.hpp"
#include "formats/system/file_names.hpp"
#include "formats/text/text.hpp"

namespace gridroute::formats {
namespace {

using File = std::filesystem::path;

/// That of a name such as NETCDF:"rain.nc":total; or else the name itself.
std::string_view file_within(std::string_view name) {
  const std::size_t first = name.find(':');
  const std::string driver = lowered(name.substr(0, first));
  if (first == name.rfind(':') || (driver != "netcdf" && driver != "hdf5" && driver != "gpkg"))
    return name;
  const std::string_view rest = name.substr(first + 1);
  return rest.starts_with('"') ? rest.substr(1, rest.find('"', 1) - 1)
                               : rest.substr(0, rest.find(':'));
}

/// Whether GDAL cannot take it for a driver's own kind of name, or for a whole dataset.
bool is_mere_path(std::string_view name) {
  const std::size_t colon = name.find(':');
  const bool has_prefix = colon != std::string_view::npos && name.find_first_of(" /") > colon;
  return !has_prefix && !name.starts_with("/vsi") && name.find("://") == std::string_view::npos &&
         !is_one_of(name, '<');
}

/// The files that a virtual raster names. GDAL finds its tags in any letter case, and takes an
/// attribute in place of an element.
class NamedFiles : public pugi::xml_tree_walker {
 public:
  explicit NamedFiles(const Source& source) : source_(source) {
    pugi::xml_document document;
    if (!document.load_buffer(source.bytes().data(), source.bytes().size()))
      source.fail("is no valid XML");
    document.traverse(*this);
  }

  bool for_each(pugi::xml_node& node) override {
    bool is_relative = false;
    for (const pugi::xml_attribute attribute : node.attributes()) {
      if (lowered(attribute.name()) == "relativetovrt") is_relative = attribute.as_int() != 0;
      add(attribute.name(), attribute.value(), false);
    }
    add(node.name(), node.text().get(), is_relative);
    return true;
  }

  std::vector<File> rasters;

 private:
  void add(std::string_view tag, std::string_view name, bool is_relative) {
    const std::string key = lowered(tag);
    if (key != "sourcefilename" && key != "sourcedataset") return;
    const std::string_view path = file_within(name);
    const File file = (is_relative ? source_.path().parent_path() : File()) / path_named(path);
    std::error_code ignored;
    if (!is_mere_path(path) || !std::filesystem::is_regular_file(file, ignored)) {
      source_.fail(Code::unreadable_file, "draws on ", quoted_fact("value", name),
                   ", which is no local file; only those are opened");
    }
    rasters.push_back(file);
  }

  const Source& source_;
};

void check_local(const Source& source, std::set<File>& seen) {
  std::vector<File> others;
  if (is_virtual_raster(source.head())) others = NamedFiles(source).rasters;
  // GDAL would open a mask or an overview beside a raster with any driver.
  for (const char* const ending : {".msk", ".MSK", ".ovr", ".OVR"}) {
    std::error_code ignored;
    const File beside = File(source.path()) += ending;
    if (std::filesystem::exists(beside, ignored)) others.push_back(beside);
  }
  for (const File& file : others) {
    if (!seen.insert(std::filesystem::canonical(file)).second) continue;
    const Source other(file);
    check_local(other, seen);
    const RasterCloser closer;
    ask_gdal("open", {{"drivers", raster_drivers()}},
             diagnose(Code::unreadable_file, source.where(), "draws on ", other.name(),
                      ", which cannot be read as a local raster"),
             name_for_gdal(other));
  }
}

}  // namespace

Json raster_drivers() {
  return {"GTiff", "GPKG",    "VRT",  "HFA",     "netCDF", "HDF5",    "HDF5Image",      "GRIB",
          "ENVI",  "EHdr",    "AIG",  "AAIGrid", "XYZ",    "ZMap",    "GRASSASCIIGrid", "GSAG",
          "GSBG",  "GS7BG",   "SAGA", "RST",     "BT",     "RRASTER", "PCRaster",       "SRTMHGT",
          "DTED",  "USGSDEM", "PNG",  "JPEG",    "BMP",    "GIF",     "JP2OpenJPEG",    "BAG"};
}

Json vector_drivers() {
  return {
      "GPKG", "ESRI Shapefile", "FlatGeobuf", "LIBKML", "KML", "GPX", "MapInfo File", "DXF",
  };
}

std::string name_for_gdal(const Source& source) {
  if (source.is_held()) return text_of_path(source.path());
  if (!source.is_on_disk())
    source.fail(Code::unreadable_file,
                "is a file for GDAL, which reads it only from a disk; save it first");
  return (is_zipped_shapefile(source.head()) ? "/vsizip/" : "") +
         text_of_path(std::filesystem::absolute(source.path()));
}

void check_draws_on_local_files(const Source& source) {
  std::set<File> seen;
  if (!source.is_held()) check_local(source, seen);
}

}  // namespace gridroute::formats

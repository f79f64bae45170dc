#include "formats/earth/local_files.hpp"

#include <set>
#include <vector>

#include <pugixml.hpp>

#include "formats/earth/gdal.hpp"
#include "formats/recognition/earth_formats.hpp"
#include "formats/text/text.hpp"

namespace gridroute::formats {
namespace {

using File = std::filesystem::path;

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
    const File file = is_relative ? source_.path().parent_path() / name : File(name);
    std::error_code ignored;
    // With a colon it could be a driver's own kind of name, and with a bracket a whole dataset.
    if (name.find_first_of(":<") != std::string_view::npos || name.starts_with("/vsi") ||
        !std::filesystem::is_regular_file(file, ignored)) {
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
    const File beside = source.path().native() + ending;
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
  return {"GPKG", "ESRI Shapefile", "FlatGeobuf", "LIBKML",     "KML",
          "GPX",  "MapInfo File",   "DXF",        "OpenFileGDB"};
}

std::string name_for_gdal(const Source& source) {
  if (source.is_held()) return source.path();
  if (!source.is_on_disk())
    source.fail(Code::unreadable_file,
                "is a file for GDAL, which reads it only from a disk; save it first");
  return std::filesystem::absolute(source.path());
}

void check_draws_on_local_files(const Source& source) {
  std::set<File> seen;
  if (!source.is_held()) check_local(source, seen);
}

}  // namespace gridroute::formats

#pragma once

#include <optional>
#include <span>
#include <string>
#include <string_view>

#include "formats/text/source.hpp"
#include "gridroute/earth.hpp"

namespace gridroute::formats {

/// Longitude and latitude on WGS 84.
const Crs& lonlat_crs();

/// Gives `frame` a CRS, and the unit of that.
void set_crs(Frame& frame, std::string_view definition);
/// Does that for the frame of a file: with the CRS that the file names, or else that of its
/// `GeoOptions`, if there is either.
void settle_crs(Frame& frame, const Source& source, const std::optional<std::string>& named);
/// Fails if a map lacks the CRS that its options need, or has another than they give.
void check_crs_of_map(const Map& map, const Source& source);

bool is_same_crs(const Crs& one, const Crs& other);
std::string name_in_wkt(std::string_view wkt);
/// As a .prj file holds it.
std::string esri_wkt_of(const Crs& crs);
/// Throws unless the grid has one. `need` begins the sentence.
const Crs& crs_of(const Grid& grid, const Diagnostic& need);
/// "; name it, as in" and an example.
Diagnostic crs_hint();

/// A position that has no place in the other CRS gets an x that is not finite. One without a
/// definition stands for the longitudes and latitudes that `from` is a projection of.
void reproject(std::span<Position> positions, const Crs& from, const Crs& to);

}  // namespace gridroute::formats

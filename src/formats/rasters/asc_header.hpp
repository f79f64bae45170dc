#pragma once

#include <map>
#include <optional>
#include <string>
#include <string_view>

#include "formats/text/source.hpp"

namespace gridroute::formats {

/// Whether a word in lower case begins a line of an Esri header.
bool is_asc_key(std::string_view key);
/// `null` is no data, whatever the header says.
bool is_asc_null(std::string_view word);

/// The header of an ASCII raster, in Esri's words or in those of GRASS.
class AscHeader {
 public:
  explicit AscHeader(const Source& source) : source_(source) {}

  /// Takes an entry off `rest`, which follows its first `word` in line `number`.
  void add(std::size_t number, std::string_view word, std::string_view& rest);

  bool is_of_grass() const { return is_of_grass_; }
  Shape shape() const;
  Frame frame() const;
  /// NaN if no number stands for it.
  double no_data() const;
  double multiplier() const { return find("multiplier").value_or(1); }

  bool no_data_has_decimals = false;

 private:
  std::optional<double> find(const std::string& key) const;
  double need(const std::string& key) const;

  const Source& source_;
  bool is_of_grass_ = false;
  std::map<std::string, double> values_;
};

}  // namespace gridroute::formats

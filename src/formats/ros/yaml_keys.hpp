#pragma once

#include <cstddef>
#include <map>
#include <string>
#include <vector>

#include "formats/text/source.hpp"

namespace gridroute::formats {

/// The scalar that a key has, or those of its list.
struct YamlValue {
  std::vector<std::string> scalars;
  std::size_t line = 0;
};

/// The top-level keys of a YAML file, in lower case. Anything deeper than a list of scalars is
/// passed over, and an alias is never expanded into more than one scalar.
std::map<std::string, YamlValue> read_yaml_keys(const Source& source);

}  // namespace gridroute::formats

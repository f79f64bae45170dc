#pragma once

#include "formats/legend/painter.hpp"

namespace gridroute::formats {

struct FormatGuess {
  Format format;
  /// A warning, if the file could well be of another.
  std::optional<Diagnostic> doubt{};
};

/// The format of a file that must be a map or costs, for which the options are clues too.
FormatGuess grid_format(const Source& source, const LoadOptions& options, Numbers numbers);

}  // namespace gridroute::formats

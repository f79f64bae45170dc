#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "formats/text/source.hpp"

namespace gridroute::formats {

/// A text with one byte for each character, so that a box-drawing line is one cell as a dot is.
/// ASCII stands for itself, and a no-break space becomes a space.
class Alphabet {
 public:
  explicit Alphabet(const Source& source);
  Alphabet(const Alphabet&) = delete;
  Alphabet& operator=(const Alphabet&) = delete;
  ~Alphabet() = default;

  std::string_view text() const { return text_; }
  /// The character that a byte of that text stands for.
  std::string_view character(const char& byte) const {
    const auto code = static_cast<unsigned char>(byte);
    return code < ascii_size ? std::string_view(&byte, 1) : others_[code - ascii_size];
  }

 private:
  static constexpr std::size_t ascii_size = 128;

  std::string_view text_;
  std::string rewritten_;
  std::vector<std::string_view> others_;
};

}  // namespace gridroute::formats

#include "formats/drawings/alphabet.hpp"

#include <algorithm>
#include <functional>
#include <numeric>

#include "formats/text/encoding.hpp"
#include "formats/text/text.hpp"

namespace gridroute::formats {

Alphabet::Alphabet(const Source& source) : text_(source.text()) {
  const char all_bits = std::accumulate(text_.begin(), text_.end(), '\0', std::bit_or<char>{});
  if (static_cast<unsigned char>(all_bits) < ascii_size) return;
  for (Lines lines(text_); const auto line = lines.next(); rewritten_ += '\n') {
    for (const std::string_view character : characters_of(*line)) {
      if (static_cast<unsigned char>(character[0]) < ascii_size || character == no_break_space) {
        rewritten_ += character == no_break_space ? ' ' : character[0];
        continue;
      }
      const std::size_t place = std::ranges::find(others_, character) - others_.begin();
      if (place == ascii_size) {
        source.fail_at(lines.number(), "the map is ", past_limit(ascii_size),
                       " different characters outside ASCII");
      }
      if (place == others_.size()) others_.push_back(character);
      rewritten_ += static_cast<char>(ascii_size + place);
    }
  }
  text_ = rewritten_;
}

}  // namespace gridroute::formats

#include "output/row_stream.hpp"

#include <cstddef>

#include "output/console.hpp"

namespace gridroute::cli {

void RowStream::end_row() {
  constexpr std::size_t piece = 1 << 16;
  constexpr std::chrono::milliseconds tick{100};
  if (text_.size() >= piece || Clock::now() - last_flush_ >= tick) flush();
}

void RowStream::flush() {
  if (is_terminal(Stream::output)) bar_.erase();
  print(text_);
  flush_output();
  text_.clear();
  last_flush_ = Clock::now();
}

}  // namespace gridroute::cli

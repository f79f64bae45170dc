#pragma once

#include <chrono>
#include <string>

#include "output/progress_bar.hpp"

namespace gridroute::cli {

/// Prints the rows of a long job in large pieces, but without keeping its reader waiting.
class RowStream {
 public:
  /// The bar makes way for the rows, and must outlive this.
  explicit RowStream(ProgressBar& bar) : bar_(bar) {}

  /// What a row is appended to.
  std::string& text() { return text_; }
  void end_row();
  /// Prints what is waiting.
  void flush();

 private:
  using Clock = std::chrono::steady_clock;

  ProgressBar& bar_;
  std::string text_;
  Clock::time_point last_flush_ = Clock::now();
};

}  // namespace gridroute::cli

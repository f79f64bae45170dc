#pragma once

#include <chrono>
#include <cstddef>
#include <string>

namespace gridroute::cli {

/// Prints the rows of a long job in large pieces, but without keeping its reader waiting. If
/// standard error is a terminal, a progress bar stands there meanwhile.
class RowStream {
 public:
  explicit RowStream(std::size_t rows) : rows_(rows) {}
  RowStream(const RowStream&) = delete;
  RowStream& operator=(const RowStream&) = delete;
  ~RowStream() { erase_bar(); }

  /// What a row is appended to.
  std::string& text() { return text_; }
  void end_row();
  /// Prints what is waiting.
  void flush();

 private:
  using Clock = std::chrono::steady_clock;

  void draw_bar();
  void erase_bar();

  std::size_t rows_;
  std::size_t done_ = 0;
  std::string text_;
  Clock::time_point began_ = Clock::now();
  Clock::time_point last_tick_ = began_;
  /// Empty if there is none.
  std::string bar_;
};

}  // namespace gridroute::cli

#include "output/row_stream.hpp"

#include <algorithm>
#include <cmath>

#include "output/console.hpp"

namespace gridroute::cli {

void RowStream::end_row() {
  constexpr std::size_t piece = 1 << 16;
  constexpr std::chrono::milliseconds tick{100};
  ++done_;
  const Clock::time_point now = Clock::now();
  const bool ticked = now - last_tick_ >= tick;
  if (!ticked && text_.size() < piece) return;
  flush();
  if (!ticked) return;
  last_tick_ = now;
  if (is_terminal(Stream::error)) draw_bar();
}

void RowStream::flush() {
  if (!bar_.empty() && is_terminal(Stream::output)) erase_bar();
  print(text_);
  flush_output();
  text_.clear();
}

void RowStream::draw_bar() {
  constexpr std::size_t length = 30;
  const std::size_t filled = length * done_ / rows_;
  const std::chrono::duration<double> spent = last_tick_ - began_;
  const double left =
      spent.count() * static_cast<double>(rows_ - done_) / static_cast<double>(done_);
  std::string bar = concat('[', std::string(filled, '#'), std::string(length - filled, '.'), "] ",
                           done_, '/', rows_, ", ", std::ceil(left), " s left");
  // It must cover the one before, and not wrap.
  bar.resize(std::min<std::size_t>(std::max(bar.size(), bar_.size()), width_of(Stream::error) - 1),
             ' ');
  bar_ = std::move(bar);
  print_aside(concat('\r', bar_));
}

void RowStream::erase_bar() {
  if (!bar_.empty()) print_aside(concat('\r', std::string(bar_.size(), ' '), '\r'));
  bar_.clear();
}

}  // namespace gridroute::cli

#include "output/progress_bar.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

#include "output/console.hpp"

namespace gridroute::cli {

CallOptions ProgressBar::watching(CallOptions call) {
  if (is_terminal(Stream::error))
    call.progress = [this](const Progress& progress) { show(progress); };
  return call;
}

void ProgressBar::show(const Progress& progress) {
  constexpr std::chrono::milliseconds tick{100};
  constexpr std::int64_t room_for_words = 45;
  const Clock::time_point now = Clock::now();
  if (std::exchange(what_, progress.what) != progress.what) began_ = last_report_;
  last_report_ = now;
  if (now - last_drawn_ < tick || progress.done == 0) return;
  last_drawn_ = now;

  const auto [what, done, total] = progress;
  const auto length = std::clamp<std::int64_t>(width_of(Stream::error) - room_for_words, 1, 30);
  const std::int64_t filled = length * done / total;
  const std::chrono::duration<double> spent = now - began_;
  const double left = spent.count() * static_cast<double>(total - done) / static_cast<double>(done);
  std::string bar = concat('[', std::string(filled, '#'), std::string(length - filled, '.'), "] ",
                           done, '/', total, ' ', what, ", ", std::ceil(left), " s left");
  // It must cover the one before, and not wrap.
  bar.resize(std::min<std::size_t>(std::max(bar.size(), bar_.size()), width_of(Stream::error) - 1),
             ' ');
  bar_ = std::move(bar);
  print_aside(concat('\r', bar_));
}

void ProgressBar::erase() {
  if (bar_.empty()) return;
  print_aside(concat('\r', std::string(bar_.size(), ' '), '\r'));
  bar_.clear();
  // The next report brings it back.
  last_drawn_ = {};
}

}  // namespace gridroute::cli

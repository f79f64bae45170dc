#include "shell/signals.hpp"

#include <array>
#include <csignal>

#include "gridroute/save.hpp"

namespace gridroute::cli {
namespace {

void end_without_draft(int number) {
  discard_unfinished_file();
  std::signal(number, SIG_DFL);
  std::raise(number);
}

}  // namespace

void leave_no_drafts() {
#ifdef _WIN32
  constexpr std::array endings{SIGINT, SIGTERM, SIGBREAK};
#else
  constexpr std::array endings{SIGINT, SIGTERM, SIGHUP};
  std::signal(SIGXFSZ, SIG_IGN);
#endif
  for (const int number : endings) {
    // What the parent ignores, as nohup does, stays ignored.
    if (std::signal(number, end_without_draft) == SIG_IGN) std::signal(number, SIG_IGN);
  }
}

}  // namespace gridroute::cli

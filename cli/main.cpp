#include <algorithm>
#include <array>
#include <exception>
#include <iterator>
#include <new>

#include "command.hpp"
#include "console.hpp"
#include "heap.hpp"
#include "signals.hpp"

namespace gridroute::cli {
namespace {

constexpr std::array route_commands{
    CommandEntry{"path", "Find one route on a grid",
                 "--size 12x30 --zone 'diamond 5 12 5 roadworks' --from 5,0 --to 5,29 --show",
                 make_path_command},
    CommandEntry{"batch", "Find many routes on all cores, and print them in order",
                 "examples/town.txt --queries examples/town_queries.csv --moves 8",
                 make_batch_command},
    CommandEntry{"field", "Find the cost from the nearest start to every cell",
                 "examples/town.txt --from 1,1 --from 8,38 -o costs.npy --picture costs.png",
                 make_field_command},
    CommandEntry{"hops", "Find the fewest hops between points within a reach",
                 "examples/holds.csv --from 0,0 --to 'y>=10' --reach 2 --metric chebyshev",
                 make_hops_command},
    CommandEntry{"info", "Show how a file is understood", "examples/warehouse.yaml",
                 make_info_command},
};

Exit run(std::span<char*> arguments) try {
  prefer_huge_pages();
  leave_no_drafts();
  std::vector commands(route_commands.begin(), route_commands.end());
  std::ranges::copy(judge_commands(), std::back_inserter(commands));
  const Exit exit = run_command_line(commands, arguments);
  flush_output();
  return exit;
} catch (const std::bad_alloc&) {
  print_aside("gridroute: out of memory\n");
  return Exit::bad_input;
} catch (const std::exception& error) {
  report_error(error.what());
  return Exit::bad_input;
}

}  // namespace
}  // namespace gridroute::cli

int main(int count, char** arguments) {
  return static_cast<int>(gridroute::cli::run({arguments, static_cast<std::size_t>(count)}));
}

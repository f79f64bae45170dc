#include <array>
#include <exception>
#include <new>

#include "output/console.hpp"
#include "shell/command.hpp"
#include "shell/heap.hpp"
#include "shell/signals.hpp"

namespace gridroute::cli {
namespace {

constexpr std::array commands{
    CommandEntry{"path", "Find one route on a grid",
                 "examples/town.txt --from 1,1 --to 8,38 --show", make_path_command},
    CommandEntry{"batch", "Find many routes on all cores, and print them in order",
                 "examples/town.txt --queries examples/town_queries.csv", make_batch_command},
    CommandEntry{"field",
                 "Find the cost of every cell: from a start, to a goal, or on the way between",
                 "examples/town.txt --from 1,1 --picture costs.png", make_field_command},
    CommandEntry{"matrix", "Find the cost from each start to each goal, on all cores",
                 "examples/town.txt --from 1,1 --from 8,38 --from 1,38", make_matrix_command},
    CommandEntry{"wires", "Route all the wires of a diagram together, so that they keep apart",
                 "examples/diagram.txt --nets examples/diagram_wires.csv --show",
                 make_wires_command},
    CommandEntry{"live", "Take edits and questions as lines of JSON, and answer each at once",
                 "examples/town.txt < examples/town_day.jsonl", make_live_command},
    CommandEntry{"hops", "Find the fewest hops between points within a reach",
                 "examples/holds.csv --from 0,0 --to 'y>=10' --reach 2 --metric chebyshev",
                 make_hops_command},
    CommandEntry{"info", "Show how a file is understood", "examples/warehouse.yaml",
                 make_info_command},
    CommandEntry{"judge", "Solve three contest problems, and stress-test a solution to any",
                 "stress laser -- ./my_solution", nullptr},
    CommandEntry{"judge solve", "Print exactly what the judge expects",
                 "laser examples/laser.in --show", make_solve_command},
    CommandEntry{"judge validate", "Check an input against the judge's format and constraints",
                 "laser examples/laser.in", make_validate_command},
    CommandEntry{"judge generate", "Print a random input",
                 "zones --family sealed --size 20 --seed 7", make_generate_command},
#ifndef _WIN32
    CommandEntry{"judge stress", "Find a small input on which a solution fails",
                 "laser --save failure.txt -- ./my_solution", make_stress_command},
#endif
};

Exit run(std::span<char*> arguments) try {
  prefer_huge_pages();
  set_up_streams();
  leave_no_drafts();
  const Exit exit = run_command_line(commands, arguments);
  flush_output();
  return exit;
} catch (const InputError& error) {
  report_error(error.diagnostic());
  return Exit::bad_input;
} catch (const OutOfMemory& error) {
  report_error(error.diagnostic());
  return Exit::bad_input;
} catch (const std::bad_alloc&) {
  report_error(OutOfMemory({}, 0).diagnostic());
  return Exit::bad_input;
} catch (const std::exception& error) {
  report_error(diagnose(Code::system_failure, error.what()));
  return Exit::bad_input;
}

}  // namespace
}  // namespace gridroute::cli

int main(int count, char** arguments) {
  return static_cast<int>(gridroute::cli::run({arguments, static_cast<std::size_t>(count)}));
}

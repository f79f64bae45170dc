#include "output/named_files.hpp"

#include <map>
#include <span>
#include <system_error>
#include <utility>
#include <vector>

#include "gridroute/save.hpp"
#include "output/console.hpp"

namespace gridroute::cli {
namespace {

namespace fs = std::filesystem;

struct NamedOutput {
  std::string option;
  fs::path file;
  Overwriting overwriting;
};

/// Each file has its first option. `gridroute live` may name one again on every line.
std::map<fs::path, std::string> named_inputs;
std::vector<NamedOutput> named_outputs;

void check_spares_inputs(const NamedOutput& output) {
  std::error_code ignored;
  if (is_standard_output(output.file) || !fs::is_regular_file(output.file, ignored)) return;
  for (const auto& [input, option] : named_inputs) {
    if (!fs::equivalent(output.file, input == "-" ? "/dev/stdin" : input, ignored)) continue;
    const Diagnostic what =
        diagnose(fact("file", output.file.string()), ", which is read as ", option);
    if (output.overwriting == Overwriting::refused) {
      reject(Code::bad_usage, option_fact(output.option), output.option, " would overwrite ", what,
             "; name another file");
    }
    warn(
        diagnose(Code::bad_usage, option_fact(output.option), output.option, " overwrites ", what));
  }
}

fs::path place_of_output(const fs::path& file) {
  std::error_code error;
  const fs::path place = fs::weakly_canonical(fs::absolute(file), error);
  return error ? file : place;
}

void check_apart(const NamedOutput& first, const NamedOutput& second) {
  if (is_standard_output(first.file) && is_standard_output(second.file))
    reject(Code::bad_usage, first.option, " and ", second.option, " cannot share standard output");
  std::error_code ignored;
  // Such as /dev/null.
  if (fs::is_character_file(second.file, ignored)) return;
  if (place_of_output(first.file) != place_of_output(second.file)) return;
  reject(Code::bad_usage, option_fact(second.option), fact("file", second.file.string()), ": ",
         first.option, " and ", second.option, " need a file each; give ", second.option,
         " a file of its own");
}

}  // namespace

void note_input(std::string option, fs::path file) {
  named_inputs.emplace(std::move(file), std::move(option));
}

void note_output(std::string option, fs::path file, Overwriting overwriting) {
  named_outputs.push_back({std::move(option), std::move(file), overwriting});
}

void check_named_files() {
  for (std::size_t i = 0; i < named_outputs.size(); ++i) {
    check_spares_inputs(named_outputs[i]);
    for (const NamedOutput& earlier : std::span(named_outputs).first(i))
      check_apart(earlier, named_outputs[i]);
  }
  // Inputs that come to light later are checked then, and none is warned of twice.
  named_inputs.clear();
}

}  // namespace gridroute::cli

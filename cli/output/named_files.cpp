#include "output/named_files.hpp"

#include <fstream>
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
};

/// Each file has its first option. `gridroute live` may name one again on every line.
std::map<fs::path, std::string> named_inputs;
std::vector<NamedOutput> named_outputs;

/// The image that the YAML file of a ROS map or mask names; empty for any other file.
fs::path image_of(const fs::path& file) {
  constexpr std::string_view padding = " \t\r\"'";
  std::error_code ignored;
  if (file.extension() != ".yaml" && file.extension() != ".yml") return {};
  if (!fs::is_regular_file(file, ignored)) return {};
  const auto bare = [&](std::string text) {
    text.erase(text.find_last_not_of(padding) + 1);
    return text.erase(0, text.find_first_not_of(padding));
  };
  std::ifstream yaml(file);
  for (std::string line; std::getline(yaml, line);) {
    line = line.substr(0, line.find(" #"));
    const std::size_t colon = line.find(':');
    if (colon != std::string::npos && bare(line.substr(0, colon)) == "image")
      return file.parent_path() / bare(line.substr(colon + 1));
  }
  return {};
}

void check_spares_inputs(const NamedOutput& output) {
  std::error_code ignored;
  if (is_standard_output(output.file) || !fs::is_regular_file(output.file, ignored)) return;
  for (const auto& [input, option] : named_inputs) {
    const bool is_input = fs::equivalent(output.file, input == "-" ? "/dev/stdin" : input, ignored);
    if (!is_input && !fs::equivalent(output.file, image_of(input), ignored)) continue;
    reject(Code::bad_usage, option_fact(output.option), output.option, " would overwrite ",
           fact("file", output.file.string()), ", which is read as ",
           is_input ? "" : "the image of ", option, "; name another file");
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

void note_output(std::string option, fs::path file) {
  named_outputs.push_back({std::move(option), std::move(file)});
}

void check_named_files() {
  for (std::size_t i = 0; i < named_outputs.size(); ++i) {
    check_spares_inputs(named_outputs[i]);
    for (const NamedOutput& earlier : std::span(named_outputs).first(i))
      check_apart(earlier, named_outputs[i]);
  }
}

}  // namespace gridroute::cli

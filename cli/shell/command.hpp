// What a command is. Each lives in a file of its own; only command_line.cpp knows the parser.
#pragma once

#include <cctype>
#include <cstdint>
#include <functional>
#include <initializer_list>
#include <memory>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "gridroute/parse.hpp"
#include "output/console.hpp"
#include "output/named_files.hpp"

namespace gridroute::cli {

enum class Exit : std::uint8_t { found = 0, not_found = 1, bad_input = 2, interrupted = 130 };

/// How often a value may be given. A `pair` is at most once, but two words that are taken in turn.
enum class Times : std::uint8_t { at_most_once, once, any, at_least_once, pair };

/// Where a command declares what it takes.
class Options {
 public:
  /// Receives each value given. The option's name is put before any `InputError` that it throws.
  using Take = std::function<void(const std::string&)>;

  virtual ~Options() = default;

  /// A name that starts with "-" is an option, and `form` shows its value; any other is positional.
  virtual void value(std::string name, std::string form, std::string help, Take take,
                     Times times = Times::at_most_once) = 0;
  virtual void flag(std::string name, std::string help, bool& given) = 0;
  /// The words after "--", exactly as given. There must be at least one.
  virtual void rest(std::string name, std::string help, std::vector<std::string>& words) = 0;
  /// The heading in the help for what is declared next.
  virtual void section(std::string title) = 0;
  /// Leaves options that were declared out of the help. They are shared with other commands, and
  /// this one takes them only to say why they are not for it.
  virtual void unlist(std::initializer_list<OptionName> /*refused*/) {}

  /// A value that names a file which the command reads. No output may then be that file.
  void input(const std::string& name, std::string form, std::string help, Take take,
             Times times = Times::at_most_once) {
    const auto take_noted = [name, take = std::move(take)](const std::string& file) {
      take(file);
      note_input(name, file);
    };
    value(name, std::move(form), std::move(help), take_noted, times);
  }

  /// An option that names a file which the command writes.
  void output(const std::string& name, std::string help, Take take,
              Overwriting overwriting = Overwriting::refused) {
    value(name, "FILE", std::move(help), [=, take = std::move(take)](const std::string& file) {
      take(file);
      note_output(name.substr(name.rfind(',') + 1), file, overwriting);
    });
  }

  /// An option whose value is one of the library's words for `Value`, in any letter case.
  template <class Value, class Target>
  void choice(std::string name, std::string help, Target& target) {
    std::string form;
    for (const auto& [word, meaning] : option_words<Value>()) {
      form += concat(form.empty() ? "" : "|", word);
    }
    value(std::move(name), form, std::move(help), [&target, form](const std::string& given) {
      std::string text = given;
      for (char& c : text) c = static_cast<char>(std::tolower(static_cast<unsigned char>(c)));
      const std::optional<Value> meaning = value_for<Value>(text);
      if (!meaning) reject(quoted_fact("value", given), " is none of ", form);
      const Value chosen = *meaning;
      target = chosen;
    });
  }
};

/// A `Take` that keeps the text, or adds it to a list.
template <class Target>
Options::Take store(Target& target) {
  return [&target](const std::string& text) { target = text; };
}
inline Options::Take store(std::vector<std::string>& target) {
  return [&target](const std::string& text) { target.push_back(text); };
}

/// A `Take` that keeps the number.
template <class Target>
Options::Take store_number(Target& target) {
  return [&target](const std::string& text) { target = parse_number(text); };
}

class Command {
 public:
  virtual ~Command() = default;
  virtual void declare(Options& options) = 0;
  /// Throws `InputError` on bad input.
  virtual Exit run() = 0;
};

struct CommandEntry {
  /// One word, or that of its group and its own.
  std::string_view name;
  std::string_view summary;
  std::string_view example;
  /// Null for a group of commands.
  std::unique_ptr<Command> (*make)();
};

/// Reads the arguments, and runs the command that they name or prints help.
Exit run_command_line(std::span<const CommandEntry> commands, std::span<char*> arguments);

std::unique_ptr<Command> make_path_command();
std::unique_ptr<Command> make_batch_command();
std::unique_ptr<Command> make_field_command();
std::unique_ptr<Command> make_matrix_command();
std::unique_ptr<Command> make_wires_command();
std::unique_ptr<Command> make_live_command();
std::unique_ptr<Command> make_hops_command();
std::unique_ptr<Command> make_info_command();
std::unique_ptr<Command> make_solve_command();
std::unique_ptr<Command> make_validate_command();
std::unique_ptr<Command> make_generate_command();
std::unique_ptr<Command> make_stress_command();

}  // namespace gridroute::cli

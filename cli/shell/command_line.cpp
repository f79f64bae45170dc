// Parses the command line with CLI11.
#include <algorithm>

#include <CLI/CLI.hpp>

#include "gridroute/wording.hpp"
#include "output/console.hpp"
#include "shell/command.hpp"

namespace gridroute::cli {
namespace {

constexpr std::string_view json_errors_flag = "--json-errors";

class AppOptions final : public Options {
 public:
  /// It takes off `arguments` those that are not for the parser.
  AppOptions(CLI::App& app, std::span<char*>& arguments) : app_(app), arguments_(arguments) {}

  void value(std::string name, std::string form, std::string help, Take take,
             Times times) override {
    const bool positional = !name.starts_with('-');
    const bool repeats = times == Times::any || times == Times::at_least_once;
    const auto take_each = [=, take = std::move(take)](const CLI::results_t& texts) {
      if (!repeats && texts.size() > (times == Times::pair ? 2U : 1U))
        reject(Code::bad_usage, option_fact(name), "give ", name, " only once");
      try {
        std::ranges::for_each(texts, take);
      } catch (const InputError& error) {
        if (positional) throw;
        reject(option_fact(name), name, ": ", error.diagnostic());
      }
      return true;
    };
    CLI::Option* const option = app_.add_option(name, take_each, help)->type_name(form);
    option->required(times == Times::once || times == Times::at_least_once);
    if (!positional) option->group(section_)->take_all();
    if (times == Times::pair) option->type_size(2);
    // Values are taken as they come, so that those of different options keep their order.
    if (repeats) option->take_all()->allow_extra_args(positional)->trigger_on_parse();
  }

  void flag(std::string name, std::string help, bool& given) override {
    app_.add_flag_callback(name, [&given] { given = true; }, help)->group(section_);
  }

  /// CLI11 never sees these words. It would take one for a list, or for another positional.
  void rest(std::string name, std::string help, std::vector<std::string>& words) override {
    const auto dashes = std::ranges::find(arguments_, std::string_view("--"));
    if (dashes != arguments_.end()) words.assign(dashes + 1, arguments_.end());
    arguments_ = {arguments_.begin(), dashes};
    value(name, "", std::move(help), [](const std::string&) {}, Times::any);
    app_.final_callback([&app = app_, name, &words] {
      if (words.empty() || app.count(name) > 0) reject(Code::bad_usage, "put -- before ", name);
    });
  }

  void section(std::string title) override { section_ = std::move(title); }

  void unlist(std::initializer_list<OptionName> refused) override {
    for (const OptionName name : refused) app_.get_option(flag_of(name))->group("");
  }

 private:
  CLI::App& app_;
  std::span<char*>& arguments_;
  std::string section_ = "Options";
};

/// Wraps the help of each option to a line of 100 characters.
class WrappingFormatter final : public CLI::Formatter {
 public:
  WrappingFormatter() {
    column_width(indent);
    label("REQUIRED", "(required)");
  }

  std::string make_option_desc(const CLI::Option* option) const override {
    std::string text = option->get_description();
    for (std::size_t line = 0; text.size() - line > room;) {
      std::size_t end = text.find('\n', line);
      if (end > line + room) end = text.rfind(' ', line + room);
      if (end == std::string::npos || end < line) break;
      text[end] = '\n';
      line = end + 1;
    }
    return text;
  }

 private:
  static constexpr std::size_t indent = 34;
  static constexpr std::size_t room = 100 - indent;
};

/// With one blank line between sections.
std::string help_of(const CLI::App& app) {
  std::string text = app.help();
  for (std::size_t at = 0; (at = text.find("\n\n\n", at)) != std::string::npos;) text.erase(at, 1);
  return text;
}

/// The command that the arguments got as far as, and the words that call it.
struct Reached {
  const CLI::App* app;
  std::string words;
};

Reached command_reached(const CLI::App& top) {
  Reached reached{&top, top.get_name()};
  while (!reached.app->get_subcommands().empty()) {
    reached.app = reached.app->get_subcommands().front();
    reached.words += ' ' + reached.app->get_name();
  }
  return reached;
}

/// Names the first word that is not understood, since that often causes the other errors.
[[noreturn]] void reject_usage(const CLI::App& top, const CLI::ParseError& error) {
  const auto [app, words] = command_reached(top);
  const std::string see_help = concat(" (see ", words, " --help)");
  std::vector<std::string> strays = top.remaining(true);
  std::erase(strays, "--");
  const std::string_view cause = error.what();
  if (strays.empty() && cause.ends_with(" missing")) {
    reject(Code::bad_usage, cause.substr(0, cause.find(':')), " needs a value", see_help);
  }
  if (strays.empty()) reject(Code::bad_usage, printable(cause), see_help);
  std::vector<std::string> known;
  for (const CLI::App* command : app->get_subcommands({})) known.push_back(command->get_name());
  const char* kind = known.empty() ? "unexpected argument " : "unknown command ";
  if (strays[0].starts_with('-')) kind = "unknown option ";
  for (const CLI::Option* option : app->get_options()) known.push_back(option->get_name());
  const std::string stray = strays[0].substr(0, strays[0].find('=', 1));
  reject(Code::bad_usage, kind, quoted_fact("value", stray), did_you_mean(known, stray), see_help);
}

struct Declared {
  CLI::App* app;
  std::unique_ptr<Command> command;
};

/// `run_command_line` looks for it before parsing, so that it covers errors of usage too.
void declare_json_errors(CLI::App& app) {
  app.add_flag(std::string(json_errors_flag))
      ->description("Write errors and warnings as JSON objects, still on standard error");
}

/// Start-up counts, so only a command whose name is among the arguments declares its options.
std::vector<Declared> declare(CLI::App& app, std::span<const CommandEntry> commands,
                              std::span<char*>& arguments) {
  std::vector<Declared> declared;
  for (const CommandEntry& entry : commands) {
    const std::size_t space = entry.name.find(' ');
    const bool in_group = space != std::string_view::npos;
    const std::string_view group_name = entry.name.substr(0, space);
    const std::string_view own_name = entry.name.substr(in_group ? space + 1 : 0);
    const auto typed = [&](std::string_view word) {
      return std::ranges::count(arguments, word) > 0;
    };
    if (in_group && !typed(group_name)) continue;
    CLI::App* const group = in_group ? app.get_subcommand(std::string(group_name)) : &app;
    CLI::App* const own = group->add_subcommand(std::string(own_name), std::string(entry.summary));
    own->footer(concat("Example:\n  gridroute ", entry.name, ' ', entry.example));
    if (!typed(own_name)) continue;
    declare_json_errors(*own);
    if (entry.make == nullptr) continue;
    AppOptions options(*own, arguments);
    declared.emplace_back(Declared{own, entry.make()}).command->declare(options);
  }
  return declared;
}

}  // namespace

Exit run_command_line(std::span<const CommandEntry> commands, std::span<char*> arguments) {
  const auto options_end = std::ranges::find(arguments, std::string_view("--"));
  if (std::find(arguments.begin(), options_end, json_errors_flag) != options_end) use_json_errors();

  CLI::App app("Finds exact routes on grids and among points, and says why when there is none.",
               "gridroute");
  // On Windows, a file name that begins with a slash would be taken for an option.
  app.allow_windows_style_options(false);
  app.set_version_flag("--version", "gridroute " GRIDROUTE_VERSION);
  app.footer(concat(
      "Example:\n  gridroute ", commands[0].name, ' ', commands[0].example,
      "\n\nExit status: 0 found, 1 no route, a timeout or a failed check, 2 bad usage or input."));
  declare_json_errors(app);
  app.require_subcommand(0, 1);
  app.formatter(std::make_shared<WrappingFormatter>());
  const std::vector<Declared> declared = declare(app, commands, arguments);
  try {
    app.parse(static_cast<int>(arguments.size()), arguments.data());
  } catch (const CLI::CallForVersion& version) {
    print(concat(version.what(), '\n'));
    return Exit::found;
  } catch (const CLI::Success&) {
    print(help_of(app));
    return Exit::found;
  } catch (const CLI::ParseError& error) {
    reject_usage(app, error);
  }
  for (const auto& [own, command] : declared) {
    if (!own->parsed()) continue;
    check_named_files();
    return command->run();
  }
  print_aside(help_of(app));
  return Exit::bad_input;
}

}  // namespace gridroute::cli

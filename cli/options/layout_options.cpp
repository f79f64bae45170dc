#include "options/layout_options.hpp"

#include <algorithm>
#include <limits>
#include <utility>

#include "gridroute/parse.hpp"

namespace gridroute::cli {
namespace {

constexpr std::array<std::string_view, 6> role_prefixes{
    "map=", "costs=", "queries=", "zones=", "elevation=", "links="};

std::size_t place_of(LayoutOptions::Role role) { return static_cast<std::size_t>(role); }

template <class Value>
void set_once(std::optional<Value>& target, Value value) {
  if (target)
    reject(Code::bad_usage, "give each of --skip, --header and --separator only once for a file");
  target = value;
}

bool parse_yes_or_no(std::string_view text) {
  if (text != "yes" && text != "no") reject(quoted_fact("value", text), " is none of yes|no");
  return text == "yes";
}

}  // namespace

void LayoutOptions::declare(Options& options) {
  options.section(
      "Tables and text maps (put map=, costs=, elevation=, queries=, zones= or links= before a "
      "value)");
  options.value(
      flag_of(OptionName::skip), "N", "Pass over the first N lines",
      [this](std::string text) {
        Layout& layout = layout_for(text);
        set_once<std::size_t>(layout.skip, parse_integer(text, 0, std::numeric_limits<int>::max()));
      },
      Times::any);
  options.value(
      flag_of(OptionName::header), "yes|no", "Whether the first row names the columns",
      [this](std::string text) {
        Layout& layout = layout_for(text);
        set_once(layout.header, parse_yes_or_no(text));
      },
      Times::any);
  options.value(
      flag_of(OptionName::separator), "C",
      "What stands between cells: a character, space, tab or none",
      [this](std::string text) {
        Layout& layout = layout_for(text);
        set_once(layout.separator, parse_separator(text));
      },
      Times::any);
}

/// Takes the file's name off `value`.
Layout& LayoutOptions::layout_for(std::string& value) {
  for (std::size_t role = 0; role < role_prefixes.size(); ++role) {
    if (!value.starts_with(role_prefixes.at(role))) continue;
    value.erase(0, role_prefixes.at(role).size());
    return named_.at(role);
  }
  return bare_;
}

void LayoutOptions::share_among(const Files& files) {
  const std::array is_given{files.main.has_value(), files.costs.has_value(),     files.has_queries,
                            files.has_zones,        files.elevation.has_value(), files.has_links};
  for (std::size_t role = 0; role < is_given.size(); ++role) {
    const auto& [skip, header, separator] = named_.at(role);
    if (is_given.at(role) || !(skip || header || separator)) continue;
    reject(Code::bad_usage, "an option says ", role_prefixes.at(role),
           ", but there is no such file");
  }
  const auto count = std::ranges::count(is_given, true);
  if (count == 0 && (bare_.skip || bare_.header || bare_.separator))
    reject(Code::bad_usage,
           "--skip, --header and --separator say how to read a file, and there is none");
  for_table_ = for_drawing_ =
      static_cast<Role>(count == 0 ? 0 : std::ranges::find(is_given, true) - is_given.begin());
  if (count < 2) return;
  const auto format_of = [](const std::optional<InputFile>& file) {
    return file ? std::optional(file->format().value_or(Format::text)) : std::nullopt;
  };
  const std::optional<Format> main = format_of(files.main);
  if (main == Format::csv) return;
  const auto is_text = [&](const std::optional<InputFile>& file) {
    return format_of(file) == Format::csv || format_of(file) == Format::text;
  };
  const std::array<std::pair<bool, Role>, 5> tables{{{is_text(files.costs), Role::costs},
                                                     {is_text(files.elevation), Role::elevation},
                                                     {files.has_queries, Role::queries},
                                                     {files.has_zones, Role::zones},
                                                     {files.has_links, Role::links}}};
  const auto first = std::ranges::find(tables, true, &std::pair<bool, Role>::first);
  if (first != tables.end()) for_table_ = first->second;
  for_drawing_ = main == Format::text ? Role::main : for_table_;
}

Layout LayoutOptions::layout_of(Role role) const {
  Layout layout = named_.at(place_of(role));
  const bool parts_drawings = bare_.separator == ' ' || bare_.separator == Layout::no_separator;
  if (bare_.skip && role == for_drawing_) set_once(layout.skip, *bare_.skip);
  if (bare_.header && role == for_table_) set_once(layout.header, *bare_.header);
  if (bare_.separator && role == (parts_drawings ? for_drawing_ : for_table_))
    set_once(layout.separator, *bare_.separator);
  return layout;
}

Diagnostic LayoutOptions::respelled(Role role, const Diagnostic& diagnostic) const {
  Diagnostic spelled = diagnose(diagnostic.code(), diagnostic.message([&](OptionName option) {
    const bool is_of_layout = option == OptionName::skip || option == OptionName::header ||
                              option == OptionName::separator;
    const Role taker = option == OptionName::header ? for_table_ : for_drawing_;
    const bool needs_name = is_of_layout && role != taker;
    return spell_option(option) + (needs_name ? concat(' ', role_prefixes.at(place_of(role))) : "");
  }));
  for (const Diagnostic::Fact& fact : diagnostic.facts()) spelled.add(fact);
  return spelled;
}

}  // namespace gridroute::cli

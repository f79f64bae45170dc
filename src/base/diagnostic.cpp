#include "gridroute/diagnostic.hpp"

#include <algorithm>
#include <utility>

#include "gridroute/error.hpp"
#include "gridroute/wording.hpp"

namespace gridroute {
namespace {

/// What follows an option's name, as a front has spelled it, to give it `value`.
std::string value_after(std::string_view name, const std::string& value) {
  using wording::concat;
  const auto holds_only = [&](std::string_view characters) {
    return value.find_first_not_of(characters) == std::string::npos;
  };
  const bool is_plain = holds_only("abcdefghijklmnopqrstuvwxyz0123456789=,.-");
  const bool is_flag = name.starts_with('-');
  if (!is_flag && !name.ends_with('='))
    return concat(" set to ", is_plain ? value : wording::quote(value));
  if (!is_flag && holds_only("0123456789")) return value;
  std::string quoted;
  for (const char c : value) {
    if (is_flag && c == '\'') quoted += R"('\')";
    if (!is_flag && (c == '"' || c == '\\')) quoted += '\\';
    quoted += c;
  }
  if (!is_flag) return concat('"', quoted, '"');
  return concat(name.ends_with('=') ? "" : " ", is_plain ? value : concat('\'', quoted, '\''));
}

}  // namespace

std::string Diagnostic::plain_spelling(OptionName option) {
  if (option == OptionName::queries) return "to QueryFile";
  const OptionInfo& info = option_info(option);
  if (info.kind == OptionInfo::Kind::file) return wording::concat("to load_", info.name);
  std::string name(info.name);
  std::ranges::replace(name, '_', ' ');
  return wording::concat("the option '", name, '\'');
}

Diagnostic::Diagnostic() = default;
Diagnostic::Diagnostic(const Diagnostic& other) = default;
Diagnostic::Diagnostic(Diagnostic&& other) noexcept = default;
Diagnostic& Diagnostic::operator=(const Diagnostic& other) = default;
Diagnostic& Diagnostic::operator=(Diagnostic&& other) noexcept = default;
Diagnostic::~Diagnostic() = default;

const Diagnostic::Fact::Value* Diagnostic::fact(std::string_view name) const {
  const auto found = std::ranges::find(facts_, name, &Fact::name);
  return found == facts_.end() ? nullptr : &found->value;
}

std::string Diagnostic::message(const Speller& spell) const {
  std::string text;
  std::size_t done = 0;
  for (const auto& [at, option, value] : mentions_) {
    const std::string name = spell(option);
    text.append(words_, done, at - done).append(name);
    if (!value.empty()) text += value_after(name, value);
    done = at;
  }
  return text.append(words_, done);
}

void Diagnostic::add(std::string_view words) { words_ += words; }

void Diagnostic::add(OptionName option) {
  mentions_.push_back({words_.size(), option});
  add(wording::about(option));
}

void Diagnostic::add(OptionName option, std::string_view value) {
  add(option);
  mentions_.back().value = wording::printable(value);
}

void Diagnostic::add(Fact fact) {
  if (this->fact(fact.name) == nullptr) facts_.push_back(std::move(fact));
}

void Diagnostic::add(const Diagnostic& other) {
  if (other.code_) code_ = other.code_;
  for (const Fact& fact : other.facts_) add(fact);
  for (const auto& [at, option, value] : other.mentions_)
    mentions_.push_back({words_.size() + at, option, value});
  words_ += other.words_;
}

std::string_view name_of(Diagnostic::Code code) {
  using enum Diagnostic::Code;
  switch (code) {
    case bad_value: return "bad_value";
    case bad_usage: return "bad_usage";
    case outside_grid: return "outside_grid";
    case not_a_cell: return "not_a_cell";
    case wrong_units: return "wrong_units";
    case needs_frame: return "needs_frame";
    case needs_bitmap: return "needs_bitmap";
    case shape_mismatch: return "shape_mismatch";
    case past_limit: return "past_limit";
    case unknown_point: return "unknown_point";
    case ambiguous_point: return "ambiguous_point";
    case unreadable_file: return "unreadable_file";
    case unwritable_file: return "unwritable_file";
    case wrong_format: return "wrong_format";
    case malformed_file: return "malformed_file";
    case out_of_memory: return "out_of_memory";
    case system_failure: return "system_failure";
    case doubtful_reading: return "doubtful_reading";
    case no_effect: return "no_effect";
    case needs_crs: return "needs_crs";
    case needs_gdal: return "needs_gdal";
  }
  return {};
}

InputError::InputError(Diagnostic diagnostic)
    : std::runtime_error(diagnostic.message()),
      diagnostic_(std::make_shared<const Diagnostic>(std::move(diagnostic))) {}

InputError::InputError(const std::string& message) : InputError(wording::diagnose(message)) {}

InputError::InputError(const char* message) : InputError(wording::diagnose(message)) {}

}  // namespace gridroute

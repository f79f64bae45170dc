#include "live/request.hpp"

#include <algorithm>
#include <cmath>
#include <limits>

#include <nlohmann/json.hpp>

namespace gridroute::cli {
namespace {

using Json = nlohmann::json;

template <class... Parts>
[[noreturn]] void reject_member(const std::string& name, const Parts&... cause) {
  reject(Diagnostic::Fact{"option", name}, '"', name, "\" ", cause...);
}

Json object_from(std::string_view line) try {
  // The parser would take it for the end of the line.
  if (line.find('\0') != std::string_view::npos)
    reject(Code::malformed_file, "the line holds a NUL byte");
  Json object = Json::parse(line);
  if (!object.is_object()) reject(Code::malformed_file, "a line must hold one JSON object");
  return object;
} catch (const Json::parse_error& error) {
  if (error.byte > line.size())
    reject(Code::malformed_file, "the JSON is cut short; an object must fit on one line");
  const std::string_view rest = line.substr(std::max<std::size_t>(error.byte, 1) - 1);
  reject(Code::malformed_file, "this is no valid JSON, at byte ", fact("column", error.byte),
         rest.starts_with("NaN") || rest.starts_with("Infinity") ? "; write null for a wall" : "");
} catch (const Json::out_of_range&) {
  reject(Code::malformed_file, "the line holds a number that is too large");
}

/// "--bend-cost" is "bend_cost".
std::string member_for(std::string flag) {
  flag.erase(0, 2);
  std::ranges::replace(flag, '-', '_');
  return flag;
}

/// As it would be typed after an option. A list is parted by commas.
std::string typed(const Json& value, const std::string& name) {
  const auto word = [&](const Json& item) {
    if (!item.is_string() && !item.is_number())
      reject_member(name, "cannot be of the type ", item.type_name());
    // Some languages know no whole numbers, and write 8 as 8.0.
    if (item.is_number_float()) return concat(item.get<double>());
    return item.is_string() ? item.get<std::string>() : item.dump();
  };
  if (!value.is_array()) return word(value);
  std::string text;
  for (const Json& item : value) text += concat(text.empty() ? "" : ",", word(item));
  return text;
}

/// Calls `visit` with each list of a list of lists, or else with the value itself.
template <class Visit>
void for_each_row(const Json& value, Visit visit) {
  if (value.is_array() && (value.empty() || value[0].is_array())) {
    std::ranges::for_each(value, visit);
  } else {
    visit(value);
  }
}

double table_entry(const Json& item, const std::string& name, bool takes_truths) {
  if (item.is_null()) return std::numeric_limits<double>::quiet_NaN();
  if (item.is_boolean() && takes_truths) return item.get<bool>() ? 1 : 0;
  if (!item.is_number())
    reject_member(name, "must hold numbers, and nothing of the type ", item.type_name());
  return item.get<double>();
}

}  // namespace

struct Request::Members {
  /// Null if it is left out.
  const Json* find(const std::string& name) {
    asked.push_back(name);
    const auto found = object.find(name);
    return found == object.end() || found->is_null() ? nullptr : &*found;
  }

  const Json& needed(const std::string& name) {
    const Json* const member = find(name);
    if (member == nullptr) reject_member(name, "is missing", Code::bad_usage);
    return *member;
  }

  Json object;
  std::vector<std::string> asked{};
};

Request::Request(std::string_view line)
    : members_(std::make_unique<Members>(Members{object_from(line)})) {}

Request::~Request() = default;

std::string Request::id() {
  const Json* const id = members_->find("id");
  if (id == nullptr) return {};
  const bool fits = id->is_string() || (id->is_number() && std::abs(id->get<double>()) <= 0x1p64);
  if (!fits) reject_member("id", "must be a string, or a number of at most 64 bits");
  return id->dump(-1, ' ', /*ensure_ascii=*/true);
}

bool Request::has(const std::string& name) { return members_->find(name) != nullptr; }

std::string Request::text(const std::string& name) {
  const Json& member = members_->needed(name);
  if (!member.is_string()) reject_member(name, "must be a string");
  if (member.get<std::string_view>().find('\n') != std::string_view::npos)
    reject_member(name, "must be one line");
  return member.get<std::string>();
}

double Request::number(const std::string& name) {
  const Json& member = members_->needed(name);
  if (!member.is_number()) reject_member(name, "must be a number");
  return member.get<double>();
}

std::int64_t Request::whole(const std::string& name) {
  const double given = number(name);
  if (given != std::floor(given) || std::abs(given) > 1e18)
    reject_member(name, "must be a whole number");
  return static_cast<std::int64_t>(given);
}

Request::Table Request::table(const std::string& name, std::optional<int> columns) {
  const bool is_raster = !columns;
  Table table;
  const Json* const member = members_->find(name);
  if (member == nullptr) return table;
  for_each_row(*member, [&](const Json& row) {
    if (!row.is_array()) reject_member(name, "must be a list of numbers, or a list of such lists");
    table.shape = {table.shape.rows + 1, static_cast<int>(row.size())};
    if (!columns) columns = table.shape.cols;
    if (table.shape.cols != *columns) {
      reject_member(name, "needs ", counted(*columns, "number"), " in each list, but list ",
                    table.shape.rows - 1, " has ", row.size(), Code::shape_mismatch);
    }
    for (const Json& item : row)
      table.numbers.push_back(table_entry(item, name, is_raster && name == "blocked"));
  });
  return table;
}

void Request::value(std::string name, std::string /*form*/, std::string /*help*/, Take take,
                    Times times) {
  name = member_for(std::move(name));
  const Json* const member = members_->find(name);
  if (member == nullptr) return;
  const auto give = [&](const Json& value) {
    const std::string text = typed(value, name);
    try {
      take(text);
    } catch (const InputError& error) {
      reject(Diagnostic::Fact{"option", name}, '"', name, "\": ", error.diagnostic());
    }
  };
  times == Times::any ? for_each_row(*member, give) : give(*member);
}

void Request::flag(std::string name, std::string /*help*/, bool& given) {
  name = member_for(std::move(name));
  const Json* const member = members_->find(name);
  if (member == nullptr) return;
  if (!member->is_boolean()) reject_member(name, "must be true or false");
  given = member->get<bool>();
}

void Request::finish(std::string_view subject) const {
  const std::vector<std::string>& known = members_->asked;
  for (const auto& member : members_->object.items()) {
    if (std::ranges::count(known, member.key()) > 0) continue;
    reject(Code::bad_usage, subject, " takes no ", quoted_fact("value", member.key()),
           did_you_mean(known, member.key()));
  }
}

}  // namespace gridroute::cli

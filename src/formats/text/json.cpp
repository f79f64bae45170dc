#include "formats/text/json.hpp"

#include <algorithm>
#include <utility>

#include "formats/limits.hpp"
#include "formats/size_checks.hpp"
#include "formats/text/text.hpp"

namespace gridroute::formats {
namespace {

/// The parser has no limit of its own, and each level takes memory.
void check_json_nesting(const Source& source) {
  std::int64_t depth = 0;
  bool in_string = false;
  bool is_escaped = false;
  for (const char c : source.text()) {
    if (c == '"' && !is_escaped) in_string = !in_string;
    is_escaped = in_string && c == '\\' && !is_escaped;
    if (in_string) continue;
    if (c == ']' || c == '}') --depth;
    if ((c == '[' || c == '{') && std::cmp_greater(++depth, max_nesting))
      source.fail("its lists and objects are ", past_limit(max_nesting), " levels");
  }
}

}  // namespace

Json parse_json(const Source& source) try {
  check_level_size(source);
  check_json_nesting(source);
  return Json::parse(source.text(), /*cb=*/nullptr, /*allow_exceptions=*/true,
                     /*ignore_comments=*/true);
} catch (const Json::parse_error& error) {
  fail_for_json_syntax(source, error.byte);
} catch (const Json::out_of_range&) {
  source.fail("holds a number that is too large");
}

bool is_json(const Source& source) { return Json::accept(source.text(), /*ignore_comments=*/true); }

void fail_for_json_syntax(const Source& source, std::size_t position) {
  const std::string_view text = source.text();
  if (position > text.size()) source.fail("the JSON is cut short");
  const std::size_t at = std::max<std::size_t>(position, 1) - 1;
  const std::size_t line_start = at == 0 ? 0 : text.rfind('\n', at - 1) + 1;
  const std::size_t from = std::max(line_start + 20, at) - 20;
  source.fail_at(line_at(text, at), "this is no valid JSON, at the end of ",
                 quote(trimmed(text.substr(from, at + 1 - from))),
                 text.substr(at).starts_with("NaN") || text.substr(at).starts_with("Infinity")
                     ? "; write null for no data"
                     : "");
}

}  // namespace gridroute::formats

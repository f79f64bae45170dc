// Options are the command's words, given as keyword arguments.
#pragma once

#include <initializer_list>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "conversions/values.hpp"
#include "gridroute/grid.hpp"

namespace gridroute::python {

/// What `given` means among the library's words for `Value`. `what` names it in messages.
template <class Value>
Value choose(std::string_view what, nb::handle given) {
  const std::string_view text = text_from(given, what);
  if (const std::optional<Value> value = value_for<Value>(text)) return *value;
  std::vector<std::string> words;
  for (const auto& [word, value] : option_words<Value>()) words.push_back(quote(word));
  reject(fact("option", std::string(what)), " must be ", listed(words, "or"), ", not ",
         quoted_fact("value", text));
}

/// The rule that a `RuleOptions` dictionary states, once `_rules.settled` has read any file in it.
Rule rule_from(const Grid& grid, const nb::dict& options);
Units units_from(nb::handle world);
Moves moves_from(nb::handle moves);
/// From None, a text such as "E,N", or several texts.
Headings headings_from(nb::handle headings);
/// Such a text, or None.
nb::object to_python(std::optional<Heading> one, Headings several);

}  // namespace gridroute::python

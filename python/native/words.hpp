// Options are the command's words, given as keyword arguments.
#pragma once

#include <initializer_list>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "gridroute/route.hpp"
#include "values.hpp"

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

/// The rule that a `RuleOptions` dictionary states.
Rule rule_from(const nb::dict& options);
Units units_from(nb::handle world);
Moves moves_from(nb::handle moves);
std::optional<Heading> heading_from(nb::handle heading);
nb::object to_python(std::optional<Heading> heading);

}  // namespace gridroute::python

// Options are the command's words, given as keyword arguments.
#pragma once

#include <initializer_list>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "base/message.hpp"
#include "gridroute/route.hpp"
#include "values.hpp"

namespace gridroute::python {

template <class Meaning>
struct Choice {
  std::string_view word;
  Meaning meaning;
};

/// What `given` means as the value of `option`.
template <class Meaning>
Meaning choose(std::string_view option, nb::handle given,
               std::initializer_list<Choice<Meaning>> choices) {
  const std::string_view text = text_from(given, option);
  for (const auto& [word, meaning] : choices) {
    if (word == text) return meaning;
  }
  std::vector<std::string> words;
  for (const auto& choice : choices) words.push_back(quote(choice.word));
  reject(option, " must be ", listed(words, "or"), ", not ", quote(text));
}

/// The rule that a `RuleOptions` dictionary states.
Rule rule_from(const nb::dict& options);
Units units_from(nb::handle world);
Moves moves_from(nb::handle moves);
std::optional<Heading> heading_from(nb::handle heading);
nb::object to_python(std::optional<Heading> heading);
Status status_from(nb::handle status);

/// A message of the library, with each hint at an option of the command put as Python has it.
nb::str in_python_words(std::string message);

}  // namespace gridroute::python

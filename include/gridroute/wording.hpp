// For those who write a front, such as the command: the pieces from which gridroute builds its
// sentences, so that a front's own errors read like the library's and keep users' text safe.
#pragma once

#include <concepts>
#include <cstdint>
#include <span>
#include <string>
#include <string_view>
#include <type_traits>

#include "gridroute/error.hpp"

#if __has_cpp_attribute(gnu::cold)
#define GRIDROUTE_COLD gnu::cold
#else
#define GRIDROUTE_COLD
#endif

namespace gridroute::wording {

using Code = Diagnostic::Code;

void append(std::string& text, std::string_view part);
inline void append(std::string& text, char part) { text += part; }
void append(std::string& text, std::int64_t part);
void append(std::string& text, std::uint64_t part);
/// The fewest digits that read back as the same number.
void append(std::string& text, double part);
/// "3,4"
void append(std::string& text, Cell part);
/// "2.025,7.525", to 12 digits, which hides the rounding of a cell's centre.
void append(std::string& text, Position part);
/// "30x40"
void append(std::string& text, Shape part);

template <std::integral Integer>
void append(std::string& text, Integer part) {
  append(text, std::conditional_t<std::is_signed_v<Integer>, std::int64_t, std::uint64_t>{part});
}

/// The parts, one after the other.
template <class... Parts>
std::string concat(const Parts&... parts) {
  std::string text;
  (append(text, parts), ...);
  return text;
}

/// The same as a `Diagnostic`. A part may also be a `Code`, an `OptionName` or another diagnostic,
/// such as a `fact`. Of several codes the last holds.
template <class... Parts>
[[GRIDROUTE_COLD]] Diagnostic diagnose(const Parts&... parts) {
  Diagnostic diagnostic;
  const auto add = [&]<class Part>(const Part& part) {
    if constexpr (requires { diagnostic.add(part); }) {
      diagnostic.add(part);
    } else {
      diagnostic.add(concat(part));
    }
  };
  (add(parts), ...);
  return diagnostic;
}

/// Throws that as an `InputError`.
template <class... Parts>
[[noreturn]] [[GRIDROUTE_COLD]] void reject(const Parts&... parts) {
  throw InputError(diagnose(parts...));
}

/// A part of a sentence that is also noted as a fact. Text is made `printable`.
Diagnostic fact(std::string_view name, Diagnostic::Fact::Value value);
template <std::integral Integer>
Diagnostic fact(std::string_view name, Integer value) {
  return fact(name, Diagnostic::Fact::Value(static_cast<std::int64_t>(value)));
}
/// The same for users' text, which the sentence shows as `quote` does.
Diagnostic quoted_fact(std::string_view name, std::string_view text);
/// Notes the fact "option" without naming the option in the sentence.
Diagnostic::Fact about(OptionName option);
/// An option with the value that it should be given, such as "--skip 3".
template <class Value>
Diagnostic setting(OptionName option, const Value& value) {
  Diagnostic diagnostic;
  diagnostic.add(option, concat(value));
  return diagnostic;
}
/// "past the limit of 64", with its code and its fact.
template <class Number>
Diagnostic past_limit(Number limit) {
  return diagnose(Code::past_limit, "past the limit of ", fact("limit", limit));
}

/// Users' text, safe for a terminal: control characters and broken UTF-8 become \xNN.
std::string printable(std::string_view text);

/// `printable`, shortened if it is long, in single quotes.
std::string quote(std::string_view text);

/// "1 bend", "2 bends"
std::string counted(std::int64_t count, std::string_view noun);

/// "a", "a and b", "a, b and c"
std::string listed(std::span<const std::string> items, std::string_view last_joint = "and");

/// "12 MB", "3.5 TB"
std::string memory_size(double bytes);

/// "; did you mean 'a' or 'b'?" with the `names` most like `wanted`; empty if none is close.
std::string did_you_mean(std::span<const std::string> names, std::string_view wanted);

}  // namespace gridroute::wording

#undef GRIDROUTE_COLD

#include "conversions/diagnostics.hpp"

#include <variant>

namespace gridroute::python {
namespace {

std::string spell_keyword(OptionName option) {
  const OptionInfo& info = option_info(option);
  if (option == OptionName::elevation || option == OptionName::speed)
    return concat("to with_", info.name);
  if (option == OptionName::wrap || option == OptionName::body) return concat("with_", info.name);
  if (info.kind == OptionInfo::Kind::file) return concat("to load_", info.name);
  return concat(info.name, info.kind == OptionInfo::Kind::flag ? "=True" : "=");
}

struct FactToPython {
  nb::object operator()(std::int64_t number) const { return nb::int_(number); }
  nb::object operator()(double number) const { return nb::float_(number); }
  nb::object operator()(const std::string& text) const { return to_python(text); }
  nb::object operator()(Cell cell) const { return to_python(cell); }
  nb::object operator()(Position position) const { return to_python(position); }
  nb::object operator()(Shape shape) const { return to_python(shape); }
};

}  // namespace

nb::object to_python(const Diagnostic& diagnostic, const char* type) {
  nb::dict facts;
  for (const auto& [name, value] : diagnostic.facts())
    facts[name.c_str()] = std::visit(FactToPython{}, value);
  return make(type, to_python(diagnostic.message(spell_keyword)),
              nb::arg("code") = name_of(diagnostic.code()), nb::arg("facts") = facts);
}

Diagnostic spelled_for_costs(const Diagnostic& diagnostic) {
  Diagnostic spelled = diagnose(diagnostic.code(), diagnostic.message([](OptionName option) {
    const bool is_of_layout = option == OptionName::skip || option == OptionName::header ||
                              option == OptionName::separator;
    return concat(is_of_layout ? "costs_" : "", spell_keyword(option));
  }));
  for (const Diagnostic::Fact& fact : diagnostic.facts()) spelled.add(fact);
  return spelled;
}

nb::tuple warnings_to_python(const std::vector<Diagnostic>& warnings) {
  return tuple_of(warnings,
                  [](const Diagnostic& warning) { return to_python(warning, "InputWarning"); });
}

}  // namespace gridroute::python

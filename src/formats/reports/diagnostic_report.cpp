// An error or a warning as JSON.
#include "formats/writers/json_writer.hpp"
#include "gridroute/report.hpp"

namespace gridroute {

using namespace formats;

std::string to_json(const Diagnostic& diagnostic, Severity severity,
                    const Diagnostic::Speller& spell) {
  return json_line([&](JsonWriter& json) {
    json.key("status").value(severity == Severity::error ? "error" : "warning");
    json.key("code").value(name_of(diagnostic.code()));
    json.key("message").value(diagnostic.message(spell));
    json.key("facts").object([&] {
      for (const Diagnostic::Fact& fact : diagnostic.facts()) {
        std::visit([&](const auto& value) { json.key(fact.name).value(value); }, fact.value);
      }
    });
  });
}

}  // namespace gridroute

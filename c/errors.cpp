#include "errors.hpp"

#include <exception>
#include <new>
#include <optional>
#include <string>
#include <utility>

#include "gridroute/call.hpp"

namespace gridroute::c {
namespace {

struct Failure {
  Diagnostic diagnostic;
  std::string message;
};

thread_local std::optional<Failure> latest_failure;
/// For when there has been none, or no memory to note it.
thread_local const char* fixed_message = "";

constexpr gr_error error_for(Code code) { return static_cast<gr_error>(code) + 1; }
static_assert(error_for(Code::bad_value) == GR_ERROR_BAD_VALUE &&
              error_for(Code::ambiguous_point) == GR_ERROR_AMBIGUOUS_POINT &&
              error_for(Code::system_failure) == GR_ERROR_SYSTEM_FAILURE);

std::string spell_member(OptionName option) {
  if (option == OptionName::elevation) return "as the member 'elevation' of gr_layers";
  if (option == OptionName::world) return "GR_UNITS_WORLD";
  return concat("the option '", option_info(option).name, '\'');
}

gr_error noted(Diagnostic diagnostic) {
  std::string message = diagnostic.message(spell_member);
  latest_failure = {std::move(diagnostic), std::move(message)};
  fixed_message = nullptr;
  return error_for(latest_failure->diagnostic.code());
}

gr_error sort_exception() try { throw; } catch (const InputError& error) {
  return noted(error.diagnostic());
} catch (const Stopped& stop) {
  noted(diagnose(stop.what()));
  return stop.status() == Status::timed_out ? GR_ERROR_TIMED_OUT : GR_ERROR_STOPPED;
} catch (const OutOfMemory& error) {
  return noted(error.diagnostic());
} catch (const std::bad_alloc&) {
  return noted(OutOfMemory({}, 0).diagnostic());
} catch (const std::length_error&) {
  return noted(OutOfMemory({}, 0).diagnostic());
} catch (const std::exception& error) {
  return noted(diagnose(Code::system_failure, error.what()));
} catch (...) {
  return noted(diagnose(Code::system_failure, "a callback has thrown an exception"));
}

}  // namespace

gr_error note_exception() noexcept try { return sort_exception(); } catch (...) {
  fixed_message = "out of memory";
  return GR_ERROR_OUT_OF_MEMORY;
}

const Diagnostic& latest_error() { return latest_failure.value().diagnostic; }

void reject_null(std::string_view name) { reject(Code::bad_usage, name, " is NULL"); }

}  // namespace gridroute::c

using namespace gridroute;
using namespace gridroute::c;

const char* gr_error_message() {
  return fixed_message != nullptr ? fixed_message : latest_failure->message.c_str();
}

const char* gr_version() { return GRIDROUTE_VERSION; }

const char* gr_status_name(gr_status status) {
  for (const auto [word, value] : option_words<Status>()) {
    // Each word is a literal, and so ends in a null.
    if (static_cast<gr_status>(value) == status) return std::to_address(word.begin());
  }
  return "";
}

// Turns exceptions into error codes.
#pragma once

#include "gridroute/gridroute.h"
#include "gridroute/wording.hpp"

namespace gridroute::c {

using namespace wording;

/// Notes the exception that is being handled as this thread's latest error.
gr_error note_exception() noexcept;
/// That error with its code and facts.
const Diagnostic& latest_error();

/// Does the work of a function of the interface.
template <class Work>
gr_error guarded(Work work) noexcept {
  try {
    work();
    return GR_OK;
  } catch (...) {
    return note_exception();
  }
}

[[noreturn]] void reject_null(std::string_view name);

/// The same for one that gives a result. That is null or zero after an error.
template <class Result, class Work>
gr_error guarded(Result* result, Work work) noexcept {
  return guarded([&] {
    if (result == nullptr) reject_null("the place for the result");
    *result = {};
    *result = work();
  });
}

}  // namespace gridroute::c

// What the package's TypeScript calls beside the functions of <gridroute/gridroute.h>. Each gives
// its result as those do.
#pragma once

#include <cstddef>
#include <string>
#include <utility>

#include "gridroute/diagnostic.hpp"
#include "objects.hpp"

namespace gridroute::js {

using namespace c;

struct Text {
  const char* bytes;
  std::size_t size;
};

inline Text text_for(const std::string& text) { return {text.data(), text.size()}; }

struct TextObject final : Viewed<Text> {
  explicit TextObject(std::string made) : text(std::move(made)) { view() = text_for(text); }

  const std::string text;
};

/// The package's `Diagnostic::Speller`.
std::string spell_option(OptionName option);

}  // namespace gridroute::js

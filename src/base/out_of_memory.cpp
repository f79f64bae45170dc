#include "base/out_of_memory.hpp"

#include <string>
#include <variant>

#include "base/layers.hpp"

namespace gridroute {

using namespace base;

struct OutOfMemory::Details {
  Diagnostic diagnostic;
  std::string message;
};

OutOfMemory::OutOfMemory(std::string_view purpose, std::uint64_t bytes) {
  Diagnostic words = diagnose(Code::out_of_memory, "out of memory");
  if (!purpose.empty()) words.add(diagnose(" for ", fact("purpose", std::string(purpose))));
  if (bytes > 0) {
    words.add(diagnose(": a block of ", memory_size(static_cast<double>(bytes)), " was refused",
                       Diagnostic::Fact{"bytes", static_cast<std::int64_t>(bytes)}));
  }
  details_ = std::make_shared<const Details>(Details{words, words.message()});
}

const char* OutOfMemory::what() const noexcept { return details_->message.c_str(); }

const Diagnostic& OutOfMemory::diagnostic() const { return details_->diagnostic; }

void base::blame_for_memory(const std::bad_alloc& error, std::string_view name) {
  const auto* const known = dynamic_cast<const OutOfMemory*>(&error);
  if (known != nullptr && known->diagnostic().fact("purpose") != nullptr) throw OutOfMemory(*known);
  const auto* const bytes = known != nullptr ? known->diagnostic().fact("bytes") : nullptr;
  throw OutOfMemory(concat("the ", name), bytes != nullptr ? std::get<std::int64_t>(*bytes) : 0);
}

}  // namespace gridroute

// Gives a failed allocation the name of what it was for.
#pragma once

#include <new>
#include <string_view>

namespace gridroute::base {

/// Throws `OutOfMemory` for "the" `name`, unless `error` names its purpose already.
[[noreturn]] void blame_for_memory(const std::bad_alloc& error, std::string_view name);

/// Calls `task`. If that runs out of memory, the error says that "the" `name` needed it.
template <class Task>
decltype(auto) allocating_for(std::string_view name, const Task& task) {
  try {
    return task();
  } catch (const std::bad_alloc& error) {
    blame_for_memory(error, name);
  }
}

}  // namespace gridroute::base

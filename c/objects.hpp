// What the library hands out. The caller sees a *view*, which is a C struct or an opaque one. Right
// before that stands a pointer to the C++ object that holds it, so one function can free every
// kind, and a handle of the wrong kind is an error.
#pragma once

#include <cstddef>
#include <memory>
#include <optional>
#include <string_view>
#include <type_traits>
#include <typeinfo>
#include <utility>
#include <vector>

#include "errors.hpp"

namespace gridroute::c {

class Object {
 public:
  Object() = default;
  Object(const Object&) = delete;
  Object& operator=(const Object&) = delete;
  virtual ~Object() = default;

  static Object& holding(const void* view) {
    return *reinterpret_cast<const Holder*>(static_cast<const char*>(view) - sizeof(Holder))
                ->object;
  }

  /// False while it is a part of another object.
  bool is_handed_out = false;

 protected:
  struct alignas(8) Holder {
    Object* object;
  };
};

template <class View>
class Viewed : public Object {
 public:
  View& view() { return memory_.view; }

 private:
  struct Memory {
    Holder holder;
    View view;
  };
  static_assert(offsetof(Memory, view) == sizeof(Holder));

  Memory memory_{{this}, {}};
};

/// Makes an object for the caller to free.
template <class Kind, class... Parts>
auto* hand_out(Parts&&... parts) {
  auto* const object = new Kind(std::forward<Parts>(parts)...);
  object->is_handed_out = true;
  return &object->view();
}

/// `name` is what an error calls it.
template <class Kind, class View>
  requires std::is_base_of_v<Viewed<View>, Kind>
Kind& object_behind(const View* view, std::string_view name) {
  if (view == nullptr) reject_null(name);
  auto* const object = dynamic_cast<Kind*>(&Object::holding(view));
  if (object == nullptr) reject(Code::bad_usage, name, " is a handle of another kind");
  return *object;
}

/// For a view's pointers. A cell, a vertex and a pose are laid out alike in both languages.
template <class InC, class Native>
const InC* shown_as(const Native* native) {
  static_assert(sizeof(InC) == sizeof(Native) && alignof(InC) == alignof(Native));
  return reinterpret_cast<const InC*>(native);
}

template <class InC, class Native>
const InC* shown_as(const std::optional<Native>& native) {
  return native ? shown_as<InC>(&*native) : nullptr;
}

}  // namespace gridroute::c

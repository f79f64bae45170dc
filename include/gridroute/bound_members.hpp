// Keeps structured bindings working on a struct that has gained members. No part of this header is
// for programs to name.
#pragma once

#include <cstddef>
#include <tuple>
#include <type_traits>
#include <utility>

namespace gridroute {

/// For such a struct, a tuple of pointers to the members that a structured binding gives: those
/// that it had when it was first released.
template <class Struct>
struct BoundMembers;

template <std::size_t index, class Struct>
  requires requires { BoundMembers<std::remove_cvref_t<Struct>>::pointers; }
constexpr auto&& get(Struct&& whole) {
  return std::forward<Struct>(whole).*
         std::get<index>(BoundMembers<std::remove_cvref_t<Struct>>::pointers);
}

}  // namespace gridroute

#define GRIDROUTE_BOUND_MEMBERS(Struct, ...)                                                \
  template <>                                                                               \
  struct gridroute::BoundMembers<gridroute::Struct> {                                       \
    static constexpr std::tuple pointers{__VA_ARGS__};                                      \
  };                                                                                        \
  template <>                                                                               \
  struct std::tuple_size<gridroute::Struct>                                                 \
      : std::tuple_size<decltype(gridroute::BoundMembers<gridroute::Struct>::pointers)> {}; \
  template <std::size_t index>                                                              \
  struct std::tuple_element<index, gridroute::Struct>                                       \
      : std::remove_reference<decltype(gridroute::get<index>(                               \
            std::declval<gridroute::Struct&>()))> {}

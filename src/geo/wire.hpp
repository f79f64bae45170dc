// How the library talks to the program gridroute-geo, over that one's standard input and output.
// docs/architecture.md lists the requests. Python's gridroute/_gdal.py answers the same ones.
#pragma once

#include <cstdint>
#include <span>

namespace gridroute::geo {

/// Begins a request. So many bytes of JSON follow, and then the data that is sent.
struct RequestHead {
  std::uint64_t text;
  std::uint64_t sent;
  std::uint64_t wanted;
};

/// Begins a reply. So many bytes of JSON follow, and then all the data that was wanted.
struct ReplyHead {
  std::uint64_t text;
};

template <class Plain>
std::span<char> bytes_of_head(Plain& head) {
  return {reinterpret_cast<char*>(&head), sizeof head};
}

}  // namespace gridroute::geo

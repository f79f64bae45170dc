// How the library talks to the program gridroute-geo, over that one's standard input and output.
// docs/architecture.md lists the requests. Python's gridroute/_gdal.py answers the same ones.
#pragma once

#include <cerrno>
#include <cstdint>
#include <span>

#include <unistd.h>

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

/// Calls `move`, which is like `read` or `write`, until all bytes are done. False if it fails.
template <class Byte, class Move>
bool move_all(std::span<Byte> bytes, Move move) {
  while (!bytes.empty()) {
    const ssize_t count = move(bytes.data(), bytes.size());
    if (count > 0) {
      bytes = bytes.subspan(count);
    } else if (count == 0 || errno != EINTR) {
      return false;
    }
  }
  return true;
}

inline bool read_all(int descriptor, std::span<char> bytes) {
  return move_all(bytes,
                  [=](char* first, std::size_t size) { return read(descriptor, first, size); });
}

}  // namespace gridroute::geo

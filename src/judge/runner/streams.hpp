// The standard streams of a program that is run, as its runner holds them.
#pragma once

#include <cstdint>
#include <string>
#include <string_view>

#include "base/layers.hpp"

namespace gridroute::judge {

/// Throws `InputError` with the cause in `errno`.
[[noreturn]] void reject_call(std::string_view what);

/// Owns a copy of a descriptor that no command inherits, and that is none of the standard three.
class Descriptor {
 public:
  explicit Descriptor(int original);
  Descriptor(const Descriptor&) = delete;
  Descriptor& operator=(const Descriptor&) = delete;
  ~Descriptor() { close(); }

  int number() const { return number_; }
  void close();

 private:
  int number_;
};

/// The two ends of a pipe or a socket pair. The far one is for another process.
struct Conduit {
  static Conduit pipe();
  static Conduit sockets();

  Descriptor near_end;
  Descriptor far_end;
};

/// A file without a name. Unlike a pipe it never blocks, and a solution may seek in it or map it.
class InputStream {
 public:
  explicit InputStream(std::string_view bytes);

  int number() const { return file_.number(); }
  bool was_read() const;

 private:
  Descriptor file_;
};

/// A pipe. A file would lose its bytes to a program that opens /dev/stdout to write more.
class OutputStream {
 public:
  enum class Keep : std::uint8_t { beginning, end };

  OutputStream(std::int64_t most_bytes, Keep keep) : most_bytes_(most_bytes), keep_(keep) {}

  int reading_end() const { return pipe_.near_end.number(); }
  int writing_end() const { return pipe_.far_end.number(); }

  /// Takes in what has been written, and waits for nothing.
  void drain();
  bool has_overflowed() const { return bytes_ > most_bytes_; }
  std::string take_text() { return std::move(text_); }

 private:
  Conduit pipe_ = Conduit::pipe();
  std::int64_t most_bytes_;
  Keep keep_;
  std::int64_t bytes_ = 0;
  std::string text_;
};

}  // namespace gridroute::judge

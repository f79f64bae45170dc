#include "judge/runner/streams.hpp"

#include <array>
#include <cerrno>
#include <cstdio>
#include <memory>
#include <system_error>
#include <utility>

#include <fcntl.h>
#include <sys/socket.h>
#include <sys/stat.h>
#include <unistd.h>

namespace gridroute::judge {
namespace {

/// The descriptors of a new pipe or socket pair, of which a `Conduit` takes copies.
struct NewEnds {
  std::array<int, 2> numbers{-1, -1};

  ~NewEnds() {
    for (const int number : numbers) close(number);
  }
  Conduit conduit() const { return {Descriptor(numbers[0]), Descriptor(numbers[1])}; }
};

Descriptor file_holding(std::string_view bytes) {
  const auto close_file = [](std::FILE* file) { std::fclose(file); };
  const std::unique_ptr<std::FILE, decltype(close_file)> file(std::tmpfile());
  if (file == nullptr) reject_call("make a temporary file");
  for (std::size_t done = 0; done < bytes.size();) {
    const ssize_t size =
        pwrite(fileno(file.get()), &bytes[done], bytes.size() - done, static_cast<off_t>(done));
    if (size < 0) reject_call("write a temporary file");
    done += size;
  }
  return Descriptor(fileno(file.get()));
}

}  // namespace

void reject_call(std::string_view what) {
  reject(Code::system_failure, "cannot ", what, ": ", std::generic_category().message(errno));
}

Descriptor::Descriptor(int original) : number_(fcntl(original, F_DUPFD_CLOEXEC, 3)) {
  if (number_ < 0) reject_call("open another file");
}

void Descriptor::close() {
  if (number_ >= 0) ::close(std::exchange(number_, -1));
}

Conduit Conduit::pipe() {
  NewEnds ends;
  if (::pipe(ends.numbers.data()) != 0) reject_call("open a pipe");
  fcntl(ends.numbers[0], F_SETFL, O_NONBLOCK);
  return ends.conduit();
}

Conduit Conduit::sockets() {
  NewEnds ends;
  if (socketpair(AF_UNIX, SOCK_STREAM, 0, ends.numbers.data()) != 0)
    reject_call("open a socket pair");
  return ends.conduit();
}

InputStream::InputStream(std::string_view bytes) : file_(file_holding(bytes)) {
  const std::array<timespec, 2> long_ago{};
  futimens(number(), long_ago.data());
}

/// Mapping the file, or opening /dev/stdin, leaves the offset but sets the time of access.
bool InputStream::was_read() const {
  struct stat facts{};
  fstat(number(), &facts);
  return lseek(number(), 0, SEEK_CUR) > 0 || facts.st_atime != 0;
}

void OutputStream::drain() {
  constexpr std::size_t kept_of_end = 4096;
  std::array<char, 1 << 16> chunk;
  while (!has_overflowed()) {
    const ssize_t size = read(reading_end(), chunk.data(), chunk.size());
    if (size <= 0) return;
    bytes_ += size;
    text_.append(chunk.data(), size);
    if (keep_ == Keep::end && text_.size() > kept_of_end)
      text_.erase(0, text_.size() - kept_of_end);
  }
}

}  // namespace gridroute::judge

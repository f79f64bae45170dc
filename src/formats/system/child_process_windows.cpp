#include <algorithm>
#include <string>

#include <windows.h>

#include "formats/system/child_process.hpp"

namespace gridroute::formats {
namespace {

using Handle = std::unique_ptr<void, decltype([](HANDLE handle) { CloseHandle(handle); })>;

struct Pipe {
  Pipe() {
    HANDLE reading = nullptr;
    HANDLE writing = nullptr;
    CreatePipe(&reading, &writing, nullptr, 0);
    reader.reset(reading);
    writer.reset(writing);
  }

  Handle reader;
  Handle writer;
};

HANDLE inheritable(const Handle& handle) {
  SetHandleInformation(handle.get(), HANDLE_FLAG_INHERIT, HANDLE_FLAG_INHERIT);
  return handle.get();
}

/// Calls `move`, which is `ReadFile` or `WriteFile`, until all bytes are done. False if it fails.
template <class Byte, class Move>
bool move_all(const Handle& pipe, std::span<Byte> bytes, Move move) {
  constexpr std::size_t most_at_once = 1 << 30;
  for (DWORD count = 0; !bytes.empty(); bytes = bytes.subspan(count)) {
    const auto size = static_cast<DWORD>(std::min(bytes.size(), most_at_once));
    if (move(pipe.get(), bytes.data(), size, &count, nullptr) == FALSE) return false;
  }
  return true;
}

}  // namespace

std::filesystem::path own_program() {
  constexpr DWORD longest = 32'768;
  std::wstring name(longest, L' ');
  name.resize(GetModuleFileNameW(nullptr, name.data(), longest));
  return name;
}

struct ChildProcess::Handles {
  Pipe input;
  Pipe output;
  Handle process;
};

ChildProcess::ChildProcess(const std::filesystem::path& program)
    : handles_(std::make_unique<Handles>()) {
  const Handle their_input = std::move(handles_->input.reader);
  const Handle their_output = std::move(handles_->output.writer);
  STARTUPINFOW start{};
  start.cb = sizeof start;
  start.dwFlags = STARTF_USESTDHANDLES;
  start.hStdInput = inheritable(their_input);
  start.hStdOutput = inheritable(their_output);
  start.hStdError = GetStdHandle(STD_ERROR_HANDLE);
  std::wstring command = L'"' + program.native() + L'"';
  PROCESS_INFORMATION child{};
  if (CreateProcessW(nullptr, command.data(), nullptr, nullptr, TRUE, CREATE_NO_WINDOW, nullptr,
                     nullptr, &start, &child) == FALSE)
    return;
  CloseHandle(child.hThread);
  handles_->process.reset(child.hProcess);
}

ChildProcess::~ChildProcess() {
  if (handles_->process) TerminateProcess(handles_->process.get(), 0);
}

bool ChildProcess::serves_this_process() const { return handles_->process != nullptr; }

bool ChildProcess::send(std::span<const char> bytes) const {
  return move_all(handles_->input.writer, bytes, WriteFile);
}

bool ChildProcess::receive(std::span<char> bytes) const {
  return move_all(handles_->output.reader, bytes, ReadFile);
}

}  // namespace gridroute::formats

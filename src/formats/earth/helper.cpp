#include "formats/earth/helper.hpp"

#include <array>
#include <cstdlib>
#include <filesystem>
#include <optional>
#include <system_error>

#include <spawn.h>
#include <sys/socket.h>
#include <sys/wait.h>
#include <unistd.h>

#include "geo/wire.hpp"

namespace gridroute::formats {
namespace {

std::string helper_program() {
  constexpr const char* name = "gridroute-geo";
  if (const char* const given = std::getenv("GRIDROUTE_GEO")) return given;
  std::error_code ignored;
  const std::filesystem::path beside =
      std::filesystem::read_symlink("/proc/self/exe", ignored).replace_filename(name);
  return beside.is_absolute() && std::filesystem::exists(beside, ignored) ? beside : name;
}

class Helper {
 public:
  Helper() {
    std::array<int, 2> ends{};
    if (socketpair(AF_UNIX, SOCK_STREAM | SOCK_CLOEXEC, 0, ends.data()) != 0) {
      reject(Code::system_failure,
             "cannot start gridroute-geo: ", std::generic_category().message(errno));
    }
    socket_ = ends[0];
    posix_spawn_file_actions_t actions;
    posix_spawn_file_actions_init(&actions);
    posix_spawn_file_actions_adddup2(&actions, ends[1], STDIN_FILENO);
    posix_spawn_file_actions_adddup2(&actions, ends[1], STDOUT_FILENO);
    std::string program = helper_program();
    const std::array<char*, 2> arguments{program.data(), nullptr};
    if (posix_spawnp(&child_, program.c_str(), &actions, nullptr, arguments.data(), environ) != 0)
      child_ = 0;
    posix_spawn_file_actions_destroy(&actions);
    close(ends[1]);
  }
  Helper(const Helper&) = delete;
  Helper& operator=(const Helper&) = delete;
  ~Helper() {
    // Closing alone would not hang up while a forked process has the socket too.
    if (serves_this_process()) shutdown(socket_, SHUT_RDWR);
    close(socket_);
    if (serves_this_process()) waitpid(child_, nullptr, 0);
  }

  bool serves_this_process() const { return child_ != 0 && parent_ == getpid(); }

  std::string ask(std::string_view request, Payload payload) const {
    const std::span sent = payload.way == Payload::Way::wanted ? std::span<char>() : payload.bytes;
    const std::span wanted = payload.way == Payload::Way::sent ? std::span<char>() : payload.bytes;
    geo::RequestHead head{request.size(), sent.size(), wanted.size()};
    geo::ReplyHead reply{};
    if (!send_all(geo::bytes_of_head(head)) || !send_all(request) || !send_all(sent) ||
        !geo::read_all(socket_, geo::bytes_of_head(reply)))
      return {};
    std::string text(reply.text, ' ');
    return geo::read_all(socket_, text) && geo::read_all(socket_, wanted) ? text : "";
  }

 private:
  bool send_all(std::span<const char> bytes) const {
    return geo::move_all(bytes, [this](const char* first, std::size_t size) {
      return send(socket_, first, size, MSG_NOSIGNAL);
    });
  }

  int socket_;
  pid_t parent_ = getpid();
  pid_t child_ = 0;
};

}  // namespace

std::string ask_helper(std::string_view request, Payload payload) {
  thread_local std::optional<Helper> helper;
  if (!helper || !helper->serves_this_process()) helper.emplace();
  if (!helper->serves_this_process()) {
    return R"({"missing": "that needs the program gridroute-geo; install GDAL (libgdal-dev on )"
           R"(Debian and Ubuntu) and build gridroute again, or install gridroute[geo] with pip"})";
  }
  std::string reply = helper->ask(request, payload);
  if (reply.empty()) helper.reset();
  return reply;
}

}  // namespace gridroute::formats

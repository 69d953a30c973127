#include "core/formats/reader/reader_process.h"

#include <fcntl.h>
#include <spawn.h>
#include <sys/socket.h>
#include <sys/wait.h>
#include <tbb/concurrent_queue.h>
#include <unistd.h>

#include <csignal>
#include <cstring>

#include "core/formats/reader/channel.h"

namespace likeness {
namespace {

Error cannotStart(const std::filesystem::path& program, int error) {
  return Error(Text::tr("This format needs the program %1, which cannot be started: %2.")
                   .arg(program.string())
                   .arg(std::strerror(error)));
}

/// Beside the running program where they are built, and off the users' PATH where they are installed.
std::filesystem::path readerProgram() {
  std::error_code absent;
  const std::filesystem::path folder = std::filesystem::read_symlink("/proc/self/exe", absent).parent_path();
  const std::filesystem::path beside = folder / "likeness-reader";
  return exists(beside, absent) ? beside : folder.parent_path() / "libexec/likeness/likeness-reader";
}

// QProcess belongs to the thread that made it, and worker threads share these.
class ReaderProcess {
public:
  ReaderProcess() {
    std::string program = readerProgram();
    int sockets[2];
    if (socketpair(AF_UNIX, SOCK_STREAM | SOCK_CLOEXEC, 0, sockets) != 0) throw cannotStart(program, errno);
    socket_ = sockets[0];

    posix_spawn_file_actions_t files;
    posix_spawn_file_actions_init(&files);
    posix_spawn_file_actions_adddup2(&files, sockets[1], STDIN_FILENO);
    posix_spawn_file_actions_addopen(&files, STDOUT_FILENO, "/dev/null", O_WRONLY, 0);
    posix_spawn_file_actions_adddup2(&files, STDOUT_FILENO, STDERR_FILENO);
    posix_spawn_file_actions_addclosefrom_np(&files, STDERR_FILENO + 1);
    // In a group of its own it misses Ctrl-C, which would otherwise look like a broken file.
    posix_spawnattr_t attributes;
    posix_spawnattr_init(&attributes);
    posix_spawnattr_setflags(&attributes,
                             POSIX_SPAWN_SETPGROUP | POSIX_SPAWN_SETSIGMASK | POSIX_SPAWN_SETSIGDEF);
    sigset_t signals;
    sigemptyset(&signals);
    posix_spawnattr_setsigmask(&attributes, &signals);
    sigfillset(&signals);
    posix_spawnattr_setsigdefault(&attributes, &signals);

    char* arguments[] = {program.data(), nullptr};
    const int error = posix_spawn(&id_, program.c_str(), &files, &attributes, arguments, environ);
    posix_spawnattr_destroy(&attributes);
    posix_spawn_file_actions_destroy(&files);
    close(sockets[1]);
    if (error != 0) {
      close(socket_);
      throw cannotStart(program, error);
    }
  }

  ReaderProcess(const ReaderProcess&) = delete;
  ReaderProcess& operator=(const ReaderProcess&) = delete;

  ~ReaderProcess() {
    close(socket_);
    if (id_ == 0) return;
    kill(id_, SIGKILL);
    wait(0);
  }

  /// A process is not kept for ever, since the libraries leak and a large file leaves a large heap.
  bool isUsable() { return idle_ && files_ < 500 && bytes_ < (256U << 20U) && !wait(WNOHANG); }

  RawMesh parse(const ParseRequest& request) {
    idle_ = false;
    ++files_;
    bytes_ += request.bytes.size();
    try {
      Channel out(socket_, Channel::Direction::Send, request.progress);
      out.send(absolute(request.path).string());
      ReadOptions options = request.options;
      out.pass(options);
      out.send(request.bytes);
      return receive(Channel(socket_, Channel::Direction::Receive, request.progress));
    } catch (const Channel::Closed&) {
      throw Error(causeOfDeath());
    }
  }

private:
  RawMesh receive(Channel in) {
    ReaderReply reply{};
    in.pass(reply);
    if (reply == ReaderReply::OutOfMemory)
      throw Error(Text::tr("Reading it takes more memory than the limit for a file of its size."));
    if (reply == ReaderReply::Refusal) {
      std::string message;
      in.pass(message);
      idle_ = true;
      throw Error(message);
    }
    RawMesh raw;
    in.pass(raw);
    bytes_ += std::span(raw.positions).size_bytes();
    idle_ = true;
    return raw;
  }

  /// The wait status, once the process has ended.
  std::optional<int> wait(int flags) {
    int status = 0;
    if (TEMP_FAILURE_RETRY(waitpid(id_, &status, flags)) == 0) return std::nullopt;
    id_ = 0;
    return status;
  }

  Text causeOfDeath() {
    const int status = *wait(0);
    if (!WIFSIGNALED(status))
      return Text::tr("The reader program ended with status %1.").arg(WEXITSTATUS(status));
    const int signal = WTERMSIG(status);
    if (signal == SIGPROF || signal == SIGALRM)
      return Text::tr("Reading it takes longer than the limit for a file of its size.");
    if (signal == SIGKILL || signal == SIGTERM)
      return Text::tr("The reader program was stopped from outside, perhaps for lack of memory.");
    return Text::tr("It crashed the library that reads its format (%1), so it is probably damaged.")
        .arg(strsignal(signal));
  }

  pid_t id_ = 0;
  int socket_ = -1;
  bool idle_ = true;
  std::size_t files_ = 0;
  std::size_t bytes_ = 0;
};

/// Lends out a process for one file.
class Loan {
public:
  Loan() {
    while (idle().try_pop(process_)) {
      if (process_->isUsable()) return;
    }
    process_ = std::make_unique<ReaderProcess>();
  }
  ~Loan() {
    if (process_->isUsable()) idle().push(std::move(process_));
  }

  ReaderProcess* operator->() const { return process_.get(); }

private:
  static tbb::concurrent_queue<std::unique_ptr<ReaderProcess>>& idle() {
    static tbb::concurrent_queue<std::unique_ptr<ReaderProcess>> processes;
    return processes;
  }

  std::unique_ptr<ReaderProcess> process_;
};

}  // namespace

RawMesh parseInReader(const ParseRequest& request) {
  return Loan()->parse(request);
}

}  // namespace likeness

#include "app/reader/confinement.h"

#include <linux/filter.h>
#include <linux/seccomp.h>
#include <sys/prctl.h>
#include <sys/resource.h>
#include <sys/syscall.h>
#include <sys/time.h>

#include <algorithm>
#include <cerrno>
#include <cstddef>
#include <iterator>

#include "core/formats/mesh_limits.h"

namespace likeness::reader {
namespace {

std::uint64_t bytesRead = 0;

void setTimers(std::uint64_t seconds) {
  const auto set = [](int timer, std::uint64_t value) {
    const itimerval time{.it_interval = {}, .it_value = {.tv_sec = static_cast<time_t>(value), .tv_usec = 0}};
    setitimer(timer, &time, nullptr);
  };
  // Processor time does not depend on how busy the computer is. The clock only catches a stalled disk.
  set(ITIMER_PROF, seconds);
  set(ITIMER_REAL, 30 * seconds);
}

void setMemory([[maybe_unused]] rlim_t bytes) {
  // AddressSanitizer reserves terabytes.
#ifndef __SANITIZE_ADDRESS__
  rlimit limit{};
  getrlimit(RLIMIT_AS, &limit);
  limit.rlim_cur = std::min(bytes, limit.rlim_max);
  setrlimit(RLIMIT_AS, &limit);
#endif
}

}  // namespace

void confine() {
  const rlimit none{};
  setrlimit(RLIMIT_CORE, &none);

  sock_filter rules[] = {
      BPF_STMT(BPF_LD | BPF_W | BPF_ABS, offsetof(seccomp_data, nr)),
      BPF_JUMP(BPF_JMP | BPF_JEQ | BPF_K, SYS_socket, 3, 0),
      BPF_JUMP(BPF_JMP | BPF_JEQ | BPF_K, SYS_execve, 2, 0),
      BPF_JUMP(BPF_JMP | BPF_JEQ | BPF_K, SYS_execveat, 1, 0),
      BPF_STMT(BPF_RET | BPF_K, SECCOMP_RET_ALLOW),
      BPF_STMT(BPF_RET | BPF_K, SECCOMP_RET_ERRNO | EACCES),
  };
  const sock_fprog filter{.len = std::size(rules), .filter = rules};
  // This is a second fence, so a kernel that lacks it is no reason to stop: no reader follows an address.
  prctl(PR_SET_NO_NEW_PRIVS, 1, 0, 0, 0);
  prctl(PR_SET_SECCOMP, SECCOMP_MODE_FILTER, &filter);
}

Allowance::Allowance() {
  bytesRead = 0;
  extend(0);
}

Allowance::~Allowance() {
  setTimers(0);
  setMemory(RLIM_INFINITY);
}

void Allowance::extend(std::uint64_t bytes) {
  itimerval left{};
  getitimer(ITIMER_PROF, &left);
  const std::uint64_t megabytes = ((bytesRead + bytes) >> 20U) - (bytesRead >> 20U);
  bytesRead += bytes;
  if (!timerisset(&left.it_value)) {
    setTimers(limits::readerSeconds + megabytes * limits::readerSecondsPerMebibyte);
  } else if (megabytes > 0) {
    setTimers(left.it_value.tv_sec + megabytes * limits::readerSecondsPerMebibyte);
  }
  setMemory(limits::readerBytes + bytesRead * limits::readerBytesPerByte);
}

}  // namespace likeness::reader

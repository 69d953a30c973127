#include "app/cli/interruption.h"

#include <semaphore.h>

#include <atomic>
#include <csignal>

namespace likeness::cli {
namespace {

sem_t wakeUp;
std::atomic<int> received = 0;

void handleSignals(void (*handler)(int)) {
  for (const int number : {SIGINT, SIGTERM}) std::signal(number, handler);
}

// A handler may post a semaphore, but may not run a stop token's callbacks: hence the thread.
void onSignal(int number) {
  received = number;
  std::signal(number, SIG_DFL);
  sem_post(&wakeUp);
}

}  // namespace

Interruption::Interruption() {
  sem_init(&wakeUp, 0, 0);
  watcher_ = std::jthread([this] {
    while (sem_wait(&wakeUp) != 0) continue;
    source_.request_stop();
  });
  handleSignals(onSignal);
}

Interruption::~Interruption() {
  handleSignals(SIG_DFL);
  sem_post(&wakeUp);
}

void Interruption::passOn() {
  if (received != 0) std::raise(received);
}

}  // namespace likeness::cli

#include "widgets/state/rankers.h"

#include <QScopeGuard>

#include "core/library/collection.h"
#include "core/retrieval/terms.h"

namespace likeness {

std::shared_ptr<const Ranker> Rankers::get(const Method& method, const Collection& collection,
                                           const Progress& progress) {
  constexpr std::size_t methodsKept = 3;
  const std::string key = methodName(method) + '\n' + cacheKeyOf(method, collection);

  std::unique_lock lock(mutex_);
  while (preparing_.contains(key)) {
    progress.check();
    finished_.wait_for(lock, std::chrono::milliseconds(20));
  }
  std::erase_if(entries_, [&](const Entry& each) { return each.fingerprint != collection.fingerprint(); });
  if (const auto known = std::ranges::find(entries_, key, &Entry::key); known != entries_.end()) {
    return known->ranker;
  }
  preparing_.insert(key);
  const QScopeGuard finish([&] {
    if (!lock) lock.lock();
    preparing_.erase(key);
    finished_.notify_all();
  });
  lock.unlock();

  auto ranker = std::make_shared<const Ranker>(method, collection, progress);
  lock.lock();
  entries_.push_front({key, collection.fingerprint(), ranker});
  if (entries_.size() > methodsKept) entries_.pop_back();
  return ranker;
}

}  // namespace likeness

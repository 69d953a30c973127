#include "widgets/state/navigation.h"

namespace likeness {

void Navigation::go(const Place& place) {
  push(place);
  arrive();
}

void Navigation::switchTo(const QString& workspace) {
  if (workspace == current().workspace) return;
  push({workspace, lastDetails_.value(workspace)});
  Q_EMIT moved();
}

void Navigation::record(const QVariant& detail) {
  push({current().workspace, detail});
  Q_EMIT moved();
}

void Navigation::amend(const QVariant& detail) {
  if (places_.isEmpty()) return;
  places_[current_].detail = lastDetails_[current().workspace] = detail;
}

void Navigation::back() {
  if (!canGoBack()) return;
  --current_;
  arrive();
}

void Navigation::forward() {
  if (!canGoForward()) return;
  ++current_;
  arrive();
}

void Navigation::clear() {
  places_.clear();
  lastDetails_.clear();
  current_ = -1;
  Q_EMIT moved();
}

void Navigation::push(const Place& place) {
  if (place.workspace == current().workspace && place.detail == current().detail) return;
  places_.resize(++current_);
  places_.append(place);
  lastDetails_[place.workspace] = place.detail;
}

void Navigation::arrive() {
  const Place place = current();
  lastDetails_[place.workspace] = place.detail;
  Q_EMIT arrived(place);
  Q_EMIT moved();
}

}  // namespace likeness

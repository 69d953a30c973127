#include "widgets/explore/name_order.h"

#include <algorithm>
#include <numeric>

#include "core/library/names.h"

namespace likeness {
namespace {

/// Orders as bytes: without case and accents, and with each number's length before its digits. QCollator's
/// keys take several times as long to make, and a large collection's first pictures wait for these.
std::string sortKeyOf(std::string_view name) {
  const std::string plain = folded(name);
  const auto isDigit = [](char each) { return each >= '0' && each <= '9'; };
  std::string key;
  for (auto at = plain.begin(); at != plain.end();) {
    const auto end = std::find_if_not(at, plain.end(), isDigit);
    if (at == end) {
      key += *at++;
      continue;
    }
    at = std::find_if(at, end, [](char digit) { return digit != '0'; });
    key.append({'0', static_cast<char>(std::min<std::ptrdiff_t>(end - at, 100))}).append(at, end);
    at = end;
  }
  return key;
}

}  // namespace

const std::vector<std::size_t>& NameOrder::rows() {
  const std::scoped_lock lock(mutex_);
  if (rows_.size() == collection_->size()) return rows_;
  std::vector<std::string> keys(collection_->size());
  std::ranges::transform(collection_->models(), keys.begin(), sortKeyOf, &Model::name);
  rows_.resize(keys.size());
  std::iota(rows_.begin(), rows_.end(), std::size_t{0});
  std::ranges::sort(
      rows_, [&](std::size_t a, std::size_t b) { return std::tie(keys[a], a) < std::tie(keys[b], b); });
  return rows_;
}

}  // namespace likeness

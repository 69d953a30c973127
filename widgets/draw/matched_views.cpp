#include "widgets/draw/matched_views.h"

#include "core/base/error.h"
#include "widgets/state/thumbnails.h"

namespace likeness {

void MatchedViews::show(const std::shared_ptr<const Collection>& shown, const std::vector<Card>& matches,
                        const std::vector<Eigen::Matrix3f>& cameras) {
  pictures_.clear();
  setCards(shown, matches);
  job_.start(
      [this, shown, matches, cameras](const JobContext& job) {
        for (std::size_t i = 0; i < matches.size(); ++i) {
          job.check();
          try {
            const Mesh mesh = shown->mesh(matches[i].row, {.appearance = true}, job.quiet());
            job.post([this, i, row = matches[i].row, image = toImage(renderView(mesh, cameras[i]))] {
              pictures_[row] = QPixmap::fromImage(image);
              Q_EMIT dataChanged(index(i), index(i), {Qt::DecorationRole});
            });
          } catch (const Error&) {
            // A file that can no longer be read keeps its placeholder.
            continue;
          }
        }
      },
      [] {});
}

QVariant MatchedViews::data(const QModelIndex& index, int role) const {
  if (index.isValid() && role == Qt::DecorationRole) return pictures_.value(card(index).row);
  return CardModel::data(index, role);
}

}  // namespace likeness

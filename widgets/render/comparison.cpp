#include "widgets/render/comparison.h"

#include <QCoreApplication>

#include "core/base/error.h"
#include "core/retrieval/alignment.h"
#include "widgets/render/vtk_host.h"
#include "widgets/ui/strings.h"

namespace likeness {
namespace {

MeshFile read(const std::filesystem::path& file, const Progress& progress) {
  try {
    return readMesh(file, {.appearance = true}, progress);
  } catch (const Error& error) {
    throw Error(Text::tr("%1 cannot be shown. %2").arg(file.filename().string()).arg(error.what()));
  }
}

std::shared_ptr<const Drawable> drawableOf(const Mesh& mesh, const Progress& progress) {
  DetailLimits limits;
  // A processor takes half a second for each million triangles, and the window waits meanwhile.
  if (VtkHost::lacksGraphicsCard()) limits.still = 300'000;
  return std::make_shared<const Drawable>(makeDrawable(mesh, progress, limits));
}

Orbit portraitOrbit(const LoadedExhibit& loaded) {
  return Orbit::facing(portraitView(loaded.mesh, loaded.up) * uprightRotation(loaded.up).transpose());
}

Pane paneOf(const LoadedExhibit& loaded, const Eigen::Affine3f& placement) {
  return {.figures = {{loaded.drawable, placement}},
          .title = loaded.exhibit.name,
          .metresPerUnit = loaded.metresPerUnit};
}

/// A mirroring placement would turn the faces inside out, so the mesh itself is mirrored.
void mirror(Pane& pane, const Mesh& mesh, const Progress& progress) {
  const Eigen::Affine3f flip(Eigen::Scaling(-1.0F, 1.0F, 1.0F));
  Figure& figure = pane.figures.front();
  figure.drawable = drawableOf(transformed(mesh, flip), progress);
  figure.placement = figure.placement * flip;
  pane.remark = QCoreApplication::translate("Comparison", "Mirrored");
}

}  // namespace

Exhibit exhibitOf(const Collection& collection, std::size_t row) {
  const Model& model = collection.model(row);
  return {.file = collection.fileOf(row),
          .content = model.content,
          .name = toQString(model.name),
          .up = model.up,
          .metresPerUnit = model.metresPerUnit};
}

Exhibit outsideExhibit(const Collection& collection, const std::filesystem::path& file) {
  const CollectionInfo& info = collection.info();
  return {.file = file,
          .name = toQString(file.stem().string()),
          .usualUp = info.chosenUp.value_or(info.guessedUp)};
}

std::shared_ptr<const LoadedExhibit> load(const Exhibit& exhibit, const Progress& progress) {
  MeshFile file = read(exhibit.file, progress);
  auto drawable = drawableOf(file.mesh, progress);
  Analysis analysis(file.mesh);
  const Vector3 up = exhibit.up ? *exhibit.up : guessUp(upEvidence(analysis), {.axis = exhibit.usualUp});
  return std::make_shared<const LoadedExhibit>(
      LoadedExhibit{exhibit, std::move(file.mesh), up,
                    exhibit.up ? exhibit.metresPerUnit : file.metresPerUnit, std::move(drawable)});
}

Scene sideBySide(const LoadedExhibit& query, const LoadedExhibit* match, Posing posing,
                 const Progress& progress) {
  const Orbit home = portraitOrbit(query);
  const Eigen::Affine3f placement = uprightPlacement(query.mesh, query.up);
  std::vector<Pane> panes{paneOf(query, placement)};
  if (match != nullptr && posing == Posing::Upright) {
    const Eigen::AngleAxisf faceCamera(portraitOrbit(*match).turn - home.turn, Vector3::UnitY());
    panes.push_back(paneOf(*match, faceCamera * uprightPlacement(match->mesh, match->up)));
  } else if (match != nullptr) {
    const Alignment alignment =
        align(query.mesh, match->mesh, posing == Posing::Aligned ? Mirroring::Forbidden : Mirroring::Allowed);
    panes.push_back(paneOf(*match, placement * alignment.transform));
    if (alignment.mirrored) mirror(panes.back(), match->mesh, progress);
  }
  return makeScene(std::move(panes), home);
}

}  // namespace likeness

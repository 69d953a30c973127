#include "core/geometry/surface_index.h"

#include <embree3/rtcore.h>
#include <tbb/task_arena.h>

#include <algorithm>

#include "core/base/error.h"

namespace likeness {
namespace {

RTCDevice device() {
  // Never released: at exit, oneTBB may be gone before it.
  static RTCDevice shared = rtcNewDevice(nullptr);
  return shared;
}

Vector3 nearestOnEdge(const Vector3& point, const Vector3& from, const Vector3& edge) {
  const float squaredLength = edge.squaredNorm();
  return from +
         edge * (squaredLength > 0 ? std::clamp(edge.dot(point - from) / squaredLength, 0.0F, 1.0F) : 0);
}

struct Search {
  const Mesh* mesh;
  Vector3 point;
  SurfaceIndex::Nearest best;
  std::uint32_t triangle = 0;
};

bool visit(RTCPointQueryFunctionArguments* arguments) {
  Search& search = *static_cast<Search*>(arguments->userPtr);
  const std::array<Vector3, 3> corners = search.mesh->corners(search.mesh->triangles[arguments->primID]);
  const Vector3 normal = (corners[1] - corners[0]).cross(corners[2] - corners[0]).normalized();
  const float height = normal.dot(search.point - corners[0]);
  if (std::abs(height) > arguments->query->radius) return false;

  // Over the triangle, the nearest point lies straight below; elsewhere, on an edge that the point is beyond.
  Vector3 nearest = search.point - height * normal;
  float squared = std::numeric_limits<float>::infinity();
  for (int k = 0; k < 3; ++k) {
    const Vector3 edge = corners[(k + 1) % 3] - corners[k];
    if (normal.cross(edge).dot(search.point - corners[k]) > 0) continue;
    const Vector3 candidate = nearestOnEdge(search.point, corners[k], edge);
    if ((candidate - search.point).squaredNorm() >= squared) continue;
    squared = (candidate - search.point).squaredNorm();
    nearest = candidate;
  }

  // Ties go to the first triangle, so that the answer does not depend on how the tree was built.
  const float distance = (nearest - search.point).norm();
  if (std::pair(distance, arguments->primID) >= std::pair(search.best.distance, search.triangle))
    return false;
  search.best = {nearest, normal, distance};
  search.triangle = arguments->primID;
  arguments->query->radius = 1.001F * distance;
  return true;
}

}  // namespace

SurfaceIndex::SurfaceIndex(const Mesh& mesh) : mesh_(&mesh), scene_(rtcNewScene(device()), rtcReleaseScene) {
  RTCGeometry geometry = rtcNewGeometry(device(), RTC_GEOMETRY_TYPE_USER);
  rtcSetGeometryUserPrimitiveCount(geometry, static_cast<unsigned>(mesh.triangles.size()));
  rtcSetGeometryUserData(geometry, const_cast<Mesh*>(&mesh));
  rtcSetGeometryBoundsFunction(
      geometry,
      [](const RTCBoundsFunctionArguments* arguments) {
        const Mesh& source = *static_cast<const Mesh*>(arguments->geometryUserPtr);
        const auto [a, b, c] = source.corners(source.triangles[arguments->primID]);
        const Vector3 low = a.cwiseMin(b).cwiseMin(c);
        const Vector3 high = a.cwiseMax(b).cwiseMax(c);
        *arguments->bounds_o = {low.x(), low.y(), low.z(), 0, high.x(), high.y(), high.z(), 0};
      },
      nullptr);
  rtcCommitGeometry(geometry);
  rtcAttachGeometry(scene_.get(), geometry);
  rtcReleaseGeometry(geometry);
  tbb::this_task_arena::isolate([&] { rtcCommitScene(scene_.get()); });
  if (rtcGetDeviceError(device()) != RTC_ERROR_NONE) {
    throw Error(Text::tr("There is not enough memory to measure distances to this mesh."));
  }
}

SurfaceIndex::Nearest SurfaceIndex::nearest(const Vector3& point, float reach) const {
  Search search{mesh_, point, {.point = point, .distance = reach}};
  RTCPointQuery query{point.x(), point.y(), point.z(), 0, reach};
  RTCPointQueryContext context;
  rtcInitPointQueryContext(&context);
  rtcPointQuery(scene_.get(), &query, &context, visit, &search);
  return search.best;
}

}  // namespace likeness

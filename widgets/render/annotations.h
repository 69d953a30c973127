#pragma once

#include <QString>

#include "widgets/render/projection.h"

class QPainter;

// What is drawn flat over a pane of the 3-D view.
namespace likeness {

/// The title, the remark and the scale bar.
void paintCaptions(QPainter& painter, const Pane& pane, const Projection& projection);

void paintSection(QPainter& painter, const std::vector<Segment>& outline, const Projection& projection);

/// One end or both, and then the distance between them.
void paintRuler(QPainter& painter, const std::vector<Vector3>& ends, const QString& reading,
                const Projection& projection);

/// A length in the scene as the pane's model really measures, such as "12.5 cm".
QString formatLength(const Pane& pane, float length);

}  // namespace likeness

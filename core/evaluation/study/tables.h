#pragma once

#include "core/evaluation/study/inquiry.h"

/// The tables of a study, each described in study.cpp. They leave the id for it to fill in.
namespace likeness::tables {

Table results(const Inquiry& inquiry);
Table descriptors(const Inquiry& inquiry);
Table measures(const Inquiry& inquiry);
Table intervals(const Inquiry& inquiry);
Table tests(const Inquiry& inquiry);
Table curves(const Inquiry& inquiry);

Table perClass(const Inquiry& inquiry);
Table perQuery(const Inquiry& inquiry);
Table classCurves(const Inquiry& inquiry);
Table queryCurves(const Inquiry& inquiry);
Table confusion(const Inquiry& inquiry);
Table correlation(const Inquiry& inquiry);
Table tiles(const Inquiry& inquiry);

Table grid(const Inquiry& inquiry);
Table significance(const Inquiry& inquiry);
Table standings(const Inquiry& inquiry);
Table families(const Inquiry& inquiry);
Table classBest(const Inquiry& inquiry);
Table sweep(const Inquiry& inquiry);

Table fusions(const Inquiry& inquiry);
Table normalizations(const Inquiry& inquiry);
Table measureFusions(const Inquiry& inquiry);
Table bestFusion(const Inquiry& inquiry);

}  // namespace likeness::tables

#pragma once

#include "core/base/matrix.h"
#include "core/measures/recipe.h"

// How each measure is computed. measure.cpp names them.
namespace likeness::recipes {

// geometric.cpp: vectors as points.
Recipe minkowski(double power);
Recipe canberra();
Recipe brayCurtis();
Recipe cosine();
Recipe weightedMeanVariance(const Matrix& collection);

// bin_by_bin.cpp: vectors as histograms.
Recipe chiSquared();
Recipe kullbackLeibler();
Recipe jeffrey();
Recipe jensenShannon();
Recipe bhattacharyya();
Recipe intersection();

// cross_bin.cpp: histograms whose neighbouring bins are alike.
Recipe kolmogorovSmirnov();
Recipe cramerVonMises();
Recipe earthMover();
Recipe quadraticForm();
Recipe quadraticChi();

}  // namespace likeness::recipes

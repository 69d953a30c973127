#pragma once

#include <QByteArray>
#include <cmath>
#include <functional>
#include <map>
#include <string>

#include "core/base/matrix.h"

// Each measure straight from its formula, in double precision, a pair at a time.
namespace likeness::oracle {

using Vector = Eigen::ArrayXd;
using Formula = std::function<double(const Vector& x, const Vector& y)>;

inline Vector vectorOf(const Matrix& matrix, Eigen::Index row) {
  return matrix.row(row).transpose().cast<double>();
}

inline Vector ratio(const Vector& top, const Vector& bottom) {
  return (bottom == 0).select(0, top / bottom);
}

inline Vector shares(const Vector& x) {
  return x.abs().sum() == 0 ? Vector(Vector::Constant(x.size(), 1.0 / x.size())) : x.abs() / x.abs().sum();
}

inline Vector smoothed(const Vector& x) {
  return shares(x) + 1e-6 / x.size();
}

inline double divergence(const Vector& x, const Vector& y) {
  return (x == 0).select(0, x * (x / y).log()).sum();
}

inline Vector runningGaps(const Vector& x, const Vector& y) {
  Vector gaps = x - y;
  for (Eigen::Index i = 1; i < gaps.size(); ++i) gaps[i] += gaps[i - 1];
  return gaps.abs();
}

/// Ax, where A depends only on the gap between two bins.
inline Vector spread(const Vector& x, double (*similarity)(double gap)) {
  Vector sums = Vector::Zero(x.size());
  for (Eigen::Index gap = 0; gap < x.size(); ++gap) {
    sums.head(x.size() - gap) += similarity(gap) * x.tail(x.size() - gap);
    if (gap > 0) sums.tail(x.size() - gap) += similarity(gap) * x.head(x.size() - gap);
  }
  return sums;
}

inline double quadraticChi(const Vector& x, const Vector& y) {
  const auto band = [](double gap) { return std::max(0.0, 1 - gap / 3); };
  const Vector d = ratio(x.abs() - y.abs(), spread(x.abs() + y.abs(), band).pow(0.9));
  return std::sqrt(std::max(0.0, (d * spread(d, band)).sum()));
}

inline double deviation(const Vector& x) {
  return std::sqrt((x - x.mean()).square().mean());
}

inline Formula weightedMeanVariance(const Matrix& collection) {
  Vector means(collection.rows());
  Vector deviations(collection.rows());
  for (Eigen::Index row = 0; row < collection.rows(); ++row) {
    means[row] = vectorOf(collection, row).mean();
    deviations[row] = deviation(vectorOf(collection, row));
  }
  const double noise = 1e-5 * collection.cast<double>().cwiseAbs().mean();
  return [=](const Vector& x, const Vector& y) {
    const auto term = [&](double gap, double unit) { return unit > noise ? std::abs(gap) / unit : 0; };
    return term(x.mean() - y.mean(), deviation(means)) +
           term(deviation(x) - deviation(y), deviation(deviations));
  };
}

/// Throws for a measure that has none, so a new measure cannot go untested.
inline Formula formulaOf(const std::string& id, const Matrix& collection) {
  using V = const Vector&;
  if (id == "wmv") return weightedMeanVariance(collection);
  if (id.starts_with('l')) {
    const double p = QByteArray::fromStdString(id.substr(1)).toDouble();
    return [p](V x, V y) { return std::pow((x - y).abs().pow(p).sum(), 1 / p); };
  }
  static const std::map<std::string, Formula> formulas{
      {"chi2", [](V x, V y) { return ratio((x.abs() - y.abs()).square(), x.abs() + y.abs()).sum() / 2; }},
      {"kl", [](V x, V y) { return divergence(smoothed(x), smoothed(y)); }},
      {"jd",
       [](V x, V y) { return divergence(smoothed(x), smoothed(y)) + divergence(smoothed(y), smoothed(x)); }},
      {"jsd",
       [](V x, V y) {
         const Vector middle = (shares(x) + shares(y)) / 2;
         return divergence(shares(x), middle) + divergence(shares(y), middle);
       }},
      {"qc", quadraticChi},
      {"ks", [](V x, V y) { return runningGaps(x, y).maxCoeff(); }},
      {"cvm", [](V x, V y) { return runningGaps(x, y).square().sum(); }},
      {"emd", [](V x, V y) { return runningGaps(x, y).sum(); }},
      {"bhattacharyya", [](V x, V y) { return 1 - (shares(x) * shares(y)).sqrt().sum(); }},
      {"intersection", [](V x, V y) { return 1 - shares(x).min(shares(y)).sum(); }},
      {"quadratic",
       [](V x, V y) {
         return std::sqrt(((x - y) * spread(x - y, [](double gap) { return std::exp(-gap); })).sum());
       }},
      {"canberra", [](V x, V y) { return ratio((x - y).abs(), x.abs() + y.abs()).sum(); }},
      {"bray-curtis",
       [](V x, V y) { return (x == y).all() ? 0 : (x - y).abs().sum() / (x.abs() + y.abs()).sum(); }},
      {"cosine", [](V x, V y) { return 1 - x.matrix().normalized().dot(y.matrix().normalized()); }},
  };
  return formulas.at(id);
}

}  // namespace likeness::oracle

#include "parameter.h"

#include <Eigen/Eigenvalues>
#include <bit>
#include <cmath>

namespace upcard::gin {

using Eigen::MatrixXf;

Parameter::Axes::Axes(Eigen::Index size)
    : spread(MatrixXf::Zero(size, size)), basis(MatrixXf::Identity(size, size)) {}

MatrixXf Parameter::Axes::turn() {
  const MatrixXf old = basis;
  basis = Eigen::SelfAdjointEigenSolver<MatrixXf>(spread).eigenvectors();
  return basis.transpose() * old;
}

Parameter::Parameter(const MatrixXf& start)
    : value_(start),
      mean_(start),
      rows_(start.rows()),
      columns_(start.cols()),
      momentum_(MatrixXf::Zero(start.rows(), start.cols())),
      variance_(momentum_) {}

/// The axes are dear to find, and after the first steps they change slowly.
void Parameter::follow(const MatrixXf& gradient) {
  if (steps_ < 32 || steps_ % 4 == 0) {
    (rows_.spread *= 0.97F).selfadjointView<Eigen::Lower>().rankUpdate(gradient);
    (columns_.spread *= 0.97F).selfadjointView<Eigen::Lower>().rankUpdate(gradient.transpose());
  }
  if (steps_ % 128 != 0 && !std::has_single_bit(steps_)) return;
  const MatrixXf left = rows_.turn();
  const MatrixXf right = columns_.turn().transpose();
  momentum_ = left * momentum_ * right;
  variance_ = left.cwiseAbs2() * variance_ * right.cwiseAbs2();
}

void Parameter::step(const MatrixXf& gradient, float rate, float share_of_mean) {
  constexpr float warm_up_steps = 30;
  constexpr float decay = 0.03F;
  const auto steps = static_cast<float>(++steps_);
  follow(gradient);

  const MatrixXf along = rows_.basis.transpose() * gradient * columns_.basis;
  momentum_ += (along - momentum_) * 0.1F / (1 - std::pow(0.9F, steps));
  variance_ += (along.cwiseAbs2() - variance_) * 0.01F / (1 - std::pow(0.99F, steps));
  // The floor keeps rounding errors along unused axes from being taken for gradients.
  const MatrixXf move =
      momentum_.array() * (variance_.array() + 1e-4F * variance_.mean() + 1e-12F).rsqrt();

  rate *= std::min(1.0F, steps / warm_up_steps);
  value_ -= rate * (decay * value_ + rows_.basis * move * columns_.basis.transpose());
  value_ = value_.cwiseMin(ceiling).cwiseMax(-ceiling);
  mean_ += share_of_mean * (value_ - mean_);
}

}  // namespace upcard::gin

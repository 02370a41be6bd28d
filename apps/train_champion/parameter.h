// A matrix of weights that learns from large batches.
#pragma once

#include <Eigen/Core>

namespace upcard::gin {

/// The greatest weight or activation that the integer network can hold.
inline constexpr float ceiling = 3.999F;

/// Takes Adam's steps along the principal axes of its gradients' rows and columns (SOAP: Vyas and
/// others, 2024). That needs few steps, so each can average the noise of very many lessons.
class Parameter {
 public:
  explicit Parameter(const Eigen::MatrixXf& start);

  const Eigen::MatrixXf& value() const { return value_; }
  /// Of its values so far, by the shares that `step` was given.
  const Eigen::MatrixXf& mean() const { return mean_; }

  void step(const Eigen::MatrixXf& gradient, float rate, float share_of_mean);

 private:
  struct Axes {
    explicit Axes(Eigen::Index size);
    /// Turns to the spread's eigenvectors, and returns what takes old coordinates to new ones.
    Eigen::MatrixXf turn();

    Eigen::MatrixXf spread;  ///< Only its lower half is kept.
    Eigen::MatrixXf basis;
  };

  void follow(const Eigen::MatrixXf& gradient);

  Eigen::MatrixXf value_;
  Eigen::MatrixXf mean_;
  Axes rows_;
  Axes columns_;
  Eigen::MatrixXf momentum_;  ///< Along the axes, as is the variance.
  Eigen::MatrixXf variance_;
  unsigned steps_ = 0;
};

}  // namespace upcard::gin

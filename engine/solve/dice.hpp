#pragma once

#include <cstdint>
#include <initializer_list>
#include <random>

namespace lemmus::solve {

/// Seeded chance. The standard's distributions differ between libraries, so these use only its generator.
class Dice {
 public:
  explicit Dice(std::uint64_t seed) : generator_(seed) {}

  /// From 0 up to, but without, `count`.
  int below(std::size_t count) { return static_cast<int>(generator_() % count); }
  int between(int least, int most) { return least + below(most - least + 1); }
  /// From 0 up to, but without, 1.
  double fraction() { return static_cast<double>(generator_() >> 11) * 0x1p-53; }
  bool chance(double probability) { return fraction() < probability; }
  /// Like `below`, but small numbers come far more often.
  int earlyBelow(std::size_t count) {
    return static_cast<int>(fraction() * fraction() * fraction() * static_cast<double>(count));
  }

  template <typename Value>
  Value oneOf(std::initializer_list<Value> values) {
    return values.begin()[below(values.size())];
  }

 private:
  std::mt19937_64 generator_;
};

/// Folds a number into a hash.
constexpr std::uint64_t mixed(std::uint64_t hash, std::int64_t value) {
  hash = (hash ^ static_cast<std::uint64_t>(value)) * 0x9E3779B97F4A7C15;
  return hash ^ hash >> 29;
}

}  // namespace lemmus::solve

#include "video/lemming_art.hpp"

#include <algorithm>
#include <array>

#include "video/own_lemmings.hpp"

namespace lemmus {
namespace {

int dosFrameOf(const Lemming& lemming) {
  constexpr std::array kFloat{0, 1, 2, 3, 5, 5, 5, 5, 5, 5, 6, 7, 7, 6, 5, 4, 4};
  constexpr int kFloatLoop = 9;
  const int n = lemming.n;
  if (lemming.action == Action::Float) return kFloat[n < kFloatLoop ? n : kFloatLoop + (n - kFloatLoop) % 8];
  return lemming.action == Action::Dig ? std::max(0, n - 1) : n;
}

/// A DOS frame that faces right, and its corner from the lemming's position.
struct Placing {
  int frame = 0;
  Point offset;
};

/// Lemmings DS crops and renumbers the DOS animations.
Placing dsPlacingOf(const Lemming& lemming) {
  constexpr std::array kFall{2, 3, 0, 3};
  constexpr std::array kDrift{5, 6, 7, 7, 6, 5, 4, 4};
  constexpr std::array kBashLeft{-9, -9, -9, -9, -9, -10, -10, -10, -10, -11, -10, -10, -9, -9, -8};
  constexpr std::array kBashStroke{1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 13, 15};
  constexpr std::array kDrownLeft{-8, -8, -8, -7, -6, -6, -7, -8, -9, -9, -10, -10, -9, -8, -8, -9};
  const int n = std::max(0, lemming.n);
  switch (lemming.action) {
    case Action::Fall: return {kFall[n % 4], {-7, -8}};
    case Action::Float: return n < 4 ? Placing{n, {-7, -14}} : Placing{kDrift[(n - 4) % 8], {-7, -13}};
    case Action::Climb: return {n, {-7, -11}};
    case Action::Hoist: return {n, {-7, -10 - 2 * std::min(n, 4)}};
    case Action::Build: return {n + 1, {-8, -12}};
    case Action::Shrug: return {n < 6 ? n : 7, {-8, -9}};
    case Action::Bash: return {kBashStroke[n % 15] + n / 15 * 16, {kBashLeft[n % 15], -9}};
    case Action::Mine:
      return {n < 17 ? n + 1 : (n + 2) % 23, {n == 14 || n == 15 ? -5 : -7, n >= 16 && n <= 20 ? -12 : -11}};
    case Action::Dig: return {n, {-8, -11}};
    case Action::Block: return {n + 1, {-8, -9}};
    case Action::OhNo:
    case Action::Splat: return {n, {-7, -9}};
    case Action::Explode: return {n, {-17, -20}};
    case Action::Drown: return {n, {kDrownLeft[n % 16], -9}};
    case Action::Burn: return {n, {-7, -13}};
    case Action::Exit: return {n, {-6, -12}};
    default: return {n, {-8, -9}};
  }
}

Pose dosPose(const Lemming& lemming, const LemmingAnimation& animation) {
  const auto& frames = lemming.dx < 0 && !animation.left.empty() ? animation.left : animation.right;
  return {&frames[dosFrameOf(lemming) % frames.size()], dosCorner(lemming)};
}

Pose dsPose(const Lemming& lemming, const LemmingAnimation& animation) {
  const Action action = lemming.action;
  if (action == Action::Explode && lemming.n > 0) return {};
  const Placing placing = dsPlacingOf(lemming);
  Pose pose{&animation.right[placing.frame % animation.right.size()], lemming.position() + placing.offset};
  if (lemming.dx > 0 || action == Action::Dig || action == Action::Explode) return pose;
  pose.mirrored = action != Action::Block && action != Action::OhNo;
  pose.corner.x =
      pose.mirrored ? lemming.x - placing.offset.x - (pose.picture->width - 1) : pose.corner.x - 1;
  return pose;
}

}  // namespace

Point dosCorner(const Lemming& lemming) {
  return lemming.position() - Point{lemming.action == Action::Explode ? 16 : 8, dosHeight(lemming.action)};
}

LemmingArt::LemmingArt(const Level& level)
    : shared_(level.graphics.lemmings),
      sprites_(shared_ ? shared_.get() : &ownLemmingSprites()),
      dos_(level.isDos()) {
  if (sprites_->palette) {
    palette_ = *sprites_->palette;
  } else {
    std::copy_n(level.palette.begin(), palette_.size(), palette_.begin());
  }
  // Whatever its colours, a highlighted lemming glows from red to pale yellow.
  std::ranges::transform(palette_, highlight_.begin(), [](Colour colour) {
    return Colour::rgb(31, std::min(31, colour.green() * 5 / 4),
                       std::min(colour.red(), colour.blue()) * 3 / 4);
  });
}

Pose LemmingArt::poseOf(const Lemming& lemming) const {
  const LemmingAnimation& animation = (*sprites_)[lemming.action];
  if (animation.right.empty()) return {};
  return dos_ ? dosPose(lemming, animation) : dsPose(lemming, animation);
}

void LemmingArt::draw(Surface target, Point origin, const Lemming& lemming, bool highlighted) const {
  if (const Pose pose = poseOf(lemming); pose.picture) {
    target.blit(*pose.picture, pose.corner - origin, highlighted ? highlight_ : palette_, pose.mirrored);
  }
}

void LemmingArt::drawCountdown(Surface target, Point origin, const Lemming& lemming) const {
  if (lemming.fuse == 0 || lemming.action == Action::OhNo || lemming.action == Action::Explode) return;
  const int digit = dos_ ? (lemming.fuse - 1) / 16 + 1 : std::min(5, lemming.fuse / 17 + 1);
  const Point offset = dos_ ? Point{-1, -dosHeight(lemming.action) - 7} : Point{-1, -15};
  const Point corner = lemming.position() + offset - origin;
  drawTinyDigit(target, corner + Point{1, 1}, digit, kBlack);
  drawTinyDigit(target, corner, digit, kWhite);
}

void drawTinyDigit(Surface target, Point corner, int digit, Colour colour) {
  // In octal, so each figure is a row.
  constexpr std::array kDigits{075557, 026227, 061247, 061216, 055711,
                               074616, 034757, 071222, 075757, 075716};
  for (int bit = 0; bit < 15; ++bit) {
    if ((kDigits[digit] >> (14 - bit) & 1) != 0) target.plot(corner + Point{bit % 3, bit / 3}, colour);
  }
}

}  // namespace lemmus

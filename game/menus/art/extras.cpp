#include "game/menus/art/extras.hpp"

#include <array>
#include <cmath>
#include <numbers>
#include <utility>

#include "game/menus/art/landscape.hpp"
#include "video/lemming_art.hpp"
#include "video/noise.hpp"
#include "video/own_lemmings.hpp"
#include "video/theme.hpp"

namespace lemmus {

int extrasTick(Seconds now) { return static_cast<int>(std::fmod(now / kExtrasPeriod, 1 << 24)); }

void drawExtra(Surface target, Action action, int frame, Point feet, Direction facing) {
  const LemmingSprites& sprites = ownLemmingSprites();
  const auto& frames = sprites[action].right;
  const Point corner = dosCorner({.x = feet.x, .y = feet.y + 1, .action = action});
  target.blit(frames[frame % frames.size()], corner, *sprites.palette, facing == Direction::Left);
}

void drawStrollers(Surface target, Seconds now) {
  constexpr int kOffStage = 16;
  const int lap = target.width() + 2 * kOffStage;
  for (int stroller = 0; stroller < target.width() / 48; ++stroller) {
    const int steps = extrasTick(now) + noise(stroller, 1, 4096);
    const bool homeward = stroller % 3 == 2;
    const int x = (homeward ? lap - steps % lap : steps % lap) - kOffStage;
    drawExtra(target, Action::Walk, steps, {x, target.height() - kGroundDepth - 1},
              homeward ? Direction::Left : Direction::Right);
  }
}

void drawFireworks(Surface target, Seconds now) {
  constexpr int kLife = 30;
  constexpr int kApart = 6;
  constexpr int kSparks = 26;
  constexpr std::array kInks{kInkGold, kInkCyan, kInkViolet, kInkGreen, kInkOrange};
  const int tick = extrasTick(now);
  for (int age = tick % kApart; age < kLife; age += kApart) {
    const int rocket = tick - age;
    const Point centre{noise(rocket, 1, target.width()), 10 + noise(rocket, 2, target.height() / 2)};
    const Colour ink = mixed(kInks[noise(rocket, 3, kInks.size())], kSlateLit, age * kFullShade / kLife);
    for (int spark = 0; spark < 3 * kSparks; ++spark) {
      const int trail = spark / kSparks;
      const double angle = spark * 2 * std::numbers::pi / kSparks;
      const double radius =
          (22 + noise(rocket, spark % kSparks, 12)) * (1 - std::pow(0.86, age)) - 1.5 * trail;
      const Point away{static_cast<int>(radius * std::cos(angle)),
                       static_cast<int>(radius * std::sin(angle))};
      target.plot(centre + away + Point{0, age * age / 70}, ink);
    }
  }
}

Action actionShowing(Skill skill) {
  constexpr std::array kActions{Action::Climb, Action::Float, Action::OhNo, Action::Block,
                                Action::Build, Action::Bash,  Action::Mine, Action::Dig};
  return kActions[std::to_underlying(skill)];
}

}  // namespace lemmus

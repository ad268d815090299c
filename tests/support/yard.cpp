#include "support/yard.hpp"

#include <algorithm>

namespace lemmus::test {
namespace {

/// Ten frames of one colour; each lacks the pixel of its own number in the top row.
std::shared_ptr<ObjectArt> yardArt(std::uint8_t colour) {
  auto art = std::make_shared<ObjectArt>();
  art->size = {16, 8};
  art->idleFrames = 10;
  for (int frame = 0; frame < art->idleFrames; ++frame) {
    Bitmap picture(art->size);
    std::ranges::fill(picture.pixels, colour);
    picture.at(frame, 0) = 0;
    art->frames.push_back({picture});
  }
  return art;
}

}  // namespace

Level yard(Rules rules, int lemmings) {
  Level level;
  level.rules = rules;
  const bool dos = level.isDos();
  level.title = "The yard";
  level.size = dos ? kDosLevelSize : kNewLevelSize;
  level.lemmings = lemmings;
  level.needed = lemmings / 2;
  level.firstView = {630, 80};
  level.skills.counts.fill(20);
  for (int i = 1; i < 256; ++i) level.palette[i] = Colour::rgb(8 + i * 7 % 24, 6 + i * 11 % 24, i / 8);
  for (const Rect box :
       {Rect{520, 80, 220, 12}, Rect{520, 124, 220, 30}, Rect{520, 40, 10, 90}, Rect{730, 40, 10, 90}}) {
    level.pieces.push_back({.kind = PieceKind::Plain, .colour = 9, .at = box.corner(), .size = box.size()});
  }

  const auto entrance = yardArt(5);
  entrance->startFrame = 1;
  entrance->animation = Animation::Entrance;
  const auto exit = yardArt(6);
  exit->animation = Animation::Loop;
  exit->effect = dos ? Effect::Exit : Effect::None;
  exit->zone = {4, 4, 8, 8};
  Palette16 colours{};
  std::copy_n(level.palette.begin(), colours.size(), colours.begin());
  level.objects = {
      {.id = dos ? kDosEntrance : ObjectId{ObjectKind::Entrance},
       .at = {dos ? 536 : 560, 40},
       .palette = colours},
      {.id = dos ? ObjectId{} : ObjectId{ObjectKind::Exit}, .slot = 1, .at = {696, 116}, .palette = colours}};
  level.graphics.objects = {{level.objects[0].id, entrance}, {level.objects[1].id, exit}};
  return level;
}

Order randomOrder(std::mt19937& random, const Simulation& now) {
  const auto below = [&](std::size_t limit) { return static_cast<int>(random() % limit); };
  const int kind = below(100);
  if (kind == 0) return Nuke{};
  if (kind < 15) return SetRate{50 + below(50)};
  return Assign{below(now.released() + 1), kSkills[below(kSkills.size())]};
}

}  // namespace lemmus::test

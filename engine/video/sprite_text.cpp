#include "video/sprite_text.hpp"

#include <map>

#include "base/error.hpp"
#include "base/source_text.hpp"
#include "base/text.hpp"
#include "sim/lemming.hpp"

namespace lemmus {
namespace {

struct SheetLayout {
  std::size_t frames;
  Size size;
  bool hasLeft;
};

/// In the order of `Action`.
constexpr std::array<SheetLayout, kActionCount> kSheetLayouts{{
    {8, {16, 10}, true},    // walk
    {1, {16, 10}, true},    // jump
    {16, {16, 14}, false},  // dig
    {8, {16, 12}, true},    // climb
    {16, {16, 10}, false},  // drown
    {8, {16, 12}, true},    // hoist
    {16, {16, 13}, true},   // build
    {32, {16, 10}, true},   // bash
    {24, {16, 13}, true},   // mine
    {4, {16, 10}, true},    // fall
    {8, {16, 16}, true},    // float
    {16, {16, 10}, false},  // splat
    {8, {16, 13}, false},   // exit
    {14, {16, 14}, false},  // burn
    {16, {16, 10}, false},  // block
    {8, {16, 10}, true},    // shrug
    {16, {16, 10}, false},  // ohno
    {1, {32, 32}, false},   // explode
}};

constexpr std::uint8_t kOutlineColour = 1;
constexpr int kFarthestPart = 32;

struct SpriteDot {
  Point at;
  std::uint8_t colour;
};

Point parseOffset(std::string_view word) {
  const auto numbers = split(word, ',');
  if (numbers.size() != 2) throw Error("\"{}\" is not a place such as -3,2", printable(word));
  return {numberBetween(numbers[0], -kFarthestPart, kFarthestPart),
          numberBetween(numbers[1], -kFarthestPart, kFarthestPart)};
}

/// The dark edge keeps a lemming apart from bright terrain and from its neighbours in a crowd.
void addOutline(Bitmap& frame) {
  const Bitmap shape = frame;
  const auto filled = [&](int x, int y) { return shape.bounds().contains({x, y}) && shape.at(x, y) != 0; };
  for (int y = 0; y < frame.height; ++y) {
    for (int x = 0; x < frame.width; ++x) {
      const bool borders = filled(x - 1, y) || filled(x + 1, y) || filled(x, y - 1) || filled(x, y + 1);
      if (borders && !filled(x, y)) frame.at(x, y) = kOutlineColour;
    }
  }
}

/// Mirrored about the lemming's own column, which is right of the picture's middle.
Bitmap facingLeft(const Bitmap& right) {
  Bitmap left(right.size());
  for (int y = 0; y < right.height; ++y) {
    for (int x = 1; x < right.width; ++x) left.at(right.width - x, y) = right.at(x, y);
  }
  return left;
}

class SpriteReader {
 public:
  void take(Words words) {
    if (words[0] == "colour" && words.size() == 5) {
      addColour(words);
    } else if (words[0] == "part" && words.size() == 3) {
      part_ = &parts_[std::string(words[1])];
      nextRow_ = parseOffset(words[2]);
    } else if (words[0] == "action" && words.size() == 2) {
      action_ = actionNamed(words[1]);
      if (!action_) throw Error("there is no action \"{}\"", printable(words[1]));
      part_ = nullptr;
    } else if (part_ && words.size() == 1) {
      addRow(words[0]);
    } else if (action_) {
      addFrame(*action_, words);
    } else {
      throw Error("expected a colour, a part or an action");
    }
  }

  LemmingSprites finish() {
    for (std::size_t i = 0; i < kActionCount; ++i) {
      if (sprites_.actions[i].right.size() == kSheetLayouts[i].frames) continue;
      throw Error("{} needs {} frames, but has {}", nameOf(static_cast<Action>(i)), kSheetLayouts[i].frames,
                  sprites_.actions[i].right.size());
    }
    sprites_.palette = palette_;
    return std::move(sprites_);
  }

 private:
  void addColour(Words words) {
    if (letters_.size() == palette_.size()) throw Error("there are 15 colours at most");
    const auto part = [&](int i) { return numberBetween(words[i], 0, 31); };
    palette_[letters_.size()] = Colour::rgb(part(2), part(3), part(4));
    letters_ += words[1].front();
  }

  void addRow(std::string_view row) {
    Point at = nextRow_;
    for (const char letter : row) {
      const std::size_t colour = letters_.find(letter);
      if (colour == std::string::npos) throw Error("\"{}\" has a letter that is no colour", printable(row));
      if (colour != 0) part_->push_back({at, static_cast<std::uint8_t>(colour)});
      ++at.x;
    }
    ++nextRow_.y;
  }

  void addFrame(Action action, Words words) {
    const auto index = static_cast<std::size_t>(action);
    Bitmap frame(kSheetLayouts[index].size);
    const Point feet{frame.width / 2, dosHeight(action) - 1};
    Point origin = feet;
    bool outlined = false;
    for (const std::string_view word : words) {
      if (word == "|") {
        addOutline(frame);
        outlined = true;
      } else if (word.starts_with('@')) {
        origin = feet + parseOffset(word.substr(1));
      } else {
        paint(frame, origin, word);
      }
    }
    if (!outlined) addOutline(frame);
    LemmingAnimation& animation = sprites_.actions[index];
    if (kSheetLayouts[index].hasLeft) animation.left.push_back(facingLeft(frame));
    animation.right.push_back(std::move(frame));
  }

  void paint(Bitmap& frame, Point origin, std::string_view word) const {
    const bool mirrored = word.starts_with('~');
    const auto nameAndOffset = split(word.substr(mirrored ? 1 : 0), '@');
    const auto part = parts_.find(nameAndOffset[0]);
    if (part == parts_.end()) throw Error("there is no part \"{}\"", printable(nameAndOffset[0]));
    if (nameAndOffset.size() > 1) origin = origin + parseOffset(nameAndOffset[1]);
    for (const SpriteDot& dot : part->second) {
      const Point at = origin + Point{mirrored ? -dot.at.x : dot.at.x, dot.at.y};
      if (frame.bounds().contains(at)) frame.at(at.x, at.y) = dot.colour;
    }
  }

  LemmingSprites sprites_;
  Palette16 palette_{};
  std::string letters_ = ".";  ///< The letter of each palette entry.
  std::map<std::string, std::vector<SpriteDot>, std::less<>> parts_;
  std::vector<SpriteDot>* part_ = nullptr;
  Point nextRow_;
  std::optional<Action> action_;
};

}  // namespace

LemmingSprites parseLemmingSprites(std::string_view text) {
  SpriteReader reader;
  readSourceText(text, "lemmus-sprites", 1, [&](Words words) { reader.take(words); });
  return reader.finish();
}

}  // namespace lemmus

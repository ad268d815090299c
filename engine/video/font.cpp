#include "video/font.hpp"

#include <algorithm>
#include <array>

#include "base/text.hpp"
#include "video/picture_sheet.hpp"

namespace lemmus {
namespace {

/// Room above a glyph for accents on capitals, and on its other sides for outline and shadow.
constexpr int kHeadroom = 4;
constexpr int kRim = 1;

// A glyph's pixels: the shadow, then the ink from light to dark.
constexpr std::uint8_t kShadow = 1;
constexpr std::uint8_t kFirstInk = 2;
constexpr int kInks = 5;

struct Glyph {
  Bitmap picture;
  int advance = 0;
};

struct Accent {
  std::string_view mark;
  std::string_view letters;
  std::string_view bases;
};

constexpr std::array kAccents{
    Accent{"`", "àèìòùÀÈÌÒÙ", "aeıouAEIOU"},
    Accent{"´", "áéíóúýÁÉÍÓÚÝ", "aeıouyAEIOUY"},
    Accent{"^", "âêîôûÂÊÎÔÛ", "aeıouAEIOU"},
    Accent{"¨", "äëïöüÿÄËÏÖÜ", "aeıouyAEIOU"},
    Accent{"˜", "ãñõÃÑÕ", "anoANO"},
    Accent{"°", "åÅ", "aA"},
    Accent{"¸", "çÇ", "cC"},
};
constexpr Accent kLookAlikes{"", "‘’“”–—", "''\"\"--"};

/// Takes the bytes of one character off the front of UTF-8 text.
std::string_view takeCharacter(std::string_view& text) {
  std::size_t length = 1;
  while (length < text.size() && (text[length] & 0xC0) == 0x80) ++length;
  const std::string_view character = text.substr(0, length);
  text.remove_prefix(length);
  return character;
}

/// The first row with ink, and the row after the last.
std::pair<int, int> inkedRows(const Bitmap& shape) {
  const auto first = std::ranges::find(shape.pixels, 1) - shape.pixels.begin();
  const auto last = shape.pixels.rend() - std::find(shape.pixels.rbegin(), shape.pixels.rend(), 1) - 1;
  return {static_cast<int>(first / shape.width), static_cast<int>(last / shape.width + 1)};
}

class Typeface {
 public:
  explicit Typeface(Font font) : font_(font) {
    const auto shapes = readPictureSheet(font == Font::Small ? "fonts/small.txt" : "fonts/large.txt", "#");
    for (const auto& [character, shape] : shapes) slot(character) = finished(shape, nullptr);
    slot(" ").advance = font == Font::Small ? 3 : 4;
    const auto derive = [&](Accent accent, const Bitmap* mark) {
      while (!accent.letters.empty()) {
        slot(takeCharacter(accent.letters)) = finished(shapes.at(takeCharacter(accent.bases)), mark);
      }
    };
    for (const Accent& accent : kAccents) derive(accent, &shapes.at(accent.mark));
    derive(kLookAlikes, nullptr);
  }

  const Glyph& operator[](std::string_view character) const {
    if (isAscii(character)) {
      const Glyph& glyph = ascii_[static_cast<std::uint8_t>(character[0])];
      return glyph.advance > 0 ? glyph : ascii_['?'];
    }
    const auto found = others_.find(character);
    return found == others_.end() ? ascii_['?'] : found->second;
  }

 private:
  static bool isAscii(std::string_view character) {
    return character.size() == 1 && (character[0] & 0x80) == 0;
  }

  Glyph& slot(std::string_view character) {
    return isAscii(character) ? ascii_[static_cast<std::uint8_t>(character[0])] : others_[character];
  }

  Glyph finished(const Bitmap& shape, const Bitmap* mark) const {
    const int width = std::max(shape.width, mark ? mark->width : 0);
    Glyph glyph{Bitmap({width + 2 * kRim, kHeadroom + shape.height + kRim}), width + 1};
    addShape(glyph.picture, shape, kHeadroom);
    if (mark) {
      const auto [top, end] = inkedRows(*mark);
      const bool hangsBelow = top > 0;
      addShape(glyph.picture, *mark,
               kHeadroom + (hangsBelow ? 0 : std::max(-3, inkedRows(shape).first - 1 - end)));
    }
    return glyph;
  }

  void addShape(Bitmap& picture, const Bitmap& shape, int top) const {
    const int left = (picture.width - shape.width) / 2;
    for (int y = 0; y < shape.height; ++y) {
      for (int x = 0; x < shape.width; ++x) {
        if (shape.at(x, y) != 0) addInk(picture, {left + x, top + y});
      }
    }
  }

  void addInk(Bitmap& picture, Point at) const {
    const Rect shadow = font_ == Font::Small ? Rect{at.x + 1, at.y + 1, 1, 1} : Rect::at(at, {1, 1}).grown(1);
    for (int y = shadow.y; y < shadow.endY(); ++y) {
      for (int x = shadow.x; x < shadow.endX(); ++x) picture.at(x, y) = std::max(picture.at(x, y), kShadow);
    }
    const int shade = font_ == Font::Small ? kInks / 2 : std::clamp((at.y - kHeadroom) * 2 / 5, 0, kInks - 1);
    picture.at(at.x, at.y) = static_cast<std::uint8_t>(kFirstInk + shade);
  }

  Font font_;
  std::array<Glyph, 128> ascii_;
  std::map<std::string_view, Glyph> others_;
};

const Typeface& typeface(Font font) {
  static const std::array faces{Typeface(Font::Small), Typeface(Font::Large)};
  return faces[static_cast<std::size_t>(font)];
}

/// How many bytes of the text fit into `width`.
std::size_t bytesThatFit(Font font, std::string_view text, int width) {
  const Typeface& face = typeface(font);
  std::size_t bytes = 0;
  while (!text.empty()) {
    const std::string_view character = takeCharacter(text);
    width -= face[character].advance;
    if (width < 0) break;
    bytes += character.size();
  }
  return bytes;
}

}  // namespace

int textWidth(Font font, std::string_view text) {
  const Typeface& face = typeface(font);
  int width = 0;
  while (!text.empty()) width += face[takeCharacter(text)].advance;
  return width;
}

int drawText(Surface target, Font font, Point at, std::string_view text, Colour colour, Align align) {
  const std::array<Colour, 8> palette{
      Colour{}, mixed(colour, kBlack, 14), mixed(colour, kWhite, 11), mixed(colour, kWhite, 5),
      colour,   mixed(colour, kBlack, 2),  mixed(colour, kBlack, 5)};
  const int width = textWidth(font, text);
  Point pen{at.x - kRim, at.y + (font == Font::Small ? 0 : 1) - kHeadroom};
  if (align != Align::Left) pen.x -= align == Align::Centre ? width / 2 : width;
  const Typeface& face = typeface(font);
  while (!text.empty() && pen.x < target.width()) {
    const Glyph& glyph = face[takeCharacter(text)];
    target.blit(glyph.picture, pen, palette);
    pen.x += glyph.advance;
  }
  return width;
}

std::vector<std::string> wrapText(Font font, std::string_view text, int width) {
  std::vector<std::string> lines;
  for (std::string_view rest : split(text, '\n')) {
    do {
      std::size_t length = bytesThatFit(font, rest, width);
      if (length < rest.size()) {
        const std::size_t blank = rest.rfind(' ', length);
        std::string_view unfitting = rest;
        length = blank != std::string_view::npos && blank > 0
                     ? blank
                     : std::max(length, takeCharacter(unfitting).size());
      }
      lines.emplace_back(rest.substr(0, length));
      rest.remove_prefix(std::min(rest.find_first_not_of(' ', length), rest.size()));
    } while (!rest.empty());
  }
  return lines;
}

int drawParagraph(Surface target, Font font, Rect box, std::string_view text, Colour colour, Align align) {
  const int x = align == Align::Left ? box.x : (align == Align::Centre ? box.centre().x : box.endX());
  int height = 0;
  for (const std::string& line : wrapText(font, text, box.width)) {
    if (height + lineHeight(font) > box.height) break;
    drawText(target, font, {x, box.y + height}, line, colour, align);
    height += lineHeight(font);
  }
  return height;
}

std::string shortened(Font font, std::string_view text, int width) {
  if (bytesThatFit(font, text, width) == text.size()) return std::string(text);
  constexpr std::string_view kEllipsis = "…";
  return std::string(text.substr(0, bytesThatFit(font, text, width - textWidth(font, kEllipsis))))
      .append(kEllipsis);
}

}  // namespace lemmus

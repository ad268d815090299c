#pragma once

#include <span>
#include <vector>

#include "level/picture.hpp"

namespace lemmus {

inline constexpr Colour kBlack = Colour::rgb(0, 0, 0);
inline constexpr Colour kWhite = Colour::rgb(31, 31, 31);

/// Fades and mixes count in sixteenths, as the DS does.
inline constexpr int kFullShade = 16;

/// `from`, moved `sixteenths` of the way to `to`.
constexpr Colour mixed(Colour from, Colour to, int sixteenths) {
  const auto part = [&](int a, int b) {
    return (a * (kFullShade - sixteenths) + b * sixteenths) / kFullShade;
  };
  return Colour::rgb(part(from.red(), to.red()), part(from.green(), to.green()),
                     part(from.blue(), to.blue()));
}

/// A view of 15-bit pixels that someone else owns, passed by value like a span. All drawing is clipped.
class Surface {
 public:
  Surface() = default;
  /// `pitch` is the distance from row to row, in pixels.
  Surface(Colour* pixels, Size size, int pitch) : pixels_(pixels), size_(size), pitch_(pitch) {}

  Size size() const { return size_; }
  int width() const { return size_.width; }
  int height() const { return size_.height; }
  int pitch() const { return pitch_; }
  Rect bounds() const { return Rect::at({}, size_); }
  Colour* row(int y) const { return pixels_ + static_cast<std::ptrdiff_t>(y) * pitch_; }
  /// Not clipped.
  Colour& at(int x, int y) const { return row(y)[x]; }

  /// What `area` has in common with this surface, with (0, 0) at the corner of that.
  Surface part(Rect area) const;

  void plot(Point p, Colour colour) const {
    if (bounds().contains(p)) at(p.x, p.y) = colour;
  }
  void fill(Colour colour) const { fill(bounds(), colour); }
  void fill(Rect area, Colour colour) const;
  /// The outermost pixels of `area`.
  void frame(Rect area, Colour colour) const;
  void line(Point from, Point to, Colour colour) const;

  /// Each pixel that is not 0 shows `palette[value]`, counted round if the palette, whose size is a power of
  /// two, is shorter.
  void blit(const Bitmap& picture, Point corner, std::span<const Colour> palette,
            bool mirrored = false) const;
  /// Each pixel that is not 0 shows `colour`.
  void stamp(const Bitmap& picture, Point corner, Colour colour, bool mirrored = false) const;
  /// Copies every pixel of another surface, which does not overlap this one.
  void copy(Surface source, Point corner = {}) const;

  /// Moves each pixel of `area` `sixteenths` of the way to `colour`.
  void tint(Rect area, Colour colour, int sixteenths) const;
  void darken(Rect area, int sixteenths) const { tint(area, kBlack, sixteenths); }

  /// Enlarges in place: pixel p takes the colour of (p + phase) / factor. `phase` is below `factor`.
  void magnify(int factor, Point phase = {}) const;

 private:
  Colour* pixels_ = nullptr;
  Size size_;
  int pitch_ = 0;
};

/// 15-bit pixels of its own, row after row, black at first.
class Canvas {
 public:
  Canvas() = default;
  explicit Canvas(Size size)
      : size_(size), pixels_(static_cast<std::size_t>(size.width) * size.height, kBlack) {}

  bool operator==(const Canvas&) const = default;
  Size size() const { return size_; }
  Surface surface() { return {pixels_.data(), size_, size_.width}; }
  std::span<const Colour> pixels() const { return pixels_; }

 private:
  Size size_;
  std::vector<Colour> pixels_;
};

}  // namespace lemmus

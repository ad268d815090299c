#include "game/editor/panels/overlays.hpp"

#include <fmt/core.h>

#include "game/editor/panels/widgets.hpp"
#include "game/editor/workbench.hpp"
#include "video/physics_view.hpp"

namespace lemmus::editor {
namespace {

constexpr ImU32 kSteelInk = IM_COL32(170, 200, 235, 255);
constexpr ImU32 kOneWayInk = IM_COL32(250, 210, 60, 255);
constexpr ImU32 kSelectionInk = IM_COL32(255, 255, 255, 255);
constexpr ImU32 kShadowInk = IM_COL32(0, 0, 0, 190);
constexpr int kFinestGrid = 5;
constexpr Size kDsFirstView{256, 168};
constexpr Size kDosFirstView{320, 160};

ImU32 faded(ImU32 ink, unsigned alpha) { return (ink & ~IM_COL32_A_MASK) | alpha << IM_COL32_A_SHIFT; }

ImU32 inkOf(Effect effect) {
  switch (effect) {
    case Effect::Exit: return kGoodInk;
    case Effect::Trap: return IM_COL32(255, 90, 210, 255);
    case Effect::Water: return kAccentInk;
    case Effect::Fire: return kBadInk;
    case Effect::OneWayLeft:
    case Effect::OneWayRight: return kOneWayInk;
    default: return kSteelInk;
  }
}

/// Draws in level pixels, with lines as fine as the window's.
class Overlay {
 public:
  explicit Overlay(const Workbench& bench) : bench_(bench), level_(bench.level()), view_(bench.view) {}

  void draw() const {
    const Layer layer = bench_.hand.layer;
    const auto shows = [&](Layer own) { return layer == own || (layer == Layer::All && view_.areas); };
    if (view_.grid || bench_.hand.snap) drawGrid();
    frame(level_.bounds(), faded(kDimInk, 150));
    if (view_.links) drawFirstView();
    for (const SteelArea& steel : level_.steel) {
      if (shows(Layer::Steel)) area(steel.box, kSteelInk, layer == Layer::Steel);
    }
    for (const OneWayArea& oneWay : level_.oneWay) {
      if (shows(Layer::OneWay)) drawOneWay(oneWay, layer == Layer::OneWay);
    }
    if (shows(Layer::Triggers) || view_.links) drawObjects(layer == Layer::Triggers);
    drawMissing();
    drawHand();
    if (view_.trueTiles) drawKey();
  }

 private:
  ImVec2 at(Point p) const {
    // Far corners are drawn nearer, so that floats hold them exactly.
    const Rect near = view_.visible().grown(2000);
    return asVector(
        view_.toWindow({std::clamp(p.x, near.x, near.endX()), std::clamp(p.y, near.y, near.endY())}));
  }
  ImVec2 end(Rect box) const { return at({box.endX(), box.endY()}); }
  bool inSight(Rect box) const { return !box.grown(1).clipped(view_.visible()).empty(); }

  void frame(Rect box, ImU32 ink) const {
    if (inSight(box)) list_.AddRect(at(box.corner()), end(box), ink);
  }

  void area(Rect box, ImU32 ink, bool strong) const {
    if (box.empty() || !inSight(box)) return;
    list_.AddRectFilled(at(box.corner()), end(box), faded(ink, strong ? 110 : 30));
    frame(box, faded(ink, strong ? 255 : 170));
  }

  void tag(ImVec2 corner, const std::string& text, ImU32 ink) const {
    const ImVec2 size = ImGui::CalcTextSize(text.c_str());
    list_.AddRectFilled(corner, {corner.x + size.x + 4, corner.y + size.y + 1}, kShadowInk);
    list_.AddText({corner.x + 2, corner.y}, ink, text.c_str());
  }

  void drawGrid() const {
    const int step = bench_.hand.grid;
    const Rect shown = view_.visible().clipped(level_.bounds());
    if (step * view_.zoom() < kFinestGrid || shown.empty()) return;
    const auto ink = [&](int place) { return faded(kSelectionInk, place % (4 * step) == 0 ? 52 : 22); };
    for (int x = (shown.x + step - 1) / step * step; x < shown.endX(); x += step) {
      list_.AddLine(at({x, shown.y}), at({x, shown.endY()}), ink(x));
    }
    for (int y = (shown.y + step - 1) / step * step; y < shown.endY(); y += step) {
      list_.AddLine(at({shown.x, y}), at({shown.endX(), y}), ink(y));
    }
  }

  void drawFirstView() const {
    const Size size = level_.isDos() ? kDosFirstView : kDsFirstView;
    const Rect box = Rect::at(level_.firstView - Point{size.width / 2, size.height / 2}, size);
    frame(box, faded(kAccentInk, 130));
    tag(at(box.corner() + Point{1, 1}), "first view", kAccentInk);
  }

  void drawOneWay(const OneWayArea& oneWay, bool strong) const {
    area(oneWay.box, kOneWayInk, strong);
    tag(at(oneWay.box.corner()),
        !oneWay.permits                     ? "><"
        : oneWay.permits == Direction::Left ? "<<"
                                            : ">>",
        kOneWayInk);
  }

  void drawObjects(bool strong) const {
    int entrances = 0;
    for (const Object& object : level_.objects) {
      const Rect box = level_.boxOf(object);
      const Rect zone = level_.zoneOf(object);
      const ImU32 ink = inkOf(effectOf(level_, object));
      if (isEntrance(object)) {
        drawEntrance(object, ++entrances);
      } else if (!isOnlyPicture(level_, object)) {
        area(zone, ink, strong || view_.links);
        if (!view_.links) continue;
        frame(box, faded(ink, 130));
        list_.AddLine(at(box.corner()), at(zone.centre()), ink);
      } else if (view_.links) {
        frame(box, faded(kDimInk, 130));
        tag(at(box.corner()), "picture", kDimInk);
      }
    }
  }

  void drawEntrance(const Object& entrance, int number) const {
    const ImVec2 spot = at(level_.releasePointOf(entrance));
    const float side = ems(0.35F);
    const float ahead = level_.isDos() || entrance.facing == Direction::Right ? 2 * side : -2 * side;
    list_.AddTriangleFilled({spot.x, spot.y - side}, {spot.x + ahead, spot.y}, {spot.x, spot.y + side},
                            kWarningInk);
    // Numbers are staggered, so that entrances on one spot can be told apart.
    const float stagger = ems(1.3F) * static_cast<float>((number - 1) % 4);
    if (view_.links) tag({spot.x - ems(2) + stagger, spot.y + 2 * side}, std::to_string(number), kWarningInk);
  }

  /// What has no picture would otherwise not be seen at all.
  void drawMissing() const {
    for (const Object& object : level_.objects) {
      if (!level_.artOf(object)) tag(at(level_.boxOf(object).corner()), "?", kBadInk);
    }
    for (const Piece& piece : level_.pieces) {
      if (lacksTexture(level_, piece)) tag(at(piece.at), "?", kBadInk);
    }
  }

  void drawHand() const {
    const Hand& hand = bench_.hand;
    if (bench_.pointer && hand.tool == Tool::Select && !hand.busy()) {
      const std::vector<Item> hits = itemsAt(level_, hand.layer, *bench_.pointer);
      if (!hits.empty()) frame(boxOf(level_, hits.front()), faded(kSelectionInk, 80));
    }
    for (const Item item : bench_.document.selection()) {
      const Rect box = boxOf(level_, item);
      if (!inSight(box)) continue;
      list_.AddRect(at(box.corner()), end(box), kShadowInk, 0, 0, 3);
      frame(box, kSelectionInk);
    }
    if (const auto corners = hand.handles(bench_.document)) {
      for (const Point corner : *corners) {
        const ImVec2 p = at(corner);
        const float half = ems(0.25F);
        list_.AddRectFilled({p.x - half, p.y - half}, {p.x + half, p.y + half}, kAccentInk);
      }
    }
    if (const auto band = hand.band()) area(*band, kAccentInk, false);
    if (bench_.ghost) frame(boxOf(level_, *bench_.ghost), faded(kAccentInk, 170));
    const std::vector<Point>& outline = hand.outline();
    for (std::size_t i = 0; i < outline.size(); ++i) {
      const bool closing = i + 1 == outline.size();
      list_.AddLine(at(outline[i]), at(outline[closing ? 0 : i + 1]), faded(kWarningInk, closing ? 110 : 255),
                    2);
    }
  }

  void drawKey() const {
    ImVec2 corner = asVector(view_.area().corner() + Point{4, 4});
    for (const PhysicsKey& key : kPhysicsKeys) {
      const std::string text = fmt::format("  {}", key.name);
      tag(corner, text, kSelectionInk);
      list_.AddRectFilled({corner.x + 2, corner.y + 2}, {corner.x + ems(0.9F), corner.y + ems(0.9F)},
                          asPanelColour(key.colour));
      corner.x += ImGui::CalcTextSize(text.c_str()).x + ems(0.7F);
    }
  }

  const Workbench& bench_;
  const Level& level_;
  const View& view_;
  ImDrawList& list_ = *ImGui::GetWindowDrawList();
};

}  // namespace

void drawOverlays(const Workbench& bench) { Overlay(bench).draw(); }

}  // namespace lemmus::editor

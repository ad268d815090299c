#include "game/play/play_picture.hpp"

#include <fmt/core.h>

#include "base/text.hpp"
#include "video/font.hpp"
#include "video/theme.hpp"

namespace lemmus::play {
namespace {

/// The top screen's field for words.
constexpr Rect kNoteField{8, 67, 240, 43};

int secondsShown(const Simulation& now) { return now.secondsLeft().value_or(now.tick() / kTicksPerSecond); }

std::string titleOf(const Level& level) { return printable(trimmed(level.title)); }

/// In the wide layout, notes lie over the level.
void drawNotesOver(Surface view, int top, const std::vector<Note>& notes) {
  for (const Note& note : notes) {
    for (const std::string& line : wrapText(Font::Small, note.text, view.width() - 8)) {
      view.darken({0, top, textWidth(Font::Small, line) + 7, lineHeight(Font::Small)}, 11);
      drawText(view, Font::Small, {3, top + 1}, line, note.ink);
      top += lineHeight(Font::Small);
    }
  }
}

}  // namespace

PlayPicture::PlayPicture(const Level& level, Bitmap terrain, const Simulation& start, std::string caption,
                         bool wonBefore)
    : level_(level),
      caption_(std::move(caption)),
      wonBefore_(wonBefore),
      scene_(level, std::move(terrain), start),
      map_(level.size, {}) {}

Point PlayPicture::placeOnMap(const Layout& layout, Point pixel) const {
  return OverviewMap(level_.size, layout.map.size()).toLevel(pixel - layout.map.corner());
}

void PlayPicture::draw(Pages& pages, Camera camera, const Simulation& now, const SceneOptions& options,
                       const PanelState& panel, const Readout& readout) {
  const Layout layout(pages.size(), pages.hasTop());
  const Surface page = pages.hidden();
  const bool resized = map_.size() != layout.map.size();
  if (resized) map_ = OverviewMap(level_.size, layout.map.size());
  if (scene_.follow(now) || resized) map_.setTerrain(scene_.playfield().pixels());
  scene_.draw(page.part(layout.view), camera, now, options);

  const int out = static_cast<int>(now.lemmings().size());
  Shown shown{
      layout, panel, readout, now.skills(), now.rate(), now.nuked(), {out, now.saved(), secondsShown(now)}};
  if (shown != shown_) {
    if (main_.size() != page.size()) main_ = Canvas(page.size());
    drawSurround(shown, now);
    shown_ = std::move(shown);
  }
  for (const Rect strip :
       {Rect{0, 0, page.width(), layout.view.y}, Rect{0, layout.view.endY(), page.width(), page.height()}}) {
    page.copy(main_.surface().part(strip), strip.corner());
  }
  if (layout.hasTop) {
    pages.top().copy(top_.surface());
  } else {
    drawNotesOver(page.part(layout.view), options.physics ? lineHeight(Font::Small) : 0, readout.notes);
  }
  if (layout.map.empty()) return;
  map_.mark(camera.visible(layout.view.size()), now.lemmings());
  map_.draw(layout.hasTop ? pages.top() : page, layout.map.corner(), level_.palette);
}

void PlayPicture::drawSurround(const Shown& shown, const Simulation& now) {
  if (shown.layout.hasTop) {
    drawTopScreen(shown, now);
  } else {
    drawBars(shown, now);
  }
  const bool samePanel = shown_ && shown.layout.hasTop && shown.layout == shown_->layout &&
                         shown.panel == shown_->panel && shown.skills == shown_->skills &&
                         shown.rate == shown_->rate && shown.nuked == shown_->nuked;
  if (!samePanel) drawPanel(main_.surface(), shown.layout, shown.panel, now, scene_.art());
}

void PlayPicture::drawFacts(Surface top, const Simulation& now) const {
  drawStonework(top);
  drawText(top, Font::Large, {8, 4}, shortened(Font::Large, titleOf(level_), 242),
           wonBefore_ ? kInkCyan : kInkGold);
  std::string place = printable(trimmed(level_.rating));
  if (lowerCase(caption_).contains(lowerCase(place))) place.clear();
  place += (place.empty() || caption_.empty() ? "" : " · ") + caption_;
  drawText(top, Font::Small, {8, 21}, shortened(Font::Small, place, 240), kInkViolet);
  const auto counted = [](int count, std::string_view thing) {
    return fmt::format("{} {}{}", count, thing, count == 1 ? "" : "s");
  };
  drawText(top, Font::Large, {8, 32}, counted(now.total(), "lemming"), kInkBlue);
  drawText(top, Font::Large, {132, 32},
           fmt::format("Save {} ({}%)", now.needed(), now.percentOf(now.needed())), kInkGreen);
  drawText(top, Font::Large, {8, 48}, fmt::format("Release rate {}", now.lowestRate()), kInkOrange);
  drawText(top, Font::Large, {132, 48},
           now.secondsLeft() ? counted(level_.minutes, "minute") : "No time limit", kInkCyan);
}

void PlayPicture::drawStatus(Surface target, const Layout& layout, const Simulation& now) const {
  constexpr int kHurry = 30;
  const std::array<Note, 3> fields{
      Note{fmt::format("Out {}", now.lemmings().size()), kInkBlue},
      Note{fmt::format("In {}/{}", now.saved(), now.needed()), now.won() ? kInkGreen : kInkOrange},
      Note{"Time " + clockText(secondsShown(now)),
           now.secondsLeft().value_or(kHurry) < kHurry ? kInkRed : kInkCyan}};
  const Font font = layout.hasTop ? Font::Large : Font::Small;
  const int pitch = layout.hasTop ? 82 : 52;
  Point at{layout.hasTop ? layout.status.x + 3 : layout.status.endX() - 3 * pitch + 6,
           layout.status.y + (layout.hasTop ? 1 : 2)};
  for (const Note& field : fields) {
    drawText(target, font, at, field.text, field.ink);
    at.x += pitch;
  }
}

void PlayPicture::drawTopScreen(const Shown& shown, const Simulation& now) {
  if (facts_.pixels().empty()) {
    facts_ = Canvas(kDsScreen);
    drawFacts(facts_.surface(), now);
    for (const Rect field : {kNoteField, shown.layout.status, shown.layout.map})
      drawWell(facts_.surface(), field);
  }
  top_ = facts_;
  const Surface top = top_.surface();
  drawStatus(top, shown.layout, now);
  drawAidButtons(top, shown.layout, shown.panel);

  Rect field = kNoteField.grown(-3).moved({0, -1});
  const int modeWidth =
      drawText(top, Font::Small, {field.endX(), field.y}, shown.readout.mode, kInkCyan, Align::Right);
  drawText(top, Font::Small, field.corner(),
           shortened(Font::Small, shown.readout.pointedAt, field.width - modeWidth - 4), kInkPlain);
  field.y += lineHeight(Font::Small);
  const std::vector<Note> advice{{printable(level_.advice), kInkDim}};
  for (const Note& note : shown.readout.notes.empty() ? advice : shown.readout.notes) {
    field.height = kNoteField.endY() - field.y;
    field.y += drawParagraph(top, Font::Small, field, note.text, note.ink);
  }
}

void PlayPicture::drawBars(const Shown& shown, const Simulation& now) {
  const Layout& layout = shown.layout;
  const Surface page = main_.surface();
  drawStonework(page.part({0, layout.cells.y, page.width(), page.height()}));
  for (const int y : {0, layout.status.y})
    page.fill({0, y, page.width(), layout.status.height}, mixed(kSlate, kBlack, 8));
  const std::string title = caption_.empty() ? titleOf(level_) : caption_ + " · " + titleOf(level_);
  const int room = shown.panel.rewindMode.empty() ? page.width() : layout.aids.x;
  drawText(page, Font::Small, {3, 2}, shortened(Font::Small, title, room - 6),
           wonBefore_ ? kInkCyan : kInkGold);
  drawAidButtons(page, layout, shown.panel);
  drawStatus(page, layout, now);
  drawWell(page, layout.map);

  const Point end{layout.status.endX() - 162, layout.status.y + 2};
  const int left = end.x - drawText(page, Font::Small, end, shown.readout.mode, kInkViolet, Align::Right);
  drawText(page, Font::Small, {layout.status.x + 2, end.y},
           shortened(Font::Small, shown.readout.pointedAt, left - layout.status.x - 6), kInkPlain);
}

}  // namespace lemmus::play

#include "game/menus/parts/card.hpp"

#include "game/menus/art/extras.hpp"
#include "video/font.hpp"

namespace lemmus {
namespace {

constexpr int kCardLine = lineHeight(Font::Small);
constexpr int kCardGap = 4;

// Each of these draws a part at `y`, and returns the height that it takes.

int drawCardTitle(Surface page, int y, const Card& card) {
  const int middle = page.width() / 2;
  auto lines = wrapText(Font::Large, card.title, page.width() - 2);
  Font font = Font::Large;
  if (lines.size() > (card.picture ? 1 : 2)) {
    font = Font::Small;
    lines = {shortened(font, card.title, page.width())};
    y += 3;
  }
  for (const std::string& line : lines) {
    drawText(page, font, {middle, y}, line, card.ink, Align::Centre);
    y += lineHeight(font);
  }
  return static_cast<int>(lines.size()) * lineHeight(Font::Large) + 1;
}

int drawCardPicture(Surface page, int y, Canvas& picture) {
  const Rect place = Rect::at({(page.width() - picture.size().width) / 2, y + 1}, picture.size());
  drawWell(page, place);
  page.copy(picture.surface(), place.corner());
  return place.height + 2 + kCardGap;
}

int drawCardActor(Surface page, int y, Action action, Seconds now) {
  constexpr int kFactor = 2;
  const Rect place{page.width() / 2 - 24, y + 1, 48, 40};
  drawWell(page, place);
  const Surface stage = page.part(place);
  stage.fill(kSlateLit);
  stage.fill({0, 17, place.width, 3}, Colour::rgb(8, 19, 6));
  const int tick = extrasTick(now);
  drawExtra(stage, action, action == Action::Float ? 4 + tick / 2 % 4 : tick, {12, 16});
  stage.magnify(kFactor);
  return place.height + 2 + kCardGap;
}

int drawCardFacts(Surface page, int y, const std::vector<Card::Fact>& facts) {
  constexpr int kWidest = 184;
  const int left = std::max(0, (page.width() - kWidest) / 2);
  const int right = page.width() - left - 1;
  for (const Card::Fact& fact : facts) {
    const int taken = drawText(page, Font::Small, {right, y}, fact.value, fact.ink, Align::Right);
    drawText(page, Font::Small, {left, y}, shortened(Font::Small, fact.label, right - left - taken - 4),
             mixed(kInkDim, kInkPlain, 6));
    y += kCardLine;
  }
  return static_cast<int>(facts.size()) * kCardLine + kCardGap;
}

int drawCardSkills(Surface page, int y, const Card& card, Seconds now) {
  constexpr Size kCell{22, 30};
  Point corner{(page.width() - static_cast<int>(kSkills.size()) * kCell.width) / 2, y};
  for (const Skill skill : kSkills) {
    const int count = (*card.skills)[skill];
    const Rect cell{corner.x, corner.y, kCell.width - 1, kCell.height};
    drawPlate(page, cell, count > 0 ? kSlateLit : kSlate);
    const int frame = count > 0 ? extrasTick(now) : 0;
    drawExtra(page.part(cell.grown(-1)), actionShowing(skill),
              skill == Skill::Floater ? 4 + frame / 2 % 4 : frame, {10, 16});
    if (count > 0) {
      const bool endless = card.skillsCanBeUnlimited && count >= kUnlimitedSkill;
      drawText(page, Font::Small, {cell.centre().x + 1, y + 20}, endless ? "∞" : std::to_string(count),
               kWhite, Align::Centre);
    } else {
      page.darken(cell, 9);
    }
    corner.x += kCell.width;
  }
  return kCell.height + kCardGap + 2;
}

}  // namespace

std::string Card::text() const {
  std::string all = caption + '\n' + title + '\n';
  for (const Fact& fact : facts) all += fact.label + ": " + fact.value + '\n';
  return all + body;
}

void drawGlass(Surface target, Rect box) {
  target.tint(box.grown(-1), Colour::rgb(1, 2, 5), 12);
  const Colour rim = mixed(kSlateLit, kSlate, 6);
  for (const int y : {box.y, box.endY() - 1}) target.fill({box.x + 1, y, box.width - 2, 1}, rim);
  for (const int x : {box.x, box.endX() - 1}) target.fill({x, box.y + 1, 1, box.height - 2}, rim);
}

void drawCard(Surface target, Rect box, const Card& card, Seconds now) {
  const Surface page =
      target.part({box.x + kCardPadding, box.y + 1, box.width - 2 * kCardPadding, box.height - 2});
  int y = kCardPadding - 1;
  if (!card.caption.empty()) {
    drawText(page, Font::Small, {page.width() / 2, y}, shortened(Font::Small, card.caption, page.width()),
             kInkBlue, Align::Centre);
    y += kCardLine + 1;
  }
  if (!card.title.empty()) y += drawCardTitle(page, y, card);
  if (card.picture) y += drawCardPicture(page, y, *card.picture);
  if (card.actor) y += drawCardActor(page, y, *card.actor, now);
  if (!card.facts.empty()) y += drawCardFacts(page, y, card.facts);
  if (card.skills) y += drawCardSkills(page, y, card, now);
  drawParagraph(page, Font::Small, {0, y, page.width(), page.height() - y}, card.body, card.bodyInk,
                Align::Centre);
}

}  // namespace lemmus

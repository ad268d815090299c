#include "game/app/notices.hpp"

#include <imgui.h>

#include <algorithm>
#include <cmath>

#include "video/font.hpp"
#include "video/theme.hpp"

namespace lemmus {
namespace {

constexpr std::size_t kMostNotices = 3;
constexpr int kWidestNotice = 360;

Seconds timeToRead(const std::string& text, Tone tone) {
  return Seconds(std::min(15.0, (tone == Tone::Warning ? 4 : 1.5) + 0.04 * static_cast<double>(text.size())));
}

}  // namespace

bool Notices::add(std::string text, Tone tone) {
  const bool isNew = std::erase_if(notices_, [&](const Notice& old) { return old.text == text; }) == 0;
  if (notices_.size() == kMostNotices) {
    // Small talk makes way before a warning does.
    const auto plain = std::ranges::find(notices_, Tone::Plain, &Notice::tone);
    notices_.erase(plain == notices_.end() ? notices_.begin() : plain);
  }
  const Seconds left = timeToRead(text, tone);
  notices_.push_back({std::move(text), tone, left});
  return isNew;
}

void Notices::age(Seconds elapsed) {
  for (Notice& notice : notices_) notice.left -= elapsed;
  std::erase_if(notices_, [](const Notice& notice) { return notice.left <= Seconds{}; });
}

void Notices::draw(Surface target) const {
  constexpr int kPadding = 4;
  int y = 2;
  for (const Notice& notice : notices_) {
    const auto lines =
        wrapText(Font::Small, notice.text, std::min(target.width(), kWidestNotice) - 4 * kPadding);
    int width = 0;
    for (const std::string& line : lines) width = std::max(width, textWidth(Font::Small, line));
    const Rect box{(target.width() - width) / 2 - kPadding, y, width + 2 * kPadding,
                   static_cast<int>(lines.size()) * lineHeight(Font::Small) + kPadding + 1};
    const bool warning = notice.tone == Tone::Warning;
    drawPlate(target, box, warning ? Colour::rgb(13, 3, 3) : kSlateLit);
    y += kPadding - 1;
    for (const std::string& line : lines) {
      drawText(target, Font::Small, {box.x + kPadding, y}, line, warning ? kWhite : kInkPlain);
      y += lineHeight(Font::Small);
    }
    y = box.endY() + 1;
  }
}

void Notices::drawOverPanels() const {
  ImDrawList& list = *ImGui::GetForegroundDrawList();
  const float em = ImGui::GetFontSize();
  const float windowWidth = ImGui::GetIO().DisplaySize.x;
  const float wrap = std::min(windowWidth - 2 * em, 50 * em);
  float y = 5 * em;
  for (const Notice& notice : notices_) {
    const ImVec2 size = ImGui::CalcTextSize(notice.text.c_str(), nullptr, false, wrap);
    const float x = std::floor((windowWidth - size.x) / 2);
    list.AddRectFilled({x - em / 2, y - em / 2}, {x + size.x + em / 2, y + size.y + em / 2},
                       notice.tone == Tone::Warning ? IM_COL32(110, 26, 26, 245) : IM_COL32(50, 80, 140, 245),
                       em / 4);
    list.AddText(nullptr, 0, {x, y}, IM_COL32_WHITE, notice.text.c_str(), nullptr, wrap);
    y += std::floor(size.y + 1.5F * em);
  }
}

}  // namespace lemmus

#include "game/editor/panels/browser.hpp"

#include <fmt/core.h>

#include <cmath>
#include <utility>

#include "game/editor/canvas_picture.hpp"
#include "game/editor/model/shapes.hpp"
#include "game/editor/panels/widgets.hpp"
#include "game/editor/styles.hpp"
#include "platform/panel_picture.hpp"

namespace lemmus::editor {
namespace {

constexpr float kCellSide = 4.4F;
constexpr Colour kCellColour = Colour::rgb(4, 5, 7);
constexpr Size kLargestThumbnail{512, 256};

std::shared_ptr<const PanelPicture> thumbnailOf(const Level& level, const Record& record) {
  const Rect whole = boxOf(level, record);
  const Rect box = whole.clipped(Rect::at(whole.corner(), kLargestThumbnail));
  Canvas canvas(box.size());
  canvas.surface().fill(Colour{});
  drawRecord(canvas.surface(), box.corner(), level, record);
  auto picture = std::make_shared<PanelPicture>();
  picture->size = box.size();
  for (const Colour colour : canvas.pixels())
    picture->pixels.push_back(colour == Colour{} ? 0 : asPanelColour(colour));
  return picture;
}

/// True when it is pressed, so that a drag can follow.
bool pictureCell(Workbench& bench, int id, bool chosen,
                 const std::function<std::shared_ptr<const PanelPicture>()>& pictureOf) {
  const float side = std::floor(ems(kCellSide));
  if (id > 0) sameLineIfRoom(side);
  ImGui::PushID(id);
  ImGui::InvisibleButton("cell", {side, side});
  ImGui::PopID();
  if (!ImGui::IsItemVisible()) return false;

  const std::shared_ptr<const PanelPicture> picture = pictureOf();
  const ImVec2 size = asVector({picture->size.width, picture->size.height});
  const float fit = (side - 4) / std::max(size.x, size.y);
  const float scale = fit < 1 ? fit : std::min(std::floor(fit), std::floor(ems(0.16F)));
  const ImVec2 cell = ImGui::GetItemRectMin();
  const ImVec2 corner{std::floor(cell.x + (side - size.x * scale) / 2),
                      std::floor(cell.y + (side - size.y * scale) / 2)};
  ImDrawList& list = *ImGui::GetWindowDrawList();
  list.AddRectFilled(cell, ImGui::GetItemRectMax(), asPanelColour(kCellColour), 3);
  list.AddImage(bench.context.texture(picture), corner,
                {corner.x + size.x * scale, corner.y + size.y * scale});
  if (chosen || ImGui::IsItemHovered())
    list.AddRect(cell, ImGui::GetItemRectMax(), chosen ? kAccentInk : kDimInk, 3, 0, chosen ? 2.F : 1.F);
  return ImGui::IsItemClicked();
}

bool isSameThing(const Record& a, const Record& b) {
  const auto* first = std::get_if<Piece>(&a);
  const auto* second = std::get_if<Piece>(&b);
  if (first && second)
    return first->kind == second->kind && first->texture == second->texture &&
           first->ownTexture == second->ownTexture;
  return a.index() == b.index() && std::get<Object>(a).id == std::get<Object>(b).id;
}

/// Fills a tab with a region that scrolls.
void browserTab(const char* name, bool bringUp, const std::function<void()>& fill) {
  if (!ImGui::BeginTabItem(name, nullptr, bringUp ? ImGuiTabItemFlags_SetSelected : 0)) return;
  ImGui::PushStyleVar(ImGuiStyleVar_ItemSpacing, {ems(0.25F), ems(0.25F)});
  if (ImGui::BeginChild(name)) fill();
  ImGui::EndChild();
  ImGui::PopStyleVar();
  ImGui::EndTabItem();
}

}  // namespace

void Browser::refresh(const Workbench& bench) {
  const Level& level = bench.level();
  if (std::exchange(revision_, bench.document.revision()) == bench.document.revision()) return;
  const std::size_t own = level.ownTextures.shallow.size() + level.ownTextures.deep.size();
  const bool sameStyle = graphics_.textures == level.graphics.textures &&
                         graphics_.objects == level.graphics.objects && palette_ == level.palette;
  if (sameStyle && own == 0 && ownTextures_ == 0) return;
  graphics_ = level.graphics;
  palette_ = level.palette;
  ownTextures_ = own;

  // The level's own textures come last, and may change with any edit.
  std::erase_if(pieces_,
                [&](const Entry& entry) { return !sameStyle || std::get<Piece>(entry.record).ownTexture; });
  for (const bool ownTexture : {false, true}) {
    const TextureSet* set = ownTexture  ? &level.ownTextures
                            : sameStyle ? nullptr
                                        : level.graphics.textures.get();
    for (const PieceKind kind : {PieceKind::Shallow, PieceKind::Deep}) {
      for (int i = 0; set && i < std::ssize(kind == PieceKind::Deep ? set->deep : set->shallow); ++i) {
        const Piece piece{.kind = kind, .texture = i, .ownTexture = ownTexture};
        if (level.textureOf(piece)) pieces_.push_back({piece});
      }
    }
  }
  if (sameStyle) return;
  objects_.clear();
  for (const auto& [id, art] : level.graphics.objects) objects_.push_back({newObject(level, id)});
  style_ = nativeStyleOf(level, bench.context.library);
  materialNames_ = style_ ? materialsOf(*style_) : std::vector<std::string>();
  materials_.assign(materialNames_.size(), {});
  material_ = materialNames_.size() > 1 ? 1 : 0;

  sampler_.palette = level.palette;
  sampler_.ownTextures = {};
}

void Browser::showEntries(Workbench& bench, std::vector<Entry>& entries) {
  const Level& level = bench.level();
  Hand& hand = bench.hand;
  const bool holding = hand.holdsBrush();
  for (int i = 0; i < std::ssize(entries); ++i) {
    Entry& entry = entries[i];
    const auto picture = [&] {
      return entry.picture ? entry.picture : entry.picture = thumbnailOf(level, entry.record);
    };
    if (pictureCell(bench, i, holding && isSameThing(entry.record, *hand.brush), picture)) {
      const auto* object = std::get_if<Object>(&entry.record);
      hand.brush = object ? newObject(level, object->id) : entry.record;
      if (auto* piece = std::get_if<Piece>(&*hand.brush)) piece->erase = hand.layer == Layer::Erasers;
      if (hand.tool != Tool::Brush) hand.tool = Tool::Place;
    }
    if (ImGui::IsItemHovered()) {
      const Rect box = boxOf(level, entry.record);
      hint(fmt::format("{}\n{} x {}", describe(level, entry.record), box.width, box.height));
    }
  }
}

void Browser::showMaterials(Workbench& bench) {
  for (std::size_t i = 0; i < materials_.size(); ++i) {
    Entry& entry = materials_[i];
    const auto picture = [&] {
      if (!entry.picture)
        entry.picture = thumbnailOf(
            sampler_, makeShape(sampler_, *style_, materialNames_[i], {{8, 8}, {52, 8}, {52, 46}, {8, 46}}));
      return entry.picture;
    };
    if (pictureCell(bench, static_cast<int>(i), bench.hand.tool == Tool::Shape && i == material_, picture)) {
      material_ = i;
      bench.hand.tool = Tool::Shape;
    }
    hint(materialNames_[i]);
  }
}

void Browser::show(Workbench& bench) {
  refresh(bench);
  bench.hand.makeShape = nullptr;
  if (!materials_.empty()) {
    bench.hand.makeShape = [style = style_, name = materialNames_[material_]](
                               Level& level, const std::vector<Point>& outline) {
      return makeShape(level, *style, name, outline);
    };
  }
  if (!ImGui::BeginTabBar("kinds")) return;
  browserTab("Pieces", false, [&] { showEntries(bench, pieces_); });
  browserTab("Objects", false, [&] { showEntries(bench, objects_); });
  const bool tookShapeTool = bench.hand.tool == Tool::Shape && !shaping_;
  shaping_ = bench.hand.tool == Tool::Shape;
  if (!materials_.empty()) browserTab("Materials", tookShapeTool, [&] { showMaterials(bench); });
  ImGui::EndTabBar();
}

}  // namespace lemmus::editor

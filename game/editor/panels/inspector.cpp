#include "game/editor/panels/inspector.hpp"

#include <fmt/core.h>

#include <limits>
#include <numeric>

#include "base/limits.hpp"
#include "formats/dos/level_record.hpp"
#include "game/editor/actions.hpp"
#include "game/editor/panels/widgets.hpp"

namespace lemmus::editor {
namespace {

/// A position plus a size stays within what the readers take.
constexpr int kFarthest = kMaxCoordinate / 2;
constexpr int kLargestInt = std::numeric_limits<int>::max();

void flagField(const char* label, bool& flag, std::string_view help, bool first = false) {
  if (!first) sameLineIfRoom(ImGui::CalcTextSize(label).x + ems(2));
  ImGui::Checkbox(label, &flag);
  hint(help);
}

void sizeField(Rect& box) { pairField("Size", box.width, box.height, -kFarthest, kFarthest); }

void positionField(Record& record) {
  const Point old = std::visit(
      [](const auto& one) {
        if constexpr (requires { one.box; }) {
          return one.box.corner();
        } else {
          return one.at;
        }
      },
      record);
  if (Point at = old; pairField("Position", at.x, at.y, -kFarthest, kFarthest))
    record = moved(record, at - old);
}

void spareBitsField(std::uint32_t& bits) {
  ImGui::InputScalar(labelled("Spare bits").c_str(), ImGuiDataType_U32, &bits, nullptr, nullptr, "%X",
                     ImGuiInputTextFlags_CharsHexadecimal);
  hint("Bits of the record that the game ignores, in hexadecimal.");
}

template <typename Enum>
void choiceField(const char* label, Enum& value, const char* names) {
  int chosen = static_cast<int>(value);
  if (ImGui::Combo(labelled(label).c_str(), &chosen, names)) value = static_cast<Enum>(chosen);
}

bool rawFields() { return ImGui::CollapsingHeader("Raw fields"); }

void colourMapField(const Level& level, Piece& piece) {
  std::vector<std::uint8_t> identity(piece.kind == PieceKind::Deep ? 256 : 16);
  std::ranges::iota(identity, 0);
  std::vector<std::uint8_t> map = identity;
  std::copy_n(piece.colourMap.begin(), std::min(map.size(), piece.colourMap.size()), map.begin());
  inkedText(kDimInk, "Colour map");
  bool changed = false;
  for (int i = 0; i < std::ssize(map); ++i) {
    if (i > 0) sameLineIfRoom(ems(1.2F));
    changed |= indexField(i, map[i], level.palette);
  }
  labelled("One colour");
  if (std::uint8_t all = map[1]; indexField(-1, all, level.palette)) {
    std::fill(map.begin() + 1, map.end(), all);
    changed = true;
  }
  ImGui::SameLine();
  if (ImGui::SmallButton("Own colours")) piece.colourMap.clear();
  if (changed) piece.colourMap = map == identity ? std::vector<std::uint8_t>() : map;
}

void fieldsOf(const Level& level, Piece& piece) {
  if (Size size = level.boxOf(piece).size();
      !level.isDos() && pairField("Size", size.width, size.height, 1, kFarthest))
    piece.size = size;
  if (piece.kind == PieceKind::Plain) {
    labelled("Colour");
    indexField(0, piece.colour, level.palette);
  } else {
    numberField("Texture", piece.texture, 0, kFarthest);
  }
  flagField("Erase", piece.erase, "Takes terrain away in its shape.", true);
  flagField("Behind", piece.behind, "Paints only where it is still empty.");
  if (!level.isDos()) flagField("On terrain", piece.onTerrain, "Paints only where it is already solid.");
  flagField("Upside down", piece.upsideDown, "");
  if (!level.isDos()) {
    flagField("Mirrored", piece.mirrored, "");
    flagField("Swap axes", piece.swapAxes, "Exchanges the texture's rows and columns.");
  }
  if (!rawFields()) return;
  spareBitsField(piece.spareBits);
  if (level.isDos()) return;
  const PieceKind kind = piece.kind;
  choiceField("Type", piece.kind,
              "16-colour texture\0"
              "256-colour texture\0"
              "Plain block\0");
  if (piece.kind != kind) piece.colourMap.clear();
  if (piece.kind == PieceKind::Plain) {
    if (!piece.size) piece.size = Size{16, 16};
    return;
  }
  flagField("Own texture", piece.ownTexture, "From the level itself, not from its style.", true);
  pairField("Origin", piece.mapping.u0, piece.mapping.v0, -kLargestInt, kLargestInt);
  hint("The texel at the top left corner, in 256ths.");
  pairField("Step", piece.mapping.du, piece.mapping.dv, -kLargestInt, kLargestInt);
  hint("For each pixel, in 256ths of a texel: 128 doubles the picture.");
  colourMapField(level, piece);
}

void fieldsOf(const Level& level, Object& object) {
  numberField("Number", object.id.number, 0, level.isDos() ? 0xFFFF : kLargestInt);
  if (level.isDos()) {
    numberField("Slot", object.slot, 0, dos::kSlots - 1);
    hint("Only slots 0 to 15 have a trigger. Entrances work in any.");
    flagField("Behind", object.behind, "Drawn behind the terrain.", true);
    flagField("On terrain", object.onTerrain, "Drawn only on terrain, as one-way arrows are.");
    flagField("Upside down", object.upsideDown, "The trigger does not move.");
    if (rawFields()) spareBitsField(object.spareBits);
    return;
  }
  if (object.id.kind == ObjectKind::Water) numberField("Length", object.length, 0, kFarthest);
  if (isEntrance(object)) {
    bool left = object.facing == Direction::Left;
    flagField("Lemmings face left", left, "", true);
    object.facing = left ? Direction::Left : Direction::Right;
  } else if (object.id.kind != ObjectKind::Exit) {
    flagField("Behind", object.behind, "Drawn behind the terrain.", true);
  }
  if (!rawFields()) return;
  choiceField("Kind", object.id.kind, "Entrance\0Exit\0Trap\0Hazard\0Decoration\0Water\0");
  numberField("Slot", object.slot, 0, 25);
  flagField("Custom", object.id.custom, "From the level set's own folder.", true);
  inkedText(kDimInk, "Palette");
  for (int i = 0; i < std::ssize(object.palette); ++i) {
    if (i > 0) sameLineIfRoom(ems(1.2F));
    colourField(i, object.palette[i]);
  }
}

void fieldsOf(const Level& level, SteelArea& steel) {
  sizeField(steel.box);
  if (!level.isDos()) return;
  wrappedText(kDimInk, "A DOS record holds multiples of 4, and sides up to 64.");
  if (!rawFields()) return;
  numberField("Slot", steel.slot, 0, dos::kSlots - 1);
  spareBitsField(steel.spareBits);
}

void fieldsOf(const Level& /*level*/, OneWayArea& oneWay) {
  sizeField(oneWay.box);
  constexpr std::array<std::optional<Direction>, 3> kWays{Direction::Left, Direction::Right, std::nullopt};
  auto way = std::ranges::find(kWays, oneWay.permits) - kWays.begin();
  choiceField("Lets dig", way, "To the left\0To the right\0Neither way\0");
  oneWay.permits = kWays[way];
}

int* slotOf(Record& record) {
  if (auto* object = std::get_if<Object>(&record)) return &object->slot;
  auto* steel = std::get_if<SteelArea>(&record);
  return steel ? &steel->slot : nullptr;
}

void inspectOne(Workbench& bench, Item item) {
  Record old = recordOf(bench.level(), item);
  Record record = old;
  heading(fmt::format("{}  (no. {})", describe(bench.level(), record), item.index + 1));
  positionField(record);
  std::visit([&](auto& one) { fieldsOf(bench.level(), one); }, record);
  if (record == old) return;
  bench.document.change("Change a field", [&](Level& level, Selection& selection) {
    if (level.isDos() && slotOf(record) && *slotOf(record) != *slotOf(old)) {
      selection = {moveToSlot(level, item, *slotOf(record))};
    } else {
      setRecord(level, item, record);
    }
  });
}

void inspectMany(Workbench& bench) {
  const Rect box = boxOf(bench.level(), bench.document.selection());
  heading(fmt::format("{} selected, {} x {}", bench.document.selection().size(), box.width, box.height));
  if (Point at = box.corner(); pairField("Position", at.x, at.y, -kFarthest, kFarthest)) {
    bench.document.change(
        "Move", [&](Level& level, Selection& selection) { move(level, selection, at - box.corner()); });
  }
  for (const char* name :
       {"Erase", "Behind", "Upside down", "Mirror", "To front", "To back", "Duplicate", "Delete"}) {
    if (name != std::string_view("Erase")) sameLineIfRoom(ImGui::CalcTextSize(name).x + ems(1));
    actionButton(bench, name);
  }
}

void explainTool(Workbench& bench) {
  Hand& hand = bench.hand;
  switch (hand.tool) {
    case Tool::Select:
      heading("Nothing is selected");
      return wrappedText(kDimInk,
                         "Click a picture on the left, then click in the level to place it. A level needs "
                         "ground, an entrance and an exit.\n\n"
                         "Click or drag a band to select. Drag with the right button to scroll, and turn the "
                         "wheel to zoom.\n\n"
                         "F5 plays the level, and F1 lists the keys.");
    case Tool::Shape:
      heading("Shape");
      return wrappedText(
          kDimInk,
          "Choose a material on the left, then drag an outline in the level. It is filled when you let go.");
    case Tool::Block:
      heading("Plain block");
      labelled("Colour");
      indexField(0, hand.blockColour, bench.level().palette);
      return wrappedText(kDimInk, "Drag a rectangle of solid ground in one colour.");
    case Tool::Steel:
      heading("Steel area");
      return wrappedText(kDimInk,
                         "Drag a rectangle. Terrain inside it cannot be dug, whatever it looks like.");
    case Tool::OneWay:
      heading("One-way area");
      return wrappedText(kDimInk, "Drag a rectangle over terrain, in the direction in which it may be dug.");
    case Tool::Water: heading("Water"); return wrappedText(kDimInk, "Drag along the surface.");
    default:
      heading("Brush");
      return wrappedText(kDimInk,
                         "Click a picture on the left, or select something and press B, to paint with it.");
  }
}

}  // namespace

void showInspector(Workbench& bench) {
  Hand& hand = bench.hand;
  const Selection& selection = bench.document.selection();
  if (hand.holdsBrush()) {
    heading("In hand: " + describe(bench.level(), *hand.brush));
    ImGui::PushID("brush");
    std::visit([&](auto& one) { fieldsOf(bench.level(), one); }, *hand.brush);
    ImGui::PopID();
  } else if (hand.tool != Tool::Select || selection.empty()) {
    explainTool(bench);
  } else if (selection.size() == 1) {
    inspectOne(bench, selection.front());
  } else {
    inspectMany(bench);
  }
}

}  // namespace lemmus::editor

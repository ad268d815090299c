#include <fmt/core.h>

#include "game/editor/actions.hpp"
#include "game/editor/dialogs/dialogs.hpp"
#include "game/editor/level_files.hpp"
#include "game/editor/model/effects.hpp"
#include "game/editor/play_test.hpp"
#include "video/scenery.hpp"

namespace lemmus::editor {
namespace {

constexpr Point kPasteOffset{8, 8};

using Run = std::function<void(Workbench&)>;

bool anySelected(const Workbench& bench) { return !bench.document.selection().empty(); }
bool isDsLevel(const Workbench& bench) { return !bench.level().isDos(); }

Run editing(std::string_view label, Document::Change change) {
  return [label, change = std::move(change)](Workbench& bench) { bench.document.edit(label, change); };
}

Run restacking(Restack where) {
  return editing("Change the order",
                 [where](Level& level, Selection& selection) { restack(level, selection, where); });
}

/// Sets a flag of all selected pieces and objects, or clears it if they all have it.
Run toggling(std::string_view label, bool Piece::* ofPiece, bool Object::* ofObject) {
  return editing(label, [=](Level& level, Selection& selection) {
    std::vector<bool*> flags;
    for (const Item item : selection) {
      if (item.kind == ItemKind::Piece) flags.push_back(&(level.pieces[item.index].*ofPiece));
      // Under `ds`, an object's only flag is its layer.
      const bool held = ofObject && (level.isDos() || ofObject == &Object::behind);
      if (item.kind == ItemKind::Object && held) flags.push_back(&(level.objects[item.index].*ofObject));
    }
    const bool all = std::ranges::all_of(flags, [](const bool* flag) { return *flag; });
    for (bool* flag : flags) *flag = !all;
  });
}

void copySelection(Workbench& bench) { bench.clip = copy(bench.level(), bench.document.selection()); }

void pasteClip(Workbench& bench) {
  const Clip& clip = *bench.clip;
  const Rect visible = bench.view.visible();
  // At the pointer; or else beside the original, if that is in sight.
  Point by = bench.pointer.value_or(visible.centre()) - clip.box.centre();
  by = !bench.pointer && visible.contains(clip.box.centre()) ? kPasteOffset : by;
  if (clip.dos) by = {by.x & ~7, by.y & ~3};
  bench.hand.tool = Tool::Select;
  bench.document.edit("Paste",
                      [&](Level& level, Selection& selection) { selection = paste(level, clip, by); });
}

void settleSelection(Workbench& bench) {
  const Bitmap& terrain = bench.document.terrain();
  bench.document.edit("Set on the ground", [&](Level& level, Selection& selection) {
    for (const Item item : selection)
      setRecord(level, item, onTheGround(level, terrain, recordOf(level, item), level.size.height));
  });
}

void flipLevel(Workbench& bench) {
  const auto flipNow = [&bench] {
    bench.document.edit("Flip the level", [](Level& level, Selection&) { flip(level); });
  };
  if (!bench.level().isDos()) return flipNow();
  bench.ask(
      "Flip a DOS level?",
      std::string(
          "A DOS level cannot mirror its pieces. They move to the other side but keep facing the same way, "
          "and lemmings still leave the entrances to the right.") +
          (bench.level().graphics.special ? "\n\nThis level's special picture cannot even move." : ""),
      {{"Flip", flipNow}, {"Cancel"}});
}

void tidyLevel(Workbench& bench) {
  int removed = 0;
  int added = 0;
  bench.document.edit("Tidy", [&](Level& level, Selection& selection) {
    selection.clear();
    removed = removeIdlePieces(level);
    added = coverSteelPieces(level);
  });
  bench.context.notify(fmt::format("Idle pieces removed: {}. Steel areas added: {}.", removed, added));
}

void blackOut(Level& level, Selection& /*selection*/) {
  const Colour dark = backdropOf(level);
  std::fill(level.palette.begin() + 1, level.palette.begin() + kDsBrickColour, dark);
}

void setFirstView(Workbench& bench) {
  const Point centre = bench.view.visible().centre();
  bench.document.edit("Set the first view",
                      [&](Level& level, Selection&) { level.firstView = firstViewNear(level, centre); });
}

void takeBrush(Workbench& bench) {
  if (bench.hand.tool == Tool::Select && bench.document.selection().size() == 1) {
    bench.hand.brush = recordOf(bench.level(), bench.document.selection().front());
  }
  bench.hand.tool = Tool::Brush;
}

Action toolAction(std::string_view name, std::string_view keys, Tool tool, std::string_view help,
                  std::function<bool(const Workbench&)> enabled = {}) {
  Run take = [tool](Workbench& bench) { bench.hand.tool = tool; };
  return {Menu::Tools,
          name,
          keys,
          tool == Tool::Brush ? takeBrush : take,
          std::move(enabled),
          [tool](const Workbench& bench) { return bench.hand.tool == tool; },
          help};
}

Action layerAction(std::string_view name, std::string_view keys, Layer layer) {
  const auto choose = [layer](Workbench& bench) {
    bench.hand.layer = layer;
    Selection kept;
    std::ranges::set_intersection(bench.document.selection(), itemsOn(bench.level(), layer),
                                  std::back_inserter(kept));
    bench.document.select(std::move(kept));
  };
  return {Menu::Layer, name, keys,
          choose,      {},   [layer](const Workbench& bench) { return bench.hand.layer == layer; }};
}

Action viewSwitch(std::string_view name, std::string_view keys, bool View::* flag, std::string_view help) {
  return {Menu::View, name,
          keys,       [flag](Workbench& bench) { bench.view.*flag = !(bench.view.*flag); },
          {},         [flag](const Workbench& bench) { return bench.view.*flag; },
          help};
}

std::vector<Action> fileActions() {
  return {
      {Menu::File, "New...", "Ctrl+N",
       [](Workbench& b) { afterAskingToSave(b, [&b] { showNewLevelDialog(b); }); }},
      {Menu::File, "Open...", "Ctrl+O",
       [](Workbench& b) { afterAskingToSave(b, [&b] { showOpenDialog(b); }); }},
      {Menu::File, "-Save", "Ctrl+S", [](Workbench& b) { saveLevel(b); }},
      {Menu::File, "Save as...", "Ctrl+Shift+S", [](Workbench& b) { showSaveDialog(b); }},
      {Menu::File,
       "-Packs and ROMs...",
       "Ctrl+P",
       showPackManager,
       {},
       {},
       "Puts this level into a pack or ROM, and moves levels between them."},
      {Menu::File, "-Quit the editor", "Ctrl+Q",
       [](Workbench& b) { leaveEditor(b, [&b] { b.context.pop(); }); }},
  };
}

std::vector<Action> editActions() {
  return {
      {Menu::Edit, "Undo", "Ctrl+Z", [](Workbench& b) { b.document.undo(); },
       [](const Workbench& b) { return !b.document.undoLabel().empty(); }},
      {Menu::Edit, "Redo", "Ctrl+Y Ctrl+Shift+Z", [](Workbench& b) { b.document.redo(); },
       [](const Workbench& b) { return !b.document.redoLabel().empty(); }},
      {Menu::Edit, "-Cut", "Ctrl+X",
       [](Workbench& b) {
         copySelection(b);
         b.document.edit("Cut", remove);
       },
       anySelected},
      {Menu::Edit, "Copy", "Ctrl+C", copySelection, anySelected},
      {Menu::Edit, "Paste", "Ctrl+V", pasteClip, [](const Workbench& b) { return b.clip.has_value(); }},
      {Menu::Edit, "Duplicate", "Ctrl+D",
       editing("Duplicate", [](Level& l, Selection& s) { s = paste(l, copy(l, s), kPasteOffset); }),
       anySelected},
      {Menu::Edit, "Delete", "Del Backspace", editing("Delete", remove), anySelected},
      {Menu::Edit, "-Select all", "Ctrl+A",
       [](Workbench& b) {
         b.hand.tool = Tool::Select;
         b.document.select(itemsOn(b.level(), b.hand.layer));
       }},

      {Menu::Arrange, "To front", "Home", restacking(Restack::ToFront), anySelected},
      {Menu::Arrange, "Forward", "PgUp", restacking(Restack::Forward), anySelected},
      {Menu::Arrange, "Backward", "PgDn", restacking(Restack::Backward), anySelected},
      {Menu::Arrange, "To back", "End", restacking(Restack::ToBack), anySelected},
      {Menu::Arrange,
       "-Erase",
       "E",
       toggling("Erase", &Piece::erase, nullptr),
       anySelected,
       {},
       "The pieces take terrain away in their shape."},
      {Menu::Arrange,
       "Behind",
       "N",
       toggling("Behind", &Piece::behind, &Object::behind),
       anySelected,
       {},
       "They do not overwrite what is there."},
      {Menu::Arrange, "Upside down", "U", toggling("Upside down", &Piece::upsideDown, &Object::upsideDown),
       anySelected},
      {Menu::Arrange,
       "Mirror",
       "M",
       editing("Mirror", [](Level& l, Selection& s) { flip(l, s); }),
       anySelected,
       {},
       "DOS pieces change places, but cannot be mirrored."},
      {Menu::Arrange,
       "-Set on the ground",
       "D",
       settleSelection,
       anySelected,
       {},
       "Moves exits and traps to the nearest floor."},

      {Menu::Level,
       "Start the view here",
       "",
       setFirstView,
       {},
       {},
       "Play begins with the middle of the present view."},
      {Menu::Level, "-Flip left to right", "", flipLevel},
      {Menu::Level,
       "Tidy",
       "",
       tidyLevel,
       {},
       {},
       "Removes pieces that change no pixel, and puts steel areas over steel pieces."},
      {Menu::Level,
       "Black out",
       "",
       editing("Black out", blackOut),
       isDsLevel,
       {},
       "Gives all terrain the colour of empty space. A DOS record holds no colours."},
  };
}

std::vector<Action> viewActions() {
  return {
      toolAction("Select", "V", Tool::Select, "Selects, moves and resizes."),
      toolAction("Brush", "B", Tool::Brush,
                 "Paints with the selected record, or with a picture from the browser."),
      toolAction("Shape", "H", Tool::Shape,
                 "Fills an outline with a material. Only Lemmus styles have materials.",
                 [](const Workbench& b) { return b.hand.makeShape != nullptr; }),
      toolAction("Block", "K", Tool::Block, "Draws plain ground. A DOS level cannot hold it.", isDsLevel),
      toolAction("Steel", "S", Tool::Steel, "Draws a steel area."),
      toolAction("One-way", "O", Tool::OneWay, "Draws a one-way area."),
      toolAction("Water", "W", Tool::Water, "Draws water."),

      {Menu::View, "Zoom in", "+ = Shift+=", [](Workbench& b) { b.view.zoomBy(1); }},
      {Menu::View, "Zoom out", "-", [](Workbench& b) { b.view.zoomBy(-1); }},
      {Menu::View, "Fit the height", "0",
       [](Workbench& b) {
         b.view.frame({b.view.visible().centre().x, b.level().size.height / 2}, b.level().size.height);
       }},
      viewSwitch("-Grid", "G", &View::grid, ""),
      {Menu::View,
       "Snap",
       "Shift+G",
       [](Workbench& b) { b.hand.snap = !b.hand.snap; },
       {},
       [](const Workbench& b) { return b.hand.snap; },
       "Snaps to the grid."},
      viewSwitch("-Areas", "A", &View::areas, "Outlines steel, one-way areas and triggers."),
      viewSwitch("True tiles", "T", &View::trueTiles, "The level as the simulation sees it."),
      viewSwitch("Full boundaries", "F", &View::fullBoundaries, "Shows what lies outside the playfield."),
      viewSwitch("Links", "L", &View::links,
                 "Joins objects to their triggers, numbers the entrances, and marks mere pictures."),

      layerAction("All layers", "1", Layer::All),
      layerAction("-Terrain", "2", Layer::Terrain),
      layerAction("Erasers", "3", Layer::Erasers),
      layerAction("Objects", "4", Layer::Objects),
      layerAction("Triggers", "5", Layer::Triggers),
      layerAction("Steel areas", "6", Layer::Steel),
      layerAction("One-way areas", "7", Layer::OneWay),
  };
}

std::vector<Action> testActions() {
  const auto hasProof = [](const Workbench& b) { return b.proof.has_value(); };
  return {
      {Menu::Test,
       "Play",
       "F5",
       [](Workbench& b) { playTest(b, {}); },
       {},
       {},
       "Plays the level as it is now, without saving."},
      {Menu::Test, "Replay the last test", "Shift+F5", [](Workbench& b) { playTest(b, b.lastTest); },
       [](const Workbench& b) { return b.lastTest.has_value(); }},
      {Menu::Test, "-Watch the proof", "F6", [](Workbench& b) { playTest(b, b.proof); }, hasProof},
      {Menu::Test,
       "-Solve",
       "F7",
       showSolveDialog,
       {},
       {},
       "Searches for a win, and shows which skills it leaves over."},
      {Menu::Help, "Keys and mouse", "F1", showHelpDialog},
  };
}

}  // namespace

std::span<const Action> allActions() {
  static const std::vector<Action> kActions = [] {
    std::vector<Action> all;
    for (const auto& group : {fileActions(), editActions(), viewActions(), testActions()})
      all.append_range(group);
    return all;
  }();
  return kActions;
}

}  // namespace lemmus::editor

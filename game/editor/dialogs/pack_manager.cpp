#include <fmt/core.h>
#include <imgui.h>

#include <utility>

#include "base/text.hpp"
#include "game/editor/dialogs/dialogs.hpp"
#include "game/editor/level_files.hpp"
#include "game/editor/model/pack_desk.hpp"
#include "game/editor/panels/widgets.hpp"

namespace lemmus::editor {
namespace {

namespace fs = std::filesystem;

constexpr float kPackColumnWidth = 21;
/// In the order of `PackKind`.
constexpr std::array kPackKindNames{"DOS pack", "Lemmings DS set", "ROM", "Lemmus pack"};

bool shortcut(ImGuiKey key, bool ctrl = true) {
  return !ImGui::GetIO().WantTextInput && ImGui::GetIO().KeyCtrl == ctrl &&
         ImGui::IsKeyPressed(ImGui::GetKeyIndex(key), false);
}

class PackManager : public Dialog {
 public:
  explicit PackManager(Library& library) : Dialog("Packs and ROMs"), desk_(library) {}

  bool holdsWork() const override { return desk_.changed(); }

  void dismiss(Workbench& bench, const std::function<void()>& then) override {
    const auto leave = [this, &bench, then] { Dialog::dismiss(bench, then); };
    if (!desk_.changed()) return leave();
    const auto saveAndLeave = [this, &bench, leave] {
      save(bench);
      leave();
    };
    bench.ask("Unsaved packs", "Save the changes to the packs?",
              {{"Save", saveAndLeave}, {"Don't save", leave}, {"Cancel"}});
  }

  void show(Workbench& bench) override {
    const bool typing = ImGui::GetIO().WantTextInput;
    showPackButtons(bench);
    showLevelButtons(bench);
    const ImVec2 window = ImGui::GetIO().DisplaySize;
    ImGui::BeginChild("packs",
                      {std::min(window.x - ems(5), ems(3 * kPackColumnWidth + 2)),
                       std::clamp(window.y - ems(14), ems(8), ems(32))},
                      false, ImGuiWindowFlags_HorizontalScrollbar);
    for (std::size_t pack = 0; pack < desk_.packs().size(); ++pack) {
      showPack(bench, pack);
      ImGui::SameLine();
    }
    if (desk_.packs().empty())
      wrappedText(kDimInk,
                  "\nOpen a pack, a level set or a ROM, or make a new pack. Then add the level that is being "
                  "edited, or copy levels from one pack to another.");
    ImGui::EndChild();

    ImGui::BeginDisabled(!desk_.changed());
    if (dialogButton("Save packs", desk_.changed())) bench.attempt([&] { save(bench); });
    ImGui::EndDisabled();
    ImGui::SameLine();
    if (dialogButton("Close") || (escapePressed() && !typing)) dismiss(bench, [] {});
    ImGui::SameLine();
    if (!desk_.clipboard().empty())
      inkedText(kDimInk, fmt::format("On the clipboard: {}", desk_.clipboard().size()));
  }

 private:
  static void button(Workbench& bench, const char* label, bool enabled, const std::function<void()>& work,
                     bool byKey = false) {
    ImGui::BeginDisabled(!enabled);
    const bool clicked = ImGui::Button(label);
    ImGui::EndDisabled();
    if (clicked || (enabled && byKey)) bench.attempt(work);
    ImGui::SameLine(0, ems(0.3F));
  }

  void save(Workbench& bench) {
    // A level that moves within its pack must not be saved over the one that has taken its place.
    std::string origin = bench.origin;
    desk_.saveAll(origin);
    if (origin != bench.origin) adoptOrigin(bench, origin);
    listOwnLevels(bench.context);
    bench.context.notify("The packs are saved.");
  }

  void chooseFile(Workbench& bench, FileRequest request, const std::function<Pack(const fs::path&)>& make) {
    request.folder = desk_.packs().empty() || desk_.active().whyReadOnly()
                         ? bench.context.folders.levels()
                         : desk_.active().path().parent_path();
    if (!desk_.packs().empty() && !desk_.active().whyReadOnly() && desk_.active().kind() == PackKind::Native)
      request.folder = request.folder.parent_path();
    request.onChosen = [this, make](const fs::path& path, const std::function<void()>& closeFiles) {
      desk_.open(make(path));
      closeFiles();
    };
    showFileDialog(bench, std::move(request));
  }

  void showNewMenu(Workbench& bench) {
    if (!ImGui::BeginPopup("new")) return;
    for (const PackKind kind : {PackKind::Native, PackKind::LevelSet, PackKind::Dat}) {
      const char* name = kPackKindNames[std::to_underlying(kind)];
      if (!ImGui::MenuItem(name)) continue;
      FileRequest request{fmt::format("New {}", name), "Create", {}, "my-pack"};
      request.forSaving = kind == PackKind::Dat;
      if (kind == PackKind::Dat) request.types = {{name, ".dat"}};
      chooseFile(bench, request, [kind](const fs::path& path) { return Pack::create(path, kind); });
    }
    ImGui::EndPopup();
  }

  void showGamesMenu(Workbench& bench) {
    if (!ImGui::BeginPopup("games")) return;
    if (ImGui::IsWindowAppearing()) games_ = bench.context.library.all().games;
    for (int i = 0; i < std::ssize(games_); ++i) {
      ImGui::Dummy({ems(kPackColumnWidth), 0});
      if (listRow(i, games_[i]->title, false))
        bench.attempt([&] { desk_.open(Pack::open(bench.context.library, games_[i]->id)); });
    }
    ImGui::EndPopup();
  }

  void showPackButtons(Workbench& bench) {
    button(bench, "Open a file...", true, [&] {
      FileRequest request{"Open a pack or ROM", "Open", {}, {}, {{{}, ".dat"}, {{}, ".gba"}, {{}, ".zip"}}};
      request.takesFolders = true;
      chooseFile(bench, request,
                 [&bench](const fs::path& path) { return Pack::open(bench.context.library, path); });
    });
    button(bench, "Open a game", true, [] { ImGui::OpenPopup("games"); });
    button(bench, "New", true, [] { ImGui::OpenPopup("new"); });
    button(bench, "Close this pack", !desk_.packs().empty(), [&] {
      if (!desk_.active().changed()) return desk_.close();
      bench.ask("Unsaved pack", "This pack has changes that are not saved.",
                {{"Save packs",
                  [this, &bench] {
                    save(bench);
                    desk_.close();
                  }},
                 {"Drop the changes", [this] { desk_.close(); }},
                 {"Cancel"}});
    });
    button(bench, "Undo", desk_.canUndo(), [&] { desk_.undo(); }, shortcut(ImGuiKey_Z));
    ImGui::NewLine();
    showGamesMenu(bench);
    showNewMenu(bench);
  }

  void insert(Workbench& bench, const std::vector<CarriedLevel>& levels) {
    const Losses losses = desk_.insert(levels, static_cast<PastePlace>(place_));
    if (!losses.empty())
      bench.tell("Added, with changes", "This pack's format cannot hold everything:\n" + asList(losses));
  }

  void showLevelButtons(Workbench& bench) {
    const bool any = !desk_.packs().empty();
    const bool writable = any && !desk_.active().whyReadOnly();
    const bool chosen = !desk_.chosen().empty();
    button(bench, "Add the edited level", writable, [&] {
      const bool proofStored = !bench.proofUnsaved && bench.stored && bench.stored == storedNow(bench);
      insert(bench,
             {{bench.level(), proofStored ? bench.context.library.proofOf(bench.origin) : std::nullopt}});
      if (bench.proof && !proofStored && desk_.active().kind() == PackKind::Native)
        bench.context.notify("It was added without its proof. Save the level first to bring that along.",
                             Tone::Warning);
    });
    button(
        bench, "Paste", writable && !desk_.clipboard().empty(), [&] { insert(bench, desk_.clipboard()); },
        shortcut(ImGuiKey_V));
    ImGui::SetNextItemWidth(ems(11));
    ImGui::Combo("##place", &place_, "at the start\0before the chosen\0after the chosen\0at the end\0");
    ImGui::SameLine(0, ems(1));
    button(bench, "All", any, [&] { chooseRange(0, desk_.active().items().size()); }, shortcut(ImGuiKey_A));
    button(
        bench, "Cut", writable && chosen,
        [&] {
          desk_.copy();
          desk_.erase();
        },
        shortcut(ImGuiKey_X));
    button(bench, "Copy", chosen, [&] { desk_.copy(); }, shortcut(ImGuiKey_C));
    button(bench, "Delete", writable && chosen, [&] { desk_.erase(); }, shortcut(ImGuiKey_Delete, false));
    button(bench, "Up", writable && chosen, [&] { desk_.shift(false); });
    button(bench, "Down", writable && chosen, [&] { desk_.shift(true); });
    button(bench, "Edit", desk_.chosen().size() == 1 && !desk_.changed(), [&] {
      afterAskingToSave(bench, [this, &bench] {
        openLevel(bench, desk_.active().items()[*desk_.chosen().begin()].origin);
        close();
      });
    });
    if (desk_.changed()) hint("Save the packs first.");
    ImGui::NewLine();
  }

  /// In the active pack.
  void chooseRange(std::size_t first, std::size_t end) {
    std::set<std::size_t> places;
    for (std::size_t place = first; place < end; ++place) places.insert(place);
    desk_.choose(&desk_.active() - desk_.packs().data(), std::move(places));
  }

  void click(std::size_t pack, std::size_t place) {
    const ImGuiIO& io = ImGui::GetIO();
    if (!desk_.isActive(pack) || (!io.KeyCtrl && !io.KeyShift)) desk_.choose(pack, {});
    std::set<std::size_t> places = desk_.chosen();
    if (io.KeyShift && !places.empty())
      return chooseRange(std::min(place, *places.begin()), std::max(place, *places.rbegin()) + 1);
    if (places.erase(place) == 0) places.insert(place);
    desk_.choose(pack, std::move(places));
  }

  void showPack(Workbench& bench, std::size_t number) {
    const bool active = desk_.isActive(number);
    ImGui::PushStyleColor(ImGuiCol_Border, active ? kAccentInk : ImGui::GetColorU32(ImGuiCol_Border));
    ImGui::BeginChild(fmt::format("pack {}", number + 1).c_str(), {ems(kPackColumnWidth), 0}, true);
    ImGui::PopStyleColor();
    if (!active &&
        ImGui::IsWindowHovered(ImGuiHoveredFlags_ChildWindows |
                               ImGuiHoveredFlags_AllowWhenBlockedByActiveItem) &&
        ImGui::IsMouseClicked(ImGuiMouseButton_Left))
      desk_.choose(number, {});
    const Pack& pack = desk_.packs()[number];
    inkedText(pack.changed() ? kWarningInk : kAccentInk,
              printable(pack.title()) + (pack.changed() ? " *" : ""));
    hint(printable(pack.path().string()));
    const std::optional<std::string> guard = pack.whyReadOnly();
    ImGui::AlignTextToFramePadding();
    inkedText(kDimInk, guard ? "Read-only" : kPackKindNames[static_cast<std::size_t>(pack.kind())]);
    hint(asSentence(guard.value_or("")));
    if (bool playOnly = pack.playOnly(); pack.kind() == PackKind::Native) {
      ImGui::SameLine();
      if (ImGui::Checkbox("Play-only", &playOnly))
        bench.attempt([&] { desk_.change([&](Pack& changed) { changed.setPlayOnly(playOnly); }); });
    }
    ImGui::Separator();
    ImGui::BeginChild("levels");
    ImGuiListClipper rows;
    for (rows.Begin(static_cast<int>(pack.items().size())); rows.Step();) {
      for (int row = rows.DisplayStart; row < rows.DisplayEnd; ++row) {
        const PackItem& item = pack.items()[row];
        const std::string text = fmt::format("{:3} {}{}", row + 1, item.title,
                                             item.rating.empty() ? "" : " (" + item.rating + ")");
        if (listRow(row, text, active && desk_.chosen().contains(row))) click(number, row);
      }
    }
    ImGui::EndChild();
    ImGui::EndChild();
  }

  PackDesk desk_;
  std::vector<GameRef> games_;
  int place_ = static_cast<int>(PastePlace::End);
};

}  // namespace

void showPackManager(Workbench& bench) {
  bench.dialogs.push_back(std::make_unique<PackManager>(bench.context.library));
}

}  // namespace lemmus::editor

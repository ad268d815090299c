#include <imgui.h>
#include <imgui_stdlib.h>

#include <algorithm>
#include <tuple>
#include <utility>

#include "base/error.hpp"
#include "base/text.hpp"
#include "game/editor/dialogs/dialogs.hpp"
#include "game/editor/panels/widgets.hpp"

namespace lemmus::editor {
namespace {

namespace fs = std::filesystem;

class FileDialog : public Dialog {
 public:
  explicit FileDialog(FileRequest request)
      : Dialog(request.title), request_(std::move(request)), name_(request_.name) {
    enter(request_.folder);
  }

  void show(Workbench& bench) override {
    showPlaces(bench.context.folders);
    bool chosen = showFiles();
    const std::string label = labelled("Name");
    if (ImGui::IsWindowAppearing()) ImGui::SetKeyboardFocusHere();
    ImGui::InputText(label.c_str(), &name_, ImGuiInputTextFlags_AutoSelectAll);
    if (request_.forSaving) showTypes();
    ImGui::Spacing();
    chosen |= dialogButton(request_.button.c_str(), true) || enterPressed();
    ImGui::SameLine();
    if (dialogButton("Cancel") || escapePressed()) close();
    if (chosen) bench.attempt([&] { choose(bench.context.folders); });
  }

 private:
  struct Entry {
    std::string name;
    bool folder = false;
  };

  const FileType* typeOf(const fs::path& path) const {
    const auto type =
        std::ranges::find(request_.types, lowerCase(path.extension().string()), &FileType::extension);
    return type == request_.types.end() ? nullptr : &*type;
  }

  void enter(const fs::path& folder) {
    folder_ = (fs::absolute(folder) / "").lexically_normal().parent_path();
    entries_.clear();
    std::error_code fault;
    for (fs::directory_iterator entry(folder_, fault); !fault && entry != fs::directory_iterator();
         entry.increment(fault)) {
      std::error_code ignored;
      const Entry found{entry->path().filename().string(), entry->is_directory(ignored)};
      if (!found.name.starts_with('.') && (found.folder || typeOf(found.name))) entries_.push_back(found);
    }
    std::ranges::sort(entries_, {},
                      [](const Entry& entry) { return std::tuple(!entry.folder, lowerCase(entry.name)); });
  }

  void showPlaces(const UserFolders& folders) {
    if (ImGui::Button("Up") && folder_ != folders.root) enter(folder_.parent_path());
    ImGui::SameLine();
    if (ImGui::Button("Home")) enter(folders.home);
    ImGui::SameLine();
    if (ImGui::Button("My levels")) enter(folders.levels());
    ImGui::SameLine();
    constexpr std::size_t kRoom = 44;
    const std::string path = folder_.string();
    inkedText(kDimInk, printable(path.size() > kRoom ? "..." + path.substr(path.size() - kRoom) : path));
  }

  /// True on a double click on a file.
  bool showFiles() {
    std::optional<Entry> clicked;
    ImGui::BeginChild("files", {ems(kDialogWidth + 4), std::min(ems(18), ImGui::GetIO().DisplaySize.y / 2)},
                      true);
    for (int i = 0; i < std::ssize(entries_); ++i) {
      const Entry& entry = entries_[i];
      if (listRow(i, entry.name + (entry.folder ? "/" : ""), entry.name == name_,
                  entry.folder ? kAccentInk : IM_COL32_WHITE))
        clicked = entry;
    }
    if (entries_.empty()) inkedText(kDimInk, "Nothing here yet.");
    ImGui::EndChild();
    if (!clicked) return false;
    const bool twice = ImGui::IsMouseDoubleClicked(ImGuiMouseButton_Left);
    if (!clicked->folder) {
      name_ = clicked->name;
    } else if (!twice) {
      if (!request_.forSaving) name_.clear();
      enter(folder_ / clicked->name);
    }
    return twice && !clicked->folder;
  }

  void showTypes() {
    const FileType* shown = typeOf(name_) ? typeOf(name_) : &request_.types[type_];
    if (!ImGui::BeginCombo(labelled("Format").c_str(), shown->title.c_str())) return;
    for (std::size_t i = 0; i < request_.types.size(); ++i) {
      if (!ImGui::Selectable(request_.types[i].title.c_str(), &request_.types[i] == shown)) continue;
      type_ = i;
      if (typeOf(name_)) name_ = fs::path(name_).replace_extension(request_.types[i].extension).string();
    }
    ImGui::EndCombo();
  }

  void choose(const UserFolders& folders) {
    const std::string name(trimmed(name_));
    if (name.empty() && !request_.takesFolders) throw Error("give a name first");
    fs::path path = name.starts_with("~/") ? folders.home / name.substr(2)
                    : name.empty()         ? folder_
                                           : folder_ / name;
    if (request_.forSaving && !typeOf(path) && !fs::is_directory(path))
      path += request_.types[type_].extension;
    if (fs::is_directory(path) && !request_.takesFolders) {
      name_.clear();
      return enter(path);
    }
    request_.onChosen(path.lexically_normal(), [this] { close(); });
  }

  FileRequest request_;
  fs::path folder_;
  std::vector<Entry> entries_;
  std::string name_;
  std::size_t type_ = 0;
};

}  // namespace

void showFileDialog(Workbench& bench, FileRequest request) {
  bench.dialogs.push_back(std::make_unique<FileDialog>(std::move(request)));
}

}  // namespace lemmus::editor

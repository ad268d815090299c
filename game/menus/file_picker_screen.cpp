#include <fmt/core.h>

#include <algorithm>
#include <array>
#include <tuple>

#include "base/text.hpp"
#include "game/menus/parts/list_menu.hpp"
#include "game/menus/screens.hpp"

namespace lemmus {
namespace {

namespace fs = std::filesystem;

constexpr std::array<std::string_view, 10> kPickableExtensions{".zip", ".dat", ".lvl",  ".lds",    ".gba",
                                                               ".nds", ".rom", ".toml", ".replay", ".lrb"};

class FilePickerScreen final : public ListMenu {
 public:
  explicit FilePickerScreen(Context& context) : ListMenu(context) { enter(context.folders.home); }

  std::string_view name() const override { return "files"; }
  std::string heading() override {
    return printable(folder_.has_filename() ? folder_.filename().string() : "/");
  }
  int rowCount() override { return static_cast<int>(entries_.size()); }

  MenuRow row(int index) override {
    const Entry& entry = entries_[index];
    switch (entry.kind) {
      case Kind::ThisFolder: return {"Add this folder", {}, kInkGreen};
      case Kind::Parent: return {"↑ Up", {}, kInkBlue};
      case Kind::Folder: return {printable(entry.name), "▶", kInkBlue};
      case Kind::File: break;
    }
    return {printable(entry.name)};
  }

  Card card() override {
    Card card{.title = "Add data", .actor = Action::Mine};
    card.body = fault_.empty()
                    ? "Choose a game's folder or zip, a level, a pack, a ROM or a replay. Folders inside "
                      "are searched too. You can also drop one on the window."
                    : fault_;
    card.body += "\n" + printable(folder_.string());
    if (!fault_.empty()) card.bodyInk = kInkRed;
    return card;
  }

 private:
  /// In the order of the list.
  enum class Kind : std::uint8_t { ThisFolder, Parent, Folder, File };
  struct Entry {
    Kind kind = Kind::File;
    std::string folded;  ///< The name in lower case.
    std::string name;

    auto operator<=>(const Entry&) const = default;
  };

  std::vector<MenuButton> footerButtons() override {
    return {backButton(), {"Home", [this] { enter(context().folders.home); }}};
  }

  void enter(const fs::path& folder) {
    const std::string cameFrom = folder_.parent_path() == folder ? folder_.filename().string() : "";
    folder_ = folder.has_filename() ? folder : folder.parent_path();
    entries_ = {{Kind::ThisFolder}};
    if (folder_ != context().folders.root) entries_.push_back({Kind::Parent});
    std::error_code failure;
    for (fs::directory_iterator each(folder_, failure); !failure && each != fs::directory_iterator();
         each.increment(failure)) {
      const std::string name = each->path().filename().string();
      std::error_code ignored;
      const bool isFolder = each->is_directory(ignored);
      if (name.starts_with('.') ||
          !(isFolder || indexOfName(kPickableExtensions, each->path().extension().string()))) {
        continue;
      }
      entries_.push_back({isFolder ? Kind::Folder : Kind::File, lowerCase(name), name});
    }
    fault_ = failure ? fmt::format("This folder cannot be read ({}).", failure.message()) : "";
    std::ranges::sort(entries_);
    typed_.clear();
    select(static_cast<int>(std::ranges::find(entries_, cameFrom, &Entry::name) - entries_.begin()));
  }

  void choose(int index) override {
    const Entry entry = entries_[index];
    if (entry.kind == Kind::Parent || entry.kind == Kind::Folder) {
      enter(entry.kind == Kind::Parent ? folder_.parent_path() : folder_ / entry.name);
      return;
    }
    context().pop();
    openPath(context(), entry.kind == Kind::File ? folder_ / entry.name : folder_);
  }

  bool take(const Gesture& gesture) override {
    if (const auto* text = std::get_if<TextTyped>(&gesture)) jumpTo(text->text);
    const auto* key = std::get_if<KeyEvent>(&gesture);
    if (key && key->down && key->key == Key::Backspace && folder_ != context().folders.root)
      enter(folder_.parent_path());
    return ListMenu::take(gesture);
  }

  /// Typing goes to the first name that begins so.
  void jumpTo(const std::string& text) {
    if (now() > typedAt_ + Seconds(1)) typed_.clear();
    typedAt_ = now();
    typed_ += lowerCase(text);
    const auto match =
        std::ranges::find_if(entries_, [&](const Entry& entry) { return entry.folded.starts_with(typed_); });
    if (match != entries_.end()) select(static_cast<int>(match - entries_.begin()));
  }

  fs::path folder_;
  std::vector<Entry> entries_;
  std::string fault_;
  std::string typed_;
  Seconds typedAt_{};
};

}  // namespace

std::unique_ptr<Screen> makeFilePickerScreen(Context& context) {
  return std::make_unique<FilePickerScreen>(context);
}

}  // namespace lemmus

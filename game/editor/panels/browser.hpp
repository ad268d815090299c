#pragma once

#include <memory>

#include "game/editor/workbench.hpp"

namespace lemmus {
struct NativeStyle;
struct PanelPicture;
}  // namespace lemmus

namespace lemmus::editor {

/// The pictures of all that can be placed. A click takes one into the hand.
class Browser {
 public:
  void show(Workbench& bench);

 private:
  struct Entry {
    Record record;
    /// Made when it first comes into sight.
    std::shared_ptr<const PanelPicture> picture;
  };

  void refresh(const Workbench& bench);
  static void showEntries(Workbench& bench, std::vector<Entry>& entries);
  void showMaterials(Workbench& bench);

  std::vector<Entry> pieces_;
  std::vector<Entry> objects_;
  std::vector<Entry> materials_;
  std::shared_ptr<const NativeStyle> style_;
  /// Holds the samples of the materials.
  Level sampler_;
  std::vector<std::string> materialNames_;
  std::size_t material_ = 0;
  bool shaping_ = false;

  // What the entries were made from.
  Graphics graphics_;
  Palette palette_{};
  std::size_t ownTextures_ = 0;
  std::uint64_t revision_ = 0;
};

}  // namespace lemmus::editor

#pragma once

#include <functional>
#include <set>

#include "game/packs/pack.hpp"

namespace lemmus::editor {

enum class PastePlace : std::uint8_t { Start, Before, After, End };

/// A level on its way between packs.
struct CarriedLevel {
  Level level;
  std::optional<std::string> proof;  ///< The path of its replay.
};

/// Several open packs, with a clipboard and a history. Nothing is written before `saveAll`. A change that
/// throws leaves all as it was.
class PackDesk {
 public:
  explicit PackDesk(Library& library) : library_(library) {}

  const std::vector<Pack>& packs() const { return packs_; }
  /// The pack that changes apply to. There must be one.
  const Pack& active() const { return packs_.at(active_); }
  bool isActive(std::size_t pack) const { return pack == active_; }
  /// Places in the active pack.
  const std::set<std::size_t>& chosen() const { return chosen_; }
  const std::vector<CarriedLevel>& clipboard() const { return clipboard_; }
  bool changed() const;

  /// Makes it the active one. One that is open already is not opened twice.
  void open(Pack pack);
  /// Closes the active pack, with any changes.
  void close();
  void choose(std::size_t pack, std::set<std::size_t> places);

  void copy();
  void erase();
  Losses insert(const std::vector<CarriedLevel>& levels, PastePlace where);
  /// Moves the chosen levels one place up or down.
  void shift(bool down);
  /// Any other change to the active pack.
  void change(const std::function<void(Pack&)>& work);
  bool canUndo() const { return !history_.empty(); }
  void undo();

  /// Writes every changed pack. `followed` is a LEVEL, and becomes what that is called afterwards: empty if
  /// it has gone.
  void saveAll(std::string& followed);

 private:
  Library& library_;
  std::vector<Pack> packs_;
  std::size_t active_ = 0;
  std::set<std::size_t> chosen_;
  std::vector<CarriedLevel> clipboard_;
  std::vector<std::pair<std::size_t, Pack>> history_;
};

}  // namespace lemmus::editor

#pragma once

#include <functional>
#include <memory>
#include <string>
#include <string_view>
#include <vector>

#include "game/editor/model/item.hpp"

namespace lemmus::editor {

/// A level that is being edited, with its selection and an unlimited history.
///
/// Changes gather in an open step, which shows at once and becomes one entry of the history on `commit`.
class Document {
 public:
  using Change = std::function<void(Level&, Selection&)>;

  explicit Document(Level level = {});
  Document(const Document&) = delete;
  Document& operator=(const Document&) = delete;
  ~Document();

  /// Takes another level, and forgets the history.
  void restart(Level level);

  const Level& level() const { return level_; }
  /// As `composeTerrain` gives it. It is painted again only after a change.
  const Bitmap& terrain() const;
  /// Rises whenever the level may have changed.
  std::uint64_t revision() const { return revision_; }

  const Selection& selection() const { return selection_; }
  /// In any order. Selecting is no step of the history, but each step restores its own selection.
  void select(Selection items);
  bool isSelected(Item item) const;
  /// Selects just the first, unless one of them is selected already.
  void selectOneOf(const std::vector<Item>& items);

  /// Adds to the open step. If the change throws, the open step is dropped.
  void change(std::string_view label, const Change& work);
  /// Closes the open step. One that changed nothing leaves no entry.
  void commit();
  /// Drops the open step.
  void rollBack();
  bool hasOpenStep() const { return !openLabel_.empty(); }
  /// One whole step.
  void edit(std::string_view label, const Change& work);

  void undo();
  void redo();
  /// What they would undo or redo. Empty if there is nothing.
  std::string_view undoLabel() const;
  std::string_view redoLabel() const;

  /// It differs from what was last saved. Undoing back to that clears it.
  bool modified() const { return hasOpenStep() || savedAt_ != done_; }
  void markSaved();
  void markUnsaved() { savedAt_.reset(); }

 private:
  struct Step;
  void cross(Step& step);

  Level level_;
  Selection selection_;
  /// The two as they were before the open step.
  Level base_;
  Selection baseSelection_;
  std::string openLabel_;

  /// The first `done_` hold what lay before them, and the rest what lay after them.
  std::vector<Step> steps_;
  std::size_t done_ = 0;
  std::optional<std::size_t> savedAt_ = 0;

  std::uint64_t revision_ = 1;
  mutable std::uint64_t paintedRevision_ = 0;
  mutable Bitmap terrain_;
};

}  // namespace lemmus::editor

#include "game/editor/model/document.hpp"

#include <algorithm>
#include <tuple>
#include <utility>

#include "level/compose.hpp"

namespace lemmus::editor {
namespace {

/// The difference between two states of a list. Applying it turns it into the way back.
template <typename One>
class Splice {
 public:
  Splice() = default;
  /// From `from` to `to`.
  Splice(const std::vector<One>& from, const std::vector<One>& to) {
    const auto [fromFirst, toFirst] = std::ranges::mismatch(from, to);
    const auto [fromLast, toLast] = std::mismatch(from.rbegin(), std::reverse_iterator(fromFirst),
                                                  to.rbegin(), std::reverse_iterator(toFirst));
    first_ = fromFirst - from.begin();
    count_ = fromLast.base() - fromFirst;
    other_.assign(toFirst, toLast.base());
  }

  bool empty() const { return count_ == 0 && other_.empty(); }
  void apply(std::vector<One>& list) {
    const auto first = list.begin() + first_;
    std::vector<One> removed(std::make_move_iterator(first), std::make_move_iterator(first + count_));
    list.insert(list.erase(first, first + count_), std::move_iterator(other_.begin()),
                std::move_iterator(other_.end()));
    count_ = std::ssize(other_);
    other_ = std::move(removed);
  }

 private:
  std::ptrdiff_t first_ = 0;
  std::ptrdiff_t count_ = 0;
  std::vector<One> other_;
};

/// The parts of a level that can be large. The history holds only what changed in them.
auto listsOf(Level& level) {
  return std::tie(level.pieces, level.objects, level.steel, level.oneWay, level.ownTextures.shallow,
                  level.ownTextures.deep);
}
using Splices = std::tuple<Splice<Piece>, Splice<Object>, Splice<SteelArea>, Splice<OneWayArea>,
                           Splice<Texture>, Splice<Texture>>;

/// Calls `visit` with the members at each place of the tuples.
template <typename Visit, typename... Tuples>
void inParallel(Visit visit, Tuples&&... tuples) {
  const auto at = [&]<std::size_t kPlace>(std::integral_constant<std::size_t, kPlace>) {
    visit(std::get<kPlace>(tuples)...);
  };
  [&]<std::size_t... kPlaces>(std::index_sequence<kPlaces...>) {
    (at(std::integral_constant<std::size_t, kPlaces>()), ...);
  }(std::make_index_sequence<std::tuple_size_v<Splices>>());
}

void swapLists(Level& a, Level& b) {
  inParallel([](auto& first, auto& second) { first.swap(second); }, listsOf(a), listsOf(b));
}

/// Exchanges all but the lists.
void swapFacts(Level& a, Level& b) {
  std::swap(a, b);
  swapLists(a, b);
}

/// A copy of all but the lists.
Level factsOf(Level& level) {
  Level lists;
  swapLists(level, lists);
  Level facts = level;
  swapLists(level, lists);
  return facts;
}

void makeEqual(Level& target, Level& source) {
  Level facts = factsOf(source);
  swapFacts(target, facts);
  inParallel([](auto& to, const auto& from) { Splice(to, from).apply(to); }, listsOf(target),
             listsOf(source));
}

}  // namespace

struct Document::Step {
  std::string label;
  Selection before;
  Selection after;
  std::unique_ptr<Level> facts;  ///< Null if they did not change.
  Splices splices;
};

Document::Document(Level level) : level_(level), base_(std::move(level)) {}
Document::~Document() = default;

void Document::restart(Level level) {
  base_ = level_ = std::move(level);
  selection_.clear();
  openLabel_.clear();
  steps_.clear();
  savedAt_ = done_ = 0;
  ++revision_;
}

const Bitmap& Document::terrain() const {
  if (std::exchange(paintedRevision_, revision_) != revision_) terrain_ = composeTerrain(level_);
  return terrain_;
}

void Document::select(Selection items) {
  std::ranges::sort(items);
  items.erase(std::unique(items.begin(), items.end()), items.end());
  selection_ = std::move(items);
}

bool Document::isSelected(Item item) const { return std::ranges::binary_search(selection_, item); }

void Document::selectOneOf(const std::vector<Item>& items) {
  if (!items.empty() && std::ranges::none_of(items, [&](Item item) { return isSelected(item); }))
    select({items.front()});
}

void Document::change(std::string_view label, const Change& work) {
  if (!hasOpenStep()) baseSelection_ = selection_;
  openLabel_ = label;
  ++revision_;
  try {
    work(level_, selection_);
  } catch (...) {
    rollBack();
    throw;
  }
  select(std::move(selection_));
}

void Document::commit() {
  if (!hasOpenStep()) return;
  Step step{std::exchange(openLabel_, {}), baseSelection_, selection_};
  bool changed = false;
  inParallel(
      [&](auto& splice, const auto& now, const auto& before) {
        splice = {now, before};
        changed |= !splice.empty();
      },
      step.splices, listsOf(level_), listsOf(base_));
  Level oldFacts = factsOf(base_);
  if (oldFacts.design() != factsOf(level_)) step.facts = std::make_unique<Level>(std::move(oldFacts));
  makeEqual(base_, level_);
  if (!changed && !step.facts) return;

  if (savedAt_ > done_) savedAt_.reset();
  steps_.resize(done_++);
  steps_.push_back(std::move(step));
}

void Document::rollBack() {
  if (!hasOpenStep()) return;
  openLabel_.clear();
  makeEqual(level_, base_);
  selection_ = baseSelection_;
  ++revision_;
}

void Document::edit(std::string_view label, const Change& work) {
  commit();
  change(label, work);
  commit();
}

void Document::cross(Step& step) {
  if (step.facts) swapFacts(level_, *step.facts);
  inParallel([](auto& splice, auto& list) { splice.apply(list); }, step.splices, listsOf(level_));
  makeEqual(base_, level_);
  ++revision_;
}

void Document::undo() {
  commit();
  if (done_ == 0) return;
  cross(steps_[--done_]);
  selection_ = steps_[done_].before;
}

void Document::redo() {
  commit();
  if (done_ == steps_.size()) return;
  selection_ = steps_[done_].after;
  cross(steps_[done_++]);
}

std::string_view Document::undoLabel() const {
  if (hasOpenStep() || done_ == 0) return openLabel_;
  return steps_[done_ - 1].label;
}

std::string_view Document::redoLabel() const {
  if (hasOpenStep() || done_ == steps_.size()) return {};
  return steps_[done_].label;
}

void Document::markSaved() {
  commit();
  savedAt_ = done_;
}

}  // namespace lemmus::editor

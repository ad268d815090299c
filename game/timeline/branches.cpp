#include "game/timeline/branches.hpp"

#include <utility>

namespace lemmus::play {

std::vector<Branch>& Branches::all() {
  if (std::exchange(revision_, attempt_.revision()) != attempt_.revision()) {
    Branch& branch = branches_[current_];
    branch.saved = branch.saved && branch.commands == attempt_.commands();
    branch.commands = attempt_.commands();
    branch.outcome = attempt_.outcome();
  }
  return branches_;
}

void Branches::fork(std::string name) {
  Branch copy = all()[current_];
  ++forks_;
  copy.name = name.empty() ? "branch " + std::to_string(forks_) : std::move(name);
  copy.saved = false;
  current_ = branches_.size();
  branches_.push_back(std::move(copy));
}

void Branches::switchTo(std::size_t index) {
  const Branch& wanted = all()[index];
  current_ = index;
  attempt_.edit(wanted.commands);
}

void Branches::remove(std::size_t index) {
  if (index == current_) return;
  branches_.erase(branches_.begin() + static_cast<std::ptrdiff_t>(index));
  if (index < current_) --current_;
}

std::optional<Tick> Branches::divergenceOf(std::size_t index) {
  return firstDivergence(attempt_.start(), attempt_.commands(), attempt_.start(), all()[index].commands);
}

}  // namespace lemmus::play

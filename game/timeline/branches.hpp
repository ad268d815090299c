#pragma once

#include <string>
#include <vector>

#include "game/play/attempt.hpp"

namespace lemmus::play {

struct Branch {
  std::string name;
  std::vector<Command> commands;
  Outcome outcome;
  /// Its commands are on disk.
  bool saved = false;
};

/// Named versions of a route. The attempt always holds the current one.
class Branches {
 public:
  explicit Branches(Attempt& attempt) : attempt_(attempt) {}

  /// All of them, up to date.
  std::vector<Branch>& all();
  std::size_t current() const { return current_; }
  std::size_t count() const { return branches_.size(); }

  /// Goes on in a copy of the current branch. An empty name gets a number.
  void fork(std::string name);
  void switchTo(std::size_t index);
  /// The current branch cannot be removed.
  void remove(std::size_t index);
  /// The first tick at which that branch and the current one play differently.
  std::optional<Tick> divergenceOf(std::size_t index);

 private:
  Attempt& attempt_;
  std::vector<Branch> branches_{{"main"}};
  std::size_t current_ = 0;
  int revision_ = -1;
  int forks_ = 0;
};

}  // namespace lemmus::play

#include "game/play/save_states.hpp"

#include <algorithm>

#include "base/error.hpp"
#include "base/limits.hpp"
#include "base/text.hpp"
#include "game/files/disk.hpp"

namespace lemmus::play {
namespace {

constexpr int kStateVersion = 1;

/// The version that the first line gives, if it is that of a save state.
std::optional<int> stateVersionOf(const std::vector<std::string_view>& lines) {
  const auto words = splitWords(lines.empty() ? "" : lines[0]);
  return words.size() == 2 && sameIgnoringCase(words[0], "lemmus-state") ? parseInt(words[1]) : std::nullopt;
}

void refuseNewerState(const std::vector<std::string_view>& lines) {
  if (stateVersionOf(lines) > kStateVersion)
    throw Error("line 1: a newer Lemmus saved this state; use another slot");
}

}  // namespace

std::string formatState(const SavedState& state) {
  std::string text = fmt::format("lemmus-state {}\ntick {}{}{}\n", kStateVersion, state.tick,
                                 state.ownPlay ? "" : " watched", state.hinted ? " hinted" : "");
  for (const Command& command : state.commands) text += formatCommand(command) + '\n';
  return text;
}

SavedState parseState(std::string_view text) {
  const std::vector<std::string_view> lines = splitLines(text);
  refuseNewerState(lines);
  if (stateVersionOf(lines) != kStateVersion)
    throw Error("line 1: this is not a save state; save the slot again");
  const std::vector<std::string_view> words = splitWords(lines.size() > 1 ? lines[1] : "");
  const auto tick =
      words.size() >= 2 && sameIgnoringCase(words[0], "tick") ? parseInt(words[1]) : std::nullopt;
  if (!tick || *tick < 0 || *tick > kMaxTicks)
    throw Error("line 2: the state's tick is missing; save the slot again");

  // The rest is a replay's body, so with that header in front the line numbers agree.
  std::string replay = "lemmus-replay 1\nlevel state\n";
  for (const std::string_view line : std::span(lines).subspan(2)) replay.append(line) += '\n';
  return {*tick, withoutRemarks(parseReplay(replay).commands), !indexOfName(words, "watched"),
          indexOfName(words, "hinted").has_value()};
}

SaveStates::SaveStates(std::filesystem::path folder, std::uint32_t fingerprint, Rules rules)
    : folder_(std::move(folder)), name_(fmt::format("{:08x}-{}", fingerprint, nameOf(rules))) {}

std::filesystem::path SaveStates::file() const { return folder_ / fmt::format("{}-{}.state", name_, slot()); }

void SaveStates::save(const SavedState& state) {
  slots_[slot_] = state;
  if (folder_.empty()) return;
  if (std::error_code ignored; exists(file(), ignored)) {
    const Bytes old = readFile(file());
    inFile(file().string(), [&] { refuseNewerState(splitLines(asText(old))); });
  }
  writeFile(file(), asBytes(formatState(state)));
}

std::optional<SavedState> SaveStates::load() const {
  if (std::error_code ignored; slots_[slot_] || folder_.empty() || !exists(file(), ignored))
    return slots_[slot_];
  const Bytes content = readFile(file());
  return inFile(file().string(), [&] { return parseState(asText(content)); });
}

}  // namespace lemmus::play

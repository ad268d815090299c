#include "audio/sound_effect.hpp"

#include <array>

namespace lemmus {
namespace {

constexpr float kWidestPan = 0.6F;
/// The eight skill buttons play a major scale.
constexpr std::array<float, kSkills.size()> kSkillSemitones{0, 2, 4, 5, 7, 9, 11, 12};
constexpr float kRateStepsPerSemitone = 4;

SoundEffect effectOfKind(EventKind kind) {
  switch (kind) {
    case EventKind::LetsGo: return {"lets-go", 3};
    case EventKind::EntrancesOpen: return {"entrance", 2};
    case EventKind::NukeStarted: return {"nuke"};
    case EventKind::Assigned: return {"assign", 4};
    case EventKind::RefusedAtSteel: return {"steel", 18};
    case EventKind::StoppedBySteel: return {"steel", 10};
    case EventKind::BrickWarning: return {"brick", 18};
    case EventKind::OhNo: return {"oh-no", 5};
    case EventKind::Explode: return {"explode", 12};
    case EventKind::Splat: return {"splat", 8};
    case EventKind::Drown: return {"drown", 17};
    case EventKind::Burn: return {"burn", 13};
    case EventKind::Exit: return {"exit", 16};
    case EventKind::Trapped: return {"trap"};
    case EventKind::LeftLevel: return {"fall"};
    default: return {};
  }
}

/// What had no sound in DOS has none with the DOS sounds.
std::optional<SoundEffect> underScore(SoundEffect effect, const Score& score) {
  if (effect.name.empty() || (score.adlib && effect.adlib == 0)) return std::nullopt;
  if (!score.adlib) effect.adlib = 0;
  return effect;
}

}  // namespace

std::optional<SoundEffect> effectOf(const Event& event, const Score& score, Rect view) {
  SoundEffect effect = effectOfKind(event.kind);
  if (event.kind == EventKind::Trapped && event.object >= 0 && event.object < std::ssize(score.trapEffects)) {
    effect.adlib = score.trapEffects[event.object];
  }
  if (event.lemming >= 0 && !view.empty()) {
    const float side = 2 * static_cast<float>(event.at.x - view.centre().x) / static_cast<float>(view.width);
    effect.pan = kWidestPan * std::clamp(side, -1.0F, 1.0F);
  }
  return underScore(effect, score);
}

std::optional<SoundEffect> effectOf(Cue cue, int step, const Score& score) {
  switch (cue) {
    case Cue::SkillChosen:
      return underScore({"skill", 1, kSkillSemitones[floorMod<int>(step, kSkillSemitones.size())]}, score);
    case Cue::RateChanged:
      return underScore(
          {"rate", 0, static_cast<float>(std::clamp(step, 0, kMaxRate)) / kRateStepsPerSemitone}, score);
    case Cue::Move: return SoundEffect{"move"};
    case Cue::Confirm: return SoundEffect{"confirm"};
    case Cue::Back: return SoundEffect{"back"};
    case Cue::Refused: return SoundEffect{"refused"};
    case Cue::Won: return SoundEffect{"won"};
    case Cue::Lost: return SoundEffect{"lost"};
  }
  return std::nullopt;
}

}  // namespace lemmus

#include <fmt/core.h>

#include <array>
#include <utility>

#include "game/menus/parts/list_menu.hpp"
#include "game/menus/screens.hpp"

namespace lemmus {
namespace {

struct HelpTopic {
  std::string_view title;
  Action actor;
  std::vector<Control> controls;
  std::string_view text;
};

const std::vector<HelpTopic>& helpTopics() {
  using C = Control;
  static const std::vector<HelpTopic> topics{
      {"The idea",
       Action::Walk,
       {C::Assign, C::LevelMenu},
       "Lemmings walk on, whatever lies ahead. Choose a skill and click a lemming to give it. Bring enough "
       "of them to the exit in time."},
      {"Climber", Action::Climb, {C::Climber}, "Climbs every wall from now on, but falls from an overhang."},
      {"Floater", Action::Float, {C::Floater}, "Survives every fall from now on."},
      {"Bomber",
       Action::OhNo,
       {C::Bomber},
       "Counts down from five, and leaves a hole. It does not come back."},
      {"Blocker",
       Action::Block,
       {C::Blocker},
       "Stands still and turns the others. It walks again if the ground under it is taken away."},
      {"Builder",
       Action::Build,
       {C::Builder},
       "Lays a stair of twelve bricks. Give it the skill again as it shrugs."},
      {"Basher",
       Action::Bash,
       {C::Basher},
       "Tunnels straight ahead. Steel stops it, and so do arrows that face it."},
      {"Miner", Action::Mine, {C::Miner}, "Tunnels down at a slant, until it meets steel or air."},
      {"Digger", Action::Dig, {C::Digger}, "Digs straight down, until it meets steel or air."},
      {"Release rate",
       Action::Fall,
       {C::RateDown, C::RateUp},
       "How fast lemmings leave the hatch. It cannot go below where it began."},
      {"Taking your time",
       Action::Block,
       {C::Pause, C::StepForward, C::FastForward},
       "You can look around and give skills while paused."},
      {"In a crowd",
       Action::Walk,
       {C::PickLeft, C::PickRight, C::PickWalker},
       "Hold one of these to pick only such a lemming."},
      {"Second thoughts",
       Action::Shrug,
       {C::Rewind, C::Restart, C::Hint},
       "No mistake is final. The menu in a level has these and every other aid."},
      {"Giving up",
       Action::OhNo,
       {C::Nuke},
       "Twice in a row, this makes bombers of them all and ends the level."},
  };
  return topics;
}

enum HelpTab : std::uint8_t { TopicsTab, KeysTab, PadTab, HelpTabCount };

/// How to play, and then the bindings of each device, which can be changed here.
class HelpScreen final : public ListMenu {
 public:
  HelpScreen(Context& context, HelpTab first) : ListMenu(context) { setTab(first); }

  std::string_view name() const override { return "help"; }
  bool takesEveryKey() const override { return listeningUntil_.has_value(); }
  std::string heading() override { return std::array{"How to play", "Keys and mouse", "Gamepad"}[tab()]; }
  int rowCount() override {
    return static_cast<int>(tab() == TopicsTab ? helpTopics().size() : kControlCount);
  }

  void update(const FrameInput& input) override {
    if (listeningUntil_ && input.now > *listeningUntil_) listeningUntil_.reset();
    swallowing_ = false;
    ListMenu::update(input);
  }

  MenuRow row(int index) override {
    if (tab() == TopicsTab) return {std::string(helpTopics()[index].title)};
    const ControlFacts& facts = factsAt(index);
    const std::string key = context().settings.bindings.label(facts.control, tabDevice());
    const bool menu = scopeOf(facts.control) == ControlScope::Menu;
    MenuRow row{fmt::format("{}{}", menu ? "Menu: " : "", facts.label), key.empty() ? "-" : key};
    if (!key.empty()) row.valueInk = kInkCyan;
    if (listeningUntil_ && index == selected()) row.value = "…";
    return row;
  }

  Card card() override {
    if (tab() == TopicsTab) return topicCard(helpTopics()[selected()]);
    const ControlFacts& facts = factsAt(selected());
    Card card{.title = std::string(facts.label), .body = "Choose it to give it another key or button."};
    for (const Binding& binding : context().settings.bindings.of(facts.control)) {
      card.facts.push_back({binding.onGamepad() ? "Gamepad" : "Keys and mouse", nameOf(binding), kInkCyan});
    }
    if (!listeningUntil_) return card;
    card.body = fmt::format("Press the new {} now.\nClick, tap or wait to keep the old one.",
                            tab() == PadTab ? "button" : "key or mouse button");
    card.bodyInk = kInkGreen;
    return card;
  }

 private:
  /// The level's controls come first, and the menus' last.
  static const ControlFacts& factsAt(int index) {
    return allControls()[(index + static_cast<std::size_t>(Control::Climber)) % kControlCount];
  }

  Device tabDevice() const { return tab() == PadTab ? Device::Gamepad : Device::Keyboard; }
  int tabCount() override { return HelpTabCount; }

  Card topicCard(const HelpTopic& topic) const {
    Card card{.title = std::string(topic.title), .actor = topic.actor, .body = std::string(topic.text)};
    for (const Control control : topic.controls) {
      const std::string key = context().label(control);
      if (!key.empty()) card.facts.push_back({std::string(factsOf(control).label), key, kInkCyan});
    }
    return card;
  }

  std::vector<MenuButton> footerButtons() override {
    if (tab() == TopicsTab) return {backButton()};
    MenuButton reset{"Reset all"};
    if (context().settings.bindings != Bindings()) {
      reset.action = [this] {
        context().settings.bindings = {};
        context().notify("Every key and button is as it was at first.");
        setFocus(0);
      };
    }
    return {backButton(), reset};
  }

  void choose(int /*index*/) override {
    if (tab() != TopicsTab) listeningUntil_ = now() + Seconds(5);
    loneModifier_ = Key::None;
  }

  bool take(const Gesture& gesture) override {
    // The controls that follow the new key in this frame are still its old ones.
    if (swallowing_) return true;
    if (!listeningUntil_) return ListMenu::take(gesture);
    const auto* pointer = std::get_if<PointerEvent>(&gesture);
    if (pointer && pointer->phase == Phase::Up && pointer->button == MouseButton::Left)
      listeningUntil_.reset();
    if (const auto binding = bindingIn(gesture)) {
      if (binding->onGamepad() == (tab() == PadTab)) bind(*binding);
      listeningUntil_.reset();
      swallowing_ = true;
    }
    return true;
  }

  std::optional<Binding> bindingIn(const Gesture& gesture) {
    if (const auto* pad = std::get_if<PadEvent>(&gesture); pad && pad->strength > 0.7F)
      return Binding{pad->button};
    const auto* pointer = std::get_if<PointerEvent>(&gesture);
    if (pointer && pointer->phase == Phase::Down && !pointer->touch && pointer->button != MouseButton::Left) {
      return Binding{pointer->button};
    }
    const auto* key = std::get_if<KeyEvent>(&gesture);
    if (!key || key->repeat || key->key == Key::None) return {};
    // Shift, Ctrl or Alt is the new key only if it comes up again with no other.
    if (!key->down) return key->key == loneModifier_ ? std::optional(Binding{key->key}) : std::nullopt;
    if (key->key < Key::LeftCtrl || key->key > Key::RightSuper) return Binding{key->key, key->modifiers};
    loneModifier_ = key->key;
    return {};
  }

  void bind(const Binding& binding) {
    Bindings& bindings = context().settings.bindings;
    if (const auto loser = bindings.rebind(factsAt(selected()).control, binding)) {
      const std::string other = bindings.label(*loser, tabDevice());
      context().notify(fmt::format("{} was for \"{}\", which now has {}.", nameOf(binding),
                                   factsOf(*loser).label, other.empty() ? "nothing" : other));
    }
  }

  std::optional<Seconds> listeningUntil_;
  Key loneModifier_ = Key::None;
  bool swallowing_ = false;
};

}  // namespace

std::unique_ptr<Screen> makeHelpScreen(Context& context) {
  return std::make_unique<HelpScreen>(context, TopicsTab);
}

std::unique_ptr<Screen> makeBindingsScreen(Context& context) {
  return std::make_unique<HelpScreen>(context, KeysTab);
}

}  // namespace lemmus

#include <fmt/core.h>

#include <algorithm>
#include <utility>

#include "base/text.hpp"
#include "game/library/library.hpp"
#include "game/menus/campaign.hpp"
#include "game/menus/parts/menu.hpp"
#include "game/menus/screens.hpp"
#include "game/profile/progress.hpp"
#include "game/sound/sound.hpp"
#include "level/level_code.hpp"
#include "video/font.hpp"

namespace lemmus {
namespace {

bool isCodeLetter(char c) { return c >= 'A' && c <= 'Z'; }

/// From a line such as "Fun 2: ijjldlcccl", the word that can be a code; failing that, all its letters.
std::string codeInText(std::string_view text) {
  std::string spaced = upperCase(text);
  std::ranges::replace_if(spaced, std::not_fn(isCodeLetter), ' ');
  for (const std::string_view word : splitWords(spaced)) {
    if (word.size() == kCodeLength) return std::string(word);
  }
  std::erase(spaced, ' ');
  return spaced.substr(0, kCodeLength);
}

class CodeScreen final : public Menu {
 public:
  CodeScreen(Context& context, const std::string& gameId) : Menu(context) {
    for (const GameRef& game : context.library.all().games) {
      if (game->hasLevelCodes && codedGame(game->id)) games_.push_back(game);
    }
    auto chosen = std::ranges::find(games_, gameId, &Game::id);
    // A code from a notebook is most likely for an original game, and for the first of them.
    if (chosen == games_.end()) chosen = std::ranges::find(games_, "lemmings", &Game::id);
    if (chosen == games_.end()) chosen = std::ranges::find(games_, GameKind::Dos, &Game::kind);
    if (chosen != games_.end()) game_ = static_cast<int>(chosen - games_.begin());
  }

  std::string_view name() const override { return "code"; }

  Card card() override {
    if (answer_.empty()) {
      return {.title = "Enter a code",
              .actor = Action::Block,
              .body =
                  "Type its ten letters, paste them, or pick them from the board. Codes from the original "
                  "games work."};
    }
    return {.title = "Not accepted", .ink = kInkOrange, .actor = Action::Shrug, .body = answer_};
  }

  std::vector<MenuButton> buttons() override {
    constexpr int kPerRow = 9;
    const Rect area = pane();
    std::vector<MenuButton> all;
    for (int row = 0; row < 3; ++row) {
      std::vector<MenuButton> keys;
      for (char letter = static_cast<char>('A' + row * kPerRow); keys.size() < kPerRow; ++letter) {
        keys.push_back(isCodeLetter(letter)
                           ? MenuButton{std::string(1, letter), [this, letter] { add(letter); }}
                           : MenuButton{"←", [this] { erase(); }});
      }
      all.append_range(inRow({area.x, area.y + 64 + 28 * row, area.width, 26}, std::move(keys)));
    }
    all.append_range(
        footer({{"OK", [this] { submit(); }, {}, true}, {"Paste", [this] { paste(); }}, backButton()}));
    if (games_.size() > 1) {
      const Rect left{area.x, area.y, 24, 18};
      all.push_back({"◀", [this] { turn(-1); }, left});
      all.push_back({"▶", [this] { turn(1); }, left.moved({area.width - left.width, 0})});
    }
    return all;
  }

 private:
  static constexpr int kOkButton = 27;

  bool take(const Gesture& gesture) override {
    if (const auto* key = std::get_if<KeyEvent>(&gesture); key && key->down) takeKey(*key);
    if (const auto* text = std::get_if<TextTyped>(&gesture)) takeText(text->text);
    if (std::holds_alternative<PadEvent>(gesture) || std::holds_alternative<PointerEvent>(gesture))
      key_ = Key::None;
    const auto* event = std::get_if<ControlEvent>(&gesture);
    if (!event || !event->down) return false;
    // A letter is a letter here, whatever it is bound to, and a blank inside a code does not end it.
    if (letterOfKey() != 0 || (key_ == Key::Space && !code_.empty() && focus() == kOkButton)) return true;
    if (event->control == Control::PreviousTab) turn(-1);
    if (event->control == Control::NextTab) turn(1);
    return event->control == Control::PreviousTab || event->control == Control::NextTab;
  }

  char letterOfKey() const {
    return key_ >= keyOf('a') && key_ <= keyOf('z') ? static_cast<char>(static_cast<int>(key_) - 'a' + 'A')
                                                    : '\0';
  }

  void takeKey(const KeyEvent& key) {
    key_ = key.key;
    if (key.key == Key::Backspace) erase();
    if ((key.key == keyOf('v') && key.modifiers.ctrl) || (key.key == Key::Insert && key.modifiers.shift))
      paste();
  }

  void takeText(const std::string& text) {
    std::string letters = upperCase(text);
    std::erase_if(letters, std::not_fn(isCodeLetter));
    // On a Cyrillic or Greek layout, a key stands for the Latin letter that is printed on it too.
    if (letters.empty() && text.size() > 1 && letterOfKey() != 0) letters = letterOfKey();
    for (const char letter : letters) add(letter);
    if (letters.empty()) return;
    context().sound.cue(Cue::Move);
    setFocus(kOkButton);
  }

  void add(char letter) {
    if (code_.size() == kCodeLength) code_.pop_back();
    code_.push_back(letter);
    answer_.clear();
    if (code_.size() == kCodeLength) setFocus(kOkButton);
  }

  void erase() {
    if (!code_.empty()) code_.pop_back();
    answer_.clear();
  }

  void paste() {
    code_ = codeInText(context().clipboard());
    answer_ = code_.empty() ? "The clipboard holds no letters." : "";
    setFocus(kOkButton);
  }

  void turn(int way) {
    if (!games_.empty()) game_ = floorMod(game_ + way, static_cast<int>(games_.size()));
    answer_.clear();
  }

  /// The level and the salt that the code has in an installed game.
  std::optional<std::pair<LevelPlace, int>> meaningIn(const GameRef& game) const {
    const CodedGame& coded = *codedGame(game->id);
    const auto content = readCode(coded, code_);
    if (!content) return {};
    return std::pair{context().library.locate(coded.levelId(content->index)), content->salt};
  }

  void submit() {
    if (const auto meaning = games_.empty() ? std::nullopt : meaningIn(games_[game_])) {
      context().progress.enterCode(meaning->first, code_, meaning->second);
      context().pop();
      briefLevel(context(), meaning->first);
      return;
    }
    context().sound.cue(Cue::Refused);
    answer_ = refusal();
  }

  std::string refusal() {
    if (code_.size() < kCodeLength) return "A code has ten letters.";
    for (int other = 0; other < std::ssize(games_); ++other) {
      if (const auto meaning = meaningIn(games_[other])) {
        game_ = other;
        return fmt::format("That code belongs to another game: {}, {}. Choose OK again to go there.",
                           games_[other]->title, captionOf(meaning->first));
      }
    }
    for (const CodedGame& coded : codedGames()) {
      if (const auto content = readCode(coded, code_)) {
        return fmt::format("That is the code of {}, whose game is not here. Add its data first.",
                           coded.levelId(content->index));
      }
    }
    return "No level has that code. Check each letter.";
  }

  void drawBody(Surface page) override {
    const Rect area = pane();
    if (!games_.empty()) {
      drawText(page, Font::Small, {area.centre().x, area.y + 5},
               shortened(Font::Small, games_[game_]->title, area.width - 52), kInkGold, Align::Centre);
    }
    constexpr int kPitch = 18;
    for (std::size_t place = 0; place < kCodeLength; ++place) {
      const Rect cell{area.centre().x + (static_cast<int>(place) - 5) * kPitch + 2, area.y + 29, kPitch - 4,
                      23};
      drawWell(page, cell);
      if (place < code_.size()) {
        drawText(page, Font::Large, {cell.centre().x, cell.y + 6}, code_.substr(place, 1),
                 answer_.empty() ? kInkViolet : kInkOrange, Align::Centre);
      } else if (place == code_.size()) {
        page.fill({cell.x + 3, cell.endY() - 5, cell.width - 6, 2}, kInkGold);
      }
    }
  }

  std::vector<GameRef> games_;
  int game_ = 0;
  std::string code_;
  std::string answer_;
  Key key_ = Key::None;  ///< The last one pressed.
};

}  // namespace

std::unique_ptr<Screen> makeCodeScreen(Context& context, const std::string& gameId) {
  return std::make_unique<CodeScreen>(context, gameId);
}

}  // namespace lemmus

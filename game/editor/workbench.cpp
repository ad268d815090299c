#include "game/editor/workbench.hpp"

#include "game/editor/panels/widgets.hpp"

namespace lemmus::editor {
namespace {

class Question : public Dialog {
 public:
  Question(std::string title, std::string text, std::vector<Answer> answers)
      : Dialog(std::move(title)), text_(std::move(text)), answers_(std::move(answers)) {}

  void show(Workbench& bench) override {
    ImGui::PushTextWrapPos(ems(kDialogWidth));
    plainText(text_);
    ImGui::PopTextWrapPos();
    ImGui::Spacing();
    for (const Answer& answer : answers_) {
      const bool first = &answer == &answers_.front();
      const bool byKey = (first && enterPressed()) || (&answer == &answers_.back() && escapePressed());
      if (dialogButton(answer.label.c_str(), first) || byKey) {
        close();
        if (answer.action) bench.attempt(answer.action);
      }
      ImGui::SameLine();
    }
  }

 private:
  std::string text_;
  std::vector<Answer> answers_;
};

}  // namespace

void Workbench::take(Level level, std::string id) {
  view.frame({level.firstView.x,
              level.size.height > kNewLevelSize.height ? level.firstView.y : level.size.height / 2},
             kNewLevelSize.height);
  hand.cancel(document);
  hand.tool = Tool::Select;
  hand.brush.reset();
  ghost.reset();
  document.restart(std::move(level));
  origin = std::move(id);
  stored.reset();
  knownLosses.clear();
  proof.reset();
  lastTest.reset();
  proofUnsaved = false;
  analysis = {};
}

void Workbench::setProof(std::optional<std::vector<Command>> commands) {
  proof = std::move(commands);
  proofUnsaved = true;
  analyse();
}

void Workbench::analyse() {
  const Bitmap& terrain = document.terrain();
  analysis = {document.revision(), warningsOf(level(), terrain), statisticsOf(level(), terrain),
              proof ? tryProof(level(), terrain, *proof) : std::nullopt};
}

void Workbench::reveal(const Selection& items) {
  if (items.empty()) return;
  document.select(items);
  hand.tool = Tool::Select;
  const Rect box = boxOf(level(), items.front());
  if (box.clipped(level().bounds()).empty()) view.fullBoundaries = true;
  if (!view.visible().contains(box.centre())) view.centreOn(box.centre());
}

void Workbench::ask(std::string title, std::string text, std::vector<Answer> answers) {
  dialogs.push_back(std::make_unique<Question>(std::move(title), std::move(text), std::move(answers)));
}

bool Workbench::attempt(const std::function<void()>& work) {
  try {
    work();
    return true;
  } catch (const std::runtime_error& error) {
    tell("That did not work", asSentence(error.what()));
    return false;
  }
}

}  // namespace lemmus::editor

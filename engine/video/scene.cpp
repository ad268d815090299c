#include "video/scene.hpp"

#include "sim/simulation.hpp"
#include "video/physics_view.hpp"
#include "video/scenery.hpp"

namespace lemmus {

Scene::Scene(const Level& level, Bitmap terrain, const Simulation& start)
    : level_(&level), playfield_(level, std::move(terrain), start), art_(level) {}

void Scene::draw(Surface target, Camera camera, const Simulation& simulation,
                 const SceneOptions& options) const {
  drawMagnified(target, camera, [&](Surface natural, Point origin) {
    if (options.physics) {
      drawPhysics(natural, origin, simulation);
    } else {
      drawScenery(natural, {origin}, *level_, playfield_.pixels(), &simulation);
    }
    if (options.underLemmings) options.underLemmings(natural, origin);
    drawLemmings(natural, origin, simulation, options);
  });
}

void Scene::drawLemmings(Surface target, Point origin, const Simulation& simulation,
                         const SceneOptions& options) const {
  constexpr int kLargestPicture = 32;
  const Rect near = Rect::at(origin, target.size()).grown(kLargestPicture);
  const int thinning = options.reducedFlashing ? 5 : 1;
  for (const Lemming& lemming : simulation.lemmings()) {
    const bool exploding = lemming.action == Action::Explode;
    if (exploding && !level_->isDos() && lemming.n > 0) {
      drawDust(target, origin, lemming, level_->palette, art_.palette(), thinning);
    } else if (near.contains(lemming.position()) && !(exploding && options.reducedFlashing)) {
      art_.draw(target, origin, lemming);
      art_.drawCountdown(target, origin, lemming);
    }
  }
  if (level_->isDos())
    debris_.draw(target, origin, simulation.tick() + options.overtime, level_->palette, thinning);
  const Lemming* chosen = options.highlighted ? simulation.find(*options.highlighted) : nullptr;
  if (chosen && chosen->action != Action::Explode) art_.draw(target, origin, *chosen, true);
}

}  // namespace lemmus

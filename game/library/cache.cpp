#include "game/library/cache.hpp"

namespace lemmus {

std::shared_ptr<Cache::Slot> Cache::slotFor(std::type_index type, Key key) {
  const std::scoped_lock lock(mutex_);
  std::shared_ptr<Slot>& slot = slots_[{reinterpret_cast<std::uintptr_t>(key.subject), key.detail, type}];
  if (!slot) slot = std::make_shared<Slot>();
  slot->lastUse = ++uses_;
  return slot;
}

void Cache::charge(Slot& slot, std::size_t weight) {
  const std::scoped_lock lock(mutex_);
  weight_ += weight;
  // The new value gets its weight afterwards, so it stays even if it is over the budget by itself.
  while (weight > 0 && weight_ > std::max(budget_, weight)) {
    auto oldest = slots_.end();
    for (auto other = slots_.begin(); other != slots_.end(); ++other) {
      if (other->second->weight == 0) continue;
      if (oldest == slots_.end() || other->second->lastUse < oldest->second->lastUse) oldest = other;
    }
    weight_ -= oldest->second->weight;
    slots_.erase(oldest);
  }
  slot.weight = weight;
}

}  // namespace lemmus

#pragma once

#include <cstdint>
#include <exception>
#include <map>
#include <memory>
#include <mutex>
#include <typeindex>

namespace lemmus {

/// Makes each value once, however many threads ask for it, and remembers a failure too.
/// Heavy values that were not asked for lately are dropped to keep within a budget.
class Cache {
 public:
  /// Together with the value's type, this names a value.
  struct Key {
    const void* subject = nullptr;
    std::uint64_t detail = 0;
  };

  explicit Cache(std::size_t budget) : budget_(budget) {}

  /// `make` returns a T, and `weigh` the bytes that it takes. A value that weighs nothing is never dropped.
  template <typename T, typename Make, typename Weigh>
  std::shared_ptr<const T> get(Key key, Make make, Weigh weigh) {
    const std::shared_ptr<Slot> slot = slotFor(typeid(T), key);
    const std::scoped_lock lock(slot->mutex);
    if (!slot->value && !slot->failure) {
      try {
        auto value = std::make_shared<const T>(make());
        slot->value = value;
        charge(*slot, weigh(*value));
      } catch (...) {
        slot->failure = std::current_exception();
      }
    }
    if (slot->failure) std::rethrow_exception(slot->failure);
    return std::static_pointer_cast<const T>(slot->value);
  }

  /// For a light value, which lasts as long as the cache.
  template <typename T, typename Make>
  const T& keep(Key key, Make make) {
    return *get<T>(key, make, [](const T&) { return std::size_t{0}; });
  }

 private:
  struct Slot {
    std::mutex mutex;
    std::shared_ptr<const void> value;
    std::exception_ptr failure;
    // Guarded by the cache's own mutex.
    std::size_t weight = 0;
    std::uint64_t lastUse = 0;
  };
  using FullKey = std::tuple<std::uintptr_t, std::uint64_t, std::type_index>;

  std::shared_ptr<Slot> slotFor(std::type_index type, Key key);
  void charge(Slot& slot, std::size_t weight);

  std::mutex mutex_;
  std::map<FullKey, std::shared_ptr<Slot>> slots_;
  std::size_t budget_;
  std::size_t weight_ = 0;
  std::uint64_t uses_ = 0;
};

}  // namespace lemmus

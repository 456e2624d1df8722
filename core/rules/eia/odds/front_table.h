#pragma once

#include "core/rules/eia/charts/engagement.h"

#include <bit>

namespace adjutant::eia {

/// The chance of each pair of fronts, with equal ones merged. Open addressing over a dense list,
/// which is several times quicker here than std::unordered_map and a third of its size.
class FrontTable {
public:
    struct Item {
        Fronts fronts;
        double chance = 0;
    };

    void add(const Fronts& fronts, double chance) {
        if (items_.size() * 2 >= slots_.size()) {
            grow();
        }
        std::uint32_t& slot = find(fronts);
        if (slot == 0) {
            items_.push_back({fronts, chance});
            slot = static_cast<std::uint32_t>(items_.size());
        } else {
            items_[slot - 1].chance += chance;
        }
    }

    std::size_t size() const { return items_.size(); }

    /// Leaves the table empty.
    std::vector<Item> take() { return std::exchange(*this, {}).items_; }

private:
    using Words = std::array<std::uint64_t, 3>;

    /// Slots hold a place in the list plus one, and 0 when free.
    std::uint32_t& find(const Fronts& fronts) {
        const auto key = std::bit_cast<Words>(fronts);
        const std::uint64_t hash = key[0] * 0x9E3779B97F4A7C15 ^
                                   std::rotl(key[1] * 0xC2B2AE3D27D4EB4F, 21) ^
                                   std::rotl(key[2] * 0x165667B19E3779F9, 42);
        const std::size_t mask = slots_.size() - 1;
        for (std::size_t at = (hash * 0x9E3779B97F4A7C15) >> 32U;; ++at) {
            std::uint32_t& slot = slots_[at & mask];
            if (slot == 0 || std::bit_cast<Words>(items_[slot - 1].fronts) == key) {
                return slot;
            }
        }
    }

    void grow() {
        slots_.assign(std::max<std::size_t>(256, slots_.size() * 2), 0);
        for (std::size_t i = 0; i < items_.size(); ++i) {
            find(items_[i].fronts) = static_cast<std::uint32_t>(i + 1);
        }
    }

    std::vector<Item> items_;
    std::vector<std::uint32_t> slots_;
};

} // namespace adjutant::eia

#pragma once

#include "core/base/ids.h"

#include <map>
#include <string>

namespace adjutant {

enum class SideColour { Blue, Grey, Red, Green, Purple, Teal, Black, Ochre, Orange, Crimson };

constexpr auto namesOf(SideColour /*tag*/) {
    return nameList("blue", "grey", "red", "green", "purple", "teal", "black", "ochre", "orange",
                    "crimson");
}

using SideColours = std::map<std::string, SideColour>;

} // namespace adjutant

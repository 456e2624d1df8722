#pragma once

#include "core/tables/pack.h"

namespace adjutant {

/// How hard a result is, from 0 for nothing to 5. Below 0 it falls on the side that acts.
enum class Harm : int {};
inline constexpr int worstHarm = 5;

/// What one face of the next die would bring.
struct FacePreview {
    Cell brief;
    Harm harm{};
};

} // namespace adjutant

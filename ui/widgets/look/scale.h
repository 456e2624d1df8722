#pragma once

namespace adjutant::ui {

/// The sizes of text, relative to the platform's.
namespace text_size {
inline constexpr double small = 0.92;
inline constexpr double body = 1;
inline constexpr double lead = 1.15;
inline constexpr double heading = 1.4;
inline constexpr double title = 1.6;
inline constexpr double headline = 1.9;
} // namespace text_size

/// In pixels.
namespace space {
inline constexpr int tight = 4;
inline constexpr int gap = 8;
inline constexpr int margin = 14;
inline constexpr int wide = 24;
/// The radius of a button's or a field's corners.
inline constexpr int corner = 6;
} // namespace space

} // namespace adjutant::ui

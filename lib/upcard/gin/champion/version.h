// A numbered version of the champion never changes its play.
#pragma once

namespace upcard::gin {

inline constexpr int latest_champion = 3;

}  // namespace upcard::gin

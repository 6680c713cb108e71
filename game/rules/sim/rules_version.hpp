#pragma once

namespace ib::sim {

/// Raise this whenever the same level, data, seed and commands would give a different battle: after a
/// change to the behaviour of sim, nav, ai or survival. Tuning `data/` needs no raise, since a replay
/// carries its own. tests/replay/frozen_test.cpp fails until it is done.
inline constexpr int rules_version = 1;

} // namespace ib::sim

#pragma once

namespace ib::sim {

/// Every released replay must go on verifying: see tests/released/README.md. A new behaviour is a data key
/// whose absence means the old one, and needs no raise, since a replay carries its data. A repair that no
/// maker would want to turn off raises this, and applies only where `World::rules_at_least` the new number.
inline constexpr int rules_version = 2;

} // namespace ib::sim

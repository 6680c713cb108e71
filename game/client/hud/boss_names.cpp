#include "client/hud/boss_names.hpp"

#include "base/core/text.hpp"

namespace ib::client {
namespace {

/// "hydra" for "hydra_3".
std::string without_phase_number(const std::string& kind) {
    const std::size_t mark = kind.rfind('_');
    return mark != std::string::npos && parse_number<int>(kind.substr(mark + 1)) ? kind.substr(0, mark)
                                                                                 : kind;
}

} // namespace

void BossNames::advance(const Frame& frame) {
    // A replay that is joined part of the way through may be past the first phase.
    const bool joined_late = !has_begun_ && frame.tick > 0;
    has_begun_ = true;
    for (const TankState& tank : frame.tanks) {
        if (tank.phases_left > 0) {
            first_kinds_.try_emplace(tank.id, joined_late ? without_phase_number(tank.kind) : tank.kind);
        }
    }
}

std::string BossNames::of(const TankState& tank, const ui::Words& words) const {
    const auto known = first_kinds_.find(tank.id);
    const std::string& first = known != first_kinds_.end() ? known->second : tank.kind;
    return words.phrase_or("tank." + tank.kind, words.phrase_or("tank." + first, first));
}

} // namespace ib::client

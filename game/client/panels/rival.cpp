#include "client/panels/rival.hpp"

#include "base/core/escapes.hpp"

#include <fmt/format.h>

namespace ib::client {

RivalTime::RivalTime(const replay::Replay& run, Ticks ticks)
    : name(run.testimony ? printable(run.testimony->player) : ""), time(ticks) {}

std::string RivalTime::margin_text(Ticks own, const ui::Words& words) const {
    const std::string who = name.empty() ? words("replay.ghost_rival") : name;
    if (own == time) {
        return words("result.tied", {{"name", who}});
    }
    return words(own < time ? "result.beat" : "result.trailed",
                 {{"name", who}, {"gap", fmt::format("{:.3f}", to_seconds(std::abs(own - time)))}});
}

} // namespace ib::client

#include "client/clips/showing.hpp"

#include "content/kinds/read_rules.hpp"
#include "records/replay/replay_store.hpp"
#include "records/results/scorekeeper.hpp"

#include <fmt/format.h>

namespace ib::client {

Frame at_rest(Frame last) {
    last.events.clear();
    last.shells.clear();
    last.missiles.clear();
    last.lobs.clear();
    for (TankState& tank : last.tanks) {
        tank.velocity = {};
        tank.boosting = false;
    }
    return last;
}

std::optional<Seat> seat_behind(const Frame& frame, Id shooter, Team team) {
    const bool untold = shooter == Id::none && frame.cockpits.size() == 1;
    return untold && is_players(team) ? std::optional<Seat>(0) : frame.seat_of(shooter);
}

view::Options options_for(const replay::Replay& replay, view::Options own) {
    own.liveries = replay.liveries;
    // Among bots alone, none is to be passed over.
    const bool has_a_person = results::category_of(replay).has_a_person();
    for (Seat seat = 0; seat < most_seats; ++seat) {
        own.bots[seat] = has_a_person && seat < replay.seats() && replay.is_bot(seat);
    }
    if (replay.seats() > 1) {
        own.trail.clear();
    }
    return own;
}

std::optional<CarriedMod> mod_carried_by(const replay::Replay& replay,
                                         const std::filesystem::path& data_folder) {
    Diagnostics harmless;
    const std::vector<SourceFile>& files = replay.rule_files;
    std::optional<Rules> rules = has_mod(files) ? parse_rules(files, harmless) : std::nullopt;
    if (!rules) {
        return std::nullopt;
    }
    return CarriedMod{std::make_shared<const Rules>(std::move(*rules)),
                      view::read_looks(data_folder, harmless, {.files = sources_under(files, mod_prefix)})};
}

std::string export_stem(const replay::Replay& replay, const replay::Battle& battle) {
    return fmt::format("{}_{:08x}", replay::file_stem_of(replay),
                       static_cast<std::uint32_t>(battle.final_hash));
}

} // namespace ib::client

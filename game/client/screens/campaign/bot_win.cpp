#include "client/screens/campaign/bot_win.hpp"

#include "records/replay/recorder.hpp"
#include "tools/bot/bot.hpp"

namespace ib::client {
namespace {

/// For all its tries together, since the player is waiting.
constexpr Ticks bot_time_allowed = to_ticks(400);

} // namespace

std::optional<replay::Replay> bot_win(const match::Setup& setup, const std::filesystem::path& data_folder) {
    Diagnostics harmless;
    const std::optional<std::vector<bot::Skill>> skills = bot::read_skills(data_folder, harmless);
    Ticks left = bot_time_allowed / static_cast<Ticks>(setup.seats);
    for (std::uint64_t seed = 1; skills && left > 0; ++seed) {
        match::Match match(setup);
        std::vector<bot::Bot> players;
        players.reserve(setup.seats);
        for (Seat seat = 0; seat < setup.seats; ++seat) {
            players.push_back(
                bot::bot_for(match, *find_named(*skills, "expert"), seed, bot::Handicap::none, seat));
        }
        std::vector<Command> commands(setup.seats);
        replay::Recorder recorder(match, replay::bot_driver("expert"));
        for (Frame frame = match.frame(); frame.outcome == Outcome::running && left > 0; --left) {
            std::ranges::transform(players, commands.begin(),
                                   [&](bot::Bot& player) { return player.act(frame); });
            match.tick(commands);
            frame = match.frame();
            recorder.add(match, commands, frame);
        }
        if (match.outcome() == Outcome::won) {
            return recorder.replay();
        }
    }
    return std::nullopt;
}

} // namespace ib::client

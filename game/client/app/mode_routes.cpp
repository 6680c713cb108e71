#include "client/app/routes.hpp"
#include "client/panels/mistakes.hpp"
#include "client/screens/range/range_drive_screen.hpp"
#include "client/screens/range/range_screen.hpp"
#include "client/screens/speedrun/course_screen.hpp"
#include "client/screens/survival/lobby_screen.hpp"
#include "client/screens/versus/arenas_screen.hpp"
#include "client/shell/today.hpp"
#include "rules/survival/plan.hpp"

namespace ib::client {
namespace {

/// Of survival or of the range. Nothing, and the player is told, if its file is bad.
template <class Plan>
std::optional<Plan> read_plan(const Router& router, std::string_view file,
                              std::optional<Plan> parse(const SourceFile&, const Rules&, Diagnostics&)) {
    const Context& context = router.context;
    Diagnostics problems;
    const std::optional<SourceFile> source = context.library.data_file(file, problems, *context.data->mod);
    std::optional<Plan> plan = source ? parse(*source, *context.data->rules, problems) : std::nullopt;
    if (!plan) {
        router.refuse(problems);
    }
    return plan;
}

/// Of the campaign in play. Nothing, and the player is told, if one of its levels is bad.
std::optional<std::vector<speedrun::Course>> read_courses(const Context& context) {
    std::vector<std::string> names;
    for (std::size_t index = 0; index < context.data->campaign.levels.size(); ++index) {
        const LoadedLevel* level = context.campaign_level(index);
        if (level == nullptr) {
            return std::nullopt;
        }
        names.push_back(level->level->name);
    }
    return speedrun::courses_of(context.data->campaign, names);
}

} // namespace

void ModeRoutes::operator()(to::SpeedrunChoice /*to*/) {
    const bool is_own = !context.data->is_custom() || later_campaign(context.data->path);
    std::vector<CourseScreen::Circuit> circuits;
    for (const std::shared_ptr<GameData>& data : is_own ? app.campaigns : Campaigns{context.data}) {
        context.data = data;
        if (std::optional<std::vector<speedrun::Course>> courses = read_courses(context)) {
            circuits.push_back({data, std::move(*courses)});
        }
    }
    if (!circuits.empty()) {
        open<CourseScreen>(std::move(circuits), app.split_book());
    }
}

void ModeRoutes::operator()(const to::SurvivalLobby& lobby) {
    if (!lobby.mod.empty() && !read_data(lobby.mod)) {
        return;
    }
    if (auto plan = read_plan(*this, "survival.toml", survival::parse_plan)) {
        open<LobbyScreen>(career_in_play(), std::make_shared<const survival::Plan>(std::move(*plan)),
                          lobby.seed.value_or(app.launch.seed.value_or(todays_seed())));
    }
}

void ModeRoutes::operator()(const to::Versus& versus) {
    if (!app.user.together()) {
        go(to::Join{true, [&game = app, versus] { game.go(versus); }});
        return;
    }
    Diagnostics problems;
    std::vector<LoadedLevel> arenas =
        versus.arena ? std::vector{*versus.arena} : arenas_on_offer(context.library, *context.data, problems);
    if (problems.has_errors()) {
        tell_mistakes(context, problems);
    }
    if (!arenas.empty()) {
        open<ArenasScreen>(std::move(arenas));
    }
}

void ModeRoutes::operator()(to::Range /*to*/) {
    if (auto plan = read_plan(*this, "range.toml", range::parse_plan)) {
        open<RangeScreen>(std::move(*plan));
    }
}

void ModeRoutes::operator()(to::RangeDrive drive) {
    if (auto ground = read_plan(*this, "practice.toml", range::parse_ground)) {
        open<RangeDriveScreen>(app.scorekeeper, std::make_shared<const Level>(std::move(*ground)), drive.law);
    }
}

} // namespace ib::client

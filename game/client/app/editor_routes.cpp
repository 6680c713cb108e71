#include "client/app/routes.hpp"
#include "client/screens/editor/campaign/campaign_editor_screen.hpp"
#include "client/screens/editor/campaign_opening.hpp"
#include "client/screens/editor/dialogues/arena_trial_screen.hpp"
#include "client/screens/editor/dialogues/bot_trial_screen.hpp"
#include "client/screens/editor/editor_screen.hpp"
#include "client/screens/editor/file_actions.hpp"
#include "client/screens/editor/test_play_screen.hpp"
#include "client/screens/puzzles/puzzle_screen.hpp"
#include "client/screens/versus/match_screen.hpp"
#include "content/tiled/tiled.hpp"
#include "tools/editor/collections.hpp"

namespace ib::client {

void EditorRoutes::operator()(const to::Editor& level) {
    if (editor::names_a_campaign(context.library, level.file)) {
        go(to::CampaignEditor{level.file});
        return;
    }
    const auto file = tiled::is_tiled_map(level.file) ? editing::make_copy(context, level.file) : level.file;
    if (!file || !read_data_to_edit(*file)) {
        return;
    }
    if (std::optional<editor::Document> document = editing::read_document(context, *file)) {
        editing::EditorState& state = open<EditorScreen>(std::move(*document), *file).state();
        state.over_campaign = level.over_campaign;
        editing::offer_unsaved_copy(state, *file);
    }
}

void EditorRoutes::operator()(const to::CampaignEditor& campaign) {
    if (campaign.list.empty()) {
        editing::name_a_new_campaign(context,
                                     [&game = app](const to::CampaignEditor& named) { game.go(named); });
        return;
    }
    if (editing::offer_changed_copy(context, campaign.list)) {
        return;
    }
    std::optional<editor::CampaignDocument> document = editing::read_campaign_document(context, campaign);
    const auto list = document ? editing::list_to_edit(context, campaign.list) : std::nullopt;
    if (list && read_data_to_edit(*list)) {
        open<CampaignEditorScreen>(std::move(*document), *list).state().offer_unsaved_copy();
    }
}

void EditorRoutes::operator()(to::TestPlay play) {
    if (play.level->puzzle) {
        open<PuzzleScreen>(app.scorekeeper, app.career, std::move(play));
    } else if (play.level->is_arena()) {
        open<MatchScreen>(app.scorekeeper, std::move(play), match_seed());
    } else {
        open<TestPlayScreen>(app.scorekeeper, std::move(play));
    }
}

void EditorRoutes::operator()(to::BotTrial trial) {
    Diagnostics problems;
    if (std::optional<std::vector<bot::Skill>> skills = bot::read_skills(context.library.data, problems)) {
        if (trial.level->is_arena()) {
            open<ArenaTrialScreen>(std::move(trial.level), *find_named(*skills, "expert"));
        } else {
            open<BotTrialScreen>(std::move(trial), std::move(*skills));
        }
    } else {
        refuse(problems);
    }
}

bool EditorRoutes::read_data_to_edit(const std::filesystem::path& file) {
    const std::filesystem::path mod = file.empty() ? "" : context.library.mod_holding(file);
    context.data = context.data->mod->folder.empty() ? context.data : app.data;
    return mod.empty() || read_data(mod);
}

} // namespace ib::client

#include "cli/sim_screenshot.hpp"

#include "core/game_folder.hpp"
#include "screens/battle/screenshot.hpp"
#include "screens/menus/phrases.hpp"

namespace ib::cli {
namespace {

std::string number_in_campaign(const std::filesystem::path& level) {
    Diagnostics harmless;
    const auto campaign = career::read_campaign(levels_folder() / "campaign.toml", harmless);
    const auto index = campaign ? career::find_level(*campaign, level) : std::nullopt;
    return index ? screens::level_number(*campaign, *index) : "";
}

} // namespace

SimScreenshot::SimScreenshot(const match::Match& battle, const std::filesystem::path& level,
                             const CommonOptions& common, Diagnostics& diagnostics) {
    const Mod mod = read_mod(mod_holding(level, common.user_folder), diagnostics).value_or(Mod{});
    if (std::optional<view::Looks> looks = view::read_looks(data_folder(), diagnostics, mod)) {
        const auto [width, height] = common.size.value_or(PictureSize{1280, 720});
        picture_ = std::make_unique<screens::Screenshot>(battle, std::move(*looks), number_in_campaign(level),
                                                         width, height, diagnostics);
    }
}

SimScreenshot::~SimScreenshot() = default;

void SimScreenshot::add(const match::Match& battle, const Command& command) {
    if (picture_) {
        picture_->advance(battle.frame(), command);
    }
}

void SimScreenshot::save(const std::filesystem::path& file, Diagnostics& diagnostics) {
    if (picture_ && !platform::save_png(picture_->draw(), file)) {
        diagnostics.error(file.string(),
                          "cannot write the picture; check that its folder exists and may be written to");
    }
}

} // namespace ib::cli

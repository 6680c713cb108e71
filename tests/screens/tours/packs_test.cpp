#include "content/library/pack_zip.hpp"
#include "support/texts.hpp"
#include "support/tour.hpp"

namespace ib::client {
namespace {

struct PacksTour : test::Tour {
    /// Packs so many of the campaign's levels, and drops the pack on the window.
    void drop_pack(std::size_t levels, const PackLabel& label) {
        const std::filesystem::path source = sitting.folder.path() / std::to_string(levels);
        create_directories(source);
        for (std::size_t index = 0; index < levels; ++index) {
            copy(app.data->campaign.levels[index].file, source, std::filesystem::copy_options::skip_existing);
        }
        Diagnostics problems;
        app.go(to::Dropped{sitting.folder.write(
            "pack.zip", zip_as_pack(app.launch.library, source, label, problems).value())});
    }
};

TEST_F(PacksTour, PagesAndQuestions) {
    const std::string much(600, 'm');
    drop_pack(1, {much.substr(0, 80), much.substr(0, 80), much.substr(0, 24), much});
    look_at("pack_wordy");
    drop_pack(4, {"First Steps", "Ann Example", "1.0"});
    drop_pack(4, {"First Steps", "Ann Example", "1.1", "Four short battles."});
    look_at("pack_updated");
    drop_pack(1, {"First Steps", "Ann Example", "0.9"});
    look_at("pack_older");
    sitting.tap({"Escape"});
    drop_pack(1, {"First Steps"});
    look_at("pack_lookalike");
    sitting.tap({"Escape"});
    app.go(to::Custom{});
    look_at("packs");
    sitting.tap({"Delete"});
    look_at("pack_removal");
}

TEST_F(PacksTour, ACampaignsPageAndTheChooser) {
    std::string list = "name = 'The Long Way'\n[[world]]\nname = 'W'\nlevels = [";
    for (std::size_t index = 0; index < 7; ++index) {
        const std::filesystem::path& level = app.data->campaign.levels[index * 5].file;
        sitting.folder.write("saga" / level.filename(), test::contents_of(level));
        list += "'" + level.filename().string() + "',";
    }
    Diagnostics problems;
    const std::filesystem::path source = sitting.folder.write("saga/saga.toml", list + "]");
    const PackLabel label{"", "Ann Example", "1.0", "Seven battles, from the desert to the ice."};
    const std::filesystem::path zip = sitting.folder.write(
        "user/mods/saga.zip", zip_as_pack(app.launch.library, source, label, problems).value());
    const Campaign campaign = app.launch.library.campaign(zip / "saga.toml", problems).value().campaign;
    app.career.win_campaign_level(campaign.levels[0], {}, 100, {30, 45, 60});
    app.go(to::Custom{});
    look_at("pack_card");
    app.go(to::PackPage{zip});
    look_at("pack_campaign");
    sitting.folder.write("Salt Saga 1.1.zip", "");
    for (const to::Chooser::Wanted wanted : {to::Chooser::Wanted::pack, to::Chooser::Wanted::backup}) {
        app.go(to::Chooser{wanted, sitting.folder.path()});
        look_at("choose_" + std::string(name_of(wanted)));
    }
}

} // namespace
} // namespace ib::client

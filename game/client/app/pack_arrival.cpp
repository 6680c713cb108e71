#include "client/app/pack_arrival.hpp"

#include "base/core/folders.hpp"
#include "client/app/opening.hpp"
#include "client/panels/mistakes.hpp"
#include "client/screens/custom/custom_screen.hpp"
#include "client/screens/custom/pack_panels.hpp"
#include "client/shell/checker.hpp"
#include "content/library/installed_packs.hpp"
#include "content/library/pack_register.hpp"
#include "content/library/record_name.hpp"
#include "content/library/zip_folder.hpp"

namespace ib::client {
namespace {

namespace fs = std::filesystem;

std::vector<std::string> levels_played(const App& app) {
    std::vector<std::string> ids;
    for (const career::Career* saves : {&app.career, &app.coop_career}) {
        for (const career::LevelRecord& record : saves->records().levels) {
            ids.emplace_back(level_of_record(record.level));
        }
        for (const career::PuzzleBest& best : saves->records().puzzles) {
            ids.push_back(best.puzzle);
        }
        for (const career::NameSet::Entry& won : saves->progress().levels_won.entries) {
            ids.push_back(won.name);
        }
    }
    return ids;
}

void open_pack_page(App& app, const fs::path& zip, std::string news) {
    if (const auto* page = dynamic_cast<const CustomScreen*>(app.screens.top());
        page != nullptr && page->is_a_packs_page()) {
        page->close();
    }
    app.go(to::PackPage{zip, std::move(news)});
}

void install_newcomer(App& app, const Newcomer& newcomer) {
    Diagnostics problems;
    const std::optional<fs::path> place =
        install_pack(app.launch.library, newcomer, levels_played(app), problems);
    const ui::Words& words = app.data->words;
    if (!place) {
        tell_mistakes(app.context(), problems);
    } else if (newcomer.kind == Newcomer::Kind::namesake) {
        open_pack_page(app, *place, words("pack.namesake", {{"author", newcomer.other.label.author}}));
    } else {
        open_pack_page(app, *place, words("pack.installed"));
    }
}

void update_to_newcomer(App& app, const Newcomer& newcomer) {
    Diagnostics problems;
    const std::optional<fs::path> place = update_pack(app.launch.library, newcomer, problems);
    if (!place) {
        tell_mistakes(app.context(), problems);
        return;
    }
    const std::string& before = newcomer.other.label.version;
    const std::string& after = newcomer.pack.label.version;
    std::string_view news =
        std::is_lt(compare_versions(after, before)) ? "pack.went_back" : "pack.updated_from";
    news = before.empty() || after.empty() || before == after ? "pack.updated" : news;
    open_pack_page(app, *place, app.data->words(news, {{"old", before}, {"new", after}}));
}

/// One that is only partly wrong may still be played from where it lies.
void refuse_pack(App& app, const fs::path& zip, const Diagnostics& mistakes) {
    const std::string name = zip.filename().string();
    Diagnostics told_already;
    if (!destination_of(app.launch.library, zip)) {
        app.context().tell(app.data->words("custom.nothing_in", {{"file", name}}));
        return;
    }
    tell_mistakes(app.context(), mistakes);
    if (!read_pack(app.launch.library, zip, told_already).levels.empty()) {
        app.go(to::Question{"faulty_pack",
                            name,
                            {{"look_inside", [&app, zip] { open_pack_page(app, zip, ""); }}, {"cancel"}}});
    }
}

} // namespace

void take_in_copied_packs(const App& app) {
    const Library& library = app.launch.library;
    Diagnostics told_under_custom;
    const std::optional<PackRegister> known = read_pack_register(library, told_under_custom);
    if (!known) {
        return;
    }
    for (const fs::path& folder : library.custom_folders()) {
        for (const fs::path& file : files_under(folder)) {
            if (names_a_zip(file) &&
                std::ranges::count(*known, name_of_home(library, file).generic_string(),
                                   &RegisteredPack::file) == 0 &&
                is_installed(library, file)) {
                install_pack(library, {read_pack(library, file, told_under_custom)}, levels_played(app),
                             told_under_custom);
            }
        }
    }
}

void receive_pack(App& app, const fs::path& zip) {
    if (is_installed(app.launch.library, zip)) {
        take_in_copied_packs(app);
    }
    const ui::Words& words = app.data->words;
    Diagnostics problems;
    std::optional<Newcomer> met = meet_pack(app.launch.library, zip, problems);
    if (met && met->kind == Newcomer::Kind::copy) {
        open_pack_page(app, met->other.zip, words("pack.present"));
        return;
    }
    if (!met || !check_whole(app.launch.library, zip, problems)) {
        refuse_pack(app, zip, problems);
        return;
    }
    const auto newcomer = std::make_shared<const Newcomer>(std::move(*met));
    const auto install = [&app, newcomer] { install_newcomer(app, *newcomer); };
    const auto update = [&app, newcomer] { update_to_newcomer(app, *newcomer); };
    const auto both = [&] {
        return words("pack.both", {{"old", pack_in_brief(newcomer->other.label, words)},
                                   {"new", pack_in_brief(newcomer->pack.label, words)}});
    };
    switch (newcomer->kind) {
    case Newcomer::Kind::update: update(); break;
    case Newcomer::Kind::older:
        app.go(to::Question{"older_pack", both(), {{"use_older", update}, {"cancel"}}});
        break;
    case Newcomer::Kind::lookalike:
        app.go(to::Question{
            "like_pack", both(), {{"keep_both", install}, {"replace_pack", update}, {"cancel"}}});
        break;
    default: install(); break;
    }
}

} // namespace ib::client

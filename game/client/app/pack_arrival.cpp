#include "client/app/pack_arrival.hpp"

#include "client/app/opening.hpp"
#include "client/panels/mistakes.hpp"
#include "client/screens/custom/pack_panels.hpp"
#include "client/screens/custom/pack_screen.hpp"

namespace ib::client {
namespace {

namespace fs = std::filesystem;

void open_pack_page(App& app, const fs::path& zip, std::string news) {
    if (const auto* page = dynamic_cast<const PackScreen*>(app.screens.top())) {
        page->close();
    }
    app.go(to::PackPage{zip, std::move(news)});
}

std::string news_of_update(const std::string& before, const std::string& after, const ui::Words& words) {
    std::string_view news =
        std::is_lt(compare_versions(after, before)) ? "pack.went_back" : "pack.updated_from";
    news = before.empty() || after.empty() || before == after ? "pack.updated" : news;
    return words(news, {{"old", before}, {"new", after}});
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

void receive_pack(App& app, const fs::path& zip, InDoubt in_doubt) {
    using enum Installation::Outcome;
    const ui::Words& words = app.data->words;
    Diagnostics problems;
    const Installation done =
        install_zip(app.launch.library, zip, levels_played(app.career, app.coop_career), in_doubt, problems);
    const auto replace = [&app, zip] { receive_pack(app, zip, InDoubt::replace); };
    const auto keep_both = [&app, zip] { receive_pack(app, zip, InDoubt::keep_both); };
    const auto both = [&] {
        return words("pack.both",
                     {{"old", pack_in_brief(*done.other, words)}, {"new", pack_in_brief(done.label, words)}});
    };
    switch (done.outcome) {
    case installed:
        open_pack_page(app, done.place,
                       done.other ? words("pack.namesake", {{"author", done.other->author}})
                                  : words("pack.installed"));
        break;
    case updated:
        open_pack_page(app, done.place, news_of_update(done.other->version, done.label.version, words));
        break;
    case present: open_pack_page(app, done.place, words("pack.present")); break;
    case older: app.go(to::Question{"older_pack", both(), {{"use_older", replace}, {"cancel"}}}); break;
    case lookalike:
        app.go(to::Question{
            "like_pack", both(), {{"keep_both", keep_both}, {"replace_pack", replace}, {"cancel"}}});
        break;
    case faulty: refuse_pack(app, zip, problems); break;
    case failed: tell_mistakes(app.context(), problems); break;
    }
}

std::function<void()> pack_intake(const App& app) {
    return [&app] { take_in_copied_packs(app.launch.library, levels_played(app.career, app.coop_career)); };
}

} // namespace ib::client

#include "client/screens/custom/custom_screen.hpp"

#include "base/core/encoding.hpp"
#include "client/panels/page.hpp"
#include "client/platform/input/clipboard.hpp"
#include "client/shell/exports.hpp"
#include "content/library/pack_register.hpp"

namespace ib::client {

using namespace ui;

void CustomScreen::came_to_top() {
    sound().choose_music("title");

    // So that the folders which this screen names are there to be found.
    for (const std::filesystem::path& folder : library().custom_folders()) {
        std::error_code harmless;
        std::filesystem::create_directories(folder, harmless);
    }
    // A mistake in the register may hide a pack's records.
    if (Diagnostics mistakes; !read_pack_register(library(), mistakes)) {
        tell_mistakes(context(), mistakes);
    }
    watch_ = Watch(within_.empty() ? library().custom_folders() : std::vector{within_});
    list();
}

bool CustomScreen::look_at_files() {
    const bool changed = watch_.changed();
    if (changed) {
        list();
    }
    return changed;
}

void CustomScreen::list() {
    take_in_packs_();
    reader_.forget();
    grid_.fill(within_.empty() ? library().list_custom() : library().list(within_));
}

void CustomScreen::update(const platform::Input& input, Seconds /*elapsed*/) {
    if (std::ranges::count(chords_of(input, input.presses()), "Ctrl+V") > 0) {
        go(to::Link{platform::clipboard_text()});
    }
    grid_.update(input);
    if (input.any_pressed({"Delete", "pad_x"})) {
        grid_.offer_to_remove_chosen();
    }
}

void CustomScreen::show(Gui& gui) {
    grid_.catch_up();
    auto [header, body, footer] =
        page(gui, within_.empty() ? data().words("custom.title") : as_utf8(within_.filename().string()));
    if (grid_.chosen() == nullptr) {
        draw_emptiness(gui.pen(), body);
    } else {
        const Rect details = cut_right(body, CardGrid::details_width, space::medium);
        grid_.show_cards(gui, body);
        grid_.draw_details(gui.pen(), details);
    }
    grid_.show_pager(gui, cut_left(header, 160, space::small));
    show_buttons(gui, header, footer);
}

void CustomScreen::show_buttons(Gui& gui, Rect header, Rect footer) {
    const Words& words = data().words;
    const Rect for_campaign = cut_right(header, 220, space::small);
    if (button(gui, cut_right(header, 200), words("editor_order.new"))) {
        go(to::Editor{});
    }
    if (button(gui, for_campaign, words("campaign_order.new"))) {
        go(to::CampaignEditor{});
    }
    const bool in_browser = user().browser != nullptr;
    const bool installing = button(gui, cut_right(footer, 220, space::small), words("custom.install"));
    // A browser's picker takes any file, and is the only way in for one who cannot drop.
    if ((in_browser && button(gui, cut_right(footer, 180, space::medium), words("files.open"))) ||
        installing) {
        ask_for_file(context(), {to::Chooser::Wanted::pack, source_folder_of(library(), {})});
    }
    if (page_footer(gui, prompts(), footer, words(in_browser ? "custom.browser_help" : "custom.help"))) {
        close();
    }
}

void CustomScreen::draw_emptiness(Pen& pen, Rect area) const {
    const Words& words = data().words;
    std::error_code harmless;
    const std::filesystem::path home = absolute(library().user_folder, harmless).lexically_normal();
    pen.panel(area);
    area = padded(area, 120, 56);
    pen.text(cut_top(area, 40, space::large), words("custom.none"), type::heading.sized(26));
    if (user().browser != nullptr) {
        pen.paragraph(area, words("custom.in_browser"), type::body);
        return;
    }
    for (const std::string name : {"levels", "mods"}) {
        pen.text(cut_top(area, 28, space::tight), words("custom.where_" + name), type::body);
        const Rect box = cut_top(area, 40, space::large);
        pen.painter().rounded_rect(box, 6, colours::night);
        pen.text(padded(box, 14), (home / name).string(), type::body.in(colours::accent).elided());
    }
    pen.paragraph(area, words("custom.appear"), type::note);
}

} // namespace ib::client

#include "client/screens/speedrun/course_screen.hpp"

#include "client/hud/phrases.hpp"
#include "client/panels/marks.hpp"
#include "client/panels/page.hpp"
#include "client/shell/campaigns.hpp"
#include "client/shell/exports.hpp"
#include "records/speedrun/lss.hpp"

namespace ib::client {

using namespace ui;

CourseScreen::CourseScreen(Context context, std::vector<Circuit> circuits,
                           std::shared_ptr<career::Store<speedrun::SplitBook>> book)
    : Screen(std::move(context)), circuits_(std::move(circuits)), book_(std::move(book)) {
    take_circuit();
    this->context().tell(book_->take_notices());
}

void CourseScreen::take_circuit() {
    replace_data(circuits_[circuit_].data);
    courses_ = {};
    chosen_ = {};
    for (const speedrun::Course& one : circuits_[circuit_].courses) {
        courses_[static_cast<std::size_t>(one.extent)].push_back(one);
    }
}

void CourseScreen::came_to_top() {
    sound().choose_music("title");
}

const speedrun::Course& CourseScreen::course() const {
    return courses_[extent_][chosen_[extent_]];
}

void CourseScreen::show(Gui& gui) {
    const Words& words = data().words;
    Pen& pen = gui.pen();
    Page parts = page(gui, words("speedrun.title"), colours::gold);
    Rect left = cut_left(parts.body, 440, space::large);

    const Rect start = cut_top(left, 56, space::small);
    if (button(gui, start, words("speedrun.start"), {.primary = true, .sound = "start"})) {
        go(to::Speedrun{course(), book_});
    }
    if (const std::string loadout = loadout_text(chosen_category().loadout, words); !loadout.empty()) {
        draw_tag(pen, loadout, {start.right() - 12, start.y}, start.width - space::large);
    }
    show_course_choice(gui, left);
    const std::string help = show_options(gui, left);
    pen.paragraph(padded(left, space::tight, 0), prompts().phrase("speedrun.keys"), type::note);

    const speedrun::Splits record = book_->value().find(course(), chosen_category());
    Rect figures = cut_top(parts.body, 56, space::small);
    draw_run_figure(pen, cut_right(figures, 100, space::small), words("speedrun.tries"),
                    std::to_string(record.tries));
    draw_run_figure(pen, column_of(figures, 0, 3, space::small), words("speedrun.personal_best"),
                    speedrun::time_text(record.personal_best()), colours::gold);
    draw_run_figure(pen, column_of(figures, 1, 3, space::small), words("speedrun.real_time"),
                    speedrun::time_text(record.real_personal_best()));
    draw_run_figure(pen, column_of(figures, 2, 3, space::small), words("speedrun.sum_of_best"),
                    speedrun::time_text(record.sum_of_best()));
    const std::optional<speedrun::Splits> earlier = book_->value().earlier(course(), chosen_category());
    if (earlier) {
        pen.text(cut_top(parts.body, 20, space::tight),
                 words("earlier.splits", {{"best", speedrun::time_text(earlier->personal_best())},
                                          {"sum", speedrun::time_text(earlier->sum_of_best())}}),
                 type::note.sized(14).in(colours::gold).elided());
    }
    speedrun::Splits shown = book_->value().latest(course(), chosen_category());
    if (!record.history.empty()) { // these are the recent ones, even before any has set a time
        shown.history = record.history;
    }
    table_.show(gui, data(), parts.body, course(), shown);
    show_circuits(gui, parts.header);

    if (page_footer(gui, prompts(), parts.footer, help.empty() ? words("speedrun.help") : help)) {
        close();
    }
}

void CourseScreen::show_circuits(Gui& gui, Rect header) {
    std::vector<std::string> names(circuits_.size());
    std::ranges::transform(circuits_, names.begin(), [&](const Circuit& circuit) {
        return campaign_title(circuit.data->campaign.name, data().words);
    });
    // Not tabs, since the page keys turn the table of splits.
    if (names.size() > 1 && choice(gui, cut_right(header, 400), "", circuit_, names)) {
        take_circuit();
    } else if (names.size() == 1 && data().is_custom()) {
        gui.pen().text(header, names.front(), type::label.in(colours::muted).flush_right().elided());
    }
}

void CourseScreen::show_course_choice(Gui& gui, Rect& area) {
    const Words& words = data().words;
    const std::array extents{words("speedrun.campaign"), words("speedrun.one_world"),
                             words("speedrun.one_level")};
    choice(gui, cut_top(area, space::row, space::small), words("speedrun.category"), extent_, extents);

    const Rect row = cut_top(area, space::row, space::small);
    if (course().extent == speedrun::Extent::campaign) {
        gui.painter().rounded_rect(row, space::corner, faded(colours::raised, 0.4F));
        gui.pen().text(row, words("speedrun.all_levels", {{"count", static_cast<int>(course().legs.size())}}),
                       type::label.in(colours::muted).centred());
        return;
    }
    std::vector<std::string> names;
    for (const speedrun::Course& one : courses_[extent_]) {
        const bool numbered = one.extent == speedrun::Extent::level;
        names.push_back((numbered ? level_number(data().campaign, one.legs.front().index) + "  " : "") +
                        words.level_text(one.title));
    }
    choice(gui, row, "", chosen_[extent_], names);
}

std::string CourseScreen::show_options(Gui& gui, Rect& area) {
    const Words& words = data().words;
    career::Settings& settings = user().settings;
    if (button(gui, cut_top(area, space::row, space::small), words("difficulty.title"),
               {.align = Align::left, .detail = difficulty_text(chosen_category(), words)})) {
        go(to::DifficultyChoice{});
    }
    if (toggle(gui, cut_top(area, space::row, space::small), words("speedrun.show_inputs"),
               settings.show_inputs)) {
        user().settings_changed();
    }
    const bool can_link = user().browser == nullptr; // a page has no sockets
    if (can_link && toggle(gui, cut_top(area, space::row, space::small), words("speedrun.livesplit"),
                           settings.livesplit)) {
        user().settings_changed();
    }
    const bool on_link = can_link && gui.last_is_focused();
    if (button(gui, cut_top(area, space::row, space::small), words("speedrun.export"),
               {.align = Align::left})) {
        export_splits();
    }
    return on_link ? words("speedrun.livesplit_help", {{"port", settings.livesplit_port}}) : "";
}

void CourseScreen::export_splits() {
    const speedrun::LssRun run =
        speedrun::exported(course(), book_->value().latest(course(), chosen_category()));
    export_file(context(), std::filesystem::path("exports") / speedrun::file_name_for(run),
                speedrun::lss_text(run));
}

} // namespace ib::client

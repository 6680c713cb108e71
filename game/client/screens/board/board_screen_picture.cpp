#include "base/core/encoding.hpp"
#include "base/core/text.hpp"
#include "client/hud/phrases.hpp"
#include "client/panels/board_phrases.hpp"
#include "client/panels/folder_labels.hpp"
#include "client/panels/player_name.hpp"
#include "client/panels/replay_facts.hpp"
#include "client/screens/board/board_rows.hpp"
#include "client/screens/board/board_screen.hpp"

namespace ib::client {

using namespace ui;

namespace {

constexpr int categories_to_a_page = 7;
constexpr int runs_to_a_page = 8;
constexpr int refusals_to_a_page = 7;
constexpr float board_pager_height = 36;

/// The entries on that page. The wheel turns it while the pointer is over `area`.
template <class Entry>
std::span<const Entry> on_page(const Gui& gui, Rect area, const std::vector<Entry>& all, int& page,
                               std::size_t to_a_page) {
    const int turned = area.contains(gui.pointer()) ? gui.input().wheel : 0;
    page = std::clamp(page + turned, 0, pages_for(all.size(), to_a_page) - 1);
    const std::size_t first = page * to_a_page;
    return std::span(all).subspan(first, std::min(to_a_page, all.size() - first));
}

void draw_notice(Pen& pen, Rect area, const std::string& text) {
    const std::array spans{Span{text}};
    const TextStyle style = type::note.sized(18).centred().elided();
    pen.paragraph(Rect::around(area.centre(), pen.measure(spans, std::min(area.width, 620.0F), style)), spans,
                  style);
}

/// A button for a user's text, which may be of any length.
bool signed_button(Gui& gui, Rect box, const std::string& text,
                   void draw_sign(platform::Painter&, Vec2, Colour)) {
    const bool pressed = button(gui, box, "");
    const bool lit = gui.last_is_focused();
    box = padded(box, space::medium);
    draw_sign(gui.painter(), cut_left(box, 20, 10).centre(), lit ? colours::night : colours::gold);
    gui.pen().text(box, text, type::label.sized(17).elided().in(lit ? colours::night : colours::text));
    return pressed;
}

void draw_person_sign(platform::Painter& painter, Vec2 at, Colour colour) {
    painter.disc(at - Vec2{0, 5}, 4.5F, colour);
    painter.rounded_rect({at.x - 8, at.y + 1, 16, 8}, 4, colour);
}

} // namespace

void BoardScreen::show(Gui& gui) {
    keep_focus_in_place(gui);
    help_.clear();
    const auto [header, body, footer] = page(gui, data().words("mode.board"), colours::gold);
    if (!has_place_) {
        show_welcome(gui, body);
    } else {
        show_header(gui, header);
        tab_ == 0 ? show_ranks(gui, body) : show_refused(gui, body);
    }
    show_footer(gui, footer);
}

/// Widgets are known by their order, which changes as runs come in. The frame after shows where they now are.
void BoardScreen::keep_focus_in_place(Gui& gui) {
    if (!focus_place_) {
        return;
    }
    gui.keep_moving();
    if (std::exchange(focus_place_->laid_out_anew, true)) {
        GuiMemory& memory = gui_memory();
        const auto found = std::ranges::find_if(
            memory.widgets, [&](Rect widget) { return widget.contains(focus_place_->centre); });
        memory.focus = found != memory.widgets.end() ? static_cast<int>(found - memory.widgets.begin())
                                                     : first_category_widget;
        focus_place_.reset();
    }
}

void BoardScreen::show_welcome(Gui& gui, Rect area) {
    const Words& words = data().words;
    Pen& pen = gui.pen();
    pen.text(cut_top(area, 56, space::small), words("board.welcome"), type::heading.sized(26).centred());
    const Rect cards = cut_top(area, 236, space::large);
    constexpr auto signs = name_list("ui/stopwatch", "ui/trophy");
    const auto steps = in_browser() ? name_list("board.step_drop", "board.step_download", "board.step_race")
                                    : name_list("board.step_folder", "board.step_share", "board.step_race");
    for (int step = 0; step < 3; ++step) {
        Rect card = column_of(cards, step, 3, space::medium);
        pen.panel(card);
        card = card.inset(20);
        const Vec2 sign = cut_top(card, 76, 14).centre();
        pen.painter().disc(sign, 38, colours::raised);
        if (step == 0) {
            pen.painter().rounded_rect({sign.x - 22, sign.y - 18, 21, 12}, 4, colours::gold);
            pen.painter().rounded_rect({sign.x - 22, sign.y - 11, 44, 29}, 5, colours::gold);
        } else {
            pen.painter().icon(signs[step - 1], Rect::around(sign, {48, 48}), 0, colours::gold);
        }
        pen.paragraph(card, words(steps[step]), type::body.centred());
    }
    // The first of a group has only their own runs to begin with.
    const bool offers_own = in_browser() && !board_.standings().categories.empty();
    Rect row = Rect::around(cut_top(area, 56, space::small).centre(),
                            {offers_own ? 2 * 340 + space::medium : 340, 56});
    if (button(gui, cut_left(row, 340, space::medium), words(in_browser() ? "board.add" : "board.choose"),
               {.primary = true})) {
        choose_place();
    }
    if (offers_own && button(gui, row, words("board.own_runs"))) {
        has_place_ = true;
        gui_memory().focus = first_category_widget;
    }
    if (!in_browser() && !folder().empty()) {
        pen.text(area, words("board.missing", {{"folder", folder().string()}}),
                 type::note.in(colours::danger).centred().elided());
    }
}

void BoardScreen::show_header(Gui& gui, Rect header) {
    const Words& words = data().words;
    const auto refused = static_cast<int>(board_.standings().refused.size());
    cut_left(header, 24); // to stand over the ranks
    if (tabs(gui, cut_left(header, 416), tab_,
             std::array{words("board.ranks"), words("board.refused", {{"count", refused}})})) {
        gui_memory().focus = 0;
    }
    if (signed_button(gui, cut_right(header, facts_width),
                      in_browser() ? words("board.add") : folder_name(folder()), draw_folder_sign)) {
        choose_place();
    }
    if (gui.last_is_focused()) {
        help_ = words(in_browser() ? "board.add_help" : "board.folder_help");
    }
}

void BoardScreen::show_ranks(Gui& gui, Rect area) {
    const board::Category* category = chosen();
    if (category == nullptr) {
        draw_notice(gui.pen(), area, data().words(board_.checking() ? "board.looking" : "board.empty"));
        return;
    }
    show_categories(gui, cut_left(area, 284, space::medium));
    const Rect side = cut_right(area, facts_width, space::medium);
    if (const board::Run* run = show_runs(gui, area, *chosen())) {
        const ReplayFacts facts = facts_of(*run->summary, board_.shipped(), data().words);
        draw_facts(gui.pen(), side, facts);
        Rect foot = padded(side, 14);
        cut_top(foot, facts_height(facts));
        cut_bottom(foot, 10);
        const TextStyle small = type::note.sized(13).elided();
        gui.pen().text(cut_bottom(foot, 20), on_one_line(as_utf8(run->file.filename().string())), small);
        // In full, which the heading has no room for.
        const std::string terms = category_terms(*chosen(), data().words);
        if (gui.pen().width(terms, small) > foot.width) {
            gui.pen().paragraph(foot, terms, small.in(colours::gold));
        }
    }
}

void BoardScreen::show_categories(Gui& gui, Rect area) {
    const std::vector<board::Category>& all = board_.standings().categories;
    const Rect foot = cut_bottom(area, board_pager_height, space::small);
    const std::string player = user().name();
    const board::Category* const lit = chosen();
    for (int row = 0;
         const board::Category& one : on_page(gui, area, all, category_page_, categories_to_a_page)) {
        if (category_row(gui, data().words, row_of(area, row++, categories_to_a_page, space::tight), one,
                         player, &one == lit)) {
            chosen_key_ = one.key;
            run_page_ = 0;
        }
    }
    pager(gui, foot, category_page_, pages_for(all.size(), categories_to_a_page));
    if (gui.last_is_focused() && all.size() > categories_to_a_page) {
        help_ = data().words("board.categories", {{"count", static_cast<int>(all.size())}});
    }
}

const board::Run* BoardScreen::show_runs(Gui& gui, Rect area, const board::Category& category) {
    const Words& words = data().words;
    Pen& pen = gui.pen();
    Rect heading = cut_top(area, 48, space::small);
    const Rect own_row = cut_bottom(area, space::row, space::small);
    const int pages = pages_for(category.runs.size(), runs_to_a_page);
    const std::span<const board::Run> runs = on_page(gui, area, category.runs, run_page_, runs_to_a_page);
    if (pages > 1) {
        pager(gui, padded(cut_right(heading, 150, space::small), 0, 6), run_page_, pages);
    }
    pen.text(cut_top(heading, 28), category_title(category, words), type::heading.sized(22).elided());
    pen.text(heading, category_terms(category, words), type::note.sized(14).in(colours::gold).elided());

    const board::Run* described = runs.empty() ? &*category.unshared : &runs.front();
    for (int row = 0; row < runs_to_a_page; ++row) {
        const Rect box = row_of(area, row, runs_to_a_page, space::tight);
        if (row >= std::ssize(runs)) {
            pen.painter().rounded_rect(box, 8, faded(colours::raised, 0.3F));
            continue;
        }
        const board::Run& run = runs[row];
        const auto [racing, watching] = run_row(gui, words, box, run, is_by(run, user().name()));
        if (racing.focused || watching.focused) {
            described = &run;
            help_ = words(racing.focused ? "board.race_help" : "board.watch_help");
        }
        if (racing.activated) {
            gui.cue("start");
            race(run.file);
        } else if (watching.activated) {
            gui.cue("confirm");
            go(to::ReplayFile{run.file});
        }
        if (racing.activated || watching.activated) {
            chosen_key_ = category.key; // so that it stays in view, whatever comes in meanwhile
        }
    }
    return show_own_best(gui, own_row, category) ? &*category.unshared : described;
}

bool BoardScreen::show_own_best(Gui& gui, Rect row, const board::Category& category) {
    const Words& words = data().words;
    if (!category.unshared) {
        if (const std::optional<int> rank = rank_held_by(user().name(), category)) {
            gui.pen().text(
                row,
                words("board.placed", {{"rank", *rank}, {"all", static_cast<int>(category.runs.size())}}),
                type::label.sized(16).in(colours::accent).centred());
        }
        return false;
    }
    const board::Run& best = *category.unshared;
    if (button(gui, cut_right(row, 170, space::small), words(in_browser() ? "board.download" : "board.share"),
               {.primary = true})) {
        chosen_key_ = category.key;
        share({best.file});
    }
    gui.pen().text(cut_top(row, 24), words("board.own_best", {{"result", result_text(*best.summary)}}),
                   type::label.sized(17).in(colours::accent));
    gui.pen().text(row, words("board.would_be", {{"rank", best.rank}}), type::note.sized(14));
    if (gui.last_is_focused()) {
        help_ = words(in_browser() ? "board.download_help" : "board.share_help");
    }
    return gui.last_is_focused();
}

void BoardScreen::show_refused(Gui& gui, Rect area) {
    const std::vector<board::Refused>& all = board_.standings().refused;
    if (all.empty()) {
        draw_notice(gui.pen(), area, data().words("board.none_refused"));
        return;
    }
    Rect foot = cut_bottom(area, board_pager_height, space::small);
    for (int row = 0; const auto& [file, why] : on_page(gui, area, all, refused_page_, refusals_to_a_page)) {
        const std::filesystem::path name = file.lexically_relative(folder());
        draw_refused_row(gui.pen(), data().words, row_of(area, row++, refusals_to_a_page, space::tight),
                         on_one_line(as_utf8(name.string())), why);
    }
    pager(gui, cut_left(foot, 260), refused_page_, pages_for(all.size(), refusals_to_a_page));
}

void BoardScreen::show_footer(Gui& gui, Rect footer) {
    const Words& words = data().words;
    const std::string player = user().name();
    if (signed_button(gui, cut_right(footer, 200, space::small),
                      player.empty() ? words("options.name") : on_one_line(player), draw_person_sign)) {
        ask_for_name(*this);
    }
    if (gui.last_is_focused()) {
        help_ = words("board.name_help");
    }

    const bool checking = has_place_ && board_.checking();
    if (in_browser() && board_.holds_any() && !checking) {
        if (button(gui, cut_right(footer, 160, space::medium), words("board.clear"))) {
            offer_to_clear();
        }
        help_ = gui.last_is_focused() ? words("board.clear_help") : help_;
    }

    std::vector<std::filesystem::path> unshared;
    for (const board::Category& category : board_.standings().categories) {
        if (category.unshared && has_place_ && !in_browser()) {
            unshared.push_back(category.unshared->file);
        }
    }
    if (const auto count = static_cast<int>(unshared.size()); count > 1 && !checking) {
        if (button(gui, cut_right(footer, 220, space::medium),
                   words("board.share_all", {{"count", count}}))) {
            share(unshared);
        }
        help_ = gui.last_is_focused() ? words("board.share_help") : help_;
    }
    if (checking) {
        const auto done = static_cast<int>(board_.done());
        const int all = done + static_cast<int>(board_.waiting());
        Rect bar = padded(cut_right(footer, 580, space::small), space::medium, 4);
        gui.pen().meter(cut_bottom(bar, 6, space::tight), share_of(done, all), colours::gold);
        gui.pen().text(bar, words("board.checking", {{"done", done}, {"all", all}}), type::figure.sized(15));
        help_.clear();
    } else if (board_.overflows()) {
        help_ = words("board.too_many");
    }
    if (page_footer(gui, prompts(), footer, help_)) {
        close();
    }
}

} // namespace ib::client

#include "client/screens/replays/replay_list_screen.hpp"

#include "client/hud/phrases.hpp"
#include "client/hud/scoreboard.hpp"
#include "client/panels/page.hpp"
#include "client/shell/exports.hpp"
#include "client/view/liveries.hpp"
#include "content/library/record_name.hpp"
#include "records/replay/replay_file.hpp"
#include "records/results/scorekeeper.hpp"

#include <fmt/format.h>

namespace ib::client {
namespace {

constexpr int replays_to_a_page = 8;

/// It has a level of the campaign that has since changed. A lone battle knows its level by the file's name.
bool is_from_earlier_version(const replay::Replay& replay, const GameData& data) {
    return std::ranges::any_of(replay.battles, [&](const replay::Battle& battle) {
        return std::ranges::any_of(data.campaign.levels, [&](const CampaignLevel& level) {
            return (battle.level_id == level.id || battle.level_id == level.file.filename()) &&
                   record_name(level.id, battle.level.bytes, *data.rules) != level.record;
        });
    });
}

/// The store keeps a best apart from the recent ones, but it was played lately too.
std::vector<std::filesystem::path> latest_first(const replay::ReplayStore& store) {
    std::vector<std::pair<std::filesystem::file_time_type, std::filesystem::path>> dated;
    for (const auto& kept : {store.recents(), store.bests()}) {
        for (const std::filesystem::path& file : kept) {
            std::error_code harmless;
            dated.emplace_back(last_write_time(file, harmless), file);
        }
    }
    std::ranges::sort(dated, std::greater());
    std::vector<std::filesystem::path> files;
    std::ranges::transform(dated, std::back_inserter(files), [](const auto& one) { return one.second; });
    return files;
}

/// How far a survival run got, or who won the last round of versus.
std::string outcome_text(const replay::Replay& replay, const GameData& data) {
    const ui::Words& words = data.words;
    const bool has_winner = replay.scope == replay::Scope::versus && replay.outcome() != Outcome::running;
    if (!has_winner && replay.scope != replay::Scope::survival) {
        return words(fmt::format("replay.{}", name_of(replay.outcome())));
    }
    try {
        const replay::Battle& last = replay.battles.back();
        const Frame end = replay::TrackReader(last.track).at(last.ticks());
        if (end.standing) {
            return words("hud.wave", {{"wave", std::max(end.objective.wave, 1)}}) + "  ·  " +
                   words("replay.score", {{"score", score_text(end.standing->score)}});
        }
        const std::optional<RoundState>& round = end.round;
        if (!round || !round->winner) {
            return words("replay.draw");
        }
        const std::string& name = data.looks.livery(replay.liveries[*round->winner]).name;
        return words("replay.winner", {{"name", words.phrase_or("livery." + name, name)}});
    } catch (const replay::Damaged&) {
        return words("replay.damaged");
    }
}

} // namespace

void ReplayListScreen::list() {
    const ui::Words& words = data().words;
    const auto files = tab_ == 0 ? latest_first(replay_store_) : replay_store_.bests();
    const int count = static_cast<int>(files.size());
    pages_ = pages_for(files.size(), replays_to_a_page);
    page_ = std::min(page_, pages_ - 1);
    entries_.clear();
    for (int index = page_ * replays_to_a_page; index < std::min(count, (page_ + 1) * replays_to_a_page);
         ++index) {
        Entry& entry = entries_.emplace_back(
            Entry{files[index], files[index].filename().string(), words("replay.damaged")});
        Diagnostics ignored;
        if (const auto replay = replay::read_replay(entry.file, ignored)) {
            entry.title = replay->scope == replay::Scope::survival ? words("survival.title")
                                                                   : words.level_text(replay->title);
            entry.facts = facts_of(board::summary_of(*replay), shipped_, words);
            if (replay->seats() > 1) {
                entry.title = words(replay->scope == replay::Scope::versus ? "mode.versus" : "mode.coop") +
                              "  ·  " + entry.title;
                entry.liveries.assign(replay->liveries.begin(),
                                      replay->liveries.begin() + std::ssize(replay->drivers));
            }
            entry.detail =
                fmt::format("{}  ·  {}  ·  {}", outcome_text(*replay, data()),
                            category_text(results::category_of(*replay), words), clock_text(replay->ticks()));
            if (std::ranges::any_of(
                    campaigns_, [&](const auto& own) { return is_from_earlier_version(*replay, *own); })) {
                entry.detail = words("earlier.version") + "  ·  " + entry.detail;
            }
        }
    }
}

bool ReplayListScreen::show_entry(ui::Gui& gui, ui::Rect box, const Entry& entry) const {
    if (ui::button(gui, box, "", {.align = ui::Align::left})) {
        go(to::ReplayFile{entry.file});
    }
    const bool focused = gui.last_is_focused();
    const ui::TextStyle small =
        ui::type::note.sized(14).elided().in(focused ? ui::colours::night : ui::colours::muted);
    box = ui::padded(box, ui::space::medium, 4);
    ui::cut_left(box, 18);
    if (!entry.liveries.empty()) {
        constexpr float pitch = 22;
        ui::Rect pill =
            ui::padded(ui::cut_left(box, pitch * static_cast<float>(entry.liveries.size()) + 10, 10), 0, 7);
        gui.painter().rounded_rect(pill, pill.height / 2, ui::colours::night);
        ui::cut_left(pill, 7);
        for (const LiveryId livery : entry.liveries) {
            view::draw_badge(gui.painter(), ui::cut_left(pill, pitch - 4, 4), data().looks.livery(livery),
                             user().view_options().palette);
        }
    }
    ui::Rect upper = ui::cut_top(box, box.height * 0.56F);
    if (entry.facts && !entry.facts->byline.empty()) {
        const float width = std::min(gui.pen().width(entry.facts->byline, small) + 1, upper.width / 2);
        gui.pen().text(ui::cut_right(upper, width, ui::space::small), entry.facts->byline, small);
    }
    gui.pen().text(upper, entry.title,
                   ui::type::label.elided().in(focused ? ui::colours::night : ui::colours::text));
    gui.pen().text(box, entry.detail, small);
    return focused;
}

void ReplayListScreen::show(ui::Gui& gui) {
    const ui::Words& words = data().words;
    Page parts = page(gui, words("replay.title"));
    bool turned = ui::tabs(gui, ui::cut_left(parts.header, 360), tab_,
                           std::array{words("replay.recent"), words("replay.best")});
    page_ = turned ? 0 : page_;
    turned = pager(gui, ui::cut_right(parts.header, 180), page_, pages_) || turned;
    if (entries_.empty()) {
        gui.pen().text(parts.body, words("replay.none"), ui::type::note.sized(18).centred());
    }
    ui::Rect side = ui::cut_right(parts.body, facts_width + 32, ui::space::medium);
    const Entry* described = entries_.empty() ? nullptr : &entries_.front();
    for (int row = 0; const Entry& entry : entries_) {
        if (show_entry(gui, ui::row_of(parts.body, row++, replays_to_a_page, ui::space::tight), entry)) {
            described = &entry;
        }
    }
    if (described != nullptr && described->facts) {
        draw_facts(gui.pen(), ui::cut_top(side, facts_height(*described->facts)), *described->facts);
    }
    if (ui::button(gui, ui::cut_right(parts.footer, 180, ui::space::medium), words("mode.board"))) {
        go(to::Board{});
    }
    if (user().browser != nullptr &&
        ui::button(gui, ui::cut_right(parts.footer, 180, ui::space::medium), words("files.open"))) {
        ask_for_file(context());
    }
    if (page_footer(gui, prompts(), parts.footer, words("replay.help"))) {
        close();
    }
    if (turned) {
        list();
        gui.keep_moving();
    }
}

} // namespace ib::client

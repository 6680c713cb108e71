#include "client/screens/survival/lobby_screen.hpp"

#include "base/core/text.hpp"
#include "client/hud/phrases.hpp"
#include "client/panels/loadout_bar.hpp"
#include "client/panels/mistakes.hpp"
#include "client/panels/page.hpp"
#include "client/platform/input/clipboard.hpp"
#include "client/screens/survival/bests_table.hpp"
#include "client/shell/today.hpp"
#include "rules/survival/arena.hpp"
#include "rules/survival/plan.hpp"

#include <limits>

namespace ib::client {

using namespace ui;

namespace {

/// The rules' own difficulties, then any other category that has a run or that is now chosen.
std::vector<career::Category> survival_categories(const Rules& rules, const career::Records& records,
                                                  const career::Category& chosen) {
    std::vector<career::Category> categories;
    const auto add = [&](const career::Category& category) {
        if (std::ranges::find(categories, category) == categories.end()) {
            categories.push_back(category);
        }
    };
    for (const Difficulty& difficulty : rules.difficulties) {
        add({.difficulty = difficulty.name, .players = chosen.players, .bots = chosen.bots});
    }
    for (const career::SurvivalRun& run : records.survival) {
        add(run.category);
    }
    add(chosen);
    return categories;
}

} // namespace

LobbyScreen::LobbyScreen(Context context, const career::Career& career,
                         std::shared_ptr<const survival::Plan> plan, std::uint64_t seed)
    : Screen(std::move(context)), career_(career), plan_(std::move(plan)), seed_(seed),
      shown_category_(next_category()) {
    for (const CustomEntry& entry : library().list_custom()) {
        if (entry.kind == CustomEntry::Kind::mod) {
            mods_.push_back(entry.file);
        }
    }
    if (std::ranges::find(mods_, data().mod->folder) == mods_.end()) {
        mods_.push_back(data().mod->folder);
    }
}

career::Category LobbyScreen::next_category() const {
    career::Category category = chosen_category();
    category.mod = data().mod->folder.filename().string();
    return category;
}

bool LobbyScreen::take_mod(const std::filesystem::path& mod) {
    Diagnostics mistakes;
    std::shared_ptr<GameData> read = read_game_data(library(), mod, user().languages(), mistakes);
    const auto source = read ? library().data_file("survival.toml", mistakes, *read->mod) : std::nullopt;
    auto plan = source ? survival::parse_plan(*source, *read->rules, mistakes) : std::nullopt;
    if (!plan) {
        tell_mistakes(context(), mistakes);
        return false;
    }
    replace_data(std::move(read));
    plan_ = std::make_shared<const survival::Plan>(std::move(*plan));
    shown_category_ = next_category();
    arena_seed_.reset();
    return true;
}

void LobbyScreen::came_to_top() {
    sound().choose_music("title");
    shown_category_ = next_category();
}

void LobbyScreen::update(const platform::Input& input, Seconds /*elapsed*/) {
    // Between frames, since a frame is drawn with one set of data. A bad mod is not offered again.
    if (const auto mod = std::exchange(wanted_mod_, std::nullopt); mod && !take_mod(*mod) && !mod->empty()) {
        std::erase(mods_, *mod);
    }
    if (!on_seed_) {
        seed_begun_ = false;
        return;
    }
    for (const char letter : input.typed()) {
        if (letter >= '0' && letter <= '9') {
            const auto digit = static_cast<std::uint64_t>(letter - '0');
            const std::uint64_t before = std::exchange(seed_begun_, true) ? seed_ : 0;
            if (before <= (std::numeric_limits<std::uint64_t>::max() - digit) / 10) {
                seed_ = before * 10 + digit;
            }
        }
    }
    // A frame ends at a press, so what was typed came before it.
    for (const std::string& chord : typing_chords(input)) {
        if (chord.ends_with("Backspace")) {
            seed_ /= 10;
            seed_begun_ = true;
        } else if (chord == "Ctrl+V" || chord == "Ctrl+Shift+V") {
            paste_seed();
        } else if (chord == "Ctrl+C") {
            platform::set_clipboard_text(std::to_string(seed_));
        }
    }
}

/// Words round the number are passed over, but part of a number would be another arena.
void LobbyScreen::paste_seed() {
    constexpr std::string_view digits = "0123456789";
    std::string text = platform::clipboard_text();
    text.erase(text.find_last_of(digits) + 1).erase(0, text.find_first_of(digits));
    if (const std::optional<std::uint64_t> seed = parse_number<std::uint64_t>(text)) {
        seed_ = *seed;
        seed_begun_ = true;
    } else {
        context().tell(data().words("survival.no_seed"));
    }
}

void LobbyScreen::show(Gui& gui) {
    const Words& words = data().words;
    Page parts = page(gui, words("survival.title"), colours::danger);
    Rect left = cut_left(parts.body, 528, space::large);
    show_arena(gui.pen(), cut_top(left, 264, 12));

    if (on_seed_ && gui.input().back) { // which ends only the typing
        gui.take_keys();
        gui.cue("back");
        gui.focus_next();
    }
    const Rect seeds = cut_top(left, space::row, space::small);
    const Rect others = cut_top(left, space::row, space::small);
    if (button(gui, left, words("survival.start"), {.primary = true, .sound = "start"})) {
        go(to::Survival{plan_, seed_});
    }
    std::string_view help = "survival.help";
    const auto explain = [&](std::string_view key) { help = gui.last_is_focused() ? key : help; };
    if (button(gui, column_of(seeds, 0, 2, space::small), words("survival.daily"),
               {.align = Align::left, .detail = todays_date()})) {
        seed_ = todays_seed();
    }
    explain("survival.daily_help");
    if (button(gui, column_of(seeds, 1, 2, space::small), words("survival.random"), {.align = Align::left})) {
        seed_ = fresh_seed();
    }
    const bool has_mods = mods_.size() > 1;
    show_seed(gui, has_mods ? column_of(others, 0, 2, space::small) : others);
    explain("survival.seed_help");
    if (has_mods) {
        show_mods(gui, column_of(others, 1, 2, space::small));
        explain("loadout.mod_help");
    }
    show_bests(gui, parts.body);
    show_loadout_bar(gui, *this, cut_right(parts.header, loadout_bar_width));

    if (page_footer(gui, prompts(), parts.footer, words(help))) {
        close();
    }
}

void LobbyScreen::show_mods(Gui& gui, Rect box) {
    const Words& words = data().words;
    std::vector<std::string> names;
    names.reserve(mods_.size());
    for (const std::filesystem::path& mod : mods_) {
        names.push_back(mod.empty() ? words("loadout.no_mod") : on_one_line(mod.filename().string()));
    }
    auto index = static_cast<int>(std::ranges::find(mods_, data().mod->folder) - mods_.begin());
    if (choice(gui, box, "", index, names)) {
        wanted_mod_ = mods_[index];
        gui.keep_moving();
    }
}

void LobbyScreen::show_arena(Pen& pen, Rect box) {
    if (std::exchange(arena_seed_, seed_) != seed_) {
        arena_ = survival::make_arena(plan_->arena, *data().rules, seed_);
        plans_.clear();
    }
    plans_.draw(pen, box, 0, data(), arena_);
    pen.painter().rounded_outline(box.inset(-2), 6, 4, colours::track);
    if (seed_ == todays_seed()) {
        const std::string text = data().words("survival.daily");
        const TextStyle style = type::caption.in(colours::night).centred();
        const Rect tag = Rect::around({box.centre().x, box.y}, {pen.width(text, style) + space::large, 24});
        pen.painter().rounded_rect(tag, 6, colours::gold);
        pen.text(tag, text, style);
    }
}

void LobbyScreen::show_seed(Gui& gui, Rect box) {
    Pen& pen = gui.pen();
    const Touch touch = gui.touch(box);
    on_seed_ = touch.focused;
    plate(gui, box, touch);
    Rect inside = padded(box, space::medium);
    const std::string label = data().words("survival.seed");
    pen.text(cut_left(inside, pen.width(label, type::label), space::small), label, type::label);
    const std::string digits = std::to_string(seed_);
    const TextStyle style = type::figure.sized(digits.size() > 14 ? 13 : 18).in(colours::gold).flush_right();
    if (on_seed_) {
        typed_line(gui, padded(inside, 0, 11), digits, digits.size(), !seed_begun_, style);
    } else {
        pen.text(inside, digits, style);
    }
}

void LobbyScreen::show_bests(Gui& gui, Rect area) {
    const std::vector<career::Category> categories =
        survival_categories(*data().rules, career_.records(), next_category());
    std::vector<std::string> names;
    names.reserve(categories.size());
    for (const career::Category& category : categories) {
        names.push_back(
            gui.pen().fitted(category_text(category, data().words), area.width - 160, type::label.sized(17)));
    }
    auto index = static_cast<int>((std::ranges::find(categories, shown_category_) - categories.begin()) %
                                  std::ssize(categories));
    choice(gui, cut_top(area, space::row, space::small), data().words("survival.bests"), index, names);
    shown_category_ = categories[index];
    draw_survival_bests(gui.pen(), data().words, career_, area, shown_category_);
}

} // namespace ib::client

#include "client/screens/survival/lobby_screen.hpp"

#include "client/screens/common/frames.hpp"
#include "client/screens/common/phrases.hpp"
#include "client/screens/menus/difficulty_screen.hpp"
#include "client/screens/survival/bests_table.hpp"
#include "client/screens/survival/run_screen.hpp"
#include "client/screens/survival/today.hpp"
#include "client/view/thumbnail.hpp"
#include "rules/sim/snapshot.hpp"
#include "rules/survival/arena.hpp"
#include "rules/survival/read_plan.hpp"

#include <limits>

namespace ib::screens {

using namespace ui;

namespace {

/// The rules' own difficulties, then any other category that has a run or that is now chosen.
std::vector<career::Category> survival_categories(const Game& game) {
    std::vector<career::Category> categories;
    const auto add = [&](const career::Category& category) {
        if (std::ranges::find(categories, category) == categories.end()) {
            categories.push_back(category);
        }
    };
    for (const Difficulty& difficulty : game.rules->difficulties) {
        add({difficulty.name});
    }
    for (const career::SurvivalRun& run : game.career.records().survival) {
        add(run.category);
    }
    add(game.category());
    return categories;
}

} // namespace

LobbyScreen::LobbyScreen(Game& game, std::shared_ptr<const survival::Plan> plan, std::uint64_t seed)
    : Screen(game), plan_(std::move(plan)), seed_(seed), shown_category_(game.category()) {}

void LobbyScreen::surfaced() {
    game().sound.choose_music("title");
    shown_category_ = game().category();
}

void LobbyScreen::update(const platform::Input& input, Seconds /*elapsed*/) {
    if (!on_seed_) {
        seed_begun_ = false;
        return;
    }
    if (input.pressed("Backspace")) {
        seed_ /= 10;
        seed_begun_ = true;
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
}

void LobbyScreen::show(Gui& gui) {
    const Words& words = game().words;
    Page parts = page(gui, words("survival.title"), colours::danger);
    Rect left = cut_left(parts.body, 528, space::large);
    show_arena(gui.pen(), cut_top(left, 264, 12));

    const Rect seeds = cut_top(left, space::row, space::small);
    const Rect others = cut_top(left, space::row, space::small);
    if (button(gui, left, words("survival.start"), {.primary = true, .sound = "start"})) {
        game().open<SurvivalScreen>(plan_, seed_);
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
    show_seed(gui, column_of(others, 0, 2, space::small));
    explain("survival.seed_help");
    if (button(gui, column_of(others, 1, 2, space::small), words("difficulty.title"),
               {.align = Align::left, .detail = category_text(game().category(), words)})) {
        game().open<DifficultyScreen>();
    }
    show_bests(gui, parts.body);

    if (page_footer(gui, game(), parts.footer, words(help))) {
        close();
    }
}

void LobbyScreen::show_arena(Pen& pen, Rect box) {
    if (preview_.seed != seed_ || preview_.scale != pen.scale()) {
        const Level arena = survival::make_arena(plan_->arena, *game().rules, seed_);
        const std::array pins{view::Pin{centre_of(arena.start), Team::friendly}};
        const Vec2 pixels = box.size() * pen.scale();
        preview_ = {
            seed_, pen.scale(),
            platform::Texture(view::thumbnail(game().looks, sim::scene_of(*game().rules, arena),
                                              static_cast<int>(pixels.x), static_cast<int>(pixels.y), pins))};
    }
    pen.painter().sprite(whole(preview_.plan), box);
    pen.painter().rounded_outline(box.inset(-2), 6, 4, colours::track);
    if (seed_ == todays_seed()) {
        const std::string text = game().words("survival.daily");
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
    const std::string label = game().words("survival.seed");
    pen.text(cut_left(inside, pen.width(label, type::label), space::small), label, type::label);
    if (on_seed_) {
        pen.painter().rect(Rect::around({inside.right() + 4, inside.centre().y}, {2, 22}), colours::accent);
    }
    const std::string digits = std::to_string(seed_);
    pen.text(inside, digits,
             type::figure.sized(digits.size() > 14 ? 13 : 18).in(colours::gold).flush_right());
}

void LobbyScreen::show_bests(Gui& gui, Rect area) {
    const std::vector<career::Category> categories = survival_categories(game());
    std::vector<std::string> names;
    names.reserve(categories.size());
    for (const career::Category& category : categories) {
        names.push_back(category_text(category, game().words));
    }
    auto index = static_cast<int>((std::ranges::find(categories, shown_category_) - categories.begin()) %
                                  std::ssize(categories));
    choice(gui, cut_top(area, space::row, space::small), game().words("survival.bests"), index, names);
    shown_category_ = categories[index];
    draw_survival_bests(gui.pen(), game(), area, shown_category_);
}

void open_survival(Game& game) {
    Diagnostics diagnostics;
    if (std::optional<survival::Plan> plan =
            survival::read_plan(game.launch.data, *game.rules, diagnostics)) {
        game.open<LobbyScreen>(std::make_shared<const survival::Plan>(std::move(*plan)),
                               game.launch.seed_given ? game.launch.seed : todays_seed());
    } else {
        game.tell(headline_of(diagnostics.all().front()));
    }
}

} // namespace ib::screens

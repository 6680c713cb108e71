#include "client/screens/replays/viewer_screen.hpp"

#include "client/hud/phrases.hpp"
#include "client/shell/exports.hpp"
#include "client/ui/widgets.hpp"
#include "content/levels/read_level.hpp"
#include "records/replay/input_script.hpp"
#include "records/replay/replay_file.hpp"
#include "records/replay/replay_store.hpp"
#include "records/replay/verify.hpp"
#include "records/results/scorekeeper.hpp"

#include <fmt/format.h>

namespace ib::client {
namespace {

constexpr std::array viewer_speeds{0.25F, 0.5F, 1.0F, 2.0F, 4.0F, 8.0F};
/// After a jump, this much is played unseen, so that trails and smoke are already there.
constexpr Ticks viewer_run_up = 45;
constexpr Ticks viewer_aftermath = 90;
constexpr float viewer_row = 36;

/// Among bots alone, none is to be passed over.
std::array<bool, most_seats> wingmen_in(const replay::Replay& replay) {
    std::array<bool, most_seats> bots{};
    for (Seat seat = 0; seat < replay.seats(); ++seat) {
        bots[seat] = replay.is_bot(seat) && results::category_of(replay).has_a_person();
    }
    return bots;
}

} // namespace

ViewerScreen::ViewerScreen(Context context, replay::Replay replay)
    : Screen(std::move(context)), replay_(std::move(replay)) {
    open_battle(0);
    seek(0);
}

ViewerScreen::~ViewerScreen() {
    sound().leave_battle();
}

void ViewerScreen::came_to_top() {
    soundtrack_.follow(frame(), sound());
}

bool ViewerScreen::finished() const {
    return battle_ + 1 == replay_.battles.size() && aftermath_ >= viewer_aftermath;
}

void ViewerScreen::open_battle(std::size_t index) {
    battle_ = index;
    time_before_ = 0;
    for (const replay::Battle& earlier : std::span(replay_.battles).first(index)) {
        time_before_ += earlier.ticks();
    }
    track_.emplace(battle().track);
    const Scene scene = replay::dressed_scene(replay_, battle());
    view::Options options = user().view_options();
    options.liveries = replay_.liveries;
    options.bots = wingmen_in(replay_);
    if (replay_.seats() > 1) {
        options.trail.clear();
    }
    picture_.emplace(data().looks, scene, options);
    soundtrack_ = Soundtrack(data().looks, scene);
    picture_->captions.medals = battle().medals;
    picture_->captions.time_before = time_before_;
    picture_->captions.remark = category_text(results::category_of(replay_), data().words);
    picture_->captions.modifiers = replay_.loadout.modifiers;
    free_camera_.forget();
}

void ViewerScreen::seek(Ticks time) {
    Ticks tick = std::clamp(time, 0, replay_.ticks());
    std::size_t index = 0;
    for (; tick > replay_.battles[index].ticks(); ++index) {
        tick -= replay_.battles[index].ticks();
    }
    if (index != battle_) {
        open_battle(index);
    }
    aftermath_ = 0;
    picture_->restart({});
    picture_->view().look_at(free_camera_.subject());
    for (Ticks shown = std::max(0, tick - viewer_run_up); shown <= tick; ++shown) {
        show_tick(shown);
    }
    picture_->view().celebrations().hurry();
}

void ViewerScreen::step() {
    if (tick_ < battle().ticks()) {
        show_tick(tick_ + 1);
        const ui::Rect seen = camera().visible();
        soundtrack_.follow(frame(), sound());
        sound().hear(frame(), {seen.centre(), seen.width, wingmen_in(replay_)});
    } else if (battle_ + 1 < replay_.battles.size()) {
        open_battle(battle_ + 1);
        picture_->restart({});
        show_tick(0);
    } else if (!finished()) {
        Frame still = frame();
        still.events.clear();
        picture_->advance(std::move(still));
        if (++aftermath_ == viewer_aftermath) {
            sound().leave_battle();
        }
    }
}

void ViewerScreen::show_tick(Ticks tick) {
    tick_ = tick;
    try {
        picture_->advance(track_->at(tick));
    } catch (const replay::Damaged&) {
        // Reading the file checked the first frame, so there is always one to hold.
        paused_ = true;
        context().tell(data().words("replay.damaged"));
        picture_->advance(replay::TrackReader(replay_.battles.front().track).at(0));
    }
}

void ViewerScreen::update(const platform::Input& input, Seconds elapsed) {
    free_camera_.steer(picture_->view(), input, user().controls(), elapsed);
    sound().set_paused(paused_);
    if (paused_) {
        return;
    }
    const float speed = viewer_speeds[speed_];
    elapsed = picture_->view().celebrations().linger(elapsed * speed) / speed;
    for (Ticks due = clock_.advance(elapsed, speed); due > 0; --due) {
        step();
    }
}

void ViewerScreen::show(ui::Gui& gui) {
    ui::Pen& pen = gui.pen();
    view::Insets insets = Hud::insets(pen);
    const Vec2 size{ui::page_size.x, 2 * viewer_row + 3 * ui::space::tight + 4};
    const ui::Rect bar = ui::Rect::around(
        {pen.screen().centre().x, pen.screen().bottom() - insets.bottom / pen.scale() - size.y / 2}, size);
    insets.bottom += size.y * pen.scale();
    picture_->view().camera().set_viewport(pen.painter().size(), insets);
    picture_->view().draw(pen.painter(), paused_ || finished() ? 1 : clock_.blend());
    pen.resume();
    picture_->draw_hud(pen, prompts());

    pen.panel(bar);
    ui::Rect inside = bar.inset(ui::space::tight + 2);
    show_transport(gui, ui::cut_bottom(inside, viewer_row, ui::space::tight));
    const ui::Rect save = ui::cut_right(inside, 150, ui::space::tight);
    show_scrubber(gui, inside);
    if (ui::button(gui, save, data().words("replay.save"), {.sound = "toggle"})) {
        export_file(context(), "exports" / export_name(replay::replay_extension),
                    replay::replay_bytes(replay_));
    }
    free_camera_.drag(picture_->view(), gui, bar);
}

void ViewerScreen::show_transport(ui::Gui& gui, ui::Rect row) {
    const ui::Words& words = data().words;
    const auto pressed = [&](std::string_view key, float width) {
        return ui::button(gui, ui::cut_left(row, width, ui::space::tight), words(key), {.sound = "toggle"});
    };
    if (pressed(paused_ || finished() ? "replay.play" : "replay.pause", 96)) {
        paused_ = !paused_ && !finished();
        if (!paused_ && time() == replay_.ticks()) {
            seek(0);
        }
    }
    if (pressed("replay.step_back", 100) || gui.input().page < 0) {
        paused_ = true;
        seek(time() - 1);
    }
    if (pressed("replay.step", 100) || gui.input().page > 0) {
        paused_ = true;
        step();
    }
    std::vector<std::string> speeds;
    speeds.reserve(viewer_speeds.size());
    for (const float speed : viewer_speeds) {
        speeds.push_back(fmt::format("{}×", speed));
    }
    ui::choice(gui, ui::cut_left(row, 150, ui::space::tight), "", speed_, speeds);
    if (pressed("replay.follow", 104)) {
        free_camera_.forget();
        picture_->view().look_at(std::nullopt);
        picture_->view().camera().jump_to(frame().player(0).position);
    }
    if (replay_.scope != replay::Scope::survival && replay_.seats() == 1 && pressed("replay.race", 130)) {
        race();
    }
    if (pressed("replay.export", 170)) {
        export_inputs();
    }
    if (ui::button(gui, row, words("menu.back"), {.sound = "back"}) || gui.input().back) {
        close();
    }
}

void ViewerScreen::show_scrubber(ui::Gui& gui, ui::Rect row) {
    const ui::Touch touch = gui.touch(row, true);
    ui::plate(gui, row, touch);
    row = ui::padded(row, ui::space::medium);
    gui.pen().text(ui::cut_right(row, 110), clock_text(replay_.ticks()),
                   ui::type::figure.sized(16).flush_right());

    const auto length = static_cast<float>(std::max(replay_.ticks(), 1));
    const float share = static_cast<float>(time()) / length;
    gui.pen().meter(ui::Rect::around(row.centre(), {row.width, 6}), share, ui::colours::accent);
    gui.painter().disc({row.x + row.width * share, row.centre().y}, 8, ui::colours::text);
    if (touch.clicked || touch.dragged) {
        seek(static_cast<Ticks>(std::lround(length * (gui.pointer().x - row.x) / row.width)));
    } else if (touch.nudge != 0) {
        seek(time() + touch.nudge * ticks_per_second);
    }
}

/// On the campaign's own copy of the level if it has one, so that a best time counts.
void ViewerScreen::race() {
    const SourceFile& source = battle().level;
    const auto is_raced = [&](const CampaignLevel& level) {
        return level.file.filename() == source.name && !battle().level_id.starts_with(custom_prefix) &&
               !has_mod(replay_.rule_files);
    };
    const auto& levels = data().campaign.levels;
    const auto listed = std::ranges::find_if(levels, is_raced);
    std::optional<LoadedLevel> level;
    if (listed == levels.end()) {
        Diagnostics problems;
        level = library().level(source, library().user_folder / "raced" / replay::file_stem_of(replay_),
                                data(), problems);
        if (!level) {
            context().tell(data().words("notice.bad_level", {{"file", source.name}}));
        }
    } else if (const LoadedLevel* own = context().campaign_level(listed - levels.begin())) {
        level = *own;
    }
    if (level) {
        paused_ = true;
        go(to::Battle{std::move(*level), replay_});
    }
}

void ViewerScreen::export_inputs() const {
    for (Seat seat = 0; seat < replay_.seats(); ++seat) {
        const std::string ending = replay_.seats() == 1 ? ".txt" : fmt::format("_seat_{}.txt", seat);
        export_file(context(), "inputs" / export_name(ending),
                    replay::script_of(replay_, battle(), "THE_REPLAY", seat));
    }
}

std::filesystem::path ViewerScreen::export_name(std::string_view ending) const {
    return fmt::format("{}_{:08x}{}", replay::file_stem_of(replay_),
                       static_cast<std::uint32_t>(battle().final_hash), ending);
}

} // namespace ib::client

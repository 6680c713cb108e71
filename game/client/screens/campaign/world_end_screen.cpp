#include "client/screens/campaign/world_end_screen.hpp"

#include "client/hud/phrases.hpp"
#include "client/panels/best_times.hpp"
#include "client/panels/page.hpp"
#include "client/screens/campaign/worlds.hpp"

namespace ib::client {

using namespace ui;

namespace {

constexpr Seconds weaving_time = 2.4F;
/// A longer world shows its last levels.
constexpr std::size_t most_awards = 16;

} // namespace

WorldEndScreen::WorldEndScreen(Context context, const career::Career& career, to::WorldEnd end)
    : Screen(std::move(context)), career_(career), end_(std::move(end)) {
    sound().play("unlock");
}

void WorldEndScreen::show(Gui& gui) {
    const Words& words = data().words;
    const std::vector<CampaignWorld>& worlds = data().campaign.worlds;
    Pen& pen = gui.pen();
    backdrop(pen, glow_of(data(), end_.world));
    pen.painter().set_opacity(gui.entrance(0, 0.5F));
    Rect area = padded(pen.page(), 0, 40);
    draw_world_title(pen, cut_top(area, 128), data(), end_.world, true);
    const Rect last_row = padded(cut_bottom(area, 52), 280);
    show_awards(gui, middle_strip(area, 110));

    const std::string label =
        words("world.onward", {{"name", words.level_text(worlds[end_.world + 1].name)}});
    if (button(gui, last_row, label, {.primary = true, .sound = "start"}) || gui.input().back) {
        end_.go_on();
    }
}

void WorldEndScreen::show_awards(Gui& gui, Rect row) {
    const CampaignWorld& world = data().campaign.worlds[end_.world];
    const auto count = static_cast<int>(std::min(world.count, most_awards));
    const float share = std::min(gui.age() / weaving_time, 1.0F);
    if (share < 1) {
        gui.keep_moving();
    }
    draw_weaving_missile(gui.painter(), row, static_cast<float>(count), share, glow_of(data(), end_.world));

    const auto passed = static_cast<int>(std::lround(share * static_cast<float>(count)));
    if (std::exchange(awards_shown_, passed) < passed) {
        gui.cue("toggle");
    }
    const Bests bests{career_.records(), chosen_category()};
    for (int stop = 0; stop < count; ++stop) {
        const std::size_t index = world.first + world.count - count + stop;
        const CampaignLevel& level = data().campaign.levels[index];
        const Rect cell = column_of(row, stop, count);
        gui.painter().disc(cell.centre(), 15, colours::raised);
        if (stop < passed && career_.progress().levels_won.contains(level.id)) {
            const auto best = bests.of(level.record);
            draw_award(gui.painter(), cell.centre(), best ? best->medal : career::Medal::none);
        }
        gui.pen().text({cell.x, cell.bottom() + space::small, cell.width, 20},
                       level_number(data().campaign, index), type::caption.centred());
    }
}

} // namespace ib::client

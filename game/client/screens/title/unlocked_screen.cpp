#include "client/screens/title/unlocked_screen.hpp"

#include "client/panels/page.hpp"
#include "client/panels/prizes.hpp"

#include <fmt/format.h>

namespace ib::client {

using namespace ui;
using career::Prize;

namespace {

constexpr float news_width = 400;
constexpr float shelf_pitch = 54;
constexpr Vec2 shelf_frame{20, 48};
constexpr Seconds exhibit_span = 90;

/// The player's hull with that one thing, so that it is seen for what it is.
Loadout exhibit_of(const Prize& prize, const Loadout& present) {
    Loadout loadout{prize.kind == Prize::Kind::hull ? prize.name : present.hull};
    if (prize.kind == Prize::Kind::modifier) {
        loadout.set(prize.name, true);
    }
    return loadout;
}

/// Off the bottom of `stage`, with as many rows as it takes.
Rect cut_shelf(Rect& stage, int count) {
    const int room = static_cast<int>((stage.width - 2 * space::large - shelf_frame.x) / shelf_pitch);
    const int rows = (count + room - 1) / room;
    const int across = std::max((count + rows - 1) / rows, 4);
    const Vec2 size = Vec2{static_cast<float>(across), static_cast<float>(rows)} * shelf_pitch + shelf_frame;
    return Rect::around(cut_bottom(stage, size.y + 2 * space::large).centre(), size);
}

void draw_rays(platform::Painter& painter, Vec2 from, float reach, Degrees turn) {
    const Colour bright = faded(colours::gold, 0.3F);
    const Colour gone = faded(colours::gold, 0);
    for (int ray = 0; ray < 12; ++ray) {
        const Vec2 tip = from + direction(turn + static_cast<float>(ray) * 30) * reach;
        painter.stroke(
            std::array<platform::StrokePoint, 2>{{{from, 2, bright, 2}, {tip, reach / 4, gone, 6}}});
    }
}

} // namespace

std::vector<UnlockedScreen::Item> UnlockedScreen::take_news(career::Rewards& rewards, Modes& modes) {
    std::vector<Item> items;
    const std::vector<Prize> prizes = rewards.unannounced();
    const auto add = [&](Prize::Kind kind) {
        for (const Prize& prize : prizes) {
            if (prize.kind == kind) {
                items.push_back({nullptr, prize});
            }
        }
    };
    add(Prize::Kind::hull);
    for (const Mode* mode : modes.unannounced()) {
        items.push_back({mode});
        modes.announce(*mode);
    }
    add(Prize::Kind::modifier);
    add(Prize::Kind::trail);
    if (!prizes.empty()) {
        rewards.mark_announced(prizes);
    }
    return items;
}

UnlockedScreen::UnlockedScreen(Context context, std::vector<Item> items, to::Unlocked way,
                               const career::Career& career, Modes& modes)
    : Screen(std::move(context)), items_(std::move(items)), way_(std::move(way)), modes_(modes),
      demonstration_(this->context(), career), pictures_(this->context()) {
    sound().choose_music("title");
    sound().play("unlock");
    choose(0);
}

void UnlockedScreen::choose(std::size_t item) {
    chosen_ = item;
    chosen_at_ = gui_memory().age;
    watched_for_ = exhibit_span;
    if (const auto& [mode, prize] = items_[item]; mode == nullptr) {
        demonstration_.show_off(exhibit_of(prize, user().loadout(*data().rules)),
                                prize.kind == Prize::Kind::trail ? prize.colours : user().trail_colours);
    }
}

void UnlockedScreen::update(const platform::Input& input, Seconds elapsed) {
    const bool touched = input.pointer_moved() || !input.presses().empty();
    watched_for_ = touched || demonstration_.cutting() ? exhibit_span : watched_for_ - elapsed;
    if (items_[chosen_].mode == nullptr) {
        demonstration_.run(elapsed);
    }
}

void UnlockedScreen::show(Gui& gui) {
    Pen& pen = gui.pen();
    const Words& words = data().words;
    Rect column{menu_margin(pen), pen.page().y, news_width, page_size.y};
    Rect stage = Rect::between({column.right(), 0}, pen.screen().bottom_right());
    const Rect shelf = items_.size() > 1 ? cut_shelf(stage, static_cast<int>(items_.size())) : Rect{};
    draw_scene(gui, stage);
    pen.painter().set_opacity(gui.entrance(0, 0.4F));

    Rect buttons = cut_bottom(column, 56, space::medium);
    draw_item(pen, column);
    const Rect later = cut_right(buttons, 164, space::small);
    const bool tries = button(gui, buttons, words("unlocked.try"),
                              {.primary = true, .align = Align::left, .sound = "start"});
    const bool passes = button(gui, later, words("unlocked.later"),
                               {.align = Align::left, .detail = prompts().cap("{back}"), .sound = "back"});
    if (items_.size() > 1) {
        show_shelf(gui, shelf);
    }
    if (tries) {
        try_it();
    } else if (passes || gui.input().back) {
        pass();
    }
}

void UnlockedScreen::draw_scene(Gui& gui, Rect stage) {
    Pen& pen = gui.pen();
    const Mode* mode = items_[chosen_].mode;
    if (mode == nullptr) {
        demonstration_.draw(pen, stage.x, pen.screen().bottom() - stage.bottom());
        return;
    }
    backdrop(pen, colours::gold);
    const float width = std::min(stage.width - 120, 760.0F);
    const float arrived = gui.entrance(chosen_at_, 0.5F);
    const Rect picture = Rect::around(stage.centre() + Vec2{30 * (1 - arrived), 0}, {width, width * 0.4F});
    draw_rays(pen.painter(), picture.centre(), width * 0.75F * arrived, 15);
    pen.painter().rounded_rect(picture.inset(-8), space::corner, colours::raised);
    pen.painter().rounded_outline(picture.inset(-8), space::corner, 2, colours::gold);
    pictures_.draw(pen, picture, *mode);
}

void UnlockedScreen::draw_item(Pen& pen, Rect area) {
    const Words& words = data().words;
    const auto& [mode, prize] = items_[chosen_];
    const std::string kind(mode == nullptr ? name_of(prize.kind) : (mode->campaign ? "campaign" : "mode"));
    if (mode == nullptr) {
        const Seconds age = gui_memory().age - chosen_at_;
        const Rect stage = cut_top(area, 230, space::small);
        draw_rays(pen.painter(), stage.centre(), 210 * eased(age, 0.6F), age * 8);
        draw_on_show(pen.painter(), stage, *data().rules, prize, true, eased(age, 0.9F));
    } else {
        cut_top(area, 150);
    }
    pen.text(cut_top(area, 24), words("unlocked." + kind), type::caption.sized(17).in(colours::gold));
    pen.text(cut_top(area, 56), mode != nullptr ? mode->title(words) : prize_title(prize, words),
             type::heading.sized(44).elided());
    const std::string about = mode != nullptr ? mode->about(words) : prize_about(prize, words);
    cut_top(area, pen.paragraph(area, about, type::body.sized(18)), space::small);
    if (mode == nullptr && prize.kind == Prize::Kind::hull) {
        draw_merits(pen, area, prize.name, words);
    } else {
        pen.paragraph(area, words("unlocked." + kind + "_note"), type::note);
    }
}

void UnlockedScreen::show_shelf(Gui& gui, Rect box) {
    Pen& pen = gui.pen();
    const auto count = static_cast<int>(items_.size());
    const auto across = static_cast<int>(std::lround((box.width - shelf_frame.x) / shelf_pitch));
    const int rows = (count + across - 1) / across;
    pen.panel(box, 0.94F);
    box = box.inset(12);
    pen.text(cut_top(box, 20, space::small), data().words("unlocked.several", {{"count", count}}),
             type::label.sized(16).in(colours::gold));

    std::size_t wanted = (chosen_ + items_.size() + gui.input().page) % items_.size();
    for (int index = 0; index < count; ++index) {
        const auto& [mode, prize] = items_[index];
        const Rect tile =
            column_of(row_of(box, index / across, rows, space::tight), index % across, across, space::tight);
        const Touch touch = tile_face(gui, tile, std::cmp_equal(index, chosen_));
        wanted = touch.activated ? static_cast<std::size_t>(index) : wanted;
        if (mode != nullptr) {
            pictures_.draw_badge(pen, tile.inset(4), *mode);
        } else {
            draw_prize(pen.painter(), tile.inset(2), *data().rules, prize);
        }
    }
    if (wanted != chosen_) {
        pen.painter().flush(); // the battle's textures are about to go
        choose(wanted);
        gui.keep_moving();
    }
}

void UnlockedScreen::pass() {
    close();
    if (way_.go_on) {
        way_.go_on();
    }
}

/// A hull or a trail goes on with the campaign. A modifier is tried on a level that is known.
void UnlockedScreen::try_it() {
    const auto& [mode, prize] = items_[chosen_];
    const bool can_try_here = mode == nullptr && way_.battle.restart;
    close();
    if (way_.battle.leave && !can_try_here) {
        way_.battle.leave();
    }
    if (mode != nullptr) {
        go(modes_.visit(*mode));
        return;
    }
    equip(user(), *data().rules, prize);
    if (prize.kind == Prize::Kind::modifier) {
        can_try_here ? way_.battle.restart() : go(to::CampaignLevel{demonstration_.level()});
    } else {
        can_try_here ? way_.go_on() : go(to::Continue{});
    }
}

} // namespace ib::client

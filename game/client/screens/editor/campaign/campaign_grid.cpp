#include "client/screens/editor/campaign/campaign_grid.hpp"

#include "base/core/text.hpp"
#include "client/hud/phrases.hpp"

#include <fmt/format.h>

namespace ib::client::editing {
namespace {

constexpr float grid_gap = 8;
constexpr float narrowest_card = 136;
constexpr float world_row_height = 32;
/// How far a press must move to become a drag.
constexpr float drag_slack = 6;
/// A drag scrolls the grid while it is this near an end, a row at a time.
constexpr float scrolling_margin = 14;
constexpr Seconds scrolling_interval = 0.35F;

} // namespace

void CampaignGrid::lay_out(Rect area) {
    columns_ = std::max(2, static_cast<int>((area.width + grid_gap) / (narrowest_card + grid_gap)));
    const float width = column_of(area, 0, columns_, grid_gap).width;
    card_size_ = {width, std::round(width * 0.54F) + 26};
    rows_.clear();
    const std::size_t worlds = state_.document().world_count();
    for (std::size_t world = 0; world < worlds; ++world) {
        rows_.push_back({{world}});
        for (std::size_t level = 0; level <= state_.levels_in(world); ++level) {
            (level % columns_ == 0 ? rows_.emplace_back() : rows_.back()).push_back({world, level});
        }
    }
    rows_.push_back({{worlds}});
}

float CampaignGrid::height_of(const Row& row) const {
    return row.front().level ? card_size_.y : world_row_height;
}

/// The last, for a cell that is not there.
int CampaignGrid::row_holding(Pick cell) const {
    const auto holds = [&](const Row& row) { return std::ranges::count(row, cell) > 0; };
    return static_cast<int>(std::find_if(rows_.begin(), rows_.end() - 1, holds) - rows_.begin());
}

int CampaignGrid::first_row_to_show(int last_row, float height) const {
    int first = last_row;
    for (height -= height_of(rows_[first]); first > 0 && height >= height_of(rows_[first - 1]) + grid_gap;) {
        height -= height_of(rows_[--first]) + grid_gap;
    }
    return first;
}

bool CampaignGrid::adds(Pick cell) const {
    return cell.world >= state_.document().world_count() || cell.level >= state_.levels_in(cell.world);
}

std::optional<Pick> CampaignGrid::focused() const {
    return focused_ && !adds(*focused_) ? focused_ : std::nullopt;
}

/// The focus could not find a row that is out of sight, so up and down are followed here.
void CampaignGrid::scroll(Gui& gui, Rect area) {
    const auto last_row = static_cast<int>(rows_.size()) - 1;
    if (const int next = focused_ ? row_holding(*focused_) + gui.input().step.y : -1;
        gui.input().step.y != 0 && next >= 0 && next <= last_row) {
        wanted_ = rows_[next][std::min(focused_->level.value_or(0) % columns_, rows_[next].size() - 1)];
        gui.take_keys();
        gui.cue("move");
    }
    const bool newly_picked = std::exchange(last_picked_, state_.picked) != state_.picked;
    if (wanted_ || newly_picked) {
        const int row = row_holding(wanted_.value_or(state_.picked));
        first_row_ = std::clamp(first_row_, first_row_to_show(row, area.height), row);
    }
    first_row_ = std::clamp(first_row_ + gui.input().wheel, 0, first_row_to_show(last_row, area.height));
}

void CampaignGrid::show(Gui& gui, GuiMemory& memory, Rect area) {
    const Rect rail{area.right() - 10, area.y + 12, 4, area.height - 24};
    area = padded(area, space::medium, 12);
    lay_out(area);
    // Widgets are known by their order, and those before the grid's may be more or fewer than they were.
    const int shift = gui.widget_count() - std::exchange(first_widget_, gui.widget_count());
    memory.focus += focused_ && memory.focus >= first_widget_ - shift ? shift : 0;
    scroll(gui, area);

    in_sight_.clear();
    focused_.reset();
    int row = first_row_;
    for (Rect rest = area; row < std::ssize(rows_) && height_of(rows_[row]) <= rest.height + 0.5F; ++row) {
        const Rect strip = cut_top(rest, height_of(rows_[row]), grid_gap);
        for (int column = 0; const Pick& cell : rows_[row]) {
            in_sight_.push_back({cell, cell.level ? column_of(strip, column++, columns_, grid_gap) : strip});
        }
    }
    if (const auto wanted = std::ranges::find(in_sight_, std::exchange(wanted_, {}), &Placed::cell);
        wanted != in_sight_.end()) {
        memory.focus = first_widget_ + static_cast<int>(wanted - in_sight_.begin());
    }
    for (const Placed& placed : in_sight_) {
        show_cell(gui, placed);
    }
    if (row - first_row_ < std::ssize(rows_)) {
        const float share = rail.height / static_cast<float>(rows_.size());
        gui.painter().rounded_rect(rail, 2, colours::raised);
        gui.painter().rounded_rect({rail.x, rail.y + share * static_cast<float>(first_row_), rail.width,
                                    share * static_cast<float>(row - first_row_)},
                                   2, colours::faint);
    }
    if (hold_) {
        follow_hold(gui, area);
    }
}

void CampaignGrid::show_cell(Gui& gui, const Placed& placed) {
    const Pick cell = placed.cell;
    const bool is_picked = cell == state_.picked && !adds(cell);
    const Touch touch = tile_face(gui, placed.box, is_picked);
    focused_ = touch.focused ? cell : focused_;
    if (adds(cell)) {
        const std::string label =
            state_.words(cell.level ? "campaign_editor.add_levels" : "campaign_editor.add_world");
        const TextStyle style = strong_type.in(colours::good).centred();
        if (cell.level) {
            Rect inside = placed.box.inset(6);
            gui.pen().paragraph(cut_bottom(inside, 42), label, style);
            gui.pen().text(inside, "+", style.sized(30));
        } else {
            gui.pen().text(placed.box, label, style);
        }
    } else if (cell.level) {
        draw_level(gui.pen(), placed.box, {cell.world, *cell.level});
    } else {
        draw_world(gui.pen(), placed.box, cell.world);
    }
    if (hold_ && hold_->moved && hold_->cell == cell) {
        gui.painter().rounded_rect(placed.box, 6, faded(colours::night, 0.65F));
    }
    if (touch.clicked && !adds(cell)) {
        hold_ = {cell, gui.pointer(), is_picked};
        state_.later([this, cell] { state_.picked = cell; });
    } else if (touch.activated) {
        activate(cell, is_picked);
    }
}

void CampaignGrid::draw_world(Pen& pen, Rect box, std::size_t world) const {
    const Colour colour = state_.screen.data().looks.world(state_.look_of(world)).banner;
    Rect inside = padded(box, space::small);
    pen.painter().rounded_rect(padded(cut_left(inside, 4, space::small), 0, 7), 2, colour);
    pen.text(cut_left(inside, 26), std::to_string(world + 1), type::figure.sized(16).in(colour).elided());
    const std::string count =
        state_.words("campaign_editor.levels", {{"count", static_cast<int>(state_.levels_in(world))}});
    pen.text(cut_right(inside, pen.width(count, small_type) + 1, space::small), count,
             small_type.in(colours::muted));
    pen.text(inside, on_one_line(state_.document().text(world, "name")), type::label.sized(16).elided());
}

void CampaignGrid::draw_level(Pen& pen, Rect box, LevelSlot slot) {
    const editor::ListedLevel& listed = state_.checked().at(slot);
    const Rect picture =
        label_card(pen, box, state_.name_of(slot), listed.level ? colours::text : colours::danger);
    if (listed.level) {
        pictures_.draw(pen, picture, listed.serial, state_.screen.data(), *listed.level);
    } else {
        draw_no_picture(pen, picture);
    }
    draw_corner_tag(pen, picture, fmt::format("{}-{}", slot.world + 1, slot.index + 1), colours::text);
    if (!listed.problems.empty()) {
        const bool is_error = std::ranges::count(listed.problems, Severity::error, &Diagnostic::severity) > 0;
        const Vec2 corner{picture.right() - 11, picture.y + 11};
        pen.painter().disc(corner, 8, colours::night);
        pen.painter().disc(corner, 5.5F, is_error ? colours::danger : colours::gold);
    }
}

/// The first press picks a level, and the next opens it.
void CampaignGrid::activate(Pick cell, bool was_picked) {
    state_.later([this, cell, was_picked] {
        if (adds(cell)) {
            cell.level ? state_.add_levels(cell.world) : state_.add_world();
            return;
        }
        state_.picked = cell;
        if (was_picked && cell.level) {
            state_.edit_level();
        }
    });
}

CampaignGrid::Landing CampaignGrid::landing_at(Vec2 pointer) const {
    const auto remoteness = [&](const Placed& placed) {
        const Rect& box = placed.box;
        // The row decides, and only then the place in it.
        return 1000 * std::abs(pointer.y - std::clamp(pointer.y, box.y, box.bottom())) +
               std::abs(pointer.x - std::clamp(pointer.x, box.x, box.right()));
    };
    const auto [cell, box] = *std::ranges::min_element(in_sight_, {}, remoteness);
    const std::size_t world = std::min(cell.world, state_.document().world_count() - 1);
    const auto rule = [](Rect row, bool below) {
        return Rect{row.x, (below ? row.bottom() : row.y - grid_gap) + 2, row.width, 4};
    };
    if (!hold_->cell.level) {
        const bool below = world > hold_->cell.world;
        Rect whole = box;
        for (const Placed& placed : in_sight_) {
            const bool is_edge =
                placed.cell.world == world && (below ? placed.box.y > whole.y : placed.box.y < whole.y);
            whole = is_edge ? placed.box : whole;
        }
        return {{world},
                rule({in_sight_.front().box.x, whole.y,
                      (card_size_.x + grid_gap) * static_cast<float>(columns_) - grid_gap, whole.height},
                     below)};
    }
    if (!cell.level) {
        const bool is_end = cell.world != world;
        return {{world, is_end ? state_.levels_in(world) : 0}, rule(box, !is_end)};
    }
    const bool after = !adds(cell) && pointer.x > box.centre().x;
    return {{world, *cell.level + (after ? 1 : 0)},
            {(after ? box.right() : box.x - grid_gap) + 2, box.y, 4, box.height}};
}

void CampaignGrid::follow_hold(Gui& gui, Rect area) {
    if (adds(hold_->cell) || in_sight_.empty()) {
        hold_.reset(); // the campaign has changed under it
        return;
    }
    const Vec2 pointer = gui.pointer();
    hold_->moved = hold_->moved || distance(pointer, hold_->from) > drag_slack;
    const Hold hold = *hold_;
    const Landing landing = landing_at(pointer);
    const bool on_grid = pointer.x > area.x - space::large && pointer.x < area.right() + space::large;
    if (!gui.input().dragging) {
        hold_.reset();
        if (!hold.moved) {
            activate(hold.cell, hold.was_picked);
        } else if (on_grid) {
            state_.later([this, cell = hold.cell, to = landing.slot] {
                state_.picked = cell;
                const bool passes_itself = to.world == cell.world && cell.level && to.index > *cell.level;
                cell.level ? state_.move_level({to.world, to.index - (passes_itself ? 1 : 0)})
                           : state_.move_world(to.world);
                focus_on_picked();
            });
        }
        return;
    }
    if (!hold.moved) {
        return;
    }
    const int way = static_cast<int>(pointer.y > area.bottom() - scrolling_margin) -
                    static_cast<int>(pointer.y < area.y + scrolling_margin);
    if (way == 0 || gui.age() - hold.scrolled > scrolling_interval) {
        first_row_ += way;
        hold_->scrolled = gui.age();
    }
    gui.keep_moving();
    if (on_grid) {
        gui.painter().rounded_rect(landing.mark, 2, colours::gold);
    }
    const Vec2 size = hold.cell.level ? card_size_ : Vec2{300, world_row_height};
    const Rect screen = gui.pen().screen();
    const Rect ghost{std::clamp(pointer.x + 12, 0.0F, screen.width - size.x),
                     std::clamp(pointer.y + 12, 0.0F, screen.height - size.y), size.x, size.y};
    gui.painter().rounded_rect(ghost.moved({0, 4}), 6, faded(platform::black, 0.5F), 14);
    gui.painter().rounded_rect(ghost, 6, colours::track);
    hold.cell.level ? draw_level(gui.pen(), ghost, {hold.cell.world, *hold.cell.level})
                    : draw_world(gui.pen(), ghost, hold.cell.world);
}

} // namespace ib::client::editing

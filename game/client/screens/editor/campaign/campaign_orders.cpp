#include "client/screens/editor/campaign/campaign_orders.hpp"

#include "client/screens/editor/campaign_opening.hpp"
#include "client/shell/screen_stack.hpp"

namespace ib::client::editing {
namespace {

struct CampaignOrder {
    std::string_view name;
    std::string_view icon;
    std::string_view keys;
    std::string_view pad;
    void (*run)(CampaignState&);
    /// Null for always.
    bool (*available)(const CampaignState&) = nullptr;
};

void choose_a_campaign(CampaignState& state) {
    state.screen.go(to::LevelList{to::LevelList::Purpose::open_campaign, [&state](const auto& choice) {
                                      switch_to_campaign(state, choice.file);
                                      return true;
                                  }});
}

/// The opening or the ending as a player will see it, with the story as it now stands.
template <class Page>
void preview(CampaignState& state) {
    const CampaignDocument& document = state.document();
    Context context = state.screen.context();
    context.data = std::make_shared<GameData>(*context.data);
    context.data->path = state.file.path();
    context.data->levels.clear();
    Campaign& campaign = context.data->campaign = {.worlds = {{.look = state.look_of(0)}},
                                                   .name = state.title(),
                                                   .opening = document.text({}, "opening"),
                                                   .ending_title = document.text({}, "ending_title"),
                                                   .ending = document.text({}, "ending")};
    for (std::size_t world = 0; world < document.world_count(); ++world) {
        campaign.levels.resize(campaign.levels.size() + state.levels_in(world));
    }
    context.stack.go(context, Page{});
}

bool has_world(const CampaignState& state) {
    return state.document().world_count() > 0;
}

bool has_level(const CampaignState& state) {
    return state.picked.level.has_value();
}

/// The picked world's neighbour that way, if it has one.
template <int Way>
std::optional<std::size_t> next_world(const CampaignState& state) {
    const std::size_t world = state.picked.world + Way;
    return world < state.document().world_count() ? std::optional(world) : std::nullopt;
}

/// The near end of that world, for the picked level.
template <int Way>
std::optional<LevelSlot> slot_in_next_world(const CampaignState& state) {
    const std::optional<std::size_t> world = has_level(state) ? next_world<Way>(state) : std::nullopt;
    return world ? std::optional(LevelSlot{*world, Way < 0 ? state.levels_in(*world) : 0}) : std::nullopt;
}

template <int Way>
std::optional<LevelSlot> next_slot(const CampaignState& state) {
    const bool stays = has_level(state) && *state.picked.level + Way < state.levels_in(state.picked.world);
    return stays ? LevelSlot{state.picked.world, *state.picked.level + Way} : slot_in_next_world<Way>(state);
}

template <auto Find>
constexpr CampaignOrder move_order(std::string_view name, std::string_view icon, std::string_view keys,
                                   std::string_view pad) {
    const auto move = [](CampaignState& state) {
        if constexpr (std::is_same_v<decltype(Find(state)), std::optional<LevelSlot>>) {
            state.move_level(*Find(state));
        } else {
            state.move_world(*Find(state));
        }
    };
    return {name, icon, keys, pad, move, [](const CampaignState& state) { return Find(state).has_value(); }};
}

template <void (CampaignDocument::*Turn)()>
void turn_history(CampaignState& state) {
    state.change([](CampaignDocument& campaign) { (campaign.*Turn)(); });
}

void make_campaign_pack(CampaignState& state) {
    state.save([&state] { state.screen.go(to::PackForm{state.file.path(), state.title()}); });
}

void play_campaign(CampaignState& state) {
    state.save([&state] { state.screen.go(to::Map{state.file.path()}); });
}

constexpr std::array campaign_orders{
    CampaignOrder{"leave", "leave", "Escape", "pad_b",
                  [](CampaignState& state) { state.after_asking([&state] { state.screen.close(); }); }},
    CampaignOrder{"new", "new", "Ctrl+N", "", [](CampaignState& state) { switch_to_campaign(state, {}); }},
    CampaignOrder{"open", "open", "Ctrl+O", "", choose_a_campaign},
    CampaignOrder{"save", "save", "Ctrl+S", "pad_back", [](CampaignState& state) { state.save(); }},
    CampaignOrder{"undo", "undo", "Ctrl+Z", "pad_y", turn_history<&CampaignDocument::undo>,
                  [](const CampaignState& state) { return state.document().can_undo(); }},
    CampaignOrder{"redo", "redo", "Ctrl+Y", "", turn_history<&CampaignDocument::redo>,
                  [](const CampaignState& state) { return state.document().can_redo(); }},
    CampaignOrder{"pack", "pack", "Ctrl+P", "", make_campaign_pack},
    CampaignOrder{"play", "play", "F5", "pad_start", play_campaign},
    CampaignOrder{"see_opening", "eye", "", "", preview<to::Opening>, has_world},
    CampaignOrder{"see_ending", "eye", "", "", preview<to::Ending>, has_world},
    CampaignOrder{"level_edit", "brush", "F2", "", [](CampaignState& state) { state.edit_level(); },
                  has_level},
    move_order<next_slot<-1>>("level_earlier", "left", "Shift+Left", "pad_left_trigger"),
    move_order<next_slot<1>>("level_later", "right", "Shift+Right", "pad_right_trigger"),
    move_order<slot_in_next_world<-1>>("level_up", "up", "Shift+Up", ""),
    move_order<slot_in_next_world<1>>("level_down", "down", "Shift+Down", ""),
    CampaignOrder{"level_remove", "remove", "Delete", "pad_x",
                  [](CampaignState& state) { state.remove_level(); }, has_level},
    move_order<next_world<-1>>("world_up", "up", "Shift+Up", "pad_left_trigger"),
    move_order<next_world<1>>("world_down", "down", "Shift+Down", "pad_right_trigger"),
    CampaignOrder{"world_remove", "remove", "Delete", "pad_x",
                  [](CampaignState& state) { state.remove_world(); },
                  [](const CampaignState& state) { return state.document().world_count() > 1; }},
};

const CampaignOrder& order_named(std::string_view name) {
    return *std::ranges::find(campaign_orders, name, &CampaignOrder::name);
}

/// A level and a world share their shortcuts, which act on whichever is picked.
bool hears_shortcut(const CampaignOrder& order, const CampaignState& state) {
    return !order.name.starts_with(has_level(state) ? "world_" : "level_");
}

} // namespace

void give_order(CampaignState& state, std::string_view name) {
    if (const CampaignOrder& order = order_named(name);
        order.available == nullptr || order.available(state)) {
        order.run(state);
    }
}

void order_button(Gui& gui, CampaignState& state, Rect box, std::string_view name, bool primary) {
    const CampaignOrder& order = order_named(name);
    const std::string key = "campaign_order." + std::string(name);
    const bool available = order.available == nullptr || order.available(state);
    if (icon_button(gui, box, order.icon, state.words(key), {.available = available, .primary = primary})) {
        state.later([&state, &order] { give_order(state, order.name); });
    }
    if (gui.last_is_focused()) {
        const bool heard = hears_shortcut(order, state);
        state.help =
            with_shortcut(state.screen, state.words(key), heard ? order.keys : "", heard ? order.pad : "");
        state.help.push_back({"  " + state.words.phrase_or(key + "_help", "")});
    }
}

std::vector<std::string_view> orders_in(const platform::Input& input, const CampaignState& state) {
    std::vector<std::string> chords = chords_of(input, input.presses());
    std::ranges::copy_if(
        chords_of(input, input.repeats()), std::back_inserter(chords), [](const std::string& chord) {
            return chord.starts_with("Shift+") || chord.ends_with('Z') || chord.ends_with('Y');
        });
    std::ranges::replace(chords, std::string("Ctrl+Shift+Z"), std::string("Ctrl+Y"));
    std::vector<std::string_view> names;
    for (const std::string& chord : chords) {
        for (const CampaignOrder& order : campaign_orders) {
            // Going back is the menus' business.
            if (!chord.empty() && (order.keys == chord || order.pad == chord) && order.name != "leave" &&
                hears_shortcut(order, state)) {
                names.push_back(order.name);
            }
        }
    }
    return names;
}

} // namespace ib::client::editing

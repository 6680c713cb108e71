#include "client/screens/editor/campaign/campaign_sheets.hpp"

#include "base/core/encoding.hpp"
#include "base/core/text.hpp"
#include "client/hud/phrases.hpp"
#include "client/panels/mistakes.hpp"
#include "client/screens/editor/campaign/campaign_orders.hpp"

#include <fmt/format.h>

namespace ib::client::editing {
namespace {

constexpr float sheet_row = 30;
constexpr float sheet_caption = 24;

/// A column of one side of the screen.
struct CampaignSheet {
    void caption(const std::string& text, Colour colour = colours::muted) {
        gui.pen().text(padded(cut_top(rest, sheet_caption), 1, 2), text,
                       type::caption.sized(12).in(colour).elided());
    }

    /// `phrase` names its title, and with "_help" its help. A tall one is a passage of story. Players see the
    /// `usual` text if none is written, so that looks as written text does, and only a prompt is grey.
    void field(CampaignDocument::Owner owner, std::string_view key, const std::string& phrase, float height,
               const std::string& usual = "") {
        const std::string text = state.document().text(owner, key);
        const std::string help = state.words(phrase + "_help");
        const std::string if_none =
            usual.empty() ? "" : state.words("campaign_editor.if_none", {{"text", on_one_line(usual)}});
        const auto put = [&shared = state, owner, key, text](const std::string& typed) {
            const bool is_needed = owner && key == "name";
            if (typed != text && !(is_needed && trimmed(typed).empty())) {
                shared.change(
                    [&](CampaignDocument& campaign) { campaign.set_text(owner, key, trimmed(typed)); });
            }
        };
        if (text_field(gui, cut_top(rest, height, space::tight), text.empty() ? usual : text, help)) {
            state.screen.go(to::TextPrompt{state.words(phrase),
                                           if_none.empty() ? help : help + '\n' + if_none, text, put,
                                           height > sheet_row ? longest_story : 0});
        }
        if (gui.last_is_focused()) {
            state.help = {{text.empty() && !usual.empty() ? if_none : help}};
        }
    }

    /// A caption that ends in the button for a preview.
    void heading(const std::string& phrase, std::string_view order) {
        Rect line = cut_top(rest, sheet_row + space::small);
        order_button(gui, state, padded(cut_right(line, 34, space::tight), 0, 5), order);
        gui.pen().text(line, state.words(phrase), type::caption.sized(12));
    }

    void orders(std::initializer_list<std::string_view> names) {
        const Rect row = cut_top(rest, sheet_row, space::tight);
        const auto count = static_cast<int>(names.size());
        for (int index = 0; const std::string_view name : names) {
            const Rect cell = column_of(row, index++, std::max(count, 5), bar_gap);
            order_button(gui, state, count == 1 ? row : cell, name);
        }
    }

    Gui& gui;
    CampaignState& state;
    Rect rest;
};

void show_world_look(CampaignSheet& sheet, std::size_t world) {
    CampaignState& state = sheet.state;
    const std::vector<std::string> looks = state.looks();
    std::vector<std::string> names;
    std::ranges::transform(looks, std::back_inserter(names), [&](const std::string& look) {
        return sheet.gui.pen().fitted(state.words.phrase_or("editor_value." + look, look),
                                      sheet.rest.width - 70, type::label.sized(17));
    });
    auto index = static_cast<int>(std::ranges::find(looks, state.look_of(world)) - looks.begin());
    if (choice(sheet.gui, cut_top(sheet.rest, sheet_row, space::tight), "", index, names)) {
        state.later([&state, world, look = looks[index]] {
            state.change([&](CampaignDocument& campaign) { campaign.set_text(world, "look", look); });
        });
    }
    if (sheet.gui.last_is_focused()) {
        state.help = {{state.words("campaign_editor.look_help")}};
    }
}

} // namespace

void show_campaign_bar(Gui& gui, CampaignState& state, Rect area) {
    draw_backing(gui.pen(), area);
    area = padded(area, 10, (area.height - bar_button) / 2);
    for (const std::string_view name : {"leave", "new", "open", "save", "undo", "redo"}) {
        const bool ends_group = name == "leave" || name == "save";
        order_button(gui, state, cut_left(area, bar_button, bar_gap + (ends_group ? group_gap : 0)), name);
    }
    Rect ends = cut_right(area, 330);
    order_button(gui, state, cut_left(ends, 200, bar_gap), "pack");
    order_button(gui, state, ends, "play", true);
    cut_left(area, 100); // to stand in the middle of the screen
    draw_work_title(gui.pen(), area, on_one_line(state.title()), state.unsaved());
}

void show_campaign_story(Gui& gui, CampaignState& state, Rect area) {
    draw_backing(gui.pen(), area);
    CampaignSheet sheet{gui, state, padded(area, 10, 6)};
    const Words& words = state.words;
    sheet.caption(words("campaign_editor.name"));
    sheet.field({}, "name", "campaign_editor.name", sheet_row,
                state.document().world_count() > 0 ? state.document().text(0, "name") : "");
    const float passage = (sheet.rest.height - 3 * (sheet_row + space::small) - space::tight) / 2;
    sheet.heading("campaign_editor.opening", "see_opening");
    sheet.field({}, "opening", "campaign_editor.opening", passage);
    sheet.heading("campaign_editor.ending", "see_ending");
    sheet.field({}, "ending_title", "campaign_editor.ending_title", sheet_row, words("ending.title"));
    sheet.field({}, "ending", "campaign_editor.ending", passage, words("custom.ending"));
}

void show_picked(Gui& gui, CampaignState& state, Rect area) {
    draw_backing(gui.pen(), area);
    if (state.document().world_count() == 0) {
        return;
    }
    CampaignSheet sheet{gui, state, padded(area, 10, 6)};
    const Words& words = state.words;
    const std::size_t world = state.picked.world;
    const view::WorldLook& look = state.screen.data().looks.world(state.look_of(world));
    const bool is_last = world + 1 == state.document().world_count();
    const float lines = std::clamp((sheet.rest.height - 280) / 2, 44.0F, 84.0F);
    sheet.caption(words("world.number", {{"number", static_cast<int>(world) + 1}}), look.banner);
    sheet.field(world, "name", "campaign_editor.world_name", sheet_row);
    show_world_look(sheet, world);
    sheet.orders({"world_up", "world_down", "world_remove"});
    sheet.caption(words("campaign_editor.world_opening"));
    sheet.field(world, "opening", "campaign_editor.world_opening", lines, words.level_text(look.opening));
    sheet.caption(words("campaign_editor.world_closing"));
    sheet.field(world, "closing", "campaign_editor.world_closing", lines,
                is_last ? "" : words.level_text(look.closing));
    if (!state.picked.level) {
        return;
    }
    const LevelSlot slot{world, *state.picked.level};
    cut_top(sheet.rest, std::clamp(sheet.rest.height - 130, 0.0F, space::medium));
    sheet.caption(fmt::format("{}-{}  {}", world + 1, slot.index + 1, on_one_line(state.name_of(slot))),
                  colours::accent);
    sheet.orders({"level_edit"});
    sheet.orders({"level_earlier", "level_later", "level_up", "level_down", "level_remove"});
    if (sheet.rest.height >= 20) {
        gui.pen().text(cut_top(sheet.rest, 20), on_one_line(state.document().levels_of(world)[slot.index]),
                       small_type.sized(12).in(colours::faint).elided());
    }
}

void show_campaign_problems(Gui& gui, CampaignState& state, Rect area, std::size_t& first) {
    const std::vector<editor::CampaignProblem>& problems = state.checked().problems();
    std::vector<ProblemLine> lines;
    for (const auto& [diagnostic, slot] : problems) {
        const std::string where =
            slot
                ? fmt::format("{}-{} {}", slot->world + 1, slot->index + 1, on_one_line(state.name_of(*slot)))
                : fmt::format("{}:{}", as_utf8(state.file.path().filename().string()), diagnostic.place.line);
        lines.push_back({diagnostic.severity, where + ": " + diagnostic.message});
    }
    const std::vector<std::size_t> empty_worlds = state.checked().empty_worlds();
    for (const std::size_t world : empty_worlds) {
        lines.push_back({Severity::warning, state.words("campaign_editor.no_levels",
                                                        {{"number", static_cast<int>(world) + 1}})});
    }
    const auto go_to_it = [&](std::size_t index, Rect /*box*/, const Touch& touch) {
        if (touch.activated && index >= problems.size()) {
            state.add_levels(empty_worlds[index - problems.size()]);
        } else if (touch.activated && problems[index].slot) {
            state.later([&state, slot = *problems[index].slot] {
                state.picked = {slot.world, slot.index};
                state.edit_level();
            });
        }
    };
    show_problems(gui, state.words, area, lines, first, go_to_it);
}

} // namespace ib::client::editing

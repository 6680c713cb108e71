#include "client/shell/modes.hpp"

#include "content/formats/data_file.hpp"

#include <algorithm>

namespace ib::client {
namespace {

Mode::Figure read_figure(DataTable& table) {
    Mode::Figure figure;
    table.text("sprite", figure.sprite);
    table.number("x", figure.at.x, {0, 480});
    table.number("y", figure.at.y, {0, 120});
    table.number("size", figure.size, {1, 240});
    table.number("heading", figure.heading, {-360, 360});
    table.number("aim", figure.aim, {-360, 360});
    table.number("opacity", figure.opacity, {0, 1});
    table.text("livery", figure.livery);
    return figure;
}

Mode read_mode(DataTable& table) {
    Mode mode;
    table.require("name");
    table.choice("name", mode.kind);
    mode.name = name_of(mode.kind);
    table.choice("page", mode.page);
    table.flag("wide", mode.wide);
    table.text("opens_after", mode.opens_after);
    table.flag("was_open", mode.was_open);
    table.each_in_list("figures", [&](DataTable& figure) { mode.figures.push_back(read_figure(figure)); });
    return mode;
}

} // namespace

std::string Mode::title(const ui::Words& words) const {
    return campaign ? campaign_title(campaign->campaign.name, words) : words("mode." + name);
}

std::string Mode::about(const ui::Words& words) const {
    return words.phrase_or("mode." + name + "_about", words("mode.other_campaign"));
}

Destination Mode::destination() const {
    if (campaign) {
        return to::Map{campaign->path};
    }
    switch (kind) {
    case Kind::puzzles: return to::Puzzles{};
    case Kind::survival: return to::SurvivalLobby{};
    case Kind::speedrun: return to::SpeedrunChoice{};
    case Kind::editor: return to::Editor{};
    case Kind::custom: return to::Custom{};
    case Kind::range: return to::Range{};
    case Kind::replays: return to::ReplayList{};
    case Kind::board: return to::Board{};
    case Kind::coop: return to::Hub{to::Hub::Page::coop};
    case Kind::versus: return to::Versus{};
    case Kind::guide: break;
    }
    return to::FieldGuide{};
}

std::vector<Mode> parse_modes(const SourceFile& file, Diagnostics& diagnostics) {
    std::vector<Mode> modes;
    parse_data(file.bytes, file.name, formats::data, diagnostics, [&](DataTable& top) {
        top.each_in_list("mode", [&](DataTable& table) { modes.push_back(read_mode(table)); });
    });
    return modes;
}

void Modes::read(const Library& library, Diagnostics& diagnostics) {
    for (const std::shared_ptr<GameData>& data : campaigns_) {
        const std::optional<Prerequisite>& earlier = data->campaign.opens_after;
        all_.push_back({.name = data->path.empty() ? "campaign" : data->path.stem().string(),
                        .campaign = data,
                        .wide = true,
                        .opens_after = earlier ? earlier->id : ""});
    }
    if (const std::optional<SourceFile> file = library.data_file("modes.toml", diagnostics)) {
        std::ranges::move(parse_modes(*file, diagnostics), std::back_inserter(all_));
    }
}

std::optional<Modes::Gate> Modes::gate_of(const Mode& mode) const {
    if (mode.was_open && !career_.progress().gradual) {
        return std::nullopt;
    }
    for (const std::shared_ptr<GameData>& data : campaigns_) {
        const std::vector<CampaignLevel>& levels = data->campaign.levels;
        if (const auto found = std::ranges::find(levels, mode.opens_after, &CampaignLevel::id);
            found != levels.end()) {
            return Gate{&data->campaign, static_cast<std::size_t>(found - levels.begin())};
        }
    }
    return std::nullopt;
}

bool Modes::is_earned(const Mode& mode) const {
    const career::Progress& progress = career_.progress();
    if (mode.campaign) {
        return career::is_open(progress, mode.campaign->campaign);
    }
    const std::optional<Gate> gate = gate_of(mode);
    return !gate || std::ranges::any_of(std::span(gate->campaign->levels).subspan(gate->level),
                                        [&](const auto& level) { return progress.has_passed(level.id); });
}

bool Modes::is_open(const Mode& mode) const {
    return settings_.open_everything || is_earned(mode);
}

bool Modes::is_new(const Mode& mode) const {
    const career::Progress& progress = career_.progress();
    const auto is_passed = [&](const CampaignLevel& level) { return progress.has_passed(level.id); };
    const bool begun = mode.campaign && std::ranges::any_of(mode.campaign->campaign.levels, is_passed);
    return gate_of(mode) && is_earned(mode) && !begun && !progress.modes_visited.contains(mode.name);
}

std::vector<const Mode*> Modes::unannounced() const {
    std::vector<const Mode*> modes;
    for (const Mode& mode : all_) {
        if (is_new(mode) && !career_.progress().modes_announced.contains(mode.name)) {
            modes.push_back(&mode);
        }
    }
    return modes;
}

Destination Modes::visit(const Mode& mode) {
    if (gate_of(mode)) {
        career_.visit_mode(mode.name);
    }
    return mode.destination();
}

} // namespace ib::client

#include "client/shell/screen.hpp"

#include "client/shell/screen_stack.hpp"

#include <fmt/format.h>

#include <iostream>

namespace ib::client {

void Context::tell(std::string message) const {
    if (messages.empty() || messages.back() != message) {
        messages.push_back(std::move(message));
    }
}

void Context::tell(const std::vector<career::Notice>& notices) const {
    for (const career::Notice& notice : notices) {
        std::cerr << notice.detail;
        tell(data->words(fmt::format("notice.{}", name_of(notice.kind)),
                         {{"file", notice.file.filename().string()}, {"line", notice.line}}));
    }
}

const LoadedLevel* Context::campaign_level(std::size_t index) const {
    const auto [entry, fresh] = data->levels.try_emplace(index);
    std::optional<LoadedLevel>& level = entry->second;
    if (fresh) {
        Diagnostics problems;
        level = library.level(*data, index, problems);
        if (!level) {
            std::cerr << problems.text();
            tell(data->words("notice.bad_level",
                             {{"file", data->campaign.levels[index].file.filename().string()}}));
        }
    }
    return level ? &*level : nullptr;
}

void Screen::go(Destination destination) const {
    context_.stack.go(context_, std::move(destination));
}

void Screen::close() const {
    context_.stack.close(*this);
}

void Screen::close_above() const {
    context_.stack.close_above(*this);
}

void Screen::quit() const {
    context_.stack.close_all();
}

bool Screen::on_top() const {
    return context_.stack.top() == this;
}

Prompts Screen::prompts(Seat seat) const {
    const Grip* grip = user().grip(seat);
    return grip != nullptr ? Prompts{data().words, grip->controls(), grip->device()} : prompts();
}

career::Category Screen::chosen_category() const {
    career::Category category = career::category_of(user().difficulty(*data().rules), user().settings.assists,
                                                    *data().rules, user().loadout(*data().rules));
    if (const Party& party = user().party(); user().together()) {
        category.players = static_cast<int>(party.players.size());
        category.bots = category.players - static_cast<int>(party.people());
        category.loadout.hull = category.players > 1 ? standard_hull : party.players.front().hull;
    }
    return category;
}

} // namespace ib::client

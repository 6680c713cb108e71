#include "client/battle/live_level.hpp"

#include <iostream>

namespace ib::client {

LiveLevel::LiveLevel(const Context& context, std::filesystem::path campaign, std::filesystem::path file)
    : library_(&context.library), user_(&context.user), campaign_(std::move(campaign)),
      file_(std::move(file)), watch_(library_->paths_to_watch(file_, campaign_)) {}

std::optional<LiveLevel::Version> LiveLevel::read() {
    Diagnostics problems;
    std::shared_ptr<GameData> data = read_game_data(*library_, campaign_, user_->languages(), problems);
    std::optional<LoadedLevel> level;
    if (data) {
        const std::optional<std::size_t> index = find_level(data->campaign, file_);
        level = index ? library_->level(*data, *index, problems) : library_->level(file_, *data, problems);
    }
    if (!level) {
        std::cerr << problems.text();
        mistake_.emplace(problems, *library_);
        return std::nullopt;
    }
    mistake_.reset();
    return Version{std::move(data), std::move(*level)};
}

} // namespace ib::client

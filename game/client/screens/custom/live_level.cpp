#include "client/screens/custom/live_level.hpp"

#include "content/library/custom.hpp"
#include "content/tiled/load_level.hpp"

#include <fmt/core.h>

namespace ib::screens {
namespace {

/// The tilesets and templates beside a Tiled map.
void add_map_companions(const std::filesystem::path& map, std::vector<std::filesystem::path>& paths) {
    constexpr auto endings = name_list(".tsx", ".tsj", ".tx", ".tj");
    std::error_code ignored;
    for (const auto& entry :
         std::filesystem::directory_iterator(absolute(map, ignored).parent_path(), ignored)) {
        if (std::ranges::count(endings, entry.path().extension().string()) > 0) {
            paths.push_back(entry.path());
        }
    }
}

} // namespace

LiveLevel::LiveLevel(Launch launch, Venue venue, std::filesystem::path file)
    : launch_(std::move(launch)), venue_(std::move(venue)), file_(std::move(file)) {
    std::vector<std::filesystem::path> paths{file_, launch_.data};
    if (!venue_.mod.empty()) {
        paths.push_back(venue_.mod / "data");
    }
    if (!venue_.campaign.empty()) {
        paths.push_back(venue_.campaign);
    }
    if (tiled::is_tiled_map(file_)) {
        add_map_companions(file_, paths);
    }
    watch_ = Watch(std::move(paths));
}

std::optional<LiveLevel::Version> LiveLevel::read() {
    Diagnostics problems;
    std::optional<GameData> data = read_game_data(launch_, venue_, problems);
    std::optional<Level> level =
        data ? career::read_custom_level(file_, launch_.user_folder, *data->rules, problems) : std::nullopt;
    if (!level) {
        fmt::print(stderr, "{}", problems.text());
        mistake_.emplace(problems, launch_);
        return std::nullopt;
    }
    mistake_.reset();
    return Version{std::move(*data), std::make_shared<const Level>(std::move(*level))};
}

} // namespace ib::screens

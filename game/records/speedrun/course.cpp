#include "records/speedrun/course.hpp"

namespace ib::speedrun {

std::vector<Course> courses_of(const career::Campaign& campaign, std::span<const std::string> level_names) {
    std::vector<Course> courses;
    const auto add = [&](Extent extent, const std::string& title, std::size_t first, std::size_t count) {
        Course course{extent, title};
        for (std::size_t index = first; index < first + count; ++index) {
            course.legs.push_back({index, campaign.levels[index].id, level_names[index]});
        }
        courses.push_back(std::move(course));
    };
    add(Extent::campaign, "Whole campaign", 0, campaign.levels.size());
    for (const career::CampaignWorld& world : campaign.worlds) {
        add(Extent::world, world.name, world.first, world.count);
    }
    for (std::size_t index = 0; index < campaign.levels.size(); ++index) {
        add(Extent::level, level_names[index], index, 1);
    }
    return courses;
}

} // namespace ib::speedrun

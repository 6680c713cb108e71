#include "tools/bot/skill.hpp"

#include "content/formats/data_file.hpp"

namespace ib::bot {
namespace {

/// No person reacts sooner, so no bot may.
constexpr Seconds quickest_reaction = 0.2F;

void describe(Fields& fields, Skill& skill) {
    fields.number("reaction", skill.reaction, {quickest_reaction, 2});
    fields.number("key_interval", skill.key_interval, {0.03F, 0.5F});
    fields.number("aim_error", skill.aim_error, {0, 45});
    fields.number("aim_rate", skill.aim_rate, {1, 30});
    fields.number("leading", skill.leading, {0, 1});
    fields.number("alertness", skill.alertness, {0, 1});
    fields.number("caution", skill.caution, {0, 4});
    fields.number("range", skill.range, {2, 15});
    fields.number("missile_pause", skill.missile_pause, {0, 60});
    fields.number("widest_bend", skill.widest_bend, {0, 180});
    fields.flag("keeps_a_missile", skill.keeps_a_missile);
    fields.flag("plans_ahead", skill.plans_ahead);
    fields.flag("ricochets", skill.ricochets);
    fields.flag("intercepts", skill.intercepts);
    fields.flag("boosts", skill.boosts);
    fields.flag("mines", skill.mines);
}

} // namespace

std::optional<std::vector<Skill>> read_skills(const std::filesystem::path& data_folder,
                                              Diagnostics& diagnostics) {
    std::vector<Skill> skills;
    const bool good =
        read_data_file(data_folder / "bots.toml", formats::data, diagnostics, [&](DataTable& file) {
            for (const std::string_view name : {"novice", "average", "expert"}) {
                file.require(name);
            }
            file.each_table([&](const std::string& name, DataTable& table) {
                describe(table, skills.emplace_back(Skill{.name = name}));
            });
        });
    return good ? std::optional(std::move(skills)) : std::nullopt;
}

} // namespace ib::bot

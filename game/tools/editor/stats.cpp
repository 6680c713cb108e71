#include "tools/editor/stats.hpp"

#include "content/formats/data_table.hpp"

namespace ib::editor {
namespace {

class StatLister final : public Fields {
public:
    explicit StatLister(const Rules& rules) : rules_(rules) {}

    std::vector<Stat> stats;

    void number(std::string_view key, float& value, Limits<float> limits) override {
        stats.push_back({std::string(key), Stat::Sort::number, value, {limits.low, limits.high}});
    }
    void integer(std::string_view key, int& value, Limits<int> limits) override {
        stats.push_back(
            {std::string(key), Stat::Sort::integer, 1.0 * value, {1.0 * limits.low, 1.0 * limits.high}});
    }
    void flag(std::string_view key, bool& value) override {
        stats.push_back({std::string(key), Stat::Sort::flag, value ? 1.0 : 0.0});
    }
    void text(std::string_view key, std::string& value) override {
        if (key == "drop") {
            one_or_none(key, value, names_in(rules_.pickups));
        }
    }
    void letter(std::string_view /*key*/, char& /*value*/) override {}
    void slot(std::string_view key, const Slot& value) override {
        one_or_none(key, value.name, names_in(rules_.weapons));
    }

private:
    void one_of(std::string_view key, std::size_t& index, std::span<const std::string_view> names) override {
        stats.push_back({.key = std::string(key),
                         .sort = Stat::Sort::choice,
                         .value = static_cast<double>(index),
                         .names = {names.begin(), names.end()}});
    }
    void nested(std::string_view /*key*/, const std::function<void(Fields&)>& /*describe_inner*/) override {}
    void repeated(std::string_view /*key*/, std::size_t /*count*/,
                  const std::function<void(std::size_t)>& /*reset*/,
                  const std::function<void(Fields&, std::size_t)>& /*describe_item*/) override {}

    void one_or_none(std::string_view key, std::string_view value, std::vector<std::string_view> names) {
        names.insert(names.begin(), "none");
        std::size_t index =
            static_cast<std::size_t>(std::ranges::find(names, value) - names.begin()) % names.size();
        one_of(key, index, names);
    }

    const Rules& rules_;
};

} // namespace

std::vector<Stat> stats_of(TankKind kind, const Rules& rules) {
    StatLister lister(rules);
    describe(lister, kind);
    return std::move(lister.stats);
}

std::vector<Stat> stats_of(Weapon weapon, const Rules& rules) {
    StatLister lister(rules);
    describe(lister, weapon);
    return std::move(lister.stats);
}

} // namespace ib::editor

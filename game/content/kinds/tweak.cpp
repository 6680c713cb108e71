#include "content/kinds/tweak.hpp"

#include "base/core/text.hpp"
#include "content/formats/data_table.hpp"

#include <fmt/format.h>

#include <cmath>

namespace ib {
namespace {

constexpr int largest_tweak = 100'000;

/// Offers each number of a struct, by its dotted name, for a change.
class NumberWalk final : public Fields {
public:
    using Change = std::function<float(const std::string& stat, float value)>;

    explicit NumberWalk(Change change) : change_(std::move(change)) {}

    void number(std::string_view key, float& value, Limits<float> limits) override {
        value = std::clamp(change_(prefix_ + std::string(key), value), limits.low, limits.high);
    }

    void integer(std::string_view key, int& value, Limits<int> limits) override {
        auto changed = static_cast<float>(value);
        number(key, changed, {static_cast<float>(limits.low), static_cast<float>(limits.high)});
        value = static_cast<int>(std::lround(changed));
    }

    void flag(std::string_view /*key*/, bool& /*value*/) override {}
    void text(std::string_view /*key*/, std::string& /*value*/) override {}
    void letter(std::string_view /*key*/, char& /*value*/) override {}

private:
    void nested(std::string_view key, const std::function<void(Fields&)>& describe_inner) override {
        const std::size_t outer = prefix_.size();
        prefix_.append(key).push_back('.');
        describe_inner(*this);
        prefix_.resize(outer);
    }

    void one_of(std::string_view /*key*/, std::size_t& /*index*/,
                std::span<const std::string_view> /*names*/) override {}
    void repeated(std::string_view /*key*/, std::size_t /*count*/,
                  const std::function<void(std::size_t)>& /*reset*/,
                  const std::function<void(Fields&, std::size_t)>& /*describe_item*/) override {}

    Change change_;
    std::string prefix_;
};

float tweaked(const Tweak& tweak, float value) {
    switch (tweak.operation) {
    case Operation::add: return value + tweak.amount;
    case Operation::scale: return value * tweak.amount;
    case Operation::at_least: return std::max(value, tweak.amount);
    default: return tweak.amount;
    }
}

std::vector<std::string> stats_of(TankKind kind) {
    std::vector<std::string> stats;
    NumberWalk walk([&](const std::string& stat, float value) {
        stats.push_back(stat);
        return value;
    });
    describe(walk, kind);
    return stats;
}

/// Reads a table of numbers and of further tables, whose keys join up into the names of stats.
void gather_tweaks(const DataValue& value, const Tweak& so_far, std::span<const std::string_view> stats,
                   Source& source, std::vector<Tweak>& tweaks) {
    if (value.type == DataValue::Type::table) {
        for (const DataValue& item : value.items) {
            const std::string stat = so_far.stat.empty() ? item.key : so_far.stat + '.' + item.key;
            gather_tweaks(item, {stat, so_far.operation}, stats, source, tweaks);
        }
    } else if (std::ranges::find(stats, so_far.stat) == stats.end()) {
        source.error(value.key_place, fmt::format("a tank has no number called {}{}", in_quotes(so_far.stat),
                                                  suggestion(so_far.stat, stats)));
    } else if (value.type == DataValue::Type::number && std::abs(value.number) <= largest_tweak) {
        tweaks.push_back({so_far.stat, so_far.operation, static_cast<float>(value.number)});
    } else {
        source.error(value.place, fmt::format("{} must be a number from -{} to {}", in_quotes(so_far.stat),
                                              largest_tweak, largest_tweak));
    }
}

} // namespace

void apply(const Tweak& tweak, TankKind& kind) {
    NumberWalk walk([&](const std::string& stat, float value) {
        return stat == tweak.stat ? tweaked(tweak, value) : value;
    });
    describe(walk, kind);
}

std::vector<Tweak> read_tweaks(DataTable& table, const TankKind& sample) {
    std::vector<std::string> stats = stats_of(sample);
    std::erase_if(stats, [](const std::string& stat) { return stat == "radius" || stat == "mass"; });
    const std::vector<std::string_view> known(stats.begin(), stats.end());
    std::vector<Tweak> tweaks;
    for (const Operation operation : values_of<Operation>()) {
        if (const DataValue* value = table.take(name_of(operation))) {
            gather_tweaks(*value, {.operation = operation}, known, table.source(), tweaks);
        }
    }
    return tweaks;
}

} // namespace ib

#include "content/formats/fields.hpp"
#include "rules/survival/plan.hpp"

namespace ib::survival {
namespace {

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
    default: return tweak.amount;
    }
}

} // namespace

void apply(const Tweak& tweak, TankKind& kind) {
    NumberWalk walk([&](const std::string& stat, float value) {
        return stat == tweak.stat ? tweaked(tweak, value) : value;
    });
    describe(walk, kind);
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

} // namespace ib::survival

#include "content/levels/condition.hpp"

namespace ib {
namespace {

/// Null for a plain test.
const std::vector<Condition>* parts_of(const Condition& condition) {
    return std::visit(
        [](const auto& test) -> const std::vector<Condition>* {
            if constexpr (requires { test.parts; }) {
                return &test.parts;
            }
            return nullptr;
        },
        condition.test);
}

} // namespace

void for_each_test(const Condition& condition, const std::function<void(const Condition&)>& visit) {
    const std::vector<Condition>* parts = parts_of(condition);
    if (parts == nullptr) {
        visit(condition);
        return;
    }
    for (const Condition& part : *parts) {
        for_each_test(part, visit);
    }
}

std::optional<TileBlock> area_entered(const Condition& condition) {
    if (const auto* enter = condition.as<when::Enter>(); enter != nullptr && enter->who == Tag::none) {
        return enter->area;
    }
    if (const auto* all = condition.as<when::All>()) {
        for (const Condition& part : all->parts) {
            if (const auto area = area_entered(part)) {
                return area;
            }
        }
    }
    return std::nullopt;
}

Chances chances_of(const Condition& condition, const std::function<Chances(const Condition&)>& of_test) {
    const std::vector<Condition>* parts = parts_of(condition);
    if (parts == nullptr) {
        return of_test(condition);
    }
    Chances of_all{true, true};
    Chances of_one{false, false};
    for (const Condition& part : *parts) {
        const auto [holds, fails] = chances_of(part, of_test);
        of_all = {of_all.holds && holds, of_all.fails && fails};
        of_one = {of_one.holds || holds, of_one.fails || fails};
    }
    if (condition.as<when::All>() != nullptr) {
        return {of_all.holds, of_one.fails};
    }
    return condition.as<when::Any>() != nullptr ? Chances{of_one.holds, of_all.fails}
                                                : Chances{of_all.fails, of_one.holds};
}

} // namespace ib

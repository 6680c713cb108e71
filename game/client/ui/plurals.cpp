#include "client/ui/plurals.hpp"

#include <cstdlib>

namespace ib::ui {

std::size_t count_of_forms(Plurals rule) {
    return form_for(rule, std::nullopt) + 1;
}

std::size_t form_for(Plurals rule, std::optional<int> number) {
    constexpr int like_the_rest = 5;
    const long long count = std::llabs(number.value_or(like_the_rest));
    const long long last_digit = count % 100 / 10 == 1 ? like_the_rest : count % 10;
    const std::size_t few_or_many = last_digit >= 2 && last_digit <= 4 ? 1 : 2;
    switch (rule) {
    case Plurals::english: return count == 1 ? 0 : 1;
    case Plurals::french: return count <= 1 ? 0 : 1;
    case Plurals::polish: return count == 1 ? 0 : few_or_many;
    case Plurals::russian: return last_digit == 1 ? 0 : few_or_many;
    case Plurals::none: break;
    }
    return 0;
}

} // namespace ib::ui

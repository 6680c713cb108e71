#include "client/platform/graphics/svg/values.hpp"

#include "base/core/text.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <charconv>
#include <cmath>
#include <map>

namespace ib::platform::svg {
namespace {

/// Removes it from the front of `text`. One that a float cannot hold is 0.
std::optional<float> take_number(std::string_view& text) {
    float number = 0;
    const auto [end, problem] = std::from_chars(text.data(), text.data() + text.size(), number);
    if (problem == std::errc::invalid_argument || !std::isfinite(number)) {
        return std::nullopt;
    }
    text.remove_prefix(end - text.data());
    return number;
}

std::uint8_t channel_of(float value) {
    return static_cast<std::uint8_t>(std::lround(std::clamp(value, 0.0F, 255.0F)));
}

} // namespace

std::vector<float> numbers_in(std::string_view text, float whole) {
    std::vector<float> numbers;
    while (!text.empty()) {
        if (const std::optional<float> number = take_number(text)) {
            numbers.push_back(text.starts_with('%') ? *number * whole / 100 : *number);
        } else {
            text.remove_prefix(1);
        }
    }
    return numbers;
}

std::optional<Colour> colour_in(std::string_view text) {
    static const std::map<std::string_view, std::uint32_t> names{
        {"black", 0x000000},   {"silver", 0xc0c0c0},  {"gray", 0x808080},  {"grey", 0x808080},
        {"white", 0xffffff},   {"maroon", 0x800000},  {"red", 0xff0000},   {"purple", 0x800080},
        {"fuchsia", 0xff00ff}, {"magenta", 0xff00ff}, {"green", 0x008000}, {"lime", 0x00ff00},
        {"olive", 0x808000},   {"yellow", 0xffff00},  {"navy", 0x000080},  {"blue", 0x0000ff},
        {"teal", 0x008080},    {"aqua", 0x00ffff},    {"cyan", 0x00ffff},  {"orange", 0xffa500}};
    const std::string word = lower_case(text);
    if (const auto named = names.find(word); named != names.end()) {
        return rgb(named->second);
    }
    if (word.starts_with("rgb")) {
        const std::vector<float> channels = numbers_in(word, 255);
        const float opacity = channels.size() > 3 ? numbers_in(word)[3] : 1;
        return channels.size() < 3
                   ? std::nullopt
                   : std::optional(Colour{channel_of(channels[0]), channel_of(channels[1]),
                                          channel_of(channels[2]), channel_of(opacity * 255)});
    }
    if (word.starts_with('#') && word.size() <= 5) {
        std::string doubled = "#";
        for (const char digit : word.substr(1)) {
            doubled.append(2, digit);
        }
        return parse_colour(doubled);
    }
    return word == "transparent" ? transparent : parse_colour(word);
}

std::optional<std::string> plain_transform(std::string_view text) {
    static const std::multimap<std::string_view, std::size_t> argument_counts{
        {"matrix", 6}, {"translate", 1}, {"translate", 2}, {"scale", 1}, {"scale", 2},
        {"rotate", 1}, {"rotate", 3},    {"skewX", 1},     {"skewY", 1}};
    std::string plain;
    for (std::string_view step : split(text, ')')) {
        step.remove_prefix(std::min(step.find_first_not_of(", "), step.size()));
        const std::string_view name = trimmed(step.substr(0, step.find('(')));
        const std::vector<float> arguments = numbers_in(step.substr(name.size()));
        const auto [first, last] = argument_counts.equal_range(name);
        if (std::any_of(first, last, [&](const auto& form) { return form.second == arguments.size(); })) {
            plain += fmt::format("{}({}) ", name, fmt::join(arguments, " "));
        } else if (!step.empty() && step != "none") {
            return std::nullopt;
        }
    }
    return plain;
}

std::string plain_path(std::string_view path) {
    constexpr int arc_arguments = 7;
    std::string plain;
    bool in_arc = false;
    for (int argument = 0; !path.empty();) {
        const std::string_view before = path;
        const char first = path.front();
        const bool is_flag = in_arc && (argument == 3 || argument == 4) && (first == '0' || first == '1');
        if (is_flag || !take_number(path)) {
            path.remove_prefix(1);
        }
        const std::string_view item = before.substr(0, before.size() - path.size());
        if (first >= 'A') {
            in_arc = first == 'a' || first == 'A';
            argument = 0;
        } else if (item.find_first_of("0123456789") != std::string_view::npos) {
            argument = (argument + 1) % arc_arguments;
        }
        plain.append(item).append(is_flag ? " " : "");
    }
    return plain;
}

} // namespace ib::platform::svg

#include "client/platform/graphics/svg/styles.hpp"

#include "base/core/text.hpp"

#include <algorithm>

namespace ib::platform::svg {
namespace {

/// No drawing needs more, and a rule is copied to all that it selects.
constexpr std::size_t most_declarations = 100;
constexpr std::size_t longest_declaration = 200;

std::string without_comments(std::string_view css) {
    std::string kept;
    for (auto start = css.find("/*"); start != std::string_view::npos; start = css.find("/*")) {
        kept += css.substr(0, start);
        css.remove_prefix(std::min(css.find("*/", start), css.size() - 2) + 2);
    }
    return kept += css;
}

Properties declarations_in(std::string_view block) {
    Properties declared;
    for (std::string_view line : split(block, ';')) {
        line = line.substr(0, std::min(line.find('!'), longest_declaration));
        const std::size_t colon = line.find(':');
        if (colon != std::string_view::npos && declared.size() < most_declarations) {
            declared[lower_case(trimmed(line.substr(0, colon)))] = trimmed(line.substr(colon + 1));
        }
    }
    return declared;
}

void lay_over(Properties& under, const Properties& over) {
    for (const auto& [name, value] : over) {
        if (under.size() < most_declarations || under.contains(name)) {
            under[name] = value;
        }
    }
}

} // namespace

std::string_view value_in(const Properties& properties, std::string_view name, std::string_view otherwise) {
    const auto found = properties.find(name);
    return found != properties.end() ? found->second : otherwise;
}

std::string_view tag_of(pugi::xml_node element) {
    const std::string_view name = element.name();
    return name.substr(name.starts_with("svg:") ? 4 : 0);
}

bool Styles::add(std::string_view sheet) {
    bool understood = true;
    const std::string css = without_comments(sheet);
    for (const std::string_view rule : split(css, '}')) {
        const std::size_t brace = rule.find('{');
        if (brace == std::string_view::npos) {
            continue;
        }
        const Properties declared = declarations_in(rule.substr(brace + 1));
        for (const std::string_view listed : split(rule.substr(0, brace), ',')) {
            const std::string_view selector = trimmed(listed);
            understood = understood && selector.find_first_of(" .#:>+~[", 1) == std::string_view::npos;
            lay_over(rules_[std::string(selector)], declared);
        }
    }
    return understood;
}

Properties Styles::of(pugi::xml_node element) const {
    Properties properties;
    for (const pugi::xml_attribute attribute : element.attributes()) {
        properties[attribute.name()] = trimmed(attribute.value());
    }
    const auto apply = [&](std::string selector, std::string_view name) {
        if (const auto rule = rules_.find(selector += name); rule != rules_.end()) {
            lay_over(properties, rule->second);
        }
    };
    apply("*", "");
    apply("", tag_of(element));
    for (const std::string_view name : split(element.attribute("class").value(), ' ')) {
        apply(".", name);
    }
    apply("#", element.attribute("id").value());
    lay_over(properties, declarations_in(without_comments(element.attribute("style").value())));
    std::erase_if(properties, [](const auto& property) { return property.second == "inherit"; });
    return properties;
}

} // namespace ib::platform::svg

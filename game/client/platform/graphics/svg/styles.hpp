#pragma once

#include <pugixml.hpp>

#include <map>
#include <string>
#include <string_view>

namespace ib::platform::svg {

/// Attributes and style properties alike, by name.
using Properties = std::map<std::string, std::string, std::less<>>;

std::string_view value_in(const Properties& properties, std::string_view name,
                          std::string_view otherwise = "");

/// Without the prefix that some editors give to SVG's own elements.
std::string_view tag_of(pugi::xml_node element);

/// The rules of a file's <style> elements.
class Styles {
public:
    /// False if it has a selector that is more than one tag, class or id. The other rules still count.
    bool add(std::string_view sheet);

    /// Its attributes, under the rules that select it, under its own `style`. Nothing is inherited.
    Properties of(pugi::xml_node element) const;

private:
    std::map<std::string, Properties, std::less<>> rules_; ///< by selector
};

} // namespace ib::platform::svg

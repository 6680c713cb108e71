#include "content/levels/read_level.hpp"
#include "content/library/level_link.hpp"
#include "fuzz/readers/readers.hpp"
#include "fuzz/readers/trials.hpp"

namespace ib::fuzz {
namespace {

bool link_holds(std::string_view link, std::string_view level) {
    const auto found = level_in_link(link);
    return std::holds_alternative<std::string>(found) && std::get<std::string>(found) == level;
}

/// Few changes to a link get past its checksum, so bytes that hold no link are first made into one.
bool try_link(std::string_view bytes) {
    const std::string text = holds_a_link(bytes) ? std::string(bytes) : link_to(bytes).value_or("");
    insist(holds_a_link(bytes) || text.empty() || link_holds(text, bytes), "a link holds what was put in it");

    const auto found = level_in_link(text);
    const auto* level = std::get_if<std::string>(&found);
    if (level == nullptr) {
        return false;
    }
    insist(level->size() <= largest_linked_level, "a link's level is within the limit");
    Diagnostics diagnostics;
    return verdict(parse_level(*level, "link", *own_rules(), diagnostics).has_value(), diagnostics);
}

std::vector<std::string> link_seeds() {
    const std::string duel = "name = '戦車'\nmap = 'P.d'";
    std::string in_a_message = "Try https://example.org/tanks/" + link_to(duel).value() + "\r\nGood luck!";
    in_a_message.insert(in_a_message.find(link_mark) + link_mark.size() + 9, "\r\n");
    return {duel, in_a_message, link_to(test::level_with_everything(*own_rules())).value()};
}

} // namespace

Reader link_reader() {
    return {"link", try_link, link_seeds};
}

} // namespace ib::fuzz

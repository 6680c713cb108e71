#include "client/shell/installing.hpp"

#include "client/shell/checker.hpp"
#include "content/library/record_name.hpp"

namespace ib::client {

std::vector<std::string> levels_played(const career::Career& alone, const career::Career& coop) {
    std::vector<std::string> ids;
    for (const career::Career* saves : {&alone, &coop}) {
        for (const career::LevelRecord& record : saves->records().levels) {
            ids.emplace_back(level_of_record(record.level));
        }
        for (const career::PuzzleBest& best : saves->records().puzzles) {
            ids.push_back(best.puzzle);
        }
        for (const career::NameSet::Entry& won : saves->progress().levels_won.entries) {
            ids.push_back(won.name);
        }
    }
    return ids;
}

Installation install_zip(const Library& library, const std::filesystem::path& zip,
                         std::span<const std::string> played, InDoubt in_doubt, Diagnostics& diagnostics) {
    using enum Installation::Outcome;
    take_in_copied_packs(library, played);
    const std::optional<IncomingPack> incoming = read_incoming_pack(library, zip, diagnostics);
    if (!incoming) {
        return {faulty};
    }
    const Kinship kinship = incoming->kinship;
    const PackLabel& label = incoming->pack.label;
    const Pack& other = incoming->other;
    if (kinship == Kinship::copy) {
        return {present, other.label, std::nullopt, other.zip};
    }
    if (!check_whole(library, zip, diagnostics)) {
        return {faulty, label};
    }
    const bool is_doubtful = kinship == Kinship::older || kinship == Kinship::lookalike;
    if (kinship == Kinship::update || (is_doubtful && in_doubt == InDoubt::replace)) {
        const auto place = update_pack(library, *incoming, diagnostics);
        return {place ? updated : failed, label, other.label, place.value_or("")};
    }
    if (kinship == Kinship::older || (is_doubtful && in_doubt == InDoubt::ask)) {
        return {kinship == Kinship::older ? older : lookalike, label, other.label};
    }
    const auto place = install_pack(library, *incoming, played, diagnostics);
    return {place ? installed : failed, label,
            kinship == Kinship::namesake ? std::optional(other.label) : std::nullopt, place.value_or("")};
}

} // namespace ib::client

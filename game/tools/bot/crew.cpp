#include "tools/bot/crew.hpp"

#include "rules/match/match.hpp"

namespace ib::bot {

Crew::Crew(const match::Match& match, const std::vector<std::optional<Skill>>& skills, Handicap handicap)
    : match_(&match), handicap_(handicap) {
    for (Seat seat = 0; seat < match.setup().seats; ++seat) {
        if (seat < skills.size() && skills[seat]) {
            members_.push_back({seat, *skills[seat], Random(match.setup().seed + seat)});
        } else {
            people_.set(seat);
        }
    }
}

Crew::Crew(const match::Match& match, const Skill& skill, Handicap handicap)
    : Crew(match, std::vector<std::optional<Skill>>(most_seats, skill), handicap) {}

std::vector<Command> Crew::act(const Frame& frame) {
    std::vector<Command> commands(frame.cockpits.size());
    for (Member& member : members_) {
        if (frame.standing && frame.standing->choosing()) {
            member.bot.reset();
            commands[member.seat].choice = choose(member, frame);
            continue;
        }
        if (!member.bot) {
            const std::uint64_t seed = frame.standing ? member.random.next() : match_->setup().seed;
            member.bot = bot_for(*match_, member.skill, seed, handicap_, member.seat, people_);
        }
        commands[member.seat] = member.bot->act(frame);
    }
    return commands;
}

std::uint8_t Crew::choose(Member& member, const Frame& frame) const {
    const Standing& standing = *frame.standing;
    bool its_turn = !standing.offer_to(member.seat).empty();
    for (Seat seat = 0; seat < frame.cockpits.size() && !standing.choice_ends_in; ++seat) {
        its_turn = its_turn && (drives(seat) || standing.offer_to(seat).empty());
    }
    if (!its_turn) {
        return 0;
    }
    const TankState& tank = frame.player(member.seat);
    const bool needs_a_repair = 2 * tank.health <= tank.max_health; // which is then the first card
    const int cards = static_cast<int>(standing.offer_to(member.seat).size());
    return static_cast<std::uint8_t>(needs_a_repair ? 1 : 1 + member.random.below(cards));
}

} // namespace ib::bot

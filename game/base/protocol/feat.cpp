#include "base/protocol/feat.hpp"

#include <algorithm>
#include <array>

namespace ib {
namespace {

constexpr std::array finest_first{Trick::hairpin, Trick::bend, Trick::double_kill, Trick::backstab,
                                  Trick::needle,  Trick::bank, Trick::intercept};
static_assert(finest_first.size() == trick_count);

void add_trick(Feat& feat, Trick trick, const Event& event) {
    if (feat.round == Id::none) {
        feat.at = event.at;
        feat.heading = event.heading;
        feat.round = event.subject;
    }
    if (trick == Trick::hairpin || trick == Trick::bend) {
        feat.turned = std::max(feat.turned, event.size);
    }
    const bool implied = trick == Trick::bend && !feat.tricks.empty();
    if (!implied) {
        feat.tricks.push_back(trick);
    }
}

Feat feat_of(const Frame& frame, Seat seat) {
    const Id player = frame.player(seat).id;
    Feat feat{.seat = seat, .streak = frame.cockpits[seat].streak};
    for (const Trick trick : finest_first) {
        const auto event = std::ranges::find_if(frame.events, [&](const Event& one) {
            return one.kind == EventKind::trick && one.by == player && one.name == name_of(trick);
        });
        if (event != frame.events.end()) {
            add_trick(feat, trick, *event);
        }
    }
    feat.returned = std::ranges::any_of(frame.events, [&](const Event& event) {
        return event.kind == EventKind::missile_returned && event.subject == player;
    });
    if (frame.standing) {
        for (const Award& award : frame.standing->awards) {
            feat.points += award.reason == AwardReason::trick ? award.points : 0;
        }
    }
    return feat;
}

} // namespace

Acclaim acclaim_of(Trick trick) {
    switch (trick) {
    case Trick::hairpin: return Acclaim::grand;
    case Trick::bend:
    case Trick::double_kill:
    case Trick::backstab: return Acclaim::good;
    case Trick::needle:
    case Trick::bank:
    case Trick::intercept: break;
    }
    return Acclaim::small;
}

std::vector<Feat> feats_in(const Frame& frame) {
    std::vector<Feat> feats;
    for (Seat seat = 0; seat < frame.cockpits.size(); ++seat) {
        if (Feat feat = feat_of(frame, seat); !feat.tricks.empty()) {
            feats.push_back(std::move(feat));
        }
    }
    return feats;
}

} // namespace ib

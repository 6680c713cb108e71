#include "content/tiled/classes.hpp"

#include "content/levels/level_map.hpp"

namespace ib::tiled {
namespace {

std::string full_class(Role role, const std::string& kind) {
    return kind + '_' + std::string(name_of(role));
}

} // namespace

Classes::Classes(const Rules& rules) {
    add({Role::player, "", player_letter, rules.player.size()});
    add({Role::base, "", 0, rules.base.size()});
    for (const Role role :
         {Role::gate, Role::lever, Role::exit, Role::interest, Role::landmark, Role::trigger, Role::route}) {
        add({role});
    }
    for (const TankKind& kind : rules.enemies) {
        add({Role::enemy, kind.name, kind.letter, kind.size()});
        meanings_.emplace(full_class(Role::ally, kind.name), Meaning{Role::ally, kind.name, 0, kind.size()});
    }
    for (const PropKind& kind : rules.props) {
        add({Role::prop, kind.name, kind.letter});
    }
    for (const PickupKind& kind : rules.pickups) {
        add({Role::pickup, kind.name, kind.letter});
    }
}

void Classes::add(const Meaning& meaning) {
    if (meaning.kind.empty()) {
        meanings_.emplace(names_.emplace_back(name_of(meaning.role)), meaning);
        return;
    }
    meanings_.emplace(meaning.kind, meaning);
    meanings_.emplace(full_class(meaning.role, meaning.kind), meaning);
    names_.push_back(class_for(meaning.role, meaning.kind));
}

const Meaning* Classes::find(std::string_view class_name) const {
    const auto found = meanings_.find(class_name);
    return found != meanings_.end() ? &found->second : nullptr;
}

std::string Classes::class_for(Role role, const std::string& kind) const {
    const Meaning* plain = find(kind);
    return plain != nullptr && plain->role == role ? kind : full_class(role, kind);
}

} // namespace ib::tiled

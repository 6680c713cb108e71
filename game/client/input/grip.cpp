#include "client/input/grip.hpp"

namespace ib::client {

Grip::Grip(Hands hands, const career::Settings& settings, bool right_taken)
    : hands_(hands),
      controls_(hands.is_cluster()
                    ? Controls(settings.clusters.sides[hands.kind == Hands::Kind::left_keys ? 0 : 1])
                    : Controls(settings.bindings)) {
    if (right_taken && (hands.kind == Hands::Kind::desk || hands.kind == Hands::Kind::left_keys)) {
        controls_.give_way_to(neighbour_.emplace(settings.clusters.sides[1]));
    }
}

platform::Device Grip::device() const {
    return hands_.kind == Hands::Kind::pad ? platform::Device::pad : platform::Device::keyboard;
}

bool Grip::cluster_has(const Controls& cluster, Hands::Kind side, platform::Control key) {
    return cluster.binds(key) ||
           key == platform::control_named(side == Hands::Kind::left_keys ? "Space" : "Return");
}

platform::Input Grip::own(const platform::Input& all) const {
    if (hands_.kind == Hands::Kind::pad) {
        return all.on_pad(hands_.pad);
    }
    const auto is_theirs = [&](platform::Source source) {
        return controls_.binds(source.control) ||
               ((!hands_.is_cluster() || cluster_has(controls_, hands_.kind, source.control)) &&
                !(neighbour_ && cluster_has(*neighbour_, Hands::Kind::right_keys, source.control)));
    };
    platform::Input part =
        (hands_.is_cluster() ? all.on_keyboard() : all.on_keyboard_and_mouse()).only(is_theirs);
    lend_to_menus(part);
    return part;
}

void Grip::lend_to_menus(platform::Input& input) const {
    using enum Action;
    if (!hands_.is_cluster()) {
        return;
    }
    for (const auto& [action, meaning] : {std::pair{up, "Up"},
                                          {down, "Down"},
                                          {left, "Left"},
                                          {right, "Right"},
                                          {fire, "Return"},
                                          {unlock, "Escape"}}) {
        if (const std::optional<platform::Control> key = controls_.slots(action).front()) {
            input.take_for(*key, *platform::control_named(meaning));
        }
    }
}

} // namespace ib::client

#pragma once

#include "client/input/controls.hpp"

namespace ib::client {

/// What one of several people has their hands on.
struct Hands {
    enum class Kind : std::uint8_t {
        desk, ///< the mouse, and all the keyboard that nobody else has. Never beside `left_keys`
        left_keys,
        right_keys,
        pad,
    };

    Kind kind = Kind::desk;
    platform::PadId pad = 0;

    bool is_cluster() const { return kind == Kind::left_keys || kind == Kind::right_keys; }

    friend bool operator==(Hands, Hands) = default;
};
constexpr auto names_of(Hands::Kind /*tag*/) {
    return name_list("desk", "left_keys", "right_keys", "pad");
}

/// One person's share of all the devices, with their bindings.
class Grip {
public:
    /// `right_taken` says that someone has the right-hand keys.
    Grip(Hands hands, const career::Settings& settings, bool right_taken);

    Hands hands() const { return hands_; }
    const Controls& controls() const { return controls_; }
    /// What their prompts name.
    platform::Device device() const;

    /// What they alone have done. A `ui::MenuReader` can read it.
    platform::Input own(const platform::Input& all) const;
    /// Makes a cluster's keys work menus: driving steps, the cannon confirms, and unlocking goes back.
    void lend_to_menus(platform::Input& input) const;

private:
    /// Those that it binds, and Space for the left or Enter for the right, which only confirm.
    static bool cluster_has(const Controls& cluster, Hands::Kind side, platform::Control key);

    Hands hands_;
    Controls controls_;
    std::optional<Controls> neighbour_; ///< the right-hand keys, if they are someone else's
};

} // namespace ib::client

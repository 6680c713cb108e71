#include "records/career/settings.hpp"

#include "base/core/text.hpp"
#include "content/formats/data_file.hpp"
#include "content/formats/data_writer.hpp"

namespace ib::career {

namespace {

constexpr int largest_window = 16'384;

/// The same keys on the same lines, whatever their values.
std::string toml_of(Settings settings) {
    DataWriter writer;
    describe(writer, settings);
    return writer.toml();
}

} // namespace

Bindings default_bindings() {
    Bindings bindings;
    const auto bind = [&](Action action, const Binding& binding) {
        bindings.actions[static_cast<std::size_t>(action)] = binding;
    };
    bind(Action::up, {"W", "Up", "", "pad_left_stick_up"});
    bind(Action::down, {"S", "Down", "", "pad_left_stick_down"});
    bind(Action::left, {"A", "Left", "", "pad_left_stick_left"});
    bind(Action::right, {"D", "Right", "", "pad_left_stick_right"});
    bind(Action::boost, {"Left Shift", "Right Shift", "", "pad_left_bumper"});
    bind(Action::fire, {"mouse_left", "O", "Left Ctrl", "pad_right_trigger"});
    bind(Action::missile, {"mouse_right", "Space", "", "pad_left_trigger"});
    bind(Action::lock, {"Q", "Tab", "mouse_middle", "pad_right_bumper"});
    bind(Action::unlock, {"C", "", "", "pad_b"});
    bind(Action::mine, {"E", "", "", "pad_x"});
    bind(Action::flare, {"F", "", "", "pad_y"});
    bind(Action::aim_up, {"I", "", "", "pad_right_stick_up"});
    bind(Action::aim_down, {"K", "", "", "pad_right_stick_down"});
    bind(Action::aim_left, {"J", "", "", "pad_right_stick_left"});
    bind(Action::aim_right, {"L", "", "", "pad_right_stick_right"});
    bind(Action::zoom_in, {"wheel_up", "=", "", "pad_up"});
    bind(Action::zoom_out, {"wheel_down", "-", "", "pad_down"});
    bind(Action::restart, {"R", "", "", "pad_back"});
    bind(Action::reset_run, {"Backspace", "", "", "pad_left"});
    bind(Action::pause, {"Escape", "P", "", "pad_start"});
    // Not both on the sticks, which a hard fight clicks by accident.
    bind(Action::set_mark, {"Z", "", "", "pad_a"});
    bind(Action::go_to_mark, {"B", "", "", "pad_right_stick"});
    return bindings;
}

Bindings default_browser_bindings() {
    Bindings bindings = default_bindings();
    const auto slots_of = [&](Action action) -> auto& {
        return bindings.actions[static_cast<std::size_t>(action)].slots;
    };
    slots_of(Action::boost)[0] = "Space";
    slots_of(Action::boost)[1] = "";
    slots_of(Action::missile)[1] = "U";
    slots_of(Action::fire)[2] = "";
    return bindings;
}

// No Shift, Ctrl or Alt, which browsers and Windows give other uses, no number pad, and no Space, which many
// keyboards cannot report together with two arrows.
Clusters default_clusters() {
    return {{Cluster{"W", "A", "S", "D", "F", "G", "T", "C", "V", "E", "Q", "Escape"},
             Cluster{"Up", "Left", "Down", "Right", "L", "K", "J", "N", "M", "I", "U", "P"}}};
}

void apply_changes(Settings& settings, const Settings& before, const Settings& after) {
    const std::string old_text = toml_of(before);
    const std::string new_text = toml_of(after);
    const std::vector<std::string_view> old_lines = split(old_text, '\n');
    const std::vector<std::string_view> new_lines = split(new_text, '\n');
    std::string changes = "format = " + std::to_string(Settings::format.newest()) + '\n';
    for (std::size_t index = 0; index < new_lines.size(); ++index) {
        if (new_lines[index].starts_with('[') || new_lines[index] != old_lines[index]) {
            changes.append(new_lines[index]) += '\n';
        }
    }
    Diagnostics none;
    parse_data(changes, "", Settings::format, none, [&](DataTable& file) { describe(file, settings); });
}

void describe(Fields& fields, Binding& binding) {
    constexpr auto slot_names = name_list("first", "second", "third", "pad");
    for (std::size_t slot = 0; slot < binding.slots.size(); ++slot) {
        fields.text(slot_names[slot], binding.slots[slot]);
    }
}

void describe(Fields& fields, Bindings& bindings) {
    for (std::size_t action = 0; action < action_count; ++action) {
        fields.table(name_of(static_cast<Action>(action)), bindings.actions[action]);
    }
}

void describe(Fields& fields, Clusters& clusters) {
    constexpr auto side_names = name_list("left_", "right_");
    for (std::size_t side = 0; side < clusters.sides.size(); ++side) {
        for (std::size_t key = 0; key < cluster_actions.size(); ++key) {
            fields.text(std::string(side_names[side]).append(name_of(cluster_actions[key])),
                        clusters.sides[side][key]);
        }
    }
}

void describe(Fields& fields, Settings& settings) {
    fields.text("difficulty", settings.difficulty);
    describe(fields, settings.loadout);
    fields.text("name", settings.name);
    fields.flag("name_asked", settings.name_asked);
    fields.text("board_folder", settings.board_folder);
    fields.text("language", settings.language);
    fields.number("interface_size", settings.interface_size, {smallest_interface, largest_interface});
    fields.flag("hints", settings.hints);
    fields.flag("ghost", settings.ghost);
    fields.flag("open_everything", settings.open_everything);
    fields.text("trail", settings.trail);
    fields.flag("fullscreen", settings.fullscreen);
    fields.integer("window_width", settings.window_width, {0, largest_window});
    fields.integer("window_height", settings.window_height, {0, largest_window});
    fields.flag("vsync", settings.vsync);
    fields.integer("frame_cap", settings.frame_cap, {0, 1000});
    fields.text("quality", settings.quality);
    fields.text("palette", settings.palette);
    fields.number("shake", settings.shake, {0, 1});
    fields.number("flash", settings.flash, {0, 1});
    fields.number("brighten", settings.brighten, {0, 1});
    fields.number("master_volume", settings.master_volume, {0, 1});
    fields.number("effects_volume", settings.effects_volume, {0, 1});
    fields.number("music_volume", settings.music_volume, {0, 1});
    fields.flag("show_inputs", settings.show_inputs);
    fields.flag("livesplit", settings.livesplit);
    fields.integer("livesplit_port", settings.livesplit_port, {1, 65535});
    fields.number("rumble", settings.rumble, {0, 1});
    fields.number("dead_zone", settings.dead_zone, {0, 0.5F});
    fields.text("custom_name", settings.custom.name);
    fields.table("custom", settings.custom);
    fields.table("assists", settings.assists);
    fields.table("bindings", settings.bindings);
    fields.table("shared_keyboard", settings.clusters);
    // These name things that only the screens know, so a file's spelling of them is evened out here.
    for (std::string* word : {&settings.difficulty, &settings.quality, &settings.palette, &settings.trail}) {
        *word = lower_case(trimmed(*word));
    }
}

} // namespace ib::career

#include "client/screens/editor/key_rows.hpp"

namespace ib::client::editing {
namespace {

double step_for(const editor::Stat& stat) {
    if (stat.sort == editor::Stat::Sort::integer) {
        return 1;
    }
    if (stat.key.ends_with("_rate") || stat.key.ends_with("_arc")) {
        return 10;
    }
    return stat.limits.high <= 10 || stat.key == "start_delay" ? 0.1 : 0.5;
}

} // namespace

KeyRows rows_of_file(Panel& panel, std::string prefix) {
    return {panel, panel.state.draft().file, [](Draft& draft) -> editor::Node& { return draft.file; },
            std::move(prefix)};
}

std::function<void(std::optional<editor::Node>)> KeyRows::setter(const std::string& key) const {
    return [&state = panel.state, within = locate, path = prefix + key](std::optional<editor::Node> value) {
        state.editor.edit([&](Draft& draft) {
            value ? set(within(draft), path, std::move(*value)) : unset(within(draft), path);
        });
    };
}

void KeyRows::explain(const std::string& key) const {
    if (std::string help = panel.words.phrase_or("editor_help." + key, ""); !help.empty()) {
        panel.tip({{label(key)}}, std::move(help));
    }
}

void KeyRows::number(const std::string& key, std::optional<double> value, Limits<double> limits, double step,
                     bool whole) const {
    panel.number({label(key), value, limits, step, whole, is_set(key)},
                 [put = setter(key)](std::optional<double> typed) {
                     put(typed ? std::optional(editor::number_node(*typed)) : std::nullopt);
                 });
    explain(key);
}

void KeyRows::flag(const std::string& key, bool value) const {
    panel.flag(label(key), value, [put = setter(key)](bool on) {
        put(on ? std::optional(editor::flag_node(true)) : std::nullopt);
    });
    explain(key);
}

void KeyRows::choice(const std::string& key, std::size_t index, std::vector<std::string> names) const {
    const Words& words = panel.words;
    const std::string name = names.at(index).empty() ? "usual" : names[index];
    const std::string shown = words.phrase_or(
        "editor_value." + name,
        words.phrase_or("kit." + name,
                        words.phrase_or("range." + name, words.phrase_or("trick." + name, name))));
    const auto step_on = [put = setter(key), index, names = std::move(names)](int step) {
        const std::string& next = names[(index + names.size() + step) % names.size()];
        put(next.empty() ? std::nullopt : std::optional(editor::text_node(next)));
    };
    panel.stepper(label(key), shown, step_on, is_set(key));
    explain(key);
}

void KeyRows::stats(const std::vector<editor::Stat>& all,
                    std::initializer_list<std::string_view> keys) const {
    for (const std::string_view key : keys) {
        const editor::Stat& stat = *std::ranges::find(all, key, &editor::Stat::key);
        if (stat.sort == editor::Stat::Sort::choice) {
            choice(stat.key, static_cast<std::size_t>(stat.value), stat.names);
        } else if (stat.sort == editor::Stat::Sort::flag) {
            panel.flag(label(stat.key), stat.value > 0,
                       [put = setter(stat.key)](bool on) { put(editor::flag_node(on)); });
        } else {
            number(stat.key, stat.value, stat.limits, step_for(stat),
                   stat.sort == editor::Stat::Sort::integer);
        }
    }
}

} // namespace ib::client::editing

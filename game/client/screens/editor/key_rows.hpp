#pragma once

#include "client/screens/editor/panel.hpp"
#include "tools/editor/stats.hpp"

namespace ib::client::editing {

/// Rows that each edit one key of a table in the level's file.
struct KeyRows {
    Panel& panel;
    const editor::Node& table;
    /// Finds that table in a draft that is being changed.
    std::function<editor::Node&(Draft&)> locate;
    std::string prefix; ///< such as "player."

    /// Labelled by its key, and marked if the level sets it.
    void number(const std::string& key, std::optional<double> value, Limits<double> limits, double step,
                bool whole = false) const;
    /// False leaves the key out.
    void flag(const std::string& key, bool value) const;
    /// An empty name leaves the key out.
    void choice(const std::string& key, std::size_t index, std::vector<std::string> names) const;
    /// Those of `all` that `keys` names, in that order.
    void stats(const std::vector<editor::Stat>& all, std::initializer_list<std::string_view> keys) const;

private:
    /// What sets the key, or clears it for nothing.
    std::function<void(std::optional<editor::Node>)> setter(const std::string& key) const;
    std::string label(const std::string& key) const { return panel.words("editor_key." + key); }
    bool is_set(const std::string& key) const { return find(table, prefix + key) != nullptr; }
    void explain(const std::string& key) const;
};

/// For keys at the top of the file, or under a heading that `prefix` names.
KeyRows rows_of_file(Panel& panel, std::string prefix = "");

} // namespace ib::client::editing

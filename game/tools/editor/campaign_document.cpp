#include "tools/editor/campaign_document.hpp"

#include "base/core/encoding.hpp"
#include "base/core/text.hpp"
#include "content/formats/data_file.hpp"
#include "content/formats/parse_toml.hpp"
#include "tools/editor/toml/rewrite.hpp"
#include "tools/editor/toml/scan.hpp"

#include <fmt/format.h>

#include <algorithm>

namespace ib::editor {
namespace {

bool is_editable_list(std::string_view bytes, const std::string& file_name, Diagnostics& diagnostics) {
    Source source(file_name, bytes, diagnostics);
    const std::optional<DataValue> top = parse_toml(source);
    if (!top) {
        return false;
    }
    for (const DataValue& world : top->list("world")) {
        if (world.type != DataValue::Type::table) {
            source.error(world.place, "each world must be a table, under [[world]]");
            return false;
        }
    }
    const auto is_too_new = [&](Diagnostics& problems) {
        return parse_data(bytes, file_name, formats::campaign, problems, [](DataTable& /*file*/) {}) ==
               ReadResult::too_new;
    };
    // Any other mistake is shown in the editor, and must not be told here.
    Diagnostics aside;
    return !(is_too_new(aside) && is_too_new(diagnostics));
}

/// The items under a key, which is made a list if it is missing or is a lone value.
std::vector<Node>& items_under(Node& table, std::string_view key, bool headed) {
    auto entry = std::ranges::find(table.items, key, &Node::key);
    if (entry == table.items.end()) {
        entry =
            table.items.insert(entry, {.form = Node::Form::list, .key = std::string(key), .headed = headed});
    } else if (entry->form != Node::Form::list) {
        Node lone = *entry;
        forget_origin(lone);
        assign(*entry, {.form = Node::Form::list, .items = {std::move(lone)}, .headed = entry->headed});
    }
    return entry->items;
}

std::vector<Node>& worlds_in(Node& file) {
    return items_under(file, "world", true);
}

std::vector<Node>& levels_in(Node& file, std::size_t world) {
    return items_under(listed(file, "world")[world], "levels", false);
}

Node take_out(std::vector<Node>& items, std::size_t index) {
    Node item = std::move(items.at(index));
    items.erase(items.begin() + static_cast<std::ptrdiff_t>(index));
    return item;
}

void put_in(std::vector<Node>& items, std::size_t index, Node item) {
    items.insert(items.begin() + static_cast<std::ptrdiff_t>(std::min(index, items.size())), std::move(item));
}

} // namespace

CampaignDocument::CampaignDocument(std::string bytes, std::string file_name)
    : file_name_(std::move(file_name)), versions_{std::move(bytes)} {
    turn_to(0);
}

std::optional<CampaignDocument> CampaignDocument::open(std::string bytes, const std::string& file_name,
                                                       Diagnostics& diagnostics) {
    if (!is_editable_list(bytes, file_name, diagnostics)) {
        return std::nullopt;
    }
    return CampaignDocument(std::move(bytes), file_name);
}

void CampaignDocument::turn_to(std::size_t version) {
    present_ = version;
    text_ = recoded(bytes(), encoding_of(bytes()), Encoding::utf8);
    file_ = scan_toml(text_);
}

bool CampaignDocument::replace(std::string bytes, Diagnostics& diagnostics) {
    if (!is_editable_list(bytes, file_name_, diagnostics)) {
        return false;
    }
    if (bytes != versions_[present_]) {
        versions_.resize(present_ + 1);
        versions_.push_back(std::move(bytes));
        turn_to(present_ + 1);
    }
    return true;
}

/// A change that would clash with some key that does not belong in a list is not made. `check` names that
/// key.
void CampaignDocument::edit(const std::function<void(Node&)>& change) {
    Node changed = file_;
    change(changed);
    Diagnostics clash;
    replace(recoded(rewrite_toml(text_, file_, changed), Encoding::utf8, encoding_of(bytes())), clash);
}

std::string CampaignDocument::text(Owner owner, std::string_view key) const {
    const Node* value = find(owner ? listed(file_, "world")[*owner] : file_, key);
    return value != nullptr ? text_of(*value) : "";
}

std::vector<std::string> CampaignDocument::levels_of(std::size_t world) const {
    std::vector<std::string> paths;
    for (const Node& level : listed(listed(file_, "world")[world], "levels")) {
        paths.push_back(text_of(level));
    }
    return paths;
}

void CampaignDocument::set_text(Owner owner, std::string_view key, std::string_view text) {
    edit([&](Node& file) {
        Node& table = owner ? listed(file, "world")[*owner] : file;
        text.empty() ? unset(table, key) : set(table, key, text_node(text));
    });
}

void CampaignDocument::add_world(std::string_view name, std::string_view look) {
    Node world;
    set(world, "name", text_node(name));
    set(world, "look", text_node(look));
    set(world, "levels", {.form = Node::Form::list});
    edit([&](Node& file) { worlds_in(file).push_back(world); });
}

void CampaignDocument::move_world(std::size_t from, std::size_t to) {
    if (from != to) {
        edit([&](Node& file) { put_in(worlds_in(file), to, take_out(worlds_in(file), from)); });
    }
}

void CampaignDocument::remove_world(std::size_t world) {
    edit([&](Node& file) { take_out(worlds_in(file), world); });
}

void CampaignDocument::add_level(std::size_t world, std::string_view path) {
    edit([&](Node& file) { levels_in(file, world).push_back(text_node(path)); });
}

void CampaignDocument::move_level(LevelSlot from, LevelSlot to) {
    if (from == to) {
        return;
    }
    const Node& list = *find(listed(file_, "world")[from.world], "levels");
    edit([&](Node& file) {
        Node level = take_out(levels_in(file, from.world), from.index);
        if (from.world != to.world && list.form == Node::Form::list && !list.headed) {
            level = lifted(text_, list, from.index);
        }
        put_in(levels_in(file, to.world), to.index, std::move(level));
    });
}

void CampaignDocument::remove_level(LevelSlot slot) {
    edit([&](Node& file) { take_out(levels_in(file, slot.world), slot.index); });
}

std::string blank_campaign(std::string_view name, std::string_view first_world) {
    return fmt::format("format = {}\nname = {}\n\n[[world]]\nname = {}\nlevels = []\n",
                       formats::campaign.newest(), string_literal(name), string_literal(first_world));
}

} // namespace ib::editor

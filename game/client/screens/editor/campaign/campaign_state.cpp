#include "client/screens/editor/campaign/campaign_state.hpp"

#include "base/core/encoding.hpp"
#include "base/core/text.hpp"
#include "client/shell/first_error.hpp"
#include "tools/editor/collections.hpp"
#include "tools/editor/copies.hpp"

namespace ib::client::editing {

CampaignState::CampaignState(const Screen& owner, CampaignDocument document,
                             const std::filesystem::path& list)
    : OpenWork(owner, list, document.bytes(), editor::Work::campaign), document_(std::move(document)),
      checker_(
          owner.library(), owner.data().mod->folder.empty() ? owner.data().rules : nullptr,
          {[this](const Diagnostics& found) { std::ranges::copy(found.all(), std::back_inserter(found_)); }}),
      checked_(owner.library(), {owner.data().rules, owner.data().mod}, file.path(),
               std::bind_front(&CampaignState::check_level, this)) {
    look_again();
}

/// What is wrong with its mod as a whole is no fault of this level's, and is told when a pack is made.
std::vector<Diagnostic> CampaignState::check_level(const std::filesystem::path& level) {
    checker_.check(level);
    std::erase_if(found_, [&](const Diagnostic& found) {
        return found.severity == Severity::warning &&
               std::filesystem::path(found.file).stem() != level.stem();
    });
    return std::exchange(found_, {});
}

std::string CampaignState::title() const {
    const std::string name = document_.text({}, "name");
    return name.empty() && document_.world_count() > 0 ? document_.text(0, "name") : name;
}

std::string CampaignState::name_of(LevelSlot slot) const {
    const editor::ListedLevel& listed = checked_.at(slot);
    return listed.level ? words.level_text(listed.level->name) : document_.levels_of(slot.world)[slot.index];
}

std::vector<std::string> CampaignState::looks() const {
    const std::optional<Wardrobe>& wardrobe = screen.data().rules->wardrobe;
    return wardrobe && !wardrobe->worlds.empty() ? wardrobe->worlds : std::vector<std::string>{"desert"};
}

std::string CampaignState::look_of(std::size_t world) const {
    const std::vector<std::string> known = looks();
    const auto found = std::ranges::find(known, lower_case(trimmed(document_.text(world, "look"))));
    return found != known.end() ? *found : known.front();
}

void CampaignState::change(const std::function<void(CampaignDocument&)>& change) {
    change(document_);
    look_again();
    keep_a_copy();
}

void CampaignState::look_again() {
    checked_.update(document_);
    const std::size_t worlds = document_.world_count();
    picked.world = std::min(picked.world, std::max<std::size_t>(worlds, 1) - 1);
    if (worlds == 0 || levels_in(picked.world) == 0) {
        picked.level.reset();
    } else if (picked.level) {
        picked.level = std::min(*picked.level, levels_in(picked.world) - 1);
    }
}

void CampaignState::offer_unsaved_copy() {
    const std::optional<editor::UnsavedCopy> rescue =
        editor::find_unsaved_copy(screen.library().user_folder, file.path(), editor::Work::campaign);
    if (rescue) {
        offer_rescue(title(), *rescue, [this, rescue] {
            if (Diagnostics harmless; replace(rescue->bytes, harmless)) {
                file.adopt(*rescue);
                look_again();
            }
        });
    }
}

void CampaignState::add_world() {
    const std::size_t count = document_.world_count();
    screen.go(to::TextPrompt{words("campaign_editor.world_name"), "",
                             words("world.number", {{"number", static_cast<int>(count) + 1}}),
                             [this, count](const std::string& name) {
                                 picked = {count};
                                 change([&](CampaignDocument& campaign) {
                                     campaign.add_world(trimmed(name), looks()[count % looks().size()]);
                                 });
                             }});
}

void CampaignState::move_world(std::size_t to) {
    const std::size_t from = std::exchange(picked.world, to);
    change([&](CampaignDocument& campaign) { campaign.move_world(from, to); });
}

void CampaignState::remove_world() {
    note = {words("campaign_editor.removed", {{"name", document_.text(picked.world, "name")}})};
    picked.level.reset();
    change([&](CampaignDocument& campaign) { campaign.remove_world(picked.world); });
}

void CampaignState::move_level(LevelSlot to) {
    const Pick from = std::exchange(picked, {to.world, to.index});
    change([&](CampaignDocument& campaign) { campaign.move_level({from.world, *from.level}, to); });
}

void CampaignState::remove_level() {
    const LevelSlot slot{picked.world, *picked.level};
    note = {words("campaign_editor.removed", {{"name", name_of(slot)}})};
    change([&](CampaignDocument& campaign) { campaign.remove_level(slot); });
}

void CampaignState::edit_level() {
    const std::filesystem::path& level = checked_.at({picked.world, *picked.level}).file;
    if (level.empty()) {
        note = {words("campaign_editor.missing"), colours::danger};
    } else if (!editor::can_be_saved_over(level)) {
        note = {words("campaign_editor.tiled"), colours::gold};
    } else {
        screen.go(to::Editor{level, true});
    }
}

std::filesystem::path CampaignState::level_folder() const {
    return file.path().parent_path() / file.path().stem();
}

void CampaignState::add_levels(std::size_t world) {
    const auto take = [this, world](const to::LevelList::Choice& choice) { return add_level(world, choice); };
    const auto has = [this](const std::filesystem::path& level) {
        const auto copy = copies_.find(level);
        return checked_.lists(level) || (copy != copies_.end() && checked_.lists(copy->second));
    };
    screen.go(to::LevelList{to::LevelList::Purpose::add_to_campaign, take, has});
}

bool CampaignState::add_level(std::size_t world, const to::LevelList::Choice& choice) {
    if (choice.file.empty()) {
        screen.go(to::TextPrompt{words("editor_order.new"), words("campaign_editor.new_level_help"),
                                 words("editor.untitled"),
                                 [this, world](const std::string& name) { add_new_level(world, name); }});
        return true;
    }
    // A list can name only what lies in its own folder, and each file only once.
    std::error_code ignored;
    const std::filesystem::path whole =
        std::filesystem::weakly_canonical(absolute(choice.file, ignored), ignored);
    const bool is_near = !branch_of(whole, file.path().parent_path()).empty();
    const bool in_place = is_near && !choice.as_a_copy;
    if (const auto copied = copies_.find(choice.file);
        in_place || (copied != copies_.end() && exists(copied->second, ignored))) {
        const std::filesystem::path& level = in_place ? whole : copied->second;
        checked_.lists(level) ? unlist_level(level) : list_level(world, level);
        return true;
    }
    Diagnostics problems;
    // One from elsewhere is that level in this campaign, and so keeps its name and its translations.
    const editor::CopyNamer namer =
        is_near ? std::bind_front(name_of_copy, std::cref(words)) : editor::CopyNamer();
    const auto copy =
        editor::copy_into(screen.library(), choice.file, level_folder(), screen.data(), problems, namer);
    if (!copy) {
        screen.context().tell(first_error(problems));
        return false;
    }
    if (!problems.all().empty()) {
        screen.context().tell(problems.all().back().message);
    }
    copies_[choice.file] = *copy;
    list_level(world, *copy);
    return true;
}

void CampaignState::add_new_level(std::size_t world, const std::string& name) {
    Diagnostics problems;
    const std::string title = trimmed(name).empty() ? words("editor.untitled") : std::string(trimmed(name));
    if (const auto level = editor::create_level(level_folder(), title, look_of(world), problems)) {
        list_level(world, *level);
        screen.go(to::Editor{*level, true});
    } else {
        note = {first_error(problems), colours::danger};
    }
}

void CampaignState::unlist_level(const std::filesystem::path& level) {
    for (std::size_t world = 0; world < document_.world_count(); ++world) {
        for (std::size_t index = 0; index < levels_in(world); ++index) {
            if (std::error_code missing; equivalent(checked_.at({world, index}).file, level, missing)) {
                picked = {world, index};
                remove_level();
                return;
            }
        }
    }
}

void CampaignState::list_level(std::size_t world, const std::filesystem::path& level) {
    picked = {world, levels_in(world)};
    change([&](CampaignDocument& campaign) {
        campaign.add_level(world, level.lexically_relative(file.path().parent_path()).generic_string());
    });
}

} // namespace ib::client::editing

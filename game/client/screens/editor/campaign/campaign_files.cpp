#include "client/screens/editor/campaign/campaign_files.hpp"

#include "base/core/encoding.hpp"
#include "client/panels/mistakes.hpp"
#include "client/shell/screen_stack.hpp"
#include "content/library/named_path.hpp"
#include "content/library/zip_folder.hpp"

namespace ib::client::editing {
namespace {

void reload_list(CampaignState& state) {
    Diagnostics problems;
    const std::optional<std::string> bytes = read_file(state.file.path(), problems);
    state.change([&](CampaignDocument& campaign) {
        if (bytes && campaign.replace(*bytes, problems)) {
            state.file.reloaded(*bytes);
            state.note = {state.words("editor.reloaded")};
        } else {
            state.note = {first_error(problems), colours::danger};
        }
    });
}

void write_list(CampaignState& state, const Callback& then) {
    Diagnostics problems;
    if (!state.file.save(state.file.path(), state.document().bytes(), problems)) {
        state.note = {first_error(problems), colours::danger};
        return;
    }
    state.note = {state.words("editor.saved", {{"file", as_utf8(state.file.path().string())}})};
    state.look_again();
    if (then) {
        then();
    }
}

} // namespace

std::optional<std::filesystem::path> out_of_its_zip(const Context& context,
                                                    const std::filesystem::path& list) {
    const std::filesystem::path zip = zip_holding(list);
    if (zip.empty()) {
        return list;
    }
    Diagnostics problems;
    const std::optional<std::filesystem::path> mod = unpack_as_mod(context.library, zip, problems);
    if (!mod) {
        context.tell(first_error(problems));
        return std::nullopt;
    }
    std::filesystem::path copy = *mod / list.lexically_relative(zip);
    context.tell(
        context.data->words("editor.is_a_copy", {{"file", as_utf8(short_path(copy, context.library))}}));
    return copy;
}

bool offer_changed_copy(const Context& context, const std::filesystem::path& list) {
    const std::filesystem::path own = in_changed_copy(context.library, list);
    if (own.empty()) {
        return false;
    }
    const Callback go_on = [context, own] { context.stack.go(context, to::CampaignEditor{own}); };
    const Callback begin_again = [context, list] {
        if (const std::optional<std::filesystem::path> copy = out_of_its_zip(context, list)) {
            context.stack.go(context, to::CampaignEditor{*copy});
        }
    };
    context.stack.go(context, to::Question{"copied",
                                           as_utf8(short_path(own, context.library)),
                                           {{"my_copy", go_on}, {"new_copy", begin_again}, {"cancel"}}});
    return true;
}

void after_asking(CampaignState& state, const Callback& callback) {
    if (!state.unsaved()) {
        callback();
        return;
    }
    const Callback discard = [&state, callback] {
        state.file.discard_copy();
        callback();
    };
    state.screen.go(to::Question{
        "unsaved_campaign",
        state.title(),
        {{"save", [&state, callback] { save(state, callback); }}, {"discard", discard}, {"cancel"}}});
}

void save(CampaignState& state, const Callback& then) {
    if (!state.file.changed_on_disk()) {
        write_list(state, then);
        return;
    }
    state.screen.go(to::Question{"changed",
                                 short_path(state.file.path(), state.screen.library()),
                                 {{"reload", [&state] { reload_list(state); }},
                                  {"overwrite", [&state, then] { write_list(state, then); }},
                                  {"cancel"}}});
}

void offer_unsaved_copy(CampaignState& state) {
    const std::filesystem::path& user_folder = state.screen.library().user_folder;
    std::optional<editor::UnsavedCopy> rescue =
        editor::find_unsaved_copy(user_folder, state.file.path(), editor::Work::campaign);
    if (rescue) {
        offer_rescue(state.screen, "rescue_campaign", state.title(), *rescue, [&state, rescue] {
            state.change([&](CampaignDocument& campaign) {
                if (Diagnostics harmless; campaign.replace(rescue->bytes, harmless)) {
                    state.file.adopt(*rescue);
                }
            });
        });
    }
}

void follow_the_disk(CampaignState& state) {
    if (state.file.touched() && !state.unsaved() && state.file.changed_on_disk()) {
        reload_list(state);
    }
}

} // namespace ib::client::editing

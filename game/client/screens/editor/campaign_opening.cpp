#include "client/screens/editor/campaign_opening.hpp"

#include "base/core/encoding.hpp"
#include "base/core/text.hpp"
#include "client/panels/mistakes.hpp"
#include "client/shell/first_error.hpp"
#include "client/shell/screen_stack.hpp"
#include "content/library/homes.hpp"
#include "content/library/named_path.hpp"
#include "content/library/zip_folder.hpp"
#include "tools/editor/copies.hpp"

namespace ib::client::editing {

std::optional<editor::CampaignDocument> read_campaign_document(const Context& context,
                                                               const to::CampaignEditor& campaign) {
    Diagnostics problems;
    std::optional<std::string> bytes;
    if (std::error_code error; !std::filesystem::exists(on_disk(campaign.list), error) && !error) {
        bytes = editor::blank_campaign(campaign.name.empty() ? campaign.list.stem().string() : campaign.name,
                                       context.data->words("world.number", {{"number", 1}}));
    } else if (const auto home =
                   open_home(context.library, home_of(context.library, campaign.list), problems)) {
        bytes = home->read_text(campaign.list, problems);
    }
    std::optional<editor::CampaignDocument> document =
        bytes ? editor::CampaignDocument::open(*bytes, campaign.list.string(), problems) : std::nullopt;
    if (!document) {
        context.tell(first_error(problems));
    }
    return document;
}

std::optional<std::filesystem::path> list_to_edit(const Context& context, const std::filesystem::path& list) {
    Diagnostics problems;
    std::optional<std::filesystem::path> own = out_of_its_zip(context.library, list, problems);
    if (own != list) {
        context.tell(own ? context.data->words("editor.is_a_copy",
                                               {{"file", as_utf8(short_path(*own, context.library))}})
                         : first_error(problems));
    }
    return own;
}

bool offer_changed_copy(const Context& context, const std::filesystem::path& list) {
    const std::filesystem::path own = in_changed_copy(context.library, list);
    if (own.empty()) {
        return false;
    }
    const Callback go_on = [context, own] { context.stack.go(context, to::CampaignEditor{own}); };
    const Callback begin_again = [context, list] {
        if (const std::optional<std::filesystem::path> copy = list_to_edit(context, list)) {
            context.stack.go(context, to::CampaignEditor{*copy});
        }
    };
    context.stack.go(context, to::Question{"copied",
                                           as_utf8(short_path(own, context.library)),
                                           {{"my_copy", go_on}, {"new_copy", begin_again}, {"cancel"}}});
    return true;
}

void name_a_new_campaign(const Context& context, const std::function<void(const to::CampaignEditor&)>& then) {
    const Words& words = context.data->words;
    const auto take = [folder = context.library.user_folder / "levels", then](const std::string& name) {
        then({editor::free_file(folder, name), std::string(trimmed(name))});
    };
    const char* const help =
        context.user.browser != nullptr ? "editor.save_in_browser_help" : "campaign_editor.new_help";
    context.stack.go(context, to::TextPrompt{words("campaign_order.new"), words(help),
                                             words("campaign_editor.untitled"), take});
}

void switch_to_campaign(OpenWork& work, const std::filesystem::path& list) {
    const auto go_to = [&work](const to::CampaignEditor& campaign) {
        if (read_campaign_document(work.screen.context(), campaign)) {
            work.after_asking([&screen = work.screen, campaign] {
                screen.close();
                screen.go(campaign);
            });
        }
    };
    list.empty() ? name_a_new_campaign(work.screen.context(), go_to) : go_to({list});
}

} // namespace ib::client::editing

#include "client/screens/editor/safekeeping.hpp"

#include "base/core/text.hpp"
#include "client/shell/screen_stack.hpp"
#include "content/library/homes.hpp"
#include "content/library/zip_folder.hpp"
#include "tools/editor/copies.hpp"

namespace ib::client::editing {

std::optional<Note> safeguard(editor::LevelFile& file, std::string_view bytes, const Words& words) {
    Diagnostics problems;
    file.safeguard(bytes, problems);
    if (!problems.has_errors()) {
        return std::nullopt;
    }
    return Note{words("editor.no_copy", {{"why", problems.all().front().message}}), colours::danger};
}

void offer_rescue(const Screen& screen, std::string topic, std::string subject,
                  const editor::UnsavedCopy& rescue, Callback recover) {
    const Callback discard = [copy = rescue.copy] {
        std::error_code gone;
        std::filesystem::remove(copy, gone);
    };
    screen.go(to::Question{std::move(topic),
                           std::move(subject),
                           {{"recover", std::move(recover)}, {"discard", discard}, {"later"}}});
}

void go_on_quitting(const Screen& screen) {
    screen.close();
    screen.context().stack.ask_to_close_all();
}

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

void switch_to_campaign(const Screen& screen, const std::filesystem::path& list, const AfterAsking& guard) {
    const auto go_to = [&screen, guard](const to::CampaignEditor& campaign) {
        if (read_campaign_document(screen.context(), campaign)) {
            guard([&screen, campaign] {
                screen.close();
                screen.go(campaign);
            });
        }
    };
    if (!list.empty()) {
        go_to({list});
        return;
    }
    const Words& words = screen.data().words;
    screen.go(to::TextPrompt{words("campaign_order.new"), words("campaign_editor.new_help"),
                             words("campaign_editor.untitled"), [&screen, go_to](const std::string& name) {
                                 go_to({editor::free_file(screen.library().user_folder / "levels", name),
                                        std::string(trimmed(name))});
                             }});
}

} // namespace ib::client::editing

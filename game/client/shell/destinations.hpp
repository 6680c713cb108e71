#pragma once

#include "client/hud/inquest.hpp"
#include "client/input/controls.hpp"
#include "client/shell/party.hpp"
#include "client/ui/pen.hpp"
#include "content/library/library.hpp"
#include "records/career/career.hpp"
#include "records/replay/input_script.hpp"
#include "records/replay/replay.hpp"
#include "records/results/earnings.hpp"
#include "records/speedrun/attempt.hpp"
#include "rules/match/versus_score.hpp"
#include "rules/survival/plan.hpp"

#include <functional>
#include <variant>

namespace ib::replay {
class HeadStarts;
class Rewind;
} // namespace ib::replay

namespace ib::client {

/// What a menu over a battle may ask of it. Each closes that menu, but for `pause`.
struct BattleActions {
    std::function<void()> restart;
    std::function<void()> pause;
    std::function<void()> leave;
    /// What has been played, which closes nothing. May be empty.
    std::function<replay::Replay()> recording;
};

/// A button that one screen gives another to show.
struct Offer {
    std::string label;
    std::function<void()> take;
};

/// Everywhere that a screen can ask to go, with all that is needed there: `go(to::Options{})`. The screen
/// that opens plays with the data of the one that asked, unless it is opened from a path.
namespace to {

struct Title {};

/// One of the title's pages of modes, or the one that a party comes to in co-op.
struct Hub {
    enum class Page : std::uint8_t { battles, workshop, coop };

    Page page{};
};
constexpr auto names_of(Hub::Page /*tag*/) {
    return name_list("battles", "workshop", "coop");
}

/// All that has been earned, and the choice of it.
struct Garage {
    enum class Tab : std::uint8_t { hulls, modifiers, trails, track, feats, career };

    Tab tab{};
};
constexpr auto names_of(Garage::Tab /*tag*/) {
    return name_list("hulls", "modifiers", "trails", "track", "feats", "career");
}

/// Whatever has opened, and has not been announced yet. With nothing such, it only goes on.
struct Unlocked {
    /// Both are empty unless it comes between two levels. Those that take no loadout give no `restart`.
    std::function<void()> go_on;
    BattleActions battle;
};

struct Options {};
struct FieldGuide {};
struct Range {};
struct RangeDrive {
    Guidance law = Guidance::proportional; ///< to begin with
};
struct Custom {
    /// A folder, to show only what is in it.
    std::filesystem::path within;
};
struct PackPage {
    std::filesystem::path zip;
    /// What has just become of it, such as "Installed".
    std::string news;
};
/// A desktop's way to a folder or a zip. What is chosen goes to the board, or is opened as a dropped file is.
struct Chooser {
    enum class Wanted : std::uint8_t { shared_folder, pack, backup };

    Wanted wanted{};
    /// With no such folder, it begins at the player's home, or for a zip at their downloads.
    std::filesystem::path start;
};
constexpr auto names_of(Chooser::Wanted /*tag*/) {
    return name_list("shared_folder", "pack", "backup");
}
/// As if it had been dropped on the window.
struct Dropped {
    std::filesystem::path file;
};
struct ReplayList {};

struct DifficultyChoice {
    bool in_battle = false;
};

/// Waits for the control that is to fill one slot of a binding.
struct Rebind {
    Action action{};
    std::size_t slot = 0;
    bool in_cluster = false; ///< then `slot` is 0 for the left one, and 1 for the right
};

/// Where players take their seats.
///
/// With no party yet it forms one, calls `then`, and stays beneath whatever that opens. The party lasts until
/// it is closed. With a party already it changes that one: it closes, and calls `then` if anything has
/// changed.
struct Join {
    bool versus = false; ///< for a new party
    std::function<void()> then;
};

/// The keys of two people at one keyboard.
struct SharedKeys {};

// Campaigns and levels

struct Map {
    /// As `Library::campaign` takes it.
    std::filesystem::path path;
};

/// Of the campaign in play.
struct CampaignLevel {
    std::size_t index = 0;
};

/// The next level of whichever of the game's own campaigns is in hand.
struct Continue {};

struct LevelFile {
    std::filesystem::path file;
    std::filesystem::path record_to;
    std::optional<replay::Replay> rival;
};

/// The level in a link, which is kept among the player's own.
struct Link {
    std::string text;
};

/// A level that has been read already, and whose files are not watched.
struct Battle {
    LoadedLevel level;
    std::optional<replay::Replay> rival;
};

struct Pause {
    std::string level_name;
    BattleActions battle;
    Loadout loadout;
    std::vector<std::string_view> idle_actions; ///< that no person's tank can do

    // Practice, if the battle has any. Each closes the menu, and is empty while it cannot be done.
    std::function<void()> set_mark;
    std::function<void()> go_to_mark;
    std::function<void()> next_seat;

    std::function<void()> reset_run; ///< in a speedrun only. It closes the menu too
};

/// A pause that hides nothing.
struct Standby {
    std::string heading; ///< a phrase's key
    BattleActions battle;
};

struct Result {
    std::shared_ptr<const Level> level;
    std::string number; ///< in the campaign, such as "1-4"
    Frame last_frame;
    career::Category category;
    career::WinSummary verdict;
    bool counted = true;
    int bends = 0;
    int best_streak = 0;
    Downfall downfall;
    BattleActions battle;
    std::optional<Offer> way_on; ///< after a win in a campaign
    std::vector<Offer> help;     ///< after several defeats
    results::Payout payout;
    std::string catch_phrase; ///< as in `Prospects`
};

struct WorldEnd {
    std::size_t world = 0; ///< any but the last
    std::function<void()> go_on;
};

struct Opening {};
struct Ending {};

// Trick shots

/// The game's own sets.
struct Puzzles {};

struct Solved {
    std::string name;
    std::string number; ///< such as "1-4"; empty outside a list
    int shots = 0;
    int par = 0;
    int tries = 1;
    bool new_star = false;
    BattleActions battle;
    std::optional<Offer> way_on;
    std::optional<Offer> keep; ///< this try, as a maker's answer
};

struct Answer {
    std::shared_ptr<const Level> puzzle;
    std::string number;
    replay::InputScript script;
    std::function<void(const Frame&)> watch; ///< is shown each tick
};

// Replays

struct Viewer {
    replay::Replay replay;
};

struct ReplayFile {
    std::filesystem::path file;
};

/// That replay's level or run, against its ghost.
struct Race {
    replay::Replay rival;
    std::size_t battle = 0; ///< which of them, unless the whole run can be raced
};

/// Friends' replays, ranked.
struct Board {
    /// Empty for the one in the settings.
    std::filesystem::path folder;
};

/// Makes a clip, shows how far it has got, and says where the file went.
struct SaveClip {
    std::shared_ptr<const replay::Replay> replay;
    /// The first tick and the last. With none, its best trick.
    std::optional<std::pair<Ticks, Ticks>> stretch;
    bool video = false;          ///< an MP4, and not a GIF
    std::function<void()> saved; ///< may be empty
};

// Practice

/// From one moment of a replay. If it does not verify that far, the player is told why.
struct TakeOver {
    replay::Replay replay;
    std::size_t battle = 0;
    Ticks tick = 0;           ///< of that battle. Its very end stands for a few seconds before
    std::optional<Seat> seat; ///< with none, the first that a person had
    /// Along that battle, if the screen that asks has any. Used at once, and not kept.
    replay::HeadStarts* head_starts = nullptr;
};

/// From the mark of a battle that has been given up for it.
struct Practice {
    std::shared_ptr<replay::Rewind> rewind;
    BattleActions battle;
};

// Speedruns

/// Of the campaign in play if it is a custom one, and otherwise of all the game's own.
struct SpeedrunChoice {};

struct Speedrun {
    speedrun::Course course;
    std::shared_ptr<career::Store<speedrun::SplitBook>> book;
};

struct SpeedrunResult {
    speedrun::Course course;
    speedrun::Attempt attempt;
    career::Category category;
    replay::Replay replay;
    BattleActions run;
};

// Survival

struct SurvivalLobby {
    std::optional<std::uint64_t> seed; ///< with none, the command line's or else today's
    std::filesystem::path mod;         ///< its folder or zip; empty for none
};

struct Survival {
    std::shared_ptr<const survival::Plan> plan;
    std::uint64_t seed = 0;
    std::filesystem::path record_to;
    bool counts = true; ///< false on other waves or rules, which a rival's replay has brought
};

struct UpgradeChoice {
    std::shared_ptr<const survival::Plan> plan;
    Frame frame;
    std::function<void(std::size_t)> take;
    std::function<void(ui::Pen&)> draw_hud;
    BattleActions battle;
};

/// The same for a party, each of whom has cards of their own. The battle goes on beneath it.
struct UpgradeChoices {
    std::shared_ptr<const survival::Plan> plan;
    std::function<const Frame&()> frame;
    std::function<void(Seat, std::size_t)> take;
    BattleActions battle;
};

struct SurvivalResult {
    Frame last_frame;
    std::uint64_t seed = 0;
    career::Category category;
    std::optional<int> place; ///< in the table of bests
    Downfall downfall;
    BattleActions battle;
    std::function<void()> new_arena;
};

// Versus

/// The choice of what a match is played to, and where.
struct Versus {
    /// With none, the game's own are on offer.
    std::optional<LoadedLevel> arena;
};

/// Rounds between the party's seats. A party of one is given the bot to play against.
struct VersusMatch {
    std::vector<LoadedLevel> arenas; ///< taken in turn
    int target = 5;                  ///< the wins that take the match
    /// With none, those that the player has on.
    std::optional<std::vector<std::string>> modifiers;
    std::filesystem::path record_to;
};

struct VersusResult {
    match::VersusScore score;
    Party party;
    BattleActions battle;
    std::function<void()> change_players; ///< may be empty
};

// The editor

struct Editor {
    /// Empty, or with no file there yet, for a new level. A campaign's list opens the campaign editor, and a
    /// Tiled map opens as a copy.
    std::filesystem::path file;
    bool over_campaign = false; ///< leaving goes back to the campaign editor
};

struct CampaignEditor {
    /// Empty to ask for a new one's name.
    std::filesystem::path list;
    std::string name; ///< for a new one, whose list is not there yet
};

/// Asks who made it, and what it is, and hands out the pack.
struct PackForm {
    std::filesystem::path file; ///< a level or a campaign's list, as saved
    std::string name;           ///< to begin with
};

struct TestPlay {
    std::shared_ptr<const Level> level;
    std::string leave_key;
    std::function<void(Outcome, Ticks)> ended;
    std::filesystem::path file; ///< empty until the level has been saved
};

struct BotTrial {
    std::shared_ptr<const Level> level;
    std::function<void(const Medals&)> use_medals;
};

struct LevelList {
    enum class Purpose : std::uint8_t { open_any, open_level, open_campaign, add_to_campaign };
    struct Choice {
        std::filesystem::path file; ///< empty for a new one
        bool as_a_copy = false;
        bool is_campaign = false;
    };
    Purpose purpose{};
    /// False if it could not be taken.
    std::function<bool(const Choice&)> take;
    /// In adding to a campaign: whether it has that level already.
    std::function<bool(const std::filesystem::path&)> has;
};

struct Question {
    struct Answer {
        std::string_view key;
        std::function<void()> then;
    };

    std::string topic;   ///< names its phrases
    std::string subject; ///< the level or file that it is about
    /// The safest first, and last the one that going back gives.
    std::vector<Answer> answers;
};

struct TextPrompt {
    std::string title;
    std::string help;
    std::string text;
    /// Not called if the player goes back.
    std::function<void(const std::string&)> take;
    /// If not 0, it asks for a passage of any number of lines, and of at most so many characters.
    int longest_passage = 0;
};

} // namespace to

using Destination =
    std::variant<to::Title, to::Hub, to::Garage, to::Unlocked, to::Options, to::FieldGuide, to::Range,
                 to::RangeDrive, to::Custom, to::PackPage, to::Chooser, to::Dropped, to::ReplayList,
                 to::DifficultyChoice, to::Rebind, to::Join, to::SharedKeys, to::Map, to::CampaignLevel,
                 to::Continue, to::LevelFile, to::Battle, to::Pause, to::Standby, to::Result, to::WorldEnd,
                 to::Ending, to::Viewer, to::ReplayFile, to::SaveClip, to::Race, to::Board,
                 to::SpeedrunChoice, to::Speedrun, to::SpeedrunResult, to::SurvivalLobby, to::Survival,
                 to::UpgradeChoice, to::SurvivalResult, to::Editor, to::TestPlay, to::BotTrial, to::LevelList,
                 to::Question, to::TextPrompt, to::CampaignEditor, to::PackForm, to::Opening, to::Link,
                 to::Puzzles, to::TakeOver, to::Practice, to::Solved, to::Answer, to::Versus, to::VersusMatch,
                 to::VersusResult, to::UpgradeChoices>;

} // namespace ib::client

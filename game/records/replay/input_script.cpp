#include "records/replay/input_script.hpp"

#include "base/core/escapes.hpp"
#include "base/core/files.hpp"
#include "base/core/source.hpp"
#include "base/core/text.hpp"
#include "content/formats/versions.hpp"
#include "content/kinds/mod.hpp"
#include "rules/sim/rules_version.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <cmath>

namespace ib::replay {
namespace {

constexpr Ticks longest_line = 1'000'000'000;
constexpr double farthest_point = 100'000;

struct Button {
    std::string_view word;
    bool Command::* pressed;
    bool held; ///< for the whole line, and not on its first tick only
};

constexpr std::array buttons{
    Button{"boost", &Command::boost, true},     Button{"fire", &Command::fire, true},
    Button{"preview", &Command::preview, true}, Button{"unlock", &Command::unlock, false},
    Button{"lock", &Command::lock, false},      Button{"missile", &Command::missile, false},
    Button{"mine", &Command::mine, false},      Button{"flare", &Command::flare, false}};

constexpr auto action_names = name_list("up", "down", "left", "right", "boost", "fire", "preview", "missile",
                                        "lock", "unlock", "mine", "flare", "aim", "stick", "choose");

/// What is left of a command on the later ticks of its line.
Command held_part(Command command) {
    for (const Button& button : buttons) {
        command.*button.pressed = button.held && command.*button.pressed;
    }
    command.lock_at.reset();
    command.choice = 0;
    return command;
}

struct Word {
    std::string text; ///< in lower case
    Place place;
};

/// Blanks next to '=' or ',' do not part words, so `aim = 3, 4` is one.
std::vector<Word> words_of(std::string_view line, int number) {
    std::vector<Word> words;
    bool after_blank = true;
    line = line.substr(0, line.find('#'));
    for (int column = 1; !line.empty(); ++column) {
        const std::string_view character = first_character(line);
        line.remove_prefix(character.size());
        if (trimmed(character).empty()) {
            after_blank = true;
            continue;
        }
        const auto joins = [](char sign) { return sign == '=' || sign == ','; };
        if (words.empty() || (after_blank && !joins(character[0]) && !joins(words.back().text.back()))) {
            words.push_back({.place = {number, column}});
        }
        words.back().text += lower_case(character);
        after_blank = false;
    }
    return words;
}

std::optional<double> to_number(std::string_view text) {
    text.remove_prefix(text.starts_with('+') ? 1 : 0);
    const auto number = parse_number<double>(text);
    return number && std::isfinite(*number) ? number : std::nullopt;
}

/// `name` is the part of the word before its '='.
void read_point(const Word& word, std::string_view name, std::optional<AimPoint>& point, Source& source) {
    const auto numbers = split(std::string_view(word.text).substr(word.text.find('=') + 1), ',');
    const auto x = to_number(numbers.front());
    const auto y = to_number(numbers.back());
    if (numbers.size() > 2 || word.text.find(';') != std::string::npos) {
        source.error(word.place, fmt::format("'{0}' takes two numbers with one comma between them, and no "
                                             "decimal comma: {0}=11.5,3.5",
                                             name));
    } else if (numbers.size() < 2 || !x || !y) {
        source.error(word.place, fmt::format("'{0}' needs a point, such as {0}=11.5,3.5", name));
    } else if (std::max(std::abs(*x), std::abs(*y)) > farthest_point) {
        source.error(word.place,
                     fmt::format("this point is too far away: the limit is {} tiles", farthest_point));
    } else if (point) {
        source.error(word.place, fmt::format("a second '{}' on one line; keep one", name));
    } else {
        point = AimPoint::at({static_cast<float>(*x), static_cast<float>(*y)});
    }
}

/// The word's `count` whole numbers. All 0, and an error that shows `example`, if they are not that.
std::array<int, 2> read_wholes(const Word& word, std::size_t count, int low, int high,
                               std::string_view example, Source& source) {
    const auto texts = split(std::string_view(word.text).substr(word.text.find('=') + 1), ',');
    std::array<int, 2> wholes{};
    for (std::size_t index = 0; index < count; ++index) {
        const auto number = texts.size() == count ? to_number(texts[index]) : std::nullopt;
        if (!number || *number < low || *number > high || *number != std::floor(*number)) {
            source.error(word.place,
                         fmt::format("this takes whole numbers from {} to {}, as in {}", low, high, example));
            return {};
        }
        wholes[index] = static_cast<int>(*number);
    }
    return wholes;
}

Command read_actions(std::span<const Word> words, Source& source) {
    Command command;
    for (const Word& word : words) {
        const std::string name = word.text.substr(0, word.text.find('='));
        const bool known = std::ranges::count(action_names, name) > 0;
        if (name == "aim") {
            read_point(word, name, command.aim, source);
        } else if (name == "lock" && name != word.text) {
            read_point(word, name, command.lock_at, source);
        } else if (name == "stick") {
            const auto [x, y] = read_wholes(word, 2, -128, 127, "stick=90,-40", source);
            command.drive_x = static_cast<std::int8_t>(x);
            command.drive_y = static_cast<std::int8_t>(y);
        } else if (name == "choose") {
            command.choice = static_cast<std::uint8_t>(read_wholes(word, 1, 1, 255, "choose=2", source)[0]);
        } else if (known) {
            if (name != word.text) {
                source.error(word.place, in_quotes(name) + " takes no value; write it alone");
            }
        } else if (name.find(',') != std::string::npos) {
            source.error(word.place, "actions are parted by spaces, not commas");
        } else if (!source.hopeless()) {
            source.error(word.place, "unknown action " + in_quotes(name) + suggestion(name, action_names));
        }
    }
    const auto has = [&](std::string_view action) {
        return std::ranges::count(words, action, &Word::text) > 0;
    };
    const auto axis = [&](std::string_view less, std::string_view more) {
        return (has(more) ? 1.0F : 0.0F) - (has(less) ? 1.0F : 0.0F);
    };
    if (const Vec2 keys{axis("left", "right"), axis("up", "down")}; keys != Vec2{}) {
        if (command.drive() != Vec2{}) {
            source.error(words.front().place, "both 'stick' and a direction drive on this line; keep one");
        }
        command.set_drive(keys);
    }
    for (const Button& button : buttons) {
        command.*button.pressed = has(button.word);
    }
    return command;
}

constexpr std::string_view format_key = "format=";

/// A `format = 1` line gives the version of the lines below it.
void read_version(std::span<const Word> words, int& version, Source& source) {
    const auto given = parse_number<int>(words.front().text.substr(format_key.size()));
    if (given >= 1 && given <= formats::script.newest() && words.size() == 1) {
        version = *given;
    } else {
        source.error(words.front().place,
                     fmt::format("this release reads only scripts up to format = {}; update the game",
                                 formats::script.newest()));
    }
}

std::optional<InputScript::Line> read_line(std::span<const Word> words, Source& source) {
    const Word& first = words.front();
    const auto ticks = to_number(first.text);
    if (!ticks || *ticks < 0 || *ticks > longest_line || *ticks != std::floor(*ticks)) {
        source.error(first.place,
                     fmt::format("a line begins with a whole number of ticks, from 0 to {}, not {}",
                                 longest_line, in_quotes(first.text)));
        return std::nullopt;
    }
    return InputScript::Line{static_cast<Ticks>(*ticks), read_actions(words.subspan(1), source)};
}

/// As keys where keys would give the very same, and otherwise as a stick.
std::string drive_words(const Command& command) {
    const auto sign = [](int value) { return static_cast<float>(std::clamp(value, -1, 1)); };
    const Vec2 keys{sign(command.drive_x), sign(command.drive_y)};
    Command by_keys;
    by_keys.set_drive(keys);
    if (by_keys.drive_x != command.drive_x || by_keys.drive_y != command.drive_y) {
        return fmt::format(" stick={},{}", command.drive_x, command.drive_y);
    }
    const auto key = [](float way, const char* less, const char* more) {
        return way == 0 ? "" : (way < 0 ? less : more);
    };
    return std::string(key(keys.y, " up", " down")) + key(keys.x, " left", " right");
}

std::string action_words(const Command& command) {
    std::string words = drive_words(command);
    for (const auto& [name, point] : {std::pair("aim", command.aim), std::pair("lock", command.lock_at)}) {
        if (point) { // as doubles, which print every digit of a 256th
            words += fmt::format(" {}={},{}", name, double{point->point().x}, double{point->point().y});
        }
    }
    for (const Button& button : buttons) {
        words += command.*button.pressed ? ' ' + std::string(button.word) : "";
    }
    return command.choice == 0 ? words : words + fmt::format(" choose={}", command.choice);
}

} // namespace

Command InputScript::next() {
    while (line_ < lines_.size() && elapsed_ >= lines_[line_].ticks) {
        ++line_;
        elapsed_ = 0;
    }
    if (line_ == lines_.size()) {
        return {};
    }
    return elapsed_++ == 0 ? lines_[line_].first : held_part(lines_[line_].first);
}

std::optional<InputScript> read_script(const std::filesystem::path& path, Diagnostics& diagnostics) {
    const auto bytes = read_file(path, diagnostics);
    return bytes ? parse_script(*bytes, path.string(), diagnostics) : std::nullopt;
}

std::optional<InputScript> parse_script(std::string_view text, std::string file_name,
                                        Diagnostics& diagnostics) {
    Source source(std::move(file_name), text, diagnostics);
    if (!source.ok()) {
        return std::nullopt;
    }
    std::vector<InputScript::Line> lines;
    int version = 1;
    for (int number = 1; number <= source.line_count() && !source.hopeless(); ++number) {
        std::string typed(source.line(number));
        formats::script.upgrade(typed, version);
        const std::vector<Word> words = words_of(typed, number);
        if (!words.empty() && words.front().text.starts_with(format_key)) {
            read_version(words, version, source);
        } else if (const auto line = words.empty() ? std::nullopt : read_line(words, source)) {
            lines.push_back(*line);
        }
    }
    return source.ok() ? std::optional(InputScript(std::move(lines))) : std::nullopt;
}

std::string script_of(const std::vector<Command>& commands) {
    std::string script = fmt::format("format = {}\n", formats::script.newest());
    for (auto first = commands.begin(); first != commands.end();) {
        const auto end = std::find_if(first + 1, commands.end(),
                                      [&](const Command& next) { return next != held_part(*first); });
        script += fmt::format("{}{}\n", end - first, action_words(*first));
        first = end;
    }
    return script;
}

std::string script_of(const Replay& replay, const Battle& battle, const std::string& replay_file, Seat seat) {
    const auto file_word = [](const std::string& name) {
        return shell_word(name.starts_with('-') ? "./" + name : name);
    };
    // Not every shell can spell an unprintable name.
    const std::string names = battle.level.name + replay.difficulty;
    const bool needs_replay = replay.scope == Scope::survival || replay.seats() > 1 ||
                              replay.assists != Assists{} || !replay.loadout.plain() ||
                              replay.difficulty == custom_difficulty || has_mod(replay.rule_files) ||
                              replay.rules_version != sim::rules_version || printable(names) != names;
    const std::string setting =
        needs_replay
            ? fmt::format("{} --battle {}", file_word(replay_file), &battle - replay.battles.data() + 1)
            : fmt::format("{} --difficulty {} --seed {}", file_word(battle.level.name),
                          shell_word(replay.difficulty), battle.seed);
    std::string inputs;
    for (Seat other = 0; other < replay.seats(); ++other) {
        inputs += other == seat ? " --input THIS_FILE" : fmt::format(" --input SEAT_{}", other);
    }
    return fmt::format("# {}\n# ironbearing sim {} --ticks {}{}\n{}", printable(battle.scene.name), setting,
                       battle.ticks(), inputs, script_of(battle.commands_of(seat)));
}

} // namespace ib::replay

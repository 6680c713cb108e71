#include "content/levels/read_level.hpp"
#include "fuzz/readers/readers.hpp"
#include "fuzz/readers/trials.hpp"
#include "records/replay/input_script.hpp"

namespace ib::fuzz {
namespace {

std::vector<Command> first_commands(replay::InputScript script) {
    std::vector<Command> commands(ticks_per_second);
    std::ranges::generate(commands, [&] { return script.next(); });
    return commands;
}

match::Match script_range() {
    Diagnostics ignored;
    static const match::Setup setup = setup_of(
        own_rules(), parse_level("map = '''\nP.%.\n.~.d\n'''", "range.toml", *own_rules(), ignored).value());
    return match::Match(setup);
}

bool try_script(std::string_view bytes) {
    Diagnostics diagnostics;
    const auto script = replay::parse_script(bytes, "script.txt", diagnostics);
    if (script) {
        const std::vector<Command> commands = first_commands(*script);
        match::Match battle = script_range();
        for (const Command& command : commands) {
            battle.tick(command);
            test::insist_finite(battle.frame());
        }
        const auto again = replay::parse_script(replay::script_of(commands), "again.txt", diagnostics);
        insist(again && first_commands(*again) == commands, "a script reads the same once written out");
    }
    return verdict(script.has_value(), diagnostics);
}

std::vector<std::string> script_seeds() {
    const Frame frame = script_range().frame();
    test::RandomDriver driver(1);
    std::vector<Command> commands(ticks_per_second / 2);
    std::ranges::generate(commands, [&] { return driver.act(frame); });
    return {"format = 1\n30 up right boost # go\n1 lock\n20 aim = 11.5, 3.5 fire preview\n1 missile\n",
            "2 down left\r\n1 mine flare unlock choose=2\r\n9 stick=90,-40\r\n", replay::script_of(commands)};
}

} // namespace

Reader script_reader() {
    return {"script", try_script, script_seeds};
}

} // namespace ib::fuzz

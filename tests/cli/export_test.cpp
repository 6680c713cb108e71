#include "program.hpp"
#include "shell.hpp"

#include <cstring>

namespace ib::test {
namespace {

struct ClipExport : Program {
    /// A shot is fired at tick 31.
    ClipExport() {
        draw("############\n#P.......d.#\n############");
        folder.write("moves.txt", "30 aim=9.5,1.5\n200 aim=9.5,1.5 fire\n");
        ticks = run("sim level.toml --input moves.txt --record run.ibr").json()["ticks"];
        std::filesystem::create_directory(folder.path() / "tmp");
    }

    /// With no ffmpeg but that script, if there is one. It finds the usual tools.
    Ran export_with(const std::string& ffmpeg, const std::string& arguments) {
        if (!ffmpeg.empty()) {
            permissions(folder.write("bin/ffmpeg", "#!/bin/sh\nPATH=/usr/bin:/bin\n" + ffmpeg),
                        std::filesystem::perms::owner_all);
        }
        const std::filesystem::path game = std::exchange(executable, "env");
        // A job in the background, as the tests may be, begins with Ctrl-C ignored.
        Ran ran = run(R"(--default-signal=INT PATH="$PWD/bin" TMPDIR="$PWD/tmp" )" + for_shell(game) +
                      " export --size 64x36 " + arguments);
        executable = game;
        EXPECT_TRUE(is_empty(folder.path() / "tmp"));
        return ran;
    }

    /// In hundredths of a second: the sum of its graphic control blocks' delays.
    int gif_length(const std::string& file) const {
        const std::string bytes = contents_of(folder.path() / file);
        EXPECT_TRUE(bytes.starts_with("GIF89a") && bytes.ends_with(';'));
        const std::string_view control = "\x21\xf9\x04\x05";
        int length = 0;
        for (auto at = bytes.find(control); at != std::string::npos; at = bytes.find(control, at + 1)) {
            length += static_cast<unsigned char>(bytes[at + control.size()]);
        }
        return length;
    }

    int ticks = 0;
};

TEST_F(ClipExport, AGifLastsAsLongAsItsTicksAndAnOpenEndShowsTheAftermath) {
    for (const auto& [options, length] : {std::pair<std::string, int>{"--from 10 --to 40", 50},
                                          {"--to 5", 8},
                                          {"--from " + std::to_string(ticks - 6), 160}}) {
        const Ran ran = export_with("", "run.ibr new/shot.GIF " + options);
        ASSERT_EQ(ran.status, 0) << ran.err;
        EXPECT_EQ(gif_length("new/shot.GIF"), length) << options;
    }
}

TEST_F(ClipExport, AReplayOfTheFirstReleaseExports) {
    const auto released = source_folder() / "tests/released/v1/replays/arsenal.ibr";
    const Ran ran = export_with("", for_shell(released) + " old.gif --to 12");
    ASSERT_EQ(ran.status, 0) << ran.err;
    EXPECT_EQ(gif_length("old.gif"), 20);
}

TEST_F(ClipExport, BadRequestsAreRefusedWithTheCauseAndWriteNothing) {
    const std::string ends = "this replay ends at tick " + std::to_string(ticks);
    for (const auto& [arguments, cause] :
         {std::pair<std::string, std::string>{"a.gif --to " + std::to_string(ticks + 1), ends},
          {"a.gif --from " + std::to_string(ticks), ends},
          {"a.gif --from=-1", ends},
          {"a.gif --from 9 --to 9", "must be later"},
          {"a.gif --best --to 9", "--best"},
          {"a.gif --size 1920x1080", "too large"},
          {"a.mp4 --size 65x36", "even"},
          {"a.webm", ".gif or .mp4"}}) {
        const Ran ran = run("export run.ibr " + arguments);
        EXPECT_EQ(ran.status, 2) << arguments;
        EXPECT_TRUE(mentions(ran.err, cause));
        EXPECT_FALSE(exists(folder.path() / arguments.substr(0, 5)));
    }
    run("sim level.toml --ticks 10801 --record long.ibr");
    EXPECT_TRUE(mentions(run("export long.ibr a.gif").err, "at most 10800 ticks"));
}

TEST_F(ClipExport, AMissingOrFailingFfmpegIsExplainedAndTheOldFileStays) {
    const std::filesystem::path file = folder.write("a.mp4", "the old one");
    for (const auto& [script, cause] :
         {std::pair{"", "needs ffmpeg"},
          {"for last; do :; done; echo half >\"${last#file:}\"; echo 'Unknown encoder' >&2; exit 1",
           "ffmpeg failed: Unknown encoder"}}) {
        const Ran ran = export_with(script, "run.ibr a.mp4 --to 50");
        EXPECT_EQ(ran.status, 1);
        EXPECT_TRUE(mentions(ran.err, cause));
        EXPECT_EQ(contents_of(file), "the old one");
    }
}

TEST_F(ClipExport, AnInterruptLeavesNothingBehind) {
    const std::filesystem::path file = folder.write("a.mp4", "the old one");
    for (const std::string name : {"INT", "TERM"}) {
        const std::string ffmpeg =
            "kill -" + name + " $PPID; cat >/dev/null; for last; do :; done; echo new >\"${last#file:}\"";
        const Ran ran = export_with(ffmpeg, "run.ibr a.mp4");
        EXPECT_NE(ran.status, 0) << name;
        EXPECT_EQ(contents_of(file), "the old one");
    }
}

TEST_F(ClipExport, FfmpegIsGivenEveryPictureAndTheShotsSoundOnItsTickAndAnyNameWillDo) {
    const std::string name = "-y: it's \"Ω\" $(x) %d.mp4";
    const Ran ran = export_with(R"(cat >pictures
for word; do case $word in *sound.raw) cp "${word#file:}" sound;; esac; done
echo video >"${word#file:}")",
                                "--from 20 --to 50 -- run.ibr " + for_shell(name));
    ASSERT_EQ(ran.status, 0) << ran.err;
    EXPECT_EQ(contents_of(folder.path() / name), "video\n");
    EXPECT_EQ(file_size(folder.path() / "pictures"), 30U * 64 * 36 * 4);

    constexpr std::size_t samples_a_tick = std::size_t{2} * 735;
    const std::string bytes = contents_of(folder.path() / "sound");
    std::vector<std::int16_t> samples(30 * samples_a_tick);
    ASSERT_EQ(bytes.size(), 2 * samples.size());
    std::memcpy(samples.data(), bytes.data(), bytes.size());
    const int peak = std::ranges::max(samples);
    const auto onset =
        std::ranges::find_if(samples, [&](int sample) { return std::abs(sample) > peak * 2 / 3; });
    EXPECT_EQ(20 + (onset - samples.begin()) / samples_a_tick, 31U);
    EXPECT_GT(peak, 5000);
}

} // namespace
} // namespace ib::test

#include "program.hpp"

namespace ib::test {
namespace {

struct OddNames : Program {
    static bool is_harmless(const std::string& printed) {
        return printed.find_first_of("\x1b\x07\x7f\r\x9b") == std::string::npos;
    }

    /// Writes the only file whose name ends in ".toml", so that a shell's pattern finds it.
    void write_level(const std::string& file) const {
        folder.write(file, R"(name = "A\u001b[2J\n9 fire\u009b\u007f")"
                           "\nmap = 'P..%g'\n");
    }
};

TEST_F(OddNames, TheCommandAtTheHeadOfAScriptWorksAsPrinted) {
    for (const std::string name :
         {"two words", "it's $(touch x); `touch x` & *", "-dash", "关卡 #1", "bell\x07\nline", "bad\xff"}) {
        write_level(name + ".toml");
        const Ran played = run("sim ./*.toml --bot --seed 3 --record 'my run.ibr'");
        const std::string script = run("inputs 'my run.ibr'").out;
        folder.write("THIS_FILE", script);
        const std::string prompt = "\n# ironbearing ";
        const std::size_t start = script.find(prompt) + prompt.size();
        const Ran again = run(script.substr(start, script.find('\n', start) - start));
        ASSERT_EQ(again.status, 0) << script << again.err;
        EXPECT_EQ(again.json()["hash"], played.json()["hash"]) << name;
        EXPECT_TRUE(is_harmless(script)) << name;
        EXPECT_FALSE(exists(folder.path() / "x"));
        remove(folder.path() / (name + ".toml"));
    }
}

TEST_F(OddNames, NothingThatIsPrintedCanCommandATerminal) {
    write_level("a\x1b]0;b\x07\n.toml");
    EXPECT_EQ(run("check ./*.toml").out, "./a\\x1b]0;b\\x07\\x0a.toml: ok\n");
    EXPECT_EQ(run("check --json ./*.toml").json()["name"], "A\x1b[2J\n9 fire\u009b\x7f");
    folder.write("b\x1b.txt", "1 \u009b2J\x7f");
    for (const char* command :
         {"check --json ./*.toml", "balance --quick --seeds 1 ./*.toml", "verify ./*.toml",
          "sim ./*.toml --input ./*.txt", "convert ./*.toml \u009b.png"}) {
        const Ran ran = run(command);
        EXPECT_NE(ran.out + ran.err, "");
        EXPECT_TRUE(is_harmless(ran.out + ran.err)) << command;
    }
}

} // namespace
} // namespace ib::test

#pragma once

#include <cstdint>
#include <functional>
#include <optional>
#include <span>
#include <stdexcept>
#include <string>
#include <vector>

namespace CLI { // NOLINT(readability-identifier-naming)
class App;
}

namespace ib::cli {

enum class Status : std::uint8_t { success = 0, failure = 1, bad_usage = 2 };

/// A mistake on the command line. Thrown from anywhere in a command, it ends the program with `bad_usage`.
struct UsageError : std::runtime_error {
    using std::runtime_error::runtime_error;
};

/// Ends the program with `failure`. Its cause has been printed already.
struct Failure : std::exception {};

/// Declares what one command accepts. It keeps CLI11, which is slow to compile, in one file.
/// A name that begins with "--" is an option; any other, such as "LEVEL", is a required argument.
/// Each variable must live until the command has run.
class Syntax {
public:
    /// Lets `declare` add to the program's syntax, then runs the command that the arguments name.
    static Status run_program(int argc, const char* const* argv, const std::function<void(Syntax)>& declare);

    Syntax command(const std::string& name, const std::string& help);
    /// What to do if this is the last command named. With none, one of its own commands must be named.
    void action(const std::function<void()>& run);

    void flag(const std::string& name, bool& value, const std::string& help);
    /// `shape` stands for the value in the help: "FILE", say.
    void text(const std::string& name, const std::string& shape, std::string& value, const std::string& help);
    /// An argument that may be left out.
    void optional_text(const std::string& name, std::string& value, const std::string& help);
    void texts(const std::string& name, std::vector<std::string>& values, const std::string& help);
    /// Like `texts`, but there may be none.
    void optional_texts(const std::string& name, std::vector<std::string>& values, const std::string& help);
    void number(const std::string& name, int& value, int low, int high, const std::string& help);
    /// `read` throws a `UsageError` if the value is bad.
    void custom(const std::string& name, const std::string& shape,
                const std::function<void(const std::string&)>& read, const std::string& help);
    /// An option that may be given any number of times, with one value each.
    void repeated(const std::string& name, const std::string& shape, std::vector<std::string>& values,
                  const std::string& help);
    /// An option whose value may be left out, and is then `usual`.
    void word(const std::string& name, const std::string& shape, std::optional<std::string>& value,
              const std::string& usual, const std::string& help);

private:
    explicit Syntax(CLI::App& app) : app_(&app) {}

    CLI::App* app_;
};

/// Throws a `UsageError` that names `option` unless the text is a whole number within the limits.
std::uint64_t whole_number(std::string_view option, std::string_view text, std::uint64_t low,
                           std::uint64_t high);

/// Where `word`, in any letter case, stands among `names`. Throws a `UsageError` about an unknown `what`.
std::size_t index_among(std::span<const std::string_view> names, std::string_view word,
                        std::string_view what);

} // namespace ib::cli

// What libFuzzer calls. tests/fuzz/run starts it.

#include "base/core/files.hpp"
#include "fuzz/fuzzer/numbers.hpp"
#include "fuzz/readers/readers.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cstdlib>

namespace {

std::string_view from_environment(const char* variable) {
    const char* value = std::getenv(variable);
    return value != nullptr ? value : "";
}

const ib::fuzz::Reader& chosen_reader() {
    static const std::vector readers = ib::fuzz::all_readers();
    static const auto chosen =
        std::ranges::find(readers, from_environment("FUZZ_READER"), &ib::fuzz::Reader::name);
    if (chosen == readers.end()) {
        for (const ib::fuzz::Reader& reader : readers) {
            fmt::print(stderr, "{} ", reader.name);
        }
        fmt::print(stderr, "are the readers; name one\n");
        std::exit(2);
    }
    return *chosen;
}

} // namespace

// NOLINTBEGIN(readability-identifier-naming): the names are libFuzzer's
extern "C" {

std::size_t LLVMFuzzerMutate(char* data, std::size_t size, std::size_t room);

int LLVMFuzzerInitialize(int* /*argc*/, char*** /*argv*/) {
    const ib::fuzz::Reader& reader = chosen_reader();
    if (const std::filesystem::path corpus = from_environment("FUZZ_CORPUS"); !corpus.empty()) {
        ib::Diagnostics ignored;
        int number = 0;
        for (const std::string& seed : reader.seeds()) {
            ib::write_file(corpus / fmt::format("seed-{}", ++number), seed, ignored);
        }
    }
    return 0;
}

int LLVMFuzzerTestOneInput(const char* data, std::size_t size) {
    chosen_reader().try_input({data, size});
    return 0;
}

std::size_t LLVMFuzzerCustomMutator(char* data, std::size_t size, std::size_t room, unsigned seed) {
    ib::Random random(seed);
    if (random.chance(0.5F)) {
        const std::string_view before(data, size);
        if (const std::string after = ib::fuzz::with_odd_number(before, random); after != before) {
            return after.copy(data, room);
        }
    }
    return LLVMFuzzerMutate(data, size, room);
}
}
// NOLINTEND(readability-identifier-naming)

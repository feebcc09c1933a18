// Times both programs as whole processes, each job taking turns with the command that it is compared with.
// usage: program_bench [--baseline PROGRAM] [--only TEXT]

#include <fmt/format.h>

#include <algorithm>
#include <filesystem>
#include <fstream>
#include <functional>
#include <map>
#include <random>
#include <vector>

#include "solver/koopa/distance.h"
#include "tests/bench/programs/launch.h"
#include "tests/bench/programs/process.h"
#include "tests/layouts.h"

namespace fliphop {
namespace {

struct Job {
    std::string command;
    std::string reference = {};
    std::function<void()> prepare = {};
};

Job count(std::uint64_t columns, std::uint64_t rows, const std::string& widths = "squares",
          const std::string& heights = "triangular") {
    const bool standard = widths == "squares" && heights == "triangular";
    return {fmt::format("fliphop-cli flipping count {}{}{}", columns,
                        columns == rows ? "" : fmt::format("x{}", rows),
                        standard ? "" : fmt::format(" --widths {} --heights {}", widths, heights)),
            fmt::format("baseline flip {} {} {} {}", columns, rows, widths, heights)};
}

Job sum(std::uint64_t n) {
    return {fmt::format("fliphop-cli hopping sum {}", n), fmt::format("baseline hop 1 {}", n)};
}

std::vector<Job> jobs() {
    std::random_device device;
    const auto between = [&](std::uint64_t low, std::uint64_t high) {
        return std::uniform_int_distribution(low, high)(device);
    };
    const auto square = [](std::uint64_t side) { return count(side, side); };
    return {{"fliphop-cli --version"},
            {"fliphop-cli koopa distance 39"},
            {"fliphop-cli koopa distance --row --file row.txt", "wc -l row.txt"},
            {"fliphop-cli koopa distance 7^1e6"},
            {"fliphop-cli koopa trace 7^200"},
            {"fliphop-cli koopa table 0 1e7", "seq 0 10000000"},
            {"fliphop-cli koopa table 0 1e7 --y y/x^3", "fliphop-cli koopa table 0 1e7"},
            {"fliphop-cli koopa table 0 1e7 --summary"},
            {"fliphop-cli koopa table 0 1e7 --histogram 100"},
            {"fliphop-cli koopa table 0 1e7 --fit"},
            {"fliphop-cli koopa table 0 1e8 --y y/x^3 --summary"},
            {"fliphop-cli koopa table 0 1e8 --histogram 100"},
            {"fliphop-cli koopa table 0 1e8 --fit"},
            {"fliphop-cli flipping practice --count 100 --level 3"},
            {"fliphop-cli hopping practice --count 1000 --level 3"},
            {"fliphop-cli koopa table 0 1e7 --format csv", "seq 0 10000000"},
            {"fliphop-cli koopa table 0 1e7 --format json", "seq 0 10000000"},
            {fmt::format("fliphop-cli koopa table 1e100 1{:0100}", 1'000'000)},
            square(100),
            square(between(50'000, 200'000)),
            square(800'000),
            square(1'000'000),
            square(between(900'000, 1'100'000)),
            square(between(900'000, 1'100'000)),
            square(between(2'000'000, 5'000'000)),
            {square(10'000'000).command},  // A plain solver takes minutes.
            count(between(1'000'000, 2'000'000), between(100, 5000)),
            count(100'000, 100'000, "primes", "odd"),
            count(4000, 4000, "all", "all"),
            count(3'000'000, 3'000'000, "cubes", "fibonacci"),
            count(10'000'000, 10'000'000, "1,2,5", "powers-of-two"),
            {fmt::format("fliphop-cli flipping count {} --widths 3,17,59,100 --heights 2,5,7",
                         between(1e17, 1e18))},
            {"fliphop-cli flipping table 9999991 1e7"},
            {"fliphop-cli flipping table 1 1e6", square(1'000'000).reference},
            {"fliphop-cli flipping moves 3000"},
            {"fliphop-cli flipping moves 1e6 --limit 1e6"},
            {"fliphop-cli flipping nimbers 1e6"},
            {"fliphop-cli flipping pairs 1e6"},
            {"fliphop-cli flipping map 2000x2000", "seq 4000000"},
            {"fliphop-cli flipping map 5000x4000", "seq 20000000"},
            {"fliphop-cli flipping period 7,91,333,1001,4567,9999"},
            {"fliphop-cli hopping losing 1000 --limit 1e6"},
            {"fliphop-cli hopping depth 1 1000"},
            sum(20),
            sum(1000),
            sum(between(2000, 5000)),
            sum(10'000),
            {"fliphop-cli hopping best 1e7", "baseline hop 1 2000"},
            {fmt::format("fliphop-cli hopping best {}", between(100'000, 10'000'000))},
            {"fliphop-cli hopping best 1e8", "fliphop-cli hopping best 1e8 --threads 1"},
            {"fliphop-cli hopping table 100000 101000"},
            {"fliphop-cli hopping sequence 0 1e7", "seq 0 10000000"},
            {fmt::format("fliphop-cli hopping sequence 1e100 1{:0100}", 1'000'000)},

            {"fliphop export out.png hopping table 1 1000"},
            {"fliphop export out.png koopa table 0 1e7"},
            {"fliphop export out.svg koopa table 0 1e7"},
            {"fliphop export out.pdf --size 85x60mm flipping map 2000x2000 --share"},
            {"fliphop export out.png --size 7680x4320 flipping moves 1000"},
            {"fliphop export out.png koopa distance 7^1e6"},
            {"fliphop export out.pdf --answers flipping practice --count 100"},
            {"fliphop export out.pdf --answers flipping practice --count 1000"},
            {"fliphop export out.gif koopa trace 39"}};
}

void writeInputs() {
    std::mt19937_64 random(std::random_device{}());
    std::ofstream row("row.txt");
    std::string piece(100'000, '0');
    for (int written = 0; written < 1000; ++written) {
        std::ranges::generate(piece, [&] { return '0' + random() % 2; });
        row << piece;
    }
}

/// Koopa's table of so many rows, in one layout.
Job check(const Layout& layout, std::uint64_t rows) {
    const std::string name = fmt::format("{}_{}.txt", layout.name, rows);
    Job job = {"fliphop-cli koopa check " + name};
    for (const auto& option : layout.arguments.values())
        job.command += " --" + option.first + ' ' + option.second;
    job.prepare = [&layout, name, rows] {
        std::ofstream table(name);
        table << layout.head;
        std::uint64_t level = 0;
        koopa::tabulate(
            {1, rows},
            [&](const std::vector<std::uint64_t>& distances) {
                for (const std::uint64_t distance : distances) {
                    ++level;
                    table << (level == 1 ? "" : layout.between)
                          << layout.spell(level - 1, std::to_string(level), std::to_string(distance));
                }
            },
            RunContext());
        table << layout.tail;
    };
    return job;
}

double median(std::vector<double> values) {
    std::ranges::sort(values);
    return values[values.size() / 2];
}

void time(const Job& job) {
    if (job.prepare) job.prepare();
    std::vector<double> own;
    std::vector<double> other;
    double peak = 0;
    for (double spent = 0; spent < (job.prepare ? 1 : 3) && own.size() < 101;) {
        const Process::Usage usage = Process(job.command).wait();
        own.push_back(usage.seconds);
        other.push_back(job.reference.empty() ? 0 : Process(job.reference).wait().seconds);
        peak = std::max(peak, usage.peakMegabytes);
        spent += own.back() + other.back();
    }
    fmt::print("{:<82.82} {:9.1f} ms {:5.0f} MB", job.command, median(own) * 1000, peak);
    if (!job.reference.empty())
        fmt::print(" {:7.2f}x as fast as {} ({:.1f} ms)", median(other) / median(own), job.reference,
                   median(other) * 1000);
    fmt::print("\n");
    std::fflush(stdout);
}

void run(std::map<std::string, std::string> options) {
    namespace fs = std::filesystem;
    const std::string baseline =
        options["--baseline"].empty() ? "" : fs::absolute(options["--baseline"]).string();
    const fs::path folder = fs::path(PROGRAMS).parent_path() / "bench";
    fs::remove_all(folder);
    fs::create_directory(folder);
    fs::current_path(folder);
    if (!baseline.empty()) fs::create_symlink(baseline, "baseline");
    setenv("PATH", fmt::format("{}:{}:{}", folder.string(), PROGRAMS, std::getenv("PATH")).c_str(), 1);
    setenv("XDG_CONFIG_HOME", folder.c_str(), 1);

    setenv("XDG_DATA_HOME", folder.c_str(), 1);
    setenv("XDG_RUNTIME_DIR", folder.c_str(), 1);
    fs::permissions(folder, fs::perms::owner_all);

    writeInputs();
    const auto wanted = [&](const std::string& name) {
        return name.find(options["--only"]) != std::string::npos;
    };
    std::vector<Job> all = jobs();
    for (const Layout& layout : layouts()) all.push_back(check(layout, 1'000'000));
    all.push_back(check(layouts().front(), 10'000'000));
    for (Job job : all) {
        if (baseline.empty() && job.reference.starts_with("baseline")) job.reference.clear();
        if (wanted(job.command)) time(job);
    }
    if (wanted("launch")) timeLaunch();
    fs::remove_all(folder);
}

}  // namespace
}  // namespace fliphop

int main(int argc, char** argv) {
    try {
        std::map<std::string, std::string> options;
        for (int index = 1; index + 1 < argc; index += 2) options[argv[index]] = argv[index + 1];
        fliphop::run(options);
    } catch (const std::exception& error) {
        std::fprintf(stderr, "%s\n", error.what());
        return 1;
    }
}

#include "tests/programs/shell.h"

#include <fmt/format.h>
#include <gmock/gmock.h>

#include <cstdlib>
#include <fstream>

#include "solver/core/input_file.h"

namespace fliphop {

#if defined(__SANITIZE_ADDRESS__) || defined(__SANITIZE_THREAD__)
const bool Shell::kSanitized = true;
#else
const bool Shell::kSanitized = false;
#endif

Shell::Shell() {
    std::string pattern = std::filesystem::temp_directory_path() / "fliphop-XXXXXX";
    m_folder = mkdtemp(pattern.data());
    std::filesystem::create_directory(m_folder / "work");
}

Shell::~Shell() {
    std::filesystem::remove_all(m_folder);
}

Outcome Shell::run(const std::string& script) const {
    std::ofstream(m_folder / "script")
        << "set -o pipefail; unset DISPLAY WAYLAND_DISPLAY QT_QPA_PLATFORM\n"
        << "export PATH=\"" PROGRAMS ":$PATH\" XDG_CONFIG_HOME=$PWD XDG_DATA_HOME=$PWD; cd work\n"
        << script;
    const int status =  // NOLINTNEXTLINE(bugprone-command-processor): running a script is the point.
        std::system(fmt::format("cd '{}' && bash script >out 2>err </dev/null", m_folder.string()).c_str());
    const auto read = [&](const char* name) { return readFile(m_folder / name, 100'000'000, RunContext()); };
    return {WEXITSTATUS(status), read("out"), read("err")};
}

std::string Shell::output(const std::string& script) const {
    const Outcome outcome = run(script);
    EXPECT_EQ(outcome.status, 0) << script;
    EXPECT_EQ(outcome.err, "") << script;
    return outcome.out;
}

void Shell::expectRefusal(const std::string& script, const std::string& cause) const {
    const Outcome outcome = run(script);
    EXPECT_EQ(outcome.status, 2) << script;
    EXPECT_EQ(outcome.out, "") << script;
    EXPECT_THAT(outcome.err, testing::HasSubstr(cause)) << script;
    EXPECT_EQ(std::ranges::count(outcome.err, '\n'), 1) << script << '\n' << outcome.err;
}

void Shell::expectTheSameInOtherLocales(const std::string& script) const {
    const std::string plain = output("set -- env LC_ALL=C.UTF-8; " + script);
    EXPECT_GT(plain.size(), 20);
    for (const char* locale : {"de_DE", "uk_UA"}) {
        const std::string enter = fmt::format(
            R"(mkdir -p locales; localedef -i {0} -f UTF-8 locales/{0}.UTF-8; export LOCPATH=$PWD/locales
               set -- env LC_ALL={0}.UTF-8 LANG={0}.UTF-8; "$@" locale decimal_point; )",
            locale);
        EXPECT_EQ(output(enter + script), ",\n" + plain) << locale;
    }
}

std::string Shell::capped(int megabytes, int seconds) {
    return kSanitized ? fmt::format("ulimit -t {}; ", 30 * seconds)
                      : fmt::format("ulimit -d {} -t {}; ", megabytes * 1024, seconds);
}

}  // namespace fliphop

#pragma once

#include <gtest/gtest.h>

#include <filesystem>
#include <string>

namespace fliphop {

struct Outcome {
    int status = 0;
    std::string out;
    std::string err;
};

/// Runs the real programs from bash, in an empty folder, with no display.
class Shell : public testing::Test {
protected:
    Shell();
    ~Shell() override;

    Outcome run(const std::string& script) const;

    /// What a script prints; it must succeed with nothing on standard error.
    std::string output(const std::string& script) const;

    /// Expects status 2, no output, and one line on standard error that holds `cause`.
    void expectRefusal(const std::string& script, const std::string& cause) const;

    /// Expects a script to print the same under German and Ukrainian locales as under the plain one. It puts
    /// "$@" before each command that is to run in the locale.
    void expectTheSameInOtherLocales(const std::string& script) const;

    /// The start of a script that may use this much memory and CPU time. Sanitizers reserve terabytes of
    /// addresses, so under them only the time is capped.
    static std::string capped(int megabytes, int seconds);

    static const bool kSanitized;

private:
    std::filesystem::path m_folder;
};

}  // namespace fliphop

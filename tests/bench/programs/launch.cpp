#include "tests/bench/programs/launch.h"

#include <fmt/format.h>

#include <algorithm>
#include <filesystem>
#include <fstream>
#include <thread>
#include <vector>

#include "tests/bench/programs/process.h"

namespace fliphop {
namespace {

using namespace std::chrono_literals;

/// Whether a row in the middle of the screen, which is black while empty, holds anything.
bool painted() {
    std::ifstream screen("Xvfb_screen0", std::ios::binary);
    std::string row(4096, '\0');
    screen.seekg(1920 * 4 * 400).read(row.data(), std::ssize(row));
    return row.find_first_not_of('\0') != std::string::npos;
}

template <class Condition>
void waitFor(Condition holds) {
    for (int tries = 0; !holds(); ++tries) {
        if (tries > 10'000) throw std::runtime_error("the virtual screen did not respond");
        std::this_thread::sleep_for(1ms);
    }
}

/// A number in one of a process's files, after skipping some others.
double figure(const Process& process, const char* file, int skipped = 0) {
    std::ifstream stream(fmt::format("/proc/{}/{}", process.id(), file));
    double value = 0;
    for (int index = 0; index <= skipped; ++index) stream >> value;
    return value;
}

}  // namespace

void timeLaunch() {
    Process screen("Xvfb -displayfd 1 -screen 0 1920x1080x24 -fbdir . -nolisten tcp -noreset", "display");
    std::string display;
    waitFor([&] { return static_cast<bool>(std::ifstream("display") >> display); });
    setenv("DISPLAY", (':' + display).c_str(), 1);

    std::vector<double> times;
    for (int run = 0; run < 9; ++run) {
        waitFor([] { return !painted(); });
        Process window("fliphop");
        waitFor(painted);
        times.push_back(window.secondsSinceStart());
        if (run == 0) {
            std::this_thread::sleep_for(1s);
            const double busyBefore = figure(window, "schedstat");
            std::this_thread::sleep_for(3s);
            fmt::print("idle window: {:.0f} MB resident, {:.2f} ms of CPU in 3 s\n",
                       figure(window, "statm", 1) / 256, (figure(window, "schedstat") - busyBefore) / 1e6);
        }
        window.terminate();
    }
    screen.terminate();
    std::ranges::sort(times);
    fmt::print("launch to first paint: {:.0f} ms\n", times[times.size() / 2] * 1000);
}

}  // namespace fliphop

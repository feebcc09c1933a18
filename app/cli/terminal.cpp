#include "app/cli/terminal.h"

#include <fmt/format.h>
#include <gmp.h>

#include <algorithm>
#include <cstdlib>
#include <system_error>

#include "solver/core/errors.h"
#include "solver/platform/platform.h"
#include "solver/series/chart_choices.h"

namespace fliphop {
namespace {

std::string_view programName;

void writeErrors(std::string_view text) {
    try {
        platform::write(platform::Stream::Errors, text);
    } catch (const std::system_error&) {
        return;  // There is nowhere left to say so.
    }
}

/// GMP cannot be told that memory has run out: neither returning nor throwing is allowed.
void* orExit(void* block) {
    if (block != nullptr) return block;
    for (const std::string_view part : {programName, {": out of memory\n"}}) writeErrors(part);
    std::_Exit(2);
}

std::string spellingOf(const std::string& key) {
    const auto found = std::ranges::find(figureParameters(), key, &Parameter::name);
    return found == figureParameters().end() || found->spelling.empty() ? key : found->spelling;
}

}  // namespace

void writeOutput(std::string_view bytes) {
    try {
        platform::write(platform::Stream::Output, bytes);
    } catch (const std::system_error& error) {
        throw std::system_error(error.code(), "cannot write the output");
    }
}

void writeRemark(std::string text) {
    std::ranges::replace(text, '\n', ' ');
    writeErrors(fmt::format("{}: {}\n", programName, text));
}

int runProgram(std::string_view name, const std::function<int()>& body) {
    programName = name;
    mp_set_memory_functions(
        [](std::size_t size) { return orExit(std::malloc(size)); },
        [](void* block, std::size_t, std::size_t size) { return orExit(std::realloc(block, size)); },
        nullptr);
    platform::prepareProcess();
    try {
        return body();
    } catch (const std::exception& error) {
        const auto* input = dynamic_cast<const InputError*>(&error);
        const bool named = input != nullptr && !input->parameter().empty();
        writeRemark((named ? spellingOf(input->parameter()) + ": " : "") + describe(error).english());
        return 2;
    }
}

ProgressSink ProgressLine::sink() {
    if (!platform::isTerminal(platform::Stream::Errors)) return {};
    return [this](double fraction) { show(fraction); };
}

void ProgressLine::show(double fraction) {
    const Clock::time_point now = Clock::now();
    Clock::time_point due = m_due;
    if (now < due || !m_due.compare_exchange_strong(due, now + kQuiet / 4)) return;
    m_shown = true;
    const int tenths = static_cast<int>(std::clamp(fraction, 0.0, 1.0) * 1000);
    writeErrors(fmt::format("{:3}.{}%\r", tenths / 10, tenths % 10));
}

void ProgressLine::erase() {
    m_due = Clock::now() + kQuiet;
    if (m_shown.exchange(false)) writeErrors("      \r");
}

}  // namespace fliphop

#include "app/base/job_runner.h"

#include <gmock/gmock.h>

#include <atomic>
#include <thread>

#include "tests/waiting.h"

namespace fliphop {
namespace {

using testing::ElementsAre;

int untilStopped(const RunContext& context) {
    for (;; std::this_thread::yield()) context.checkpoint();
}

TEST(JobRunner, DropsAStaleResultEvenWhenItArrives) {
    JobRunner runner;
    std::vector<int> results;
    const auto keep = [&](int result) { results.push_back(result); };
    for (const int value : {1, 2}) runner.start("", [value](const RunContext&) { return value; }, keep);
    runner.start("", untilStopped, keep);
    runner.start("", [](const RunContext&) { return 3; }, keep);
    settle();
    EXPECT_THAT(results, ElementsAre(3));
}

TEST(JobRunner, RunningOutOfMemoryIsAMessage) {
    JobRunner runner;
    QString message;
    QObject::connect(&runner, &JobRunner::failed, [&](const QString& text) { message = text; });
    runner.start("", [](const RunContext&) -> int { throw std::bad_alloc(); }, [](int) {});
    settle();
    EXPECT_EQ(message, "out of memory");
}

TEST(JobRunner, DestroyingItStopsItsJob) {
    {
        JobRunner runner;
        runner.start("Waiting", untilStopped, [](int) { ADD_FAILURE(); });
        EXPECT_EQ(JobMonitor::instance().busyRunners().size(), 1);
    }
    EXPECT_TRUE(JobMonitor::instance().busyRunners().empty());
}

TEST(JobRunner, WritesWaitTheirTurnAndOutliveCancelAndFailure) {
    JobRunner runner(nullptr, JobRunner::Kind::Writes);
    std::atomic<bool> go = false;
    std::vector<int> written;
    std::vector<int> done;
    for (const int value : {1, 2, 3}) {
        const auto write = [&, value](const RunContext& context) {
            for (; !go; std::this_thread::yield()) context.checkpoint();
            if (value == 2) throw std::bad_alloc();
            return written.emplace_back(value);
        };
        runner.start("Writing", write, [&](int result) { done.push_back(result); });
    }
    JobMonitor::instance().cancel();
    EXPECT_EQ(JobMonitor::instance().writer(), &runner);
    go = true;
    settle();
    EXPECT_THAT(written, ElementsAre(1, 3));
    EXPECT_EQ(done, written);
}

TEST(JobRunner, OnlyTheLastOfManyJobsAnswers) {
    JobRunner runner;
    int latest = 0;
    int answers = 0;
    while (++latest < 2000) {
        runner.start(
            "", [latest](const RunContext&) { return std::vector(100, latest); },
            [&](const std::vector<int>& result) {
                EXPECT_EQ(result.back(), latest);
                ++answers;
            });
        latest % 7 == 0 ? settle() : QCoreApplication::processEvents();
    }
    EXPECT_GE(answers, 2000 / 7);
}

}  // namespace
}  // namespace fliphop

#include <gtest/gtest.h>

#include <QDir>
#include <QSettings>

#include "app/study/recovery.h"
#include "tests/support/window.h"

namespace {

class FreshSettings : public testing::EmptyTestEventListener {
    void OnTestStart(const testing::TestInfo& /*test*/) override {
        QSettings().clear();
        QDir(fliphop::Recovery::usualFolder()).removeRecursively();
    }
};

}  // namespace

int main(int argc, char** argv) {
    testing::InitGoogleTest(&argc, argv);
    const fliphop::TestApplication application(argv);
    testing::UnitTest::GetInstance()->listeners().Append(new FreshSettings);
    return RUN_ALL_TESTS();
}

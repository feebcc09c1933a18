#include <gtest/gtest.h>

#include <QSettings>

#include "tests/support/window.h"

namespace {

class FreshSettings : public testing::EmptyTestEventListener {
    void OnTestStart(const testing::TestInfo& /*test*/) override { QSettings().clear(); }
};

}  // namespace

int main(int argc, char** argv) {
    testing::InitGoogleTest(&argc, argv);
    const fliphop::TestApplication application(argv);
    testing::UnitTest::GetInstance()->listeners().Append(new FreshSettings);
    return RUN_ALL_TESTS();
}

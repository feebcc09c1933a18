#include <gtest/gtest.h>

#include <QCoreApplication>

// Qt is not built with ThreadSanitizer, which therefore sees its allocations but not the locks round them.
extern "C" const char* __tsan_default_suppressions() {
    return "called_from_lib:libQt6Core.so";
}

int main(int argc, char** argv) {
    testing::InitGoogleTest(&argc, argv);
    const QCoreApplication application(argc, argv);
    return RUN_ALL_TESTS();
}

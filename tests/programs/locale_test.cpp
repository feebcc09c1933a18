#include <gmock/gmock.h>

#include "tests/programs/shell.h"

namespace fliphop {
namespace {

class Locale : public Shell, public testing::WithParamInterface<const char*> {
protected:
    /// Expects a script to print the same in the locale under test as in the plain one.
    void expectTheSame(const std::string& script) const {
        const std::string name = std::string(GetParam()) + ".UTF-8";
        const std::string enter =
            "mkdir -p locales; localedef -i " + std::string(GetParam()) + " -f UTF-8 locales/" + name +
            "; export LOCPATH=$PWD/locales; set -- env LC_ALL=" + name + " LANG=" + name + "; ";
        const std::string local = output(enter + "\"$@\" locale decimal_point; " + script);
        EXPECT_EQ(local, ",\n" + output("set -- env LC_ALL=C.UTF-8; " + script));
        EXPECT_GT(local.size(), 20);
    }
};

TEST_P(Locale, TextIsTheSame) {
    expectTheSame(R"(
        "$@" fliphop-cli flipping table 995 1,000 --format csv | tee 'таблиця ü.csv'
        "$@" fliphop-cli flipping check 'таблиця ü.csv'
        "$@" fliphop-cli hopping sum 2.5e3 --format json
        "$@" fliphop-cli koopa distance --file 'немає' 2>&1 || true)");
}

#ifdef FLIPHOP_WINDOW
TEST_P(Locale, PicturesAreTheSame) {
    expectTheSame(R"(
        mkdir -p 'графіки ü'; cp )" FIXTURES R"(/flipping-v1.fliphop 'графіки ü/гра.fliphop'
        for ending in png svg; do
            "$@" fliphop export "графіки ü/ä.$ending" hopping sequence 0 1e4 --fractal && md5sum графіки*/ä.$ending
            "$@" fliphop export "графіки ü/ä.$ending" 'графіки ü/гра.fliphop' && md5sum графіки*/ä.$ending
        done)");
}
#endif

INSTANTIATE_TEST_SUITE_P(GermanAndUkrainian, Locale, testing::Values("de_DE", "uk_UA"));

}  // namespace
}  // namespace fliphop

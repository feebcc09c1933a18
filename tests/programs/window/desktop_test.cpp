#include <gmock/gmock.h>

#include "tests/programs/shell.h"

namespace fliphop {
namespace {

using testing::HasSubstr;
using testing::Not;

class Desktop : public Shell {
protected:
    /// Runs a script on an X server of its own. There `focus TITLE` waits for a window and gives it the keys,
    /// and `ends` says how the last program started has ended.
    std::string onDisplay(const std::string& script) const {
        return output(R"(cat >on-display <<'END'
            export XDG_RUNTIME_DIR=$(mktemp -d -p "$PWD")
            focus() { timeout 60 xdotool search --sync --onlyvisible --name "$1" windowfocus --sync && sleep 1; }
            ends() { timeout 20 tail --pid=$! -f /dev/null || kill $!; wait $!; echo "status $?"; }
            )" + script +
                      "\nEND\nxvfb-run --auto-servernum --server-args=-noreset bash on-display 2>&1");
    }
};

TEST_F(Desktop, ADeadDisplayIsOneLine) {
    expectRefusal("DISPLAY=:4590 fliphop", "could not connect to display :4590");
    expectRefusal("XDG_RUNTIME_DIR=$PWD WAYLAND_DISPLAY=none QT_QPA_PLATFORM=wayland fliphop",
                  "there is no display");
}

TEST_F(Desktop, TheWindowComesBackAtLogin) {
    EXPECT_THAT(onDisplay("fliphop -session 10d9e5_1700000000_1 & focus FlipHop; xdotool key ctrl+q; ends"),
                HasSubstr("status 0"));
}

TEST_F(Desktop, QuittingDoesNotWaitForAnIdleInput) {
    for (const std::string source : {"- <>idle", "idle"})
        EXPECT_THAT(onDisplay("rm -f idle; mkfifo idle; fliphop koopa check " + source +
                              " & focus FlipHop; xdotool key ctrl+q; ends"),
                    HasSubstr("status 0"));
}

TEST_F(Desktop, ShortcutsWorkWithOnlyAUkrainianKeyboard) {
    // The keys with the codes 38, 39 and 24 are A, S and Q in the US, and here ф, і and й.
    const std::string said = onDisplay(R"(setxkbmap ua
        printf 'fliphop 1\ngame flipping\nsize 5\nend\n' >a.fliphop
        fliphop a.fliphop & focus a.fliphop
        for key in 38 ctrl+39 ctrl+24; do xdotool key $key; sleep 1; done
        ends; cat a.fliphop)");
    EXPECT_THAT(said, HasSubstr("status 0"));
    EXPECT_THAT(said, HasSubstr("view analysis"));
}

TEST_F(Desktop, TheWindowFollowsTheSystemsLanguage) {
    EXPECT_THAT(onDisplay("LANGUAGE=uk LC_ALL= LANG=uk_UA.UTF-8 fliphop flipping moves 5 & "
                          "focus FlipHop; xdotool getwindowfocus getwindowname; xdotool key ctrl+q; ends"),
                HasSubstr("Перегорталка - FlipHop\nstatus 0"));
}

TEST_F(Desktop, APictureTakesItsLanguageFromTheCommandAlone) {
    const std::string query = " flipping moves 5 && cat a.svg";
    EXPECT_THAT(output("fliphop export a.svg --lang uk" + query), HasSubstr("Перегорталка"));
    EXPECT_THAT(output("LANGUAGE=uk fliphop export a.svg" + query), HasSubstr("Flipping game"));
    expectRefusal("fliphop export a.svg --lang uk flipping moves 0", "too small");
    expectRefusal("fliphop export a.svg --lang xx flipping moves 5", "choose en, uk");
}

TEST_F(Desktop, ANameThatIsNotUtf8IsRefused) {
    expectRefusal(R"(fliphop export $'\xe3\xf0\xe0.png' flipping moves 5)", "not UTF-8");
    EXPECT_THAT(output("ls"), Not(HasSubstr("png")));
}

TEST_F(Desktop, APointThatMayGroupDigitsIsRefusedInARange) {
    for (const char* range : {"--zoom 1.000..2.000", "--zoom 1.234..2.345", "--y-range 1.500.."})
        expectRefusal(std::string("fliphop export a.png hopping table 1 3000 ") + range, "ambiguous");
}

}  // namespace
}  // namespace fliphop

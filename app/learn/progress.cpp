#include "app/learn/progress.h"

#include <QCryptographicHash>
#include <QSettings>

#include "app/base/language.h"
#include "app/base/text.h"
#include "solver/catalog.h"
#include "solver/study/new_chapter.h"
#include "solver/teach/practice.h"

namespace fliphop {
namespace {

constexpr auto kSolvedKey = "progress/solved";

QString keyOf(const std::string& game, int level, const char* name) {
    return QString("progress/%1-%2-%3").arg(toQString(game), QString::number(level), name);
}

QString digestOf(const Chapter& question) {
    const Chapter bare = {.game = question.game,
                          .setup = question.setup,
                          .chart = question.chart,
                          .question = question.question};
    QCryptographicHash hash(QCryptographicHash::Sha1);
    hash.addData(toLine(bare));
    for (const std::size_t move : question.lineTo(question.current))
        hash.addData(question.move(move).text + ',');
    return hash.result().left(6).toHex();
}

}  // namespace

LevelProgress progressAt(const std::string& game, int level) {
    const QSettings settings;
    const auto read = [&](const char* name) { return settings.value(keyOf(game, level, name)); };
    return {read("tried").toInt(), read("right").toInt(), read("streak").toInt(), read("passed").toBool()};
}

void recordFirstTry(const Chapter& exercise, bool right) {
    const LevelProgress before = progressAt(exercise.game, exercise.practice);
    QSettings settings;
    const auto write = [&](const char* name, const QVariant& value) {
        settings.setValue(keyOf(exercise.game, exercise.practice, name), value);
    };
    const int streak = right ? before.streak + 1 : 0;
    write("tried", before.tried + 1);
    write("right", before.right + (right ? 1 : 0));
    write("streak", streak);
    write("passed", before.passed || streak >= kPassingStreak);
}

Chapter nextExercise(const Game& game, int level) {
    // A worksheet's usual seed is 1, so practice does not give its answers away.
    constexpr std::uint64_t kSeed = 0;
    QSettings settings;
    const QString key = keyOf(game.name, level, "given");
    const qulonglong index = settings.value(key).toULongLong();
    settings.setValue(key, index + 1);
    return makeExercise(game, level, kSeed, index, RunContext(1));
}

bool isSolved(const Chapter& question) {
    return QSettings().value(kSolvedKey).toStringList().contains(digestOf(question));
}

void recordSolved(const Chapter& question) {
    if (isSolved(question)) return;
    QSettings settings;
    settings.setValue(kSolvedKey, settings.value(kSolvedKey).toStringList() << digestOf(question));
}

// Any other study with several chapters has a file, or has been modified.
bool showsCourse(const Study& study) {
    return study.size() > 1 && study.file().path.isEmpty() && !study.modified();
}

bool leaveCourse(Study& study, const Chapter& draft) {
    if (!showsCourse(study)) return false;
    study.replace(Message("Leave the Course"), {{draft}}, {}, true);
    return true;
}

void leaveQuestion(Study& study) {
    const Chapter draft = firstChapter(findGame(study.chapter().game), study.chapter().isChart());
    if (!leaveCourse(study, draft)) study.showDraft(Message("Leave the Question"), draft);
}

SavedStudy courseOf(const Game& game) {
    SavedStudy course =
        parseStudy(readResource("courses/" + toQString(game.name) + ".fliphop").toStdString());
    course.shown = (std::ranges::find_if_not(course.chapters, isSolved) - course.chapters.begin()) %
                   course.chapters.size();
    return course;
}

}  // namespace fliphop

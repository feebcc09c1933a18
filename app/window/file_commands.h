#pragma once

#include <QStringList>

#include "app/study/study_file.h"

namespace fliphop {

class Workspace;

/// A study on its way to and from files and the clipboard, with every question that keeps work from being
/// lost.
class FileCommands : public QObject {
    Q_OBJECT

public:
    FileCommands(Study& study, Workspace& workspace);

    void newStudy();
    void askAndOpen();
    void open(const QString& path);
    /// Turns to a study that has no file.
    void openCourse(const SavedStudy& course);
    /// Asks where to save the study as a handout.
    void exportHandout(bool answers);
    /// Adds a position, a game or a whole study that is given as text.
    void paste(const QString& text);

    /// These return false if nothing was saved.
    bool save();
    bool saveAs();

    /// Offers to save the work if it is not. Returns false when the user would rather keep it open.
    bool mayDropWork();

    StudyFile& file() { return m_file; }

    /// Newest first.
    static QStringList recentFiles();

signals:
    void remarked(const QString& text);

private:
    /// Calls `take` once the chapter on show has proved sound, with what the page needs to show it at once.
    void read(const QString& failure, const std::function<OpenedStudy(const RunContext&)>& reading,
              const std::function<void(const OpenedStudy&, const std::function<void()>& install)>& take);
    bool write(const QString& path);
    QString unsavedTitles() const;
    void complain(const QString& what, const QString& cause);

    Study& m_study;
    Workspace& m_workspace;
    StudyFile m_file;
    JobRunner m_reader;
    JobRunner m_drawer{nullptr, JobRunner::Kind::Writes};
    QString m_failure;  ///< What to say if the reader fails.
};

}  // namespace fliphop

#pragma once

#include <QDialog>
#include <QTimer>

#include "app/base/job_runner.h"
#include "app/export/export.h"

class QComboBox;
class QLabel;
class QProgressBar;

namespace fliphop {

class Form;

/// Lets the user choose a title, a size, a theme and a format over a preview, then saves or copies the
/// picture. It stays open while it works and after a failure, and closing it cancels the work.
class ExportDialog : public QDialog {
    Q_OBJECT

public:
    /// It starts with those of figureParameters() that are among `kept`.
    explicit ExportDialog(Drawing drawing, const Arguments& kept = {}, QWidget* parent = nullptr);

signals:
    /// What was done, for the status bar.
    void exported(const QString& remark);
    /// With it, the choices that are not the usual ones.
    void chosen(const Arguments& figure);

protected:
    void showEvent(QShowEvent* event) override;
    void hideEvent(QHideEvent* event) override;

private:
    PictureFormat format() const;
    Arguments figure() const;

    /// Runs act(options), or shows what is wrong with them.
    void withOptions(const std::function<void(const ExportOptions&)>& act);
    void preview();
    void save(const ExportOptions& options);
    void finish(const QString& remark);

    Drawing m_drawing;
    QLabel* m_preview;
    Form* m_title;
    Form* m_form;
    Form* m_switches;
    bool m_ownTitle;
    QComboBox* m_format;
    QLabel* m_note;
    QProgressBar* m_progress;
    QTimer m_progressTimer;
    JobRunner m_previewer;
    JobRunner m_saver{nullptr, JobRunner::Kind::Writes};
};

}  // namespace fliphop

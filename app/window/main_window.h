#pragma once

#include <QMainWindow>

namespace fliphop {

class SavedGames;
class Workspace;

class MainWindow : public QMainWindow {
    Q_OBJECT

public:
    /// It opens on the page that was last shown, unless another is asked for before show().
    MainWindow();

    Workspace& workspace() const { return *m_workspace; }
    SavedGames& savedGames() const { return *m_savedGames; }

    void setVisible(bool visible) override;

protected:
    void closeEvent(QCloseEvent* event) override;
    void dragEnterEvent(QDragEnterEvent* event) override;
    void dropEvent(QDropEvent* event) override;

private:
    Workspace* m_workspace;
    SavedGames* m_savedGames;
    bool m_hasPage = false;
};

}  // namespace fliphop

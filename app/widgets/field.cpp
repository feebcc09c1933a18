#include "app/widgets/field.h"

#include <QClipboard>
#include <QGuiApplication>
#include <QKeyEvent>
#include <QMenu>

#include <limits>

#include "app/widgets/controls.h"
#include "solver/core/text.h"

namespace fliphop {
namespace {

/// Laying out more than this would make typing lag.
constexpr qsizetype kLongestShown = 2000;

}  // namespace

Field::Field(QWidget* parent) : QLineEdit(parent) {
    setProperty("field", true);
    // The default cuts text at 32767 characters without a word.
    setMaxLength(std::numeric_limits<int>::max());
    connect(this, &QLineEdit::returnPressed, this, &Field::submitted);
    connect(this, &QLineEdit::textEdited, this, &Field::takeEdit);
}

std::string Field::value() const {
    for (const auto& suggestion : m_suggestions)
        if (text().trimmed().compare(translated(suggestion.second), Qt::CaseInsensitive) == 0)
            return suggestion.first;
    return m_long.empty() ? text().toStdString() : m_long;
}

void Field::setValue(std::string value) {
    m_long.clear();
    if (std::ssize(value) <= kLongestShown) {
        const auto named = std::ranges::find(m_suggestions, value, &Choices::value_type::first);
        setText(named != m_suggestions.end() ? translated(named->second) : toQString(value));
        setCursorPosition(0);
        return;
    }
    constexpr std::size_t kEnd = 8;
    const std::string_view whole = value;
    setText(
        translated(Message::counted("%2…%3 (%1 character)", "%2…%3 (%1 characters)", whole.size(),
                                    whole.substr(0, kEnd), singleSpaced(whole.substr(whole.size() - kEnd)))));
    m_long = std::move(value);
    setCursorPosition(0);
}

void Field::takeEdit(const QString& text) {
    m_long.clear();
    if (text.size() > kLongestShown) setValue(text.toStdString());
}

void Field::setSuggestions(const Choices& suggestions) {
    m_suggestions = suggestions;
    auto* menu = new QMenu(this);
    for (const auto& suggestion : suggestions)
        menu->addAction(translated(suggestion.second), this, [this, suggestion] {
            setValue(suggestion.first);
            emit submitted();
        });
    m_suggest = addAction(themedIcon("chevron"), TrailingPosition);
    m_suggest->setText(tr("Choose"));
    connect(m_suggest, &QAction::triggered, menu,
            [this, menu] { menu->popup(mapToGlobal(rect().bottomLeft())); });
}

void Field::copyWhole() {
    m_long.empty() ? copy() : QGuiApplication::clipboard()->setText(toQString(m_long));
}

void Field::pasteWhole() {
    const QString pasted = QGuiApplication::clipboard()->text();
    if (!m_long.empty()) selectAll();
    if (pasted.size() <= kLongestShown) return insert(pasted.trimmed());
    if (hasSelectedText()) del();
    setValue((text().left(cursorPosition()) + pasted + text().mid(cursorPosition())).toStdString());
}

bool Field::event(QEvent* event) {
    if (event->type() != QEvent::ShortcutOverride) return QLineEdit::event(event);
    // The window's keys go before X11's editing keys, and its Undo before the field's once the text has been
    // entered.
    auto* const key = static_cast<QKeyEvent*>(event);
    const bool editingKey = key->modifiers() == Qt::ControlModifier &&
                            (key->key() == Qt::Key_E || key->key() == Qt::Key_K || key->key() == Qt::Key_D);
    const bool undoes = key == QKeySequence::Undo || key == QKeySequence::Redo;
    if (editingKey || (undoes && !isModified() && !isRedoAvailable())) return false;
    return QLineEdit::event(event);
}

void Field::keyPressEvent(QKeyEvent* event) {
    if (event == QKeySequence::Paste) return pasteWhole();
    if (event == QKeySequence::Copy) return copyWhole();
    if (event->key() == Qt::Key_Down && m_suggest != nullptr) return m_suggest->trigger();
    if (event == QKeySequence::Cut && !m_long.empty()) {
        copyWhole();
        return setValue({});
    }
    // A shortened value cannot be edited in part, so typing replaces it.
    if (!m_long.empty()) selectAll();
    QLineEdit::keyPressEvent(event);
}

void Field::contextMenuEvent(QContextMenuEvent* event) {
    auto* menu = new QMenu(this);
    menu->setAttribute(Qt::WA_DeleteOnClose);
    menu->addAction(tr("&Copy"), this, [this] {
        if (!hasSelectedText()) selectAll();
        copyWhole();
    });
    menu->addAction(tr("&Paste"), this, &Field::pasteWhole);
    menu->addAction(tr("Select &All"), this, &QLineEdit::selectAll);
    menu->popup(event->globalPos());
}

}  // namespace fliphop

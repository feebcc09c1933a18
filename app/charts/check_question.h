#pragma once

#include <QWidget>

#include <string>
#include <vector>

#include "solver/core/arguments.h"

class QComboBox;
class QLabel;

namespace fliphop {

class Field;

/// What the check asks when a table can be read in more than one way: its columns, the n of its first value,
/// or the level of its frames.
class CheckQuestion : public QWidget {
    Q_OBJECT

public:
    CheckQuestion();

    /// Shows the controls for a parameter of the check, or hides if it has none. `numbers` are those of a
    /// row.
    void ask(const std::string& parameter, const std::vector<std::string>& numbers);

signals:
    void answered(const Arguments& arguments);

private:
    void answer();

    std::string m_parameter;
    QWidget* m_columns;
    QComboBox* m_key;
    QComboBox* m_value;
    QLabel* m_caption;
    Field* m_field;
};

}  // namespace fliphop

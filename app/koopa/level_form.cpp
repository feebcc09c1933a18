#include "app/koopa/level_form.h"

#include <QPushButton>

#include <array>

#include "app/koopa/drawing.h"
#include "app/widgets/controls.h"
#include "app/widgets/field.h"
#include "app/widgets/text_size.h"
#include "solver/core/integer_parser.h"

namespace fliphop::koopa {
namespace {

constexpr std::array kRecipe = {"cells", "density", "seed"};

std::vector<Parameter> parameters() {
    constexpr auto kField = Parameter::Kind::Positional;
    return {
        {"level", kField, Message("Level"),
         Message("A whole number, such as 39 or 10^30. In binary it is the row.")},
        {"row", kField, Message("Row"),
         Message("1 for a brick and 0 for an empty cell. It may start with zeros.")},
        {"cells", kField, Message("Cells"), Message("The length of a random level"), "24"},
        {"density", kField, Message("Bricks %"),
         Message("The chance that a cell of a random level holds a brick"), "50"},
        {"seed", kField, Message("Seed"), Message("The same seed always gives the same random level"), "1"}};
}

struct Spelling {
    std::string number;  ///< Empty for a row with leading zeros.
    std::string row;
};

}  // namespace

LevelForm::LevelForm(QWidget* presets) : Form(parameters()), m_speller(new JobRunner(this)) {
    QPushButton* dice =
        makeButton(tr("Random"), "dice", tr("A random level; again for the next seed"), Qt::Key_R);
    dice->setObjectName("random");
    addControl(dice);
    addStretch();
    addControl(presets);
    connect(dice, &QPushButton::clicked, this, &LevelForm::rollDice);
    for (const bool row : {false, true}) {
        Field* text = field(row ? "row" : "level");
        withTextSize(text, [text] {
            text->setMinimumWidth(100);
            text->setMaximumWidth(420);
        });
        connect(text, &Field::submitted, this, [this, row] { emit levelTyped(request(row)); });
        connect(text, &Field::editingFinished, this, [this, text] {
            if (!text->hasFocus()) emit levelLeft();
        });
    }
    for (const char* name : kRecipe) {
        withTextSize(field(name),
                     [this, name] { field(name)->setFixedWidth(scaled(name == kRecipe[0] ? 80 : 52)); });
        showField(name, false);
        connect(field(name), &Field::submitted, this, [this] { emit randomAsked(recipe()); });
    }
}

Arguments LevelForm::request(bool row) const {
    Arguments arguments = {{"level", field(row ? "row" : "level")->value()}};
    if (row) arguments.set("row", {});
    return arguments;
}

Arguments LevelForm::typedLevel() const {
    return request(field("row")->isModified() || field("level")->text().isEmpty());
}

bool LevelForm::edited() const {
    return field("level")->isModified() || field("row")->isModified();
}

Arguments LevelForm::recipe() const {
    Arguments setup;
    for (const char* name : kRecipe) setup.set(name, field(name)->value());
    return setup;
}

void LevelForm::rollDice() {
    // A recipe that is on show has been checked, so its seed is a number.
    if (recipe() == m_shownRecipe)
        field("seed")->setValue(Integer(parseInteger(field("seed")->value()) + 1).get_str());
    emit randomAsked(recipe());
}

void LevelForm::showLevel(const Chapter& chapter, const RunPtr& run) {
    clearError();
    m_shownRecipe = {};
    // Beside any other level, the recipe would seem to describe it.
    for (const char* name : kRecipe) showField(name, chapter.setup.has(kRecipe[0]));
    if (chapter.setup.has(kRecipe[0])) {
        for (const char* name : kRecipe) field(name)->setValue(chapter.setup.text(name));
        m_shownRecipe = chapter.setup;
    }

    const auto show = [this](Spelling spelling, const QString& instead) {
        field("level")->setPlaceholderText(instead);
        field("level")->setValue(std::move(spelling.number));
        field("row")->setValue(std::move(spelling.row));
    };
    const auto showSpelled = [show](Spelling spelling) { show(std::move(spelling), tr("only a row")); };
    const auto spell = [chapter, run](const RunContext&) {
        return Spelling{numberOf(chapter, run->level()), run->level().row()};
    };
    constexpr std::int64_t kMostInstantCells = 20'000;
    m_speller->stop();
    if (run->level().cells() <= kMostInstantCells) return showSpelled(spell(RunContext(1)));
    show({}, "…");
    m_speller->start({}, spell, showSpelled);
}

}  // namespace fliphop::koopa

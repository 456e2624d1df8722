#pragma once

#include "core/rules/eia/units/army_text.h"
#include "ui/game/game_document.h"

#include <QWidget>

class QComboBox;
class QGridLayout;
class QLineEdit;
class QPushButton;

namespace adjutant::ui {

/// One row of fields for an army: a kept one, or totals typed in.
class ArmyForm : public QObject {
    Q_OBJECT
public:
    ArmyForm(GameDocument& document, eia::Role role, QGridLayout& grid);

    /// The captions of the fields, above both forms.
    static void addHeadings(QGridLayout& grid);

    bool isBlank() const;
    Result<eia::Plan> plan(eia::BattleKind kind = {}) const;

    void load(const eia::Army& army);
    /// Lists the game's armies, and follows the losses of the one shown.
    void followGame();
    void setShown(bool shown);
Q_SIGNALS:
    void edited();

private:
    void editDetails();
    void enableFields();

    GameDocument& document_;
    eia::Role role_;
    QComboBox* name_;
    QComboBox* nation_;
    std::map<std::string, QLineEdit*> numbers_;
    QPushButton* details_;
    QWidgetList row_;
    /// What the row has no field for.
    eia::Army rest_;
    /// The kept army that was last loaded.
    std::optional<eia::Army> source_;
};

} // namespace adjutant::ui

#include "ui/republic/unit_picker.h"

#include "ui/widgets/big_button.h"
#include "ui/widgets/flow_layout.h"
#include "ui/widgets/qt_text.h"

#include <QAbstractItemView>
#include <QBoxLayout>
#include <QComboBox>
#include <QCompleter>
#include <QKeyEvent>
#include <QLineEdit>

namespace adjutant::ui {
using namespace republic;

UnitPicker::UnitPicker(QString name, Count count) : name_(std::move(name)), count_(count) {}

void UnitPicker::build() {
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(0, 0, 0, 0);
    column->setSpacing(2);
    auto* row = new QHBoxLayout;
    row->setSpacing(2);
    column->addLayout(row);
    column->addLayout(companions_ = new FlowLayout);
    row->addWidget(lead_ = makeBox(name_, tr("Any unit, or type a name")), 3);
    if (count_ == Count::Several) {
        row->addWidget(companion_ = makeBox(tr("%1: together with").arg(name_), tr("with…")), 1);
    }
}

QComboBox* UnitPicker::makeBox(const QString& name, const QString& hint) {
    auto* box = new QComboBox;
    box->setAccessibleName(name);
    box->setEditable(true);
    box->setInsertPolicy(QComboBox::NoInsert);
    box->setFocusPolicy(Qt::StrongFocus);
    box->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    box->setMinimumContentsLength(4);
    box->setMaxVisibleItems(20);
    box->view()->setMinimumWidth(em(this) * 16);
    box->lineEdit()->setPlaceholderText(hint);
    box->completer()->setCompletionMode(QCompleter::PopupCompletion);
    box->completer()->setFilterMode(Qt::MatchContains);
    box->completer()->popup()->installEventFilter(this);
    box->installEventFilter(this);
    connect(box, &QComboBox::activated, this, [this, box](int row) {
        choose(box, row);
        returnFocusHome(this);
    });
    return box;
}

void UnitPicker::present(const std::vector<const Unit*>& candidates, const UnitIds& picked) {
    if (lead_ == nullptr) {
        build();
    }
    std::map<std::string_view, int> uses;
    for (const Unit* unit : candidates) {
        ++uses[unit->profile.name];
    }
    QStringList names{QString()};
    UnitIds ids{UnitId{}};
    for (const Unit* unit : candidates) {
        const Profile& profile = unit->profile;
        names << qs(uses[profile.name] > 1 ? profile.side + ": " + profile.name : profile.name);
        ids.push_back(unit->id);
    }
    if (names == names_ && ids == ids_ && picked == picked_) {
        return;
    }
    for (QComboBox* box : {lead_, companion_}) {
        if (box != nullptr && names != names_) {
            box->clear();
            box->addItems(names);
        }
    }
    names_ = names;
    ids_ = ids;
    picked_ = picked;
    lead_->setCurrentIndex(
        picked.empty() ? 0
                       : static_cast<int>(std::ranges::find(ids_, picked.front()) - ids_.begin()));
    lead_->lineEdit()->setCursorPosition(0);
    showCompanions();
}

void UnitPicker::showCompanions() {
    if (companion_ == nullptr) {
        return;
    }
    companion_->setEnabled(!picked_.empty());
    clearLayout(companions_);
    for (std::size_t i = 1; i < picked_.size(); ++i) {
        const QString name = names_.value(std::ranges::find(ids_, picked_[i]) - ids_.begin());
        auto* chip = new BigButton(name + "  ×", BigButton::Look::Compact);
        chip->setAccessibleName(tr("Leave out %1").arg(name));
        companions_->addWidget(chip);
        connect(chip, &BigButton::clicked, this, [this, id = picked_[i]] {
            UnitIds rest = picked_;
            std::erase(rest, id);
            Q_EMIT picked(rest);
        });
    }
}

void UnitPicker::choose(QComboBox* box, int row) {
    UnitIds units = box == lead_ ? UnitIds{} : picked_;
    if (row > 0 && std::ranges::count(units, ids_.at(row)) == 0) {
        units.push_back(ids_.at(row));
    }
    box->setCurrentIndex(box == lead_ ? row : 0);
    box->setEditText(box->itemText(box->currentIndex()));
    if (units != picked_) {
        Q_EMIT picked(units);
    }
}

bool UnitPicker::eventFilter(QObject* watched, QEvent* event) {
    QComboBox* box =
        watched == lead_ || watched == lead_->completer()->popup() ? lead_ : companion_;
    if (event->type() == QEvent::Wheel) {
        return watched == box;
    }
    if (event->type() == QEvent::FocusOut && watched == box &&
        static_cast<QFocusEvent*>(event)->reason() != Qt::PopupFocusReason) {
        // Half a name must not stand where the picked unit's belongs.
        box->setEditText(box->itemText(box->currentIndex()));
    }
    if (event->type() != QEvent::KeyPress) {
        return false;
    }
    const int key = static_cast<QKeyEvent*>(event)->key();
    const bool tabsOn =
        key == Qt::Key_Tab && box->currentText() != box->itemText(box->currentIndex());
    if (key != Qt::Key_Return && key != Qt::Key_Enter && !tabsOn) {
        return false;
    }
    QAbstractItemView* popup = box->completer()->popup();
    const bool highlighted = popup->isVisible() && popup->currentIndex().isValid();
    const QString typed =
        highlighted ? popup->currentIndex().data().toString() : box->currentText().trimmed();
    int row = box->findText(typed, Qt::MatchFixedString);
    row = row < 0 ? box->findText(typed, Qt::MatchStartsWith) : row;
    row = row < 0 ? box->findText(typed, Qt::MatchContains) : row;
    popup->hide();
    if (row < 0 && !tabsOn) {
        box->lineEdit()->selectAll();
        return true;
    }
    if (row >= 0) {
        choose(box, row);
    }
    if (tabsOn) {
        focusNextChild();
    } else {
        returnFocusHome(this);
    }
    return true;
}

} // namespace adjutant::ui

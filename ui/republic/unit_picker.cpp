#include "ui/republic/unit_picker.h"

#include "core/republic/units/participants.h"
#include "ui/widgets/big_button.h"
#include "ui/widgets/flow_layout.h"
#include "ui/widgets/name_field.h"
#include "ui/widgets/qt_text.h"

#include <QBoxLayout>

namespace adjutant::ui {
using namespace republic;

UnitPicker::UnitPicker(const QString& name, Count count)
    : lead_(new NameField(name, tr("Any unit, or type a name"))), companions_(new FlowLayout) {
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(0, 0, 0, 0);
    column->setSpacing(2);
    auto* row = new QHBoxLayout;
    row->setSpacing(2);
    row->addWidget(lead_, 3);
    connect(lead_, &NameField::chosen, this, [this](std::optional<qsizetype> index) {
        Q_EMIT picked(index ? UnitIds{ids_.at(*index)} : UnitIds{});
    });
    if (count == Count::Several) {
        companion_ = new NameField(tr("%1: together with").arg(name), tr("with…"));
        companion_->setEnabled(false);
        row->addWidget(companion_, 1);
        // A click here may be what ends the typing.
        connect(lead_, &NameField::textEdited, this, [this] { companion_->setEnabled(true); });
        connect(companion_, &NameField::chosen, this, [this](std::optional<qsizetype> index) {
            if (index) {
                UnitIds party = picked_;
                party.push_back(joinable_.at(*index));
                Q_EMIT picked(party);
            }
        });
    }
    column->addLayout(row);
    column->addLayout(companions_);
}

void UnitPicker::present(const Board& board, const std::vector<const Unit*>& candidates,
                         const UnitIds& picked) {
    std::map<std::string_view, int> uses;
    for (const Unit* unit : candidates) {
        ++uses[unit->profile.name];
    }
    QStringList names;
    UnitIds ids;
    for (const Unit* unit : candidates) {
        const Profile& profile = unit->profile;
        names << qs(uses[profile.name] > 1 ? profile.side + ": " + profile.name : profile.name);
        ids.push_back(unit->id);
    }
    if (names == names_ && ids == ids_ && picked == picked_) {
        return;
    }
    names_ = names;
    ids_ = ids;
    picked_ = picked;
    lead_->present(names_, picked.empty() ? std::nullopt : std::optional(indexOf(picked.front())));
    showCompanions(board);
}

qsizetype UnitPicker::indexOf(UnitId id) const {
    return std::ranges::find(ids_, id) - ids_.begin();
}

void UnitPicker::showCompanions(const Board& board) {
    if (companion_ == nullptr) {
        return;
    }
    joinable_.clear();
    QStringList names;
    for (qsizetype i = 0; i < names_.size(); ++i) {
        if (mayJoin(board, picked_, ids_[i])) {
            joinable_.push_back(ids_[i]);
            names << names_[i];
        }
    }
    companion_->present(names, std::nullopt);
    if (names.isEmpty() && companion_->hasFocus()) {
        // Once it is disabled, the panel cannot tell what follows it.
        focusNextChild();
    }
    companion_->setEnabled(!names.isEmpty());
    clearLayout(companions_);
    for (std::size_t i = 1; i < picked_.size(); ++i) {
        const QString name = names_.value(indexOf(picked_[i]));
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

} // namespace adjutant::ui

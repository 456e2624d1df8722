#include "ui/own/piece_form.h"

#include "core/charts/own/table_chart.h"
#include "core/tables/own_tables.h"
#include "ui/widgets/dialogs/form_dialog.h"
#include "ui/widgets/qt_text.h"

#include <QComboBox>
#include <QFormLayout>
#include <QLineEdit>

namespace adjutant::ui {

namespace {

using own::ScaleKind;

QComboBox* scaleBox(own::Direction direction) {
    auto* box = new QComboBox;
    box->setPlaceholderText(QObject::tr("Choose how they are read"));
    for (const auto& [kind, caption] :
         {std::pair(ScaleKind::Roll, QObject::tr("The roll")),
          {ScaleKind::Choice, QObject::tr("A choice")},
          {ScaleKind::UpTo, QObject::tr("Up to, as for range")},
          {ScaleKind::AtLeast, QObject::tr("At least, as for firepower")},
          {ScaleKind::Odds, QObject::tr("Odds, such as 3:2")},
          {ScaleKind::Band, QObject::tr("Bands of a number, such as 3-4")},
          {ScaleKind::Result, QObject::tr("The results; the cells are the roll")},
          {ScaleKind::WholeRow, QObject::tr("All read together")}}) {
        if (kind != ScaleKind::WholeRow || direction == own::Direction::Across) {
            box->addItem(caption, toInt(kind));
        }
    }
    return box;
}

std::optional<ScaleKind> kindIn(const QComboBox* box) {
    return box->currentIndex() < 0
               ? std::nullopt
               : std::optional(static_cast<ScaleKind>(box->currentData().toInt()));
}

} // namespace

PieceForm::PieceForm(const Pack& pack)
    : form_(new QFormLayout(this)), kind_(new QComboBox), owner_(new QComboBox),
      name_(new QLineEdit), dice_(new QLineEdit), rows_(scaleBox(own::Direction::Down)),
      columns_(scaleBox(own::Direction::Across)), phase_(new QComboBox) {
    for (const std::string& id : ownChartIds(pack)) {
        charts_.emplace_back(qs(tableTitle(pack, id)), ChartId{id});
    }
    kind_->addItems({tr("A table"), tr("A list of modifiers"), tr("A key to the results"),
                     tr("Nothing: leave it out")});
    owner_->setPlaceholderText(tr("Choose a chart"));
    phase_->addItem(tr("None"), QString());
    if (const auto turn = pack.tables.find("turn-sequence"); turn != pack.tables.end()) {
        for (const std::string& id : turn->second.rowIds()) {
            phase_->addItem(qs(asWords(labelIn(pack, id))), qs(id));
        }
    }
    name_->setMaxLength(own::longestPurpose);
    dice_->setPlaceholderText(tr("Such as 2d6, d66, d4 + d8 or d10 v d10"));
    form_->setContentsMargins(0, 0, 0, 0);
    for (const auto& [caption, control] :
         std::initializer_list<std::pair<QString, QWidget*>>{{tr("&This is"), kind_},
                                                             {tr("&For"), owner_},
                                                             {tr("&Name"), name_},
                                                             {tr("&Dice"), dice_},
                                                             {tr("&Rows"), rows_},
                                                             {tr("Co&lumns"), columns_},
                                                             {tr("P&hase"), phase_}}) {
        control->setAccessibleName(QString(caption).remove('&'));
        form_->addRow(caption, control);
    }
    for (const QLineEdit* field : {name_, dice_}) {
        connect(field, &QLineEdit::textEdited, this, &PieceForm::changed);
    }
    for (const QComboBox* box : {kind_, owner_, rows_, columns_, phase_}) {
        connect(box, &QComboBox::currentIndexChanged, this, &PieceForm::changed);
    }
}

void PieceForm::present(const SheetImport& sheet, std::size_t place) {
    const QSignalBlocker isNoAnswer(this);
    const Piece& piece = sheet.pieces[place];
    const own::Proposal& proposal = piece.proposal;
    kind_->setCurrentIndex(toInt(piece.part.kind));
    owner_->clear();
    owners_.clear();
    for (std::size_t other = 0; other < sheet.pieces.size(); ++other) {
        if (sheet.pieces[other].isTable()) {
            owner_->addItem(qs(sheet.pieces[other].proposal.label));
            owners_.emplace_back(other);
        }
    }
    for (const auto& [title, id] : charts_) {
        owner_->addItem(title);
        owners_.emplace_back(id);
    }
    const auto owner = std::ranges::find(owners_, piece.owner);
    owner_->setCurrentIndex(owner == owners_.end() ? -1
                                                   : static_cast<int>(owner - owners_.begin()));
    for (const auto& [field, text] : {std::pair(name_, proposal.label), {dice_, proposal.dice}}) {
        if (oneLine(field->text().toStdString()) != text) {
            field->setText(qs(text));
        }
    }
    rows_->setCurrentIndex(proposal.rows ? rows_->findData(toInt(*proposal.rows)) : -1);
    columns_->setCurrentIndex(proposal.columns ? columns_->findData(toInt(*proposal.columns)) : -1);
    phase_->setCurrentIndex(phase_->findData(qs(proposal.phase.text)));
    for (QWidget* control : std::initializer_list<QWidget*>{name_, dice_, rows_, columns_}) {
        form_->setRowVisible(control, piece.isTable());
    }
    dice_->setEnabled(proposal.isRolled() || !proposal.doubtfulCorner.empty());
    form_->setRowVisible(phase_, piece.isTable() && phase_->count() > 1);
    form_->setRowVisible(owner_, !piece.isTable() && piece.part.kind != SheetPart::Kind::LeftOut);
}

Piece PieceForm::applied(Piece piece) const {
    piece.part.kind = static_cast<SheetPart::Kind>(kind_->currentIndex());
    piece.owner = owner_->currentIndex() < 0 ? piece.owner : owners_[owner_->currentIndex()];
    piece.proposal = {oneLine(name_->text().toStdString()),
                      oneLine(dice_->text().toStdString()),
                      kindIn(rows_),
                      kindIn(columns_),
                      {chosenIn(phase_)},
                      piece.proposal.doubtfulCorner};
    return piece;
}

void PieceForm::selectName() {
    name_->selectAll();
    name_->setFocus();
}

} // namespace adjutant::ui

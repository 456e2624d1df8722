#include "ui/chart/roll_panel.h"

#include "core/charts/own/wording.h"
#include "core/game/views/view.h"
#include "ui/chart/roll_form.h"
#include "ui/chart/throw_row.h"
#include "ui/game/user_library.h"
#include "ui/widgets/banner.h"
#include "ui/widgets/name_field.h"
#include "ui/widgets/qt_text.h"

#include <QApplication>
#include <QBoxLayout>
#include <QKeyEvent>
#include <QLabel>
#include <QLineEdit>
#include <QPushButton>

namespace adjutant::ui {

RollPanel::RollPanel(GameDocument& document, const ChartId& chart)
    : Panel(document), model_(document.game().rules()), moment_(document.game().moment()),
      amendmentBanner_(new Banner(tr("Amendment"))), questionLabel_(plainLabel({}, true)),
      answer_(new QLineEdit), questionRow_(makeQuestionRow()), dice_(new ThrowRow(model_)),
      result_(new ResultView) {
    own::Query query{chart};
    if (chart == own::plainDice) {
        query.dice = DiceCode::parse(fmt::format("1d{}", facesOf(game().rules().die()))).value();
    }
    model_.load(game().charts(), query);
    for (QWidget* part :
         std::initializer_list<QWidget*>{amendmentBanner_, questionRow_, dice_, result_}) {
        foot().addWidget(part);
    }
    setHome(dice_->home());

    connect(&model_, &RollModel::touched, this, [this] {
        shown_.reset();
        refusal_.reset();
        redraw();
    });
    connect(&model_, &RollModel::thrown, this, &RollPanel::take);
    connect(dice_, &ThrowRow::rollAsked, this, [this] {
        if (amendment_) {
            submit(model_.query(), amendment_->past.thrown);
        } else {
            model_.roll();
        }
    });
    connect(result_, &ResultView::standInsClicked, this, [this](const std::vector<CellRef>& cells) {
        Q_EMIT correctionAsked(cells, {}, shown_);
    });
    connect(&document, &GameDocument::grew, this, [this] {
        // What belongs to one roll is not carried into a later phase.
        const bool movedOn = std::exchange(moment_, game().moment()) != game().moment();
        if (movedOn && amendment_) {
            amendment_->former = {amendment_->former.chart, amendment_->former.dice};
        } else if (movedOn && !question_) {
            model_.load(game().charts(), {model_.query().chart, model_.query().dice});
            shown_.reset();
        }
    });
    connect(&document, &GameDocument::waitEnded, this, [this](std::optional<EntryNumber> number) {
        refusal_.reset();
        if (std::exchange(waits_, false) && number) {
            logged(*number);
        }
        redraw();
    });
}

QWidget* RollPanel::makeQuestionRow() {
    auto* holder = new QWidget;
    auto* keep = new QPushButton(tr("Keep (Enter)"));
    auto* row = new QHBoxLayout(holder);
    row->setContentsMargins(0, 0, 0, 0);
    row->addWidget(questionLabel_, 1);
    row->addWidget(answer_, 1);
    row->addWidget(keep);
    scaleText(questionLabel_, 1, true);
    answer_->setAccessibleName(tr("What the sheet says"));
    answer_->setPlaceholderText(tr("- for no effect"));
    keep->setFocusPolicy(Qt::NoFocus);
    const auto take = [this] {
        if (const auto taken = answer(answer_->text().toStdString()); !taken) {
            refusal_ = taken.error();
            redraw();
        }
    };
    connect(answer_, &QLineEdit::returnPressed, this, take);
    connect(keep, &QPushButton::clicked, this, take);
    return holder;
}

void RollPanel::amend(PastRoll past) {
    const own::Query former = amendment_ ? amendment_->former : model_.query();
    model_.load(past.charts, past.query);
    amendment_ = {std::move(past), former};
    question_.reset();
    shown_.reset();
    refusal_.reset();
    redraw();
    setFocus();
}

bool RollPanel::takeTarget(UnitId unit) {
    if (!target_ || std::ranges::count(targetIds_, unit) == 0) {
        return false;
    }
    setTarget(unit);
    return true;
}

void RollPanel::setTarget(std::optional<UnitId> unit) {
    if (!amendment_ && model_.query().target && model_.query().target != unit) {
        model_.load(model_.charts(), model_.nextQuery());
    }
    model_.edit([&](own::Query& query) { query.target = unit; });
}

Picked RollPanel::picked() const {
    const auto& target = model_.query().target;
    return {.targets = target ? std::vector{*target} : UnitIds{}};
}

void RollPanel::endAmendment() {
    if (amendment_) {
        model_.load(game().charts(), std::exchange(amendment_, std::nullopt)->former);
    }
}

void RollPanel::take(const Throw& thrown) {
    if (!amendment_) {
        submit(model_.query(), thrown);
        return;
    }
    amendment_->past.thrown = thrown;
    question_.reset();
    redraw();
}

void RollPanel::submit(const own::Query& query, const Throw& thrown) {
    question_.reset();
    shown_.reset();
    refusal_.reset();
    if (const auto cell = emptyCellFor(*game().charts(), query, thrown); cell && !query.ofFile) {
        question_ = {*cell, query, thrown};
        answer_->clear();
        redraw();
        setFocus();
        return;
    }
    Command command = [query, thrown](const Game& now) {
        return tableRollEntry(now, query, thrown);
    };
    if (amendment_) {
        command = [past = PastRoll{amendment_->past.number, query, thrown, model_.charts()}](
                      const Game& now) { return amendRollEntry(now, past, ""); };
    }
    const auto [number, waits] = document().attempt(command);
    waits_ = waits_ || waits;
    if (number) {
        // The panel refreshes after each entry anyway.
        logged(*number);
        return;
    }
    refusal_ = number.error();
    redraw();
}

void RollPanel::logged(EntryNumber number) {
    shown_ = number;
    if (amendment_) {
        endAmendment();
        return;
    }
    model_.load(game().charts(), model_.nextQuery());
}

Result<> RollPanel::answer(const std::string& text) {
    if (!question_) {
        return {};
    }
    const Question asked = *question_;
    ADJ_TRY(Pack filled, withCellFilled(game().charts()->pack, asked.cell, text));
    ADJ_TRY(const ChartSetPtr charts,
            compilePack(game().rules(), std::move(filled), Strictness::Stored));
    const Table before = game().charts()->pack.tables.at(asked.cell.table);
    // The cell would tell everyone the roll, which may be a secret.
    ADJ_CHECK(changeCharts(document(), charts, asked.query.target ? "a cell was entered" : ""));
    if (document().entryWaits()) {
        return badInput("the answer waits to be saved; after that, press Enter here again");
    }
    model_.load(game().charts(), model_.query());
    submit(asked.query, asked.thrown);
    // Next week's game should not ask again, if it starts from this very table.
    const ChartSetLibrary library = libraryFor(game().rules());
    if (const auto usual = library.load(ownSetName(game()));
        usual && (*usual)->pack.tables.contains(before.name) &&
        (*usual)->pack.tables.at(before.name) == before) {
        document().report(changeOwnSet(
            game(), [&](Pack pack) { return withCellFilled(std::move(pack), asked.cell, text); }));
    }
    return {};
}

void RollPanel::keyPressEvent(QKeyEvent* event) {
    if (event->key() != Qt::Key_Escape || (!question_ && !amendment_)) {
        Panel::keyPressEvent(event);
        return;
    }
    if (!std::exchange(question_, std::nullopt)) {
        endAmendment();
    }
    refusal_.reset();
    redraw();
}

void RollPanel::redraw() {
    if (isVisible()) {
        bringUpToDate();
    }
}

void RollPanel::build(QVBoxLayout& body) {
    body_ = &body;
    form_ = nullptr;
    if (!amendment_ || (!model_.query().ofFile &&
                        own::findChart(*game().charts(), model_.query().chart) != nullptr)) {
        model_.load(game().charts(), model_.query());
    }
}

void RollPanel::makeForm() {
    if (form_) {
        form_->hide();
        form_->deleteLater();
    }
    form_ = new RollForm(model_);
    connect(form_, &RollForm::correctionAsked, this,
            [this](const CellRef& cell, const QRect& area) {
                Q_EMIT correctionAsked({cell}, area, std::nullopt);
            });
    target_ = nullptr;
    if (const own::Chart* chart = model_.chart();
        chart != nullptr && takesTarget(game().rules(), *chart)) {
        form_->addRow(tr("Target"), target_ = new NameField(tr("Unit that takes the hits"),
                                                            tr("No unit, or type a name")));
        connect(target_, &NameField::chosen, this, [this](std::optional<qsizetype> index) {
            setTarget(index ? std::optional(targetIds_.at(*index)) : std::nullopt);
        });
    }
    form_->addRow(tr("For"), purpose_ = new QLineEdit);
    purpose_->setAccessibleName(tr("For what"));
    purpose_->setPlaceholderText(tr("A word for the history, if you like"));
    purpose_->setMaxLength(longestPurpose);
    connect(purpose_, &QLineEdit::textEdited, this, [this](const QString& text) {
        model_.edit([&](own::Query& query) { query.purpose = text.toStdString(); });
    });
    body_->addWidget(form_);
}

void RollPanel::showTargets() {
    const auto past = amendment_ ? game().boardBefore(amendment_->past.number) : nullptr;
    const auto units = targetsOn(game(), past ? *past : game().board());
    QStringList names;
    targetIds_.clear();
    for (const UnitView& unit : units) {
        const bool twice = std::ranges::count(units, unit.name, &UnitView::name) > 1;
        names << qs(twice ? unit.side + ": " + unit.name : unit.name);
        targetIds_.push_back(unit.id);
    }
    const auto at = std::ranges::find(targetIds_, model_.query().target);
    if (at == targetIds_.end() && model_.query().target) {
        own::Query query = model_.query();
        query.target.reset();
        model_.load(model_.charts(), query);
    }
    target_->present(names, at == targetIds_.end() ? std::nullopt
                                                   : std::optional(at - targetIds_.begin()));
}

void RollPanel::refresh() {
    if (!form_ || !form_->isFor(model_)) {
        makeForm();
    }
    if (shown_ && viewEntry(game(), *shown_, Viewer::umpire())->isStruck()) {
        shown_.reset();
    }
    if (target_) {
        showTargets();
    }
    if (purpose_->text() != qs(model_.query().purpose)) {
        purpose_->setText(qs(model_.query().purpose));
    }
    std::optional<Throw> held;
    if (question_) {
        held = question_->thrown;
    } else if (amendment_) {
        held = amendment_->past.thrown;
    }
    // After an amendment the panel goes back to other choices, which the path would belie.
    const bool drawn = shown_ && game().entry(*shown_).kind == EntryKind::Ruling;
    form_->refresh(drawn ? game().entry(*shown_).trace.read().path : model_.path(held));
    const bool atFoot = answer_->hasFocus() || dice_->isAncestorOf(QApplication::focusWidget());
    dice_->refresh(amendment_ ? tr("Amend") : tr("Log"),
                   drawn ? Throw{game().entry(*shown_).dice} : held);
    showQuestion(atFoot);
    showAmendment();
    showResult(held);
}

/// The keys go to the question while there is one, and else to the dice.
void RollPanel::showQuestion(bool atFoot) {
    QWidget* home = question_ ? answer_ : dice_->home();
    dice_->setEnabled(true);
    if (question_) {
        questionLabel_->setText(tr("Row %1, column %2: what does the sheet say?")
                                    .arg(qs(question_->cell.row), qs(question_->cell.column)));
        questionRow_->show();
    }
    if (const bool moved = std::exchange(lastHome_, home) != home; atFoot && (moved || shown_)) {
        home->setFocus();
    }
    setHome(home);
    questionRow_->setVisible(question_.has_value());
    // Another die would drop the roll that waits for its answer.
    dice_->setEnabled(!question_);
}

void RollPanel::showAmendment() {
    if (!amendment_) {
        amendmentBanner_->hide();
        return;
    }
    amendmentBanner_->say(Banner::Tone::Warning,
                          tr("Amending entry %1: change what was wrong. The dice stay.")
                              .arg(toInt(amendment_->past.number)),
                          {{tr("Amend (Space)"),
                            [this] {
                                Q_EMIT dice_->rollAsked();
                                setFocus();
                            }},
                           {tr("Cancel"), [this] {
                                question_.reset();
                                endAmendment();
                                redraw();
                                setFocus();
                            }}});
}

void RollPanel::showResult(const std::optional<Throw>& held) {
    using Tone = ResultView::Tone;
    ResultView::Content content;
    if (waits_) {
        content = {Tone::Refusal, "waits to be saved",
                   "do not roll again: the banner above says how to save it"};
    } else if (refusal_) {
        content = {Tone::Refusal, "not logged", refusal_->message};
    } else if (question_) {
        content = {Tone::Ready, "this cell has not been entered yet",
                   "Type what the sheet says. It is kept in the chart, and the roll is logged with "
                   "the same dice. Esc drops the roll."};
    } else if (shown_) {
        const Entry& entry = game().entry(*shown_);
        content = cardFor(*shown_);
        content.detail =
            own::queryText(*entry.charts, entry.roll->query) +
            (content.units.empty() ? "" : ": " + own::readingText(entry.roll->reading));
    } else {
        content = model_.preview(held);
    }
    result_->present(withCorrection(content));
}

} // namespace adjutant::ui

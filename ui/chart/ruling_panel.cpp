#include "ui/chart/ruling_panel.h"

#include "core/charts/participants.h"
#include "core/game/rolls/tasks.h"
#include "core/game/views/chain_views.h"
#include "core/game/views/view.h"
#include "ui/chart/cell_question.h"
#include "ui/chart/throw_row.h"
#include "ui/widgets/banner.h"
#include "ui/widgets/qt_text.h"
#include "ui/widgets/results/die_row.h"

#include <QApplication>
#include <QBoxLayout>
#include <QKeyEvent>

namespace adjutant::ui {

RulingPanel::RulingPanel(GameDocument& document, const Chart& chart, Layout layOut)
    : Panel(document), model_(document, chart), layOut_(layOut),
      amendment_(new Banner(tr("Amendment"))), question_(new CellQuestion), dice_(new ThrowRow),
      result_(new ResultView) {
    for (QWidget* part : std::initializer_list<QWidget*>{amendment_, question_, dice_, result_}) {
        foot().addWidget(part);
    }
    setHome(dice_->home());
    // T goes to the total, and only then to a target.
    alsoReach(dice_->typing());
    DieRow* faces = &dice_->faces();
    connect(faces, &DieRow::entered, &model_, &RulingPanelModel::enter);
    connect(faces, &DieRow::rollAsked, &model_, &RulingPanelModel::roll);
    connect(faces, &DieRow::backspaced, this, [this] { model_.change(&PendingRoll::takeBackDie); });
    connect(dice_, &ThrowRow::typed, &model_, &RulingPanelModel::enterTyped);
    connect(question_, &CellQuestion::answered, &model_, &RulingPanelModel::answer);
    connect(&model_, &RulingPanelModel::changed, this, [this] {
        if (isVisible()) {
            bringUpToDate();
        }
    });
    connect(result_, &ResultView::standInsClicked, this, [this](const std::vector<CellRef>& cells) {
        Q_EMIT correctionAsked(cells, {}, pending().shown());
    });
}

Picked RulingPanel::picked() const {
    const Participants& participants = model_.request().participants;
    Picked ids;
    for (const UnitId id : participants.involved()) {
        (std::ranges::count(participants.actors, id) > 0 ? ids.actors : ids.targets).push_back(id);
    }
    return ids;
}

void RulingPanel::keyPressEvent(QKeyEvent* event) {
    // In a dialog that tries a chart out, Esc is the dialog's.
    if (event->key() != Qt::Key_Escape || (!document().session().isKept() && !model_.question())) {
        Panel::keyPressEvent(event);
    } else if (pending().amending()) {
        model_.change(&PendingRoll::cancelAmendment);
    } else {
        model_.change(model_.question() ? &PendingRoll::dropDice : &PendingRoll::startAfresh);
    }
}

void RulingPanel::build(QVBoxLayout& body) {
    model_.followGame();
    controls_ = std::make_shared<Controls>(*this, model_);
    // The old body outlives its panel's interest in it by a moment, and its widgets call these
    // controls.
    connect(&body, &QObject::destroyed, [kept = controls_] {});
    layOut_(*controls_, body);
    body.addStretch();
}

void RulingPanel::refresh() {
    model_.followGame();
    const auto ruling = pending().ruling();
    const QWidget* focus = QApplication::focusWidget();
    const bool keysAreAtFoot = question_->isAncestorOf(focus) || dice_->isAncestorOf(focus);
    showDice(ruling);
    showQuestion(keysAreAtFoot);
    showAmendment(ruling && ruling->outcome);
    if (pending().isShownOnTable()) {
        controls_->refresh(game().entry(*pending().shown()).trace.read().path);
    } else {
        controls_->refresh(ruling && pending().isAimed() ? ruling->trace.path
                                                         : std::vector<PathPoint>{});
    }
    ResultView::Content card = content(ruling);
    if (const Entry& last = game().entry(EntryNumber{game().size()});
        last.kind == EntryKind::Undo && !card.amend) {
        // The card of a chain tells of all its rolls, and only the last is undone.
        const EntryView undone = viewAtLaptop(game(), *last.refersTo);
        card.footnote = "Undone: " + (isOfWholeGame(game().entry(undone.number))
                                          ? undone.sentence
                                          : viewCard(game(), undone).headline);
    }
    result_->present(withCorrection(card));
}

void RulingPanel::showDice(const Result<Ruling>& ruling) {
    const Chart& chart = model_.chart();
    const Request& request = model_.request();
    const bool ready = ruling && pending().isAimed();
    const auto handful = chart.handful(request);
    DieRow& faces = dice_->faces();
    dice_->offer(handful, ready);
    faces.warn(pending().amending() ? QString()
                                    : qs(warningAbout(model_.charts(), model_.board(), request)));
    const bool isPool = handful && handful->kind == Handful::Kind::Pool;
    if (chart.facts().rollers.empty() || (isPool && ready && handful->count() == 0)) {
        const QString verb = request.participants.actors.empty() ? tr("Log") : tr("Apply and log");
        faces.askToLog(isPool ? tr("There are no dice to roll") : tr("This chart takes no die"),
                       pending().amending() ? tr("Amend") : verb, ready);
        return;
    }
    const DiceCode next =
        handful ? handful->partAt(ruling && ruling->needs ? ruling->dice.size() : 0).code
                : DiceCode::of(1, chart.facts().die);
    // The faces of a pool are its totals, and until it is known how many those are it shows a few.
    faces.setFaces(isPool ? 0 : next.lowestFace(),
                   isPool ? (ready ? handful->count() : 3) : next.highestFace());
    if (!ready) {
        const QString toAim =
            pending().lacksTarget() ? tr("Click an enemy") : tr("Click a unit for the next roll");
        faces.showRolled(std::nullopt);
        faces.ask(pending().isAimed() ? tr("The die can wait until the roll is set up") : toAim,
                  {});
        return;
    }
    // Once it has all its dice, the faces start their correction.
    Request unrolled = request;
    unrolled.total.reset();
    const auto previews =
        chart.facePreviews(model_.charts(), unrolled, ruling->needs ? ruling->dice : Dice{})
            .value_or(std::vector<FacePreview>{});
    const std::string step =
        pending().isInChain()
            ? join({chart.facts().title, namesOf(model_.board(), request.participants).actor},
                   ": ") +
                  "."
            : "";
    const std::string note =
        pending().amending() ? ""
                             : nameOr(step, chart.prompt(model_.charts(), model_.board(), request));
    faces.ask(qs(join({note, promptFor(*ruling).toStdString()}, " ")), previews);
    faces.showRolled(litFace(*ruling, previews));
}

QString RulingPanel::promptFor(const Ruling& ruling) const {
    const Request& request = model_.request();
    if (!ruling.needs) {
        return (ruling.missing ? tr("Rolled %1")
                               : tr("Rolled %1. To correct that, enter the dice again"))
            .arg(request.total ? QString::number(*request.total) : qs(diceText(ruling.dice)));
    }
    if (const auto handful = model_.chart().handful(request)) {
        return dice_->promptFor(*handful, ruling.dice);
    }
    const std::string who = namesOf(model_.board(), request.participants).actor;
    const bool walks = !who.empty() && model_.chart().unitsIn(Part::Target) == nullptr;
    return tr("Click or type %1%2%3")
        .arg(qs(ruling.needs->purpose), walks ? tr(" for %1").arg(qs(who)) : QString(),
             ruling.dice.empty()
                 ? QString()
                 : tr(" (after %1; Backspace takes it back)").arg(qs(diceText(ruling.dice))));
}

/// The die just entered, as long as its face still promises what it brought.
std::optional<Die> RulingPanel::litFace(const Ruling& ruling,
                                        const std::vector<FacePreview>& previews) const {
    const Entry* shown = pending().shown() ? &game().entry(*pending().shown()) : nullptr;
    const Dice& dice = shown != nullptr ? shown->dice : pending().dice();
    if (const auto handful = model_.chart().handful(model_.request());
        handful && handful->kind == Handful::Kind::Pool) {
        return model_.request().total ? std::optional(Die{*model_.request().total}) : std::nullopt;
    }
    if (dice.size() != 1 || shown == nullptr) {
        return dice.size() == 1 && ruling.outcome ? std::optional(dice.front()) : std::nullopt;
    }
    const Ruled& ruled = *shown->ruling();
    const Verdict said = verdictOn(*shown->charts, ruled.request, ruled.outcome);
    const std::size_t face = dice.front().face - ruling.needs.value_or(DieRequest{}).lowest;
    const bool agrees =
        face < previews.size() && ruled.request.participants == model_.request().participants &&
        (previews[face].brief.text == said.brief || previews[face].brief.text == said.headline);
    return agrees ? std::optional(dice.front()) : std::nullopt;
}

/// The keys go to the question while there is one, and else to the dice.
void RulingPanel::showQuestion(bool keysAreAtFoot) {
    const auto& cell = model_.question();
    QWidget* home = cell ? question_ : dice_->home();
    dice_->setEnabled(true);
    if (cell) {
        question_->present(cell);
    }
    if (const QWidget* former = std::exchange(lastHome_, home);
        former != nullptr && former != home && (keysAreAtFoot || cell)) {
        home->setFocus();
    }
    setHome(home);
    question_->present(cell);
    // Another die would drop the roll that waits for its answer.
    dice_->setEnabled(!cell);
}

void RulingPanel::showAmendment(bool complete) {
    const auto number = pending().amending();
    if (!number) {
        amendment_->hide();
        return;
    }
    std::vector<Banner::Button> buttons{{tr("Cancel"), [this] {
                                             model_.change(&PendingRoll::cancelAmendment);
                                             setFocus();
                                         }}};
    if (complete) {
        buttons.insert(buttons.begin(), {tr("Amend (Space)"), [this] {
                                             model_.submit();
                                             setFocus();
                                         }});
    }
    const QString text = complete
                             ? tr("Amending entry %1: change what was wrong. The dice stay.")
                             : tr("Amending entry %1: it needs more before it can be resolved.");
    amendment_->say(Banner::Tone::Warning, text.arg(toInt(*number)), buttons);
}

} // namespace adjutant::ui

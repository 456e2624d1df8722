#include "ui/republic/ruling_panel.h"

#include "core/base/numbers.h"
#include "core/game/commands.h"
#include "core/game/undo.h"
#include "core/game/views/history.h"
#include "core/game/views/view.h"
#include "core/rules/republic/charts/facets.h"
#include "core/rules/republic/rulings/shares.h"
#include "core/rules/republic/rulings/tasks.h"
#include "ui/republic/charts/layouts.h"
#include "ui/widgets/banner.h"
#include "ui/widgets/qt_text.h"
#include "ui/widgets/results/die_row.h"

#include <QKeyEvent>

namespace adjutant::ui {
using namespace republic;

RulingPanel::RulingPanel(GameDocument& document, const Chart& chart)
    : Panel(document), model_(document, chart), amendment_(new Banner(tr("Amendment"))),
      dice_(new DieRow(DieSize::D10)), result_(new ResultView) {
    foot().addWidget(amendment_);
    foot().addWidget(dice_);
    foot().addWidget(result_);
    setHome(dice_);
    connect(dice_, &DieRow::entered, &model_, &RulingPanelModel::enter);
    connect(dice_, &DieRow::rollAsked, &model_, &RulingPanelModel::roll);
    connect(dice_, &DieRow::backspaced, &model_, &RulingPanelModel::takeBackDie);
    connect(&model_, &RulingPanelModel::changed, this, [this] {
        if (isVisible()) {
            bringUpToDate();
        }
    });
    connect(result_, &ResultView::standInsClicked, this, [this](const std::vector<CellRef>& cells) {
        Q_EMIT correctionAsked(cells, {}, model_.shown());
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
    if (event->key() != Qt::Key_Escape) {
        Panel::keyPressEvent(event);
    } else if (model_.amending()) {
        model_.cancelAmendment();
    } else {
        model_.startAfresh();
    }
}

void RulingPanel::build(QVBoxLayout& body) {
    controls_ = std::make_shared<Controls>(*this, model_);
    // The old body outlives its panel's interest in it by a moment, and its widgets call these
    // controls.
    connect(&body, &QObject::destroyed, [kept = controls_] {});
    model_.followGame();
    layOutChart(*controls_, body);
}

void RulingPanel::refresh() {
    model_.followGame();

    const Charts& charts = model_.charts();
    const Request& request = model_.request();
    const auto ruling =
        checkParticipants(model_.board(), request)
            .and_then([&] { return diceUsed(charts, request, model_.dice()); })
            .and_then([&](const Dice& dice) { return resolve(charts, request, dice); });
    showDice(ruling);
    showAmendment(ruling && ruling->outcome);

    const auto shown = model_.shown();
    // After an amendment the panel goes back to other units, whose table the path would belie.
    const bool drawn =
        shown && (facet<FoughtInRounds>(request.chart) != nullptr ||
                  !request.participants.has(Role::Actor) ||
                  ruledOf(game().entry(*shown))->request.participants == request.participants);
    controls_->refresh(
        drawn ? game().entry(*shown).trace.read().path
              : (ruling && model_.isAimed() ? ruling->trace.path : std::vector<PathPoint>{}));
    ResultView::Content card = content(ruling);
    if (const Entry& last = game().entry(EntryNumber{game().size()});
        last.kind == EntryKind::Undo && !card.amend) {
        card.footnote =
            "Undone: " +
            viewCard(game(), *viewEntry(game(), *last.refersTo, Viewer::umpire())).headline;
    }
    result_->present(withCorrection(card));
}

ResultView::Content RulingPanel::content(const Result<Ruling>& ruling) {
    using Tone = ResultView::Tone;
    if (model_.waits()) {
        return {Tone::Refusal, "waits to be saved",
                "do not roll again: the banner above says how to save it"};
    }
    if (model_.refusal()) {
        return {Tone::Refusal, "not logged", model_.refusal()->message};
    }
    if (const auto ofSide = model_.shownOfSide(); !ofSide.empty()) {
        return resultOf(ofSide);
    }
    if (const auto shown = model_.shown()) {
        return resultOf(*shown);
    }
    if (!model_.isAimed()) {
        const std::string method = join(model_.chart().method(model_.charts()), " ");
        return {.tone = Tone::Preview,
                .headline = model_.lacksTarget() ? "click an enemy" : "click a unit",
                .detail = "or use the buttons above to roll without one",
                .reasons = {replaced(method, "?", "")},
                .footnote = method.find('?') == std::string::npos ? "" : "This rests on stand-ins"};
    }
    if (ruling) {
        return preview(*ruling);
    }
    if (const Input* missing = missingInput()) {
        return {Tone::Preview, "give the " + missing->name,
                "click the ruler or the table, or press " + missing->label.substr(0, 1) +
                    " and type the inches"};
    }
    return {Tone::Refusal, "cannot be resolved", ruling.error().message};
}

ResultView::Content RulingPanel::resultOf(EntryNumber number) {
    ResultView::Content card = cardFor(number);
    for (const auto& [caption, shares] :
         shareOffers(boardOf(game()), *ruledOf(game().entry(number)))) {
        ActionRow::Action& choice = card.choices.emplace_back(ActionRow::Action{qs(caption)});
        if (!shares.empty()) {
            choice.act = [this, number, given = shares] {
                document().perform([=](const Game& now) { return shareEntry(now, number, given); });
            };
        }
    }
    return card;
}

ResultView::Content RulingPanel::resultOf(const std::vector<EntryNumber>& ofSide) {
    if (ofSide.size() == 1) {
        return resultOf(ofSide.front());
    }
    auto card =
        ResultView::Content::of(sideRollCard(game(), ofSide.back(), Viewer::umpire()).value());
    for (const EntryNumber number : ofSide) {
        const Entry& entry = game().entry(number);
        card.reasons.push_back(recordOf(entry)->names.actor + " " + diceText(entry.dice));
        for (const CellRef& cell : entry.trace.read().standIns) {
            if (std::ranges::count(card.standIns, cell) == 0) {
                card.standIns.push_back(cell);
            }
        }
    }
    card.footnote = fmt::format("Entries {} to {}", toInt(ofSide.front()), toInt(ofSide.back()));
    if (game().nextUndo() == ofSide.back()) {
        card.undo = [this, count = ofSide.size()] {
            document().performTogether(std::vector<Command>(count, undoEntry));
        };
    }
    return card;
}

ResultView::Content RulingPanel::preview(const Ruling& ruling) {
    const Charts& charts = model_.charts();
    const Request& request = model_.request();
    const Names names = namesOf(model_.board(), model_.request().participants);
    if (ruling.outcome) {
        const Verdict said = verdictOn(charts, request, *ruling.outcome, names);
        return {.tone = ResultView::Tone::Preview,
                .headline = nameOr(said.fate, said.headline),
                .detail = said.detail,
                .reasons = ruling.trace.steps,
                .standIns = ruling.trace.standIns,
                .footnote = "Not logged yet"};
    }
    Strings chances;
    for (const auto& [outcome, probability] :
         oddsInWords(charts, request, odds(charts, request, ruling.dice).value())) {
        chances.push_back(fmt::format("{} {}", percentText(probability), outcome));
    }
    return {.tone = ResultView::Tone::Ready,
            .headline = actionText(charts, request, names),
            .detail = join(chances, "  ·  "),
            .reasons = ruling.trace.steps,
            .footnote = oddsRestOnStandIns(charts, request, ruling.dice)
                            ? "These chances rest on stand-ins"
                            : ""};
}

void RulingPanel::showDice(const Result<Ruling>& ruling) {
    dice_->warn(model_.amending()
                    ? QString()
                    : qs(warningAbout(model_.charts(), model_.board(), model_.request())));
    if (model_.chart().facts().rollers.empty()) {
        const bool applies = !model_.request().participants.actors.empty();
        dice_->askToLog(tr("This chart takes no die"),
                        model_.amending() ? tr("Amend")
                                          : (applies ? tr("Apply and log") : tr("Log")),
                        ruling && model_.isAimed());
        return;
    }
    if (!ruling || !model_.isAimed()) {
        dice_->showRolled(std::nullopt);
        dice_->ask(model_.isAimed() ? tr("The die can wait until the roll is set up")
                                    : (model_.lacksTarget() ? tr("Click an enemy")
                                                            : tr("Click a unit for the next roll")),
                   {});
        return;
    }
    const std::string who = namesOf(model_.board(), model_.request().participants).actor;
    const bool walks = !who.empty() && model_.chart().unitsIn(Role::Target) == nullptr;
    const Dice soFar = ruling->needs ? ruling->dice : Dice{};
    QString prompt = ruling->needs ? tr("Click or type %1%2")
                                         .arg(qs(ruling->needs->purpose),
                                              walks ? tr(" for %1").arg(qs(who)) : QString())
                                   : tr("Rolled %1. To correct that, enter the dice again")
                                         .arg(qs(diceText(ruling->dice)));
    if (!soFar.empty()) {
        prompt += tr(" (after %1; Backspace takes it back)").arg(qs(diceText(soFar)));
    }
    const std::string note =
        model_.amending()
            ? ""
            : model_.chart().prompt(model_.charts(), model_.board(), model_.request());
    const auto previews =
        facePreviews(model_.charts(), model_.request(), soFar).value_or(std::vector<FacePreview>{});
    dice_->ask(qs(join({note, prompt.toStdString()}, " ")), previews);
    dice_->showRolled(litFace(*ruling, previews));
}

/// The die just entered, as long as its face still promises what it brought.
std::optional<Die> RulingPanel::litFace(const Ruling& ruling,
                                        const std::vector<FacePreview>& previews) const {
    const auto shown = model_.shown();
    const Dice& dice = shown ? game().entry(*shown).dice : model_.dice();
    if (dice.size() != 1 || dice.front().face > std::ssize(previews)) {
        return std::nullopt;
    }
    const Ruled* ruled = shown ? ruledOf(game().entry(*shown)) : nullptr;
    const bool agrees = ruled == nullptr
                            ? ruling.outcome.has_value()
                            : ruled->request.participants == model_.request().participants &&
                                  previews[dice.front().face - 1].brief.text ==
                                      verdictOn(chartsOf(game().entry(*shown).charts),
                                                ruled->request, ruled->outcome)
                                          .brief;
    return agrees ? std::optional(dice.front()) : std::nullopt;
}

const Input* RulingPanel::missingInput() {
    for (const Input& each : model_.chart().facts().inputs) {
        if (const auto* distance = each.as<input::Distance>();
            distance != nullptr && distance->needed && !distance->value(model_.request())) {
            return &each;
        }
    }
    return nullptr;
}

void RulingPanel::showAmendment(bool complete) {
    const auto number = model_.amending();
    if (!number) {
        amendment_->hide();
        return;
    }
    std::vector<Banner::Button> buttons{{tr("Cancel"), [this] {
                                             model_.cancelAmendment();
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

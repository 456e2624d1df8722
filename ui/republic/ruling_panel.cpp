#include "ui/republic/ruling_panel.h"

#include "core/base/numbers.h"
#include "core/game/view.h"
#include "core/republic/charts/facets.h"
#include "core/republic/text/describe.h"
#include "ui/republic/charts/layouts.h"
#include "ui/widgets/banner.h"
#include "ui/widgets/die_row.h"
#include "ui/widgets/double_click.h"
#include "ui/widgets/qt_text.h"

namespace adjutant::ui {
using namespace republic;

ResultView::Content resultOf(const Game& game, EntryNumber number) {
    const Entry& entry = game.entry(number);
    const Verdict said = verdictOf(boardOf(game), entry);
    Trace trace = entry.trace.read();
    trace.steps.push_back(join({fmt::format("Entry {}", toInt(number)),
                                rollText(*viewEntry(game, number, Viewer::umpire()))}));
    return {ResultView::Tone::Result, said.headline, said.detail, std::move(trace.steps),
            std::move(trace.standIns)};
}

RulingPanel::RulingPanel(GameDocument& document, const Chart& chart)
    : Panel(document), model_(document, chart), amendment_(new Banner(tr("Amendment"))),
      result_(new ResultView) {
    foot().addWidget(amendment_);
    if (chart.facts().rollers.empty()) {
        log_ = new BigButton(tr("Log"), BigButton::Look::Die);
        log_->setCheckable(false);
        log_->setFocusPolicy(Qt::StrongFocus);
        foot().addWidget(log_);
        setHome(log_);
        connect(log_, &BigButton::clicked, &model_, &RulingPanelModel::submit);
        connect(log_, &BigButton::clicked, this, dropSecondHalfOfDoubleClick);
    } else {
        dice_ = new DieRow(DieSize::D10);
        foot().addWidget(dice_);
        setHome(dice_);
        connect(dice_, &DieRow::entered, &model_, &RulingPanelModel::enter);
        connect(dice_, &DieRow::rollAsked, &model_, &RulingPanelModel::roll);
        connect(dice_, &DieRow::backspaced, &model_, &RulingPanelModel::takeBackDie);
    }
    foot().addWidget(result_);
    connect(&model_, &RulingPanelModel::changed, this, [this] {
        if (isVisible()) {
            bringUpToDate();
        }
    });
    connect(result_, &ResultView::standInClicked, this,
            [this](const CellRef& cell) { Q_EMIT correctionAsked(cell, {}, model_.shown()); });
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
                  game().entry(*shown).kind == EntryKind::Ruling ||
                  ruledOf(game().entry(*shown))->request.participants == request.participants);
    controls_->refresh(drawn ? game().entry(*shown).trace.read().path
                             : (ruling ? ruling->trace.path : std::vector<PathPoint>{}));
    if (model_.waits()) {
        result_->present(charts, {ResultView::Tone::Refusal, "waits to be saved",
                                  "do not roll again: the banner above says how to save it"});
    } else if (model_.refusal()) {
        result_->present(charts,
                         {ResultView::Tone::Refusal, "not logged", model_.refusal()->message});
    } else if (shown) {
        result_->present(*game().entry(*shown).charts, resultOf(game(), *shown));
    } else if (ruling) {
        result_->present(charts, preview(*ruling));
    } else if (const Input* missing = missingInput()) {
        result_->present(charts, {ResultView::Tone::Preview, "give the " + missing->name,
                                  "click the ruler or the table, or type the inches"});
    } else {
        result_->present(charts,
                         {ResultView::Tone::Refusal, "cannot be resolved", ruling.error().message});
    }
}

ResultView::Content RulingPanel::preview(const Ruling& ruling) {
    const Charts& charts = model_.charts();
    const Request& request = model_.request();
    const Names names = namesOf(model_.board(), model_.request().participants);
    if (ruling.outcome) {
        const Verdict said = verdictOn(charts, request, *ruling.outcome, names);
        return {model_.amending() ? ResultView::Tone::Preview : ResultView::Tone::Result,
                said.headline, said.detail, ruling.trace.steps, ruling.trace.standIns};
    }
    Strings chances;
    for (const auto& [outcome, probability] :
         oddsInWords(charts, request, odds(charts, request, ruling.dice).value())) {
        chances.push_back(fmt::format("{} {}", percentText(probability), outcome));
    }
    Strings reasons = ruling.trace.steps;
    if (oddsRestOnStandIns(charts, request, ruling.dice)) {
        reasons.emplace_back("These chances rest on stand-ins (?)");
    }
    return {ResultView::Tone::Ready, actionText(charts, request, names), join(chances, "  ·  "),
            reasons};
}

void RulingPanel::showDice(const Result<Ruling>& ruling) {
    if (log_ != nullptr) {
        const bool applies = !model_.request().participants.actors.empty();
        log_->setCaption(model_.amending() ? tr("Amend")
                                           : (applies ? tr("Apply and log") : tr("Log")),
                         tr("Space"));
        log_->setAccessibleName(tr("Log"));
        log_->setEnabled(ruling.has_value());
        return;
    }
    if (!ruling) {
        dice_->showRolled(std::nullopt);
        dice_->ask(tr("Die"), {});
        return;
    }
    const Dice soFar = ruling->needs ? ruling->dice : Dice{};
    QString prompt = ruling->needs ? tr("Click or type %1").arg(qs(ruling->needs->purpose))
                                   : tr("Rolled %1. To correct that, enter the dice again")
                                         .arg(qs(diceText(ruling->dice)));
    if (!soFar.empty()) {
        prompt += tr(" (after %1; Backspace takes it back)").arg(qs(diceText(soFar)));
    }
    const std::string note =
        model_.amending()
            ? ""
            : model_.chart().prompt(model_.charts(), model_.board(), model_.request());
    const Strings previews =
        facePreviews(model_.charts(), model_.request(), soFar).value_or(Strings{});
    dice_->ask(qs(join({note, prompt.toStdString()}, " ")), previews);
    dice_->showRolled(litFace(*ruling, previews));
}

/// The die just entered, as long as its face still promises what it brought.
std::optional<Die> RulingPanel::litFace(const Ruling& ruling, const Strings& previews) const {
    const auto shown = model_.shown();
    const Dice& dice = shown ? game().entry(*shown).dice : model_.dice();
    if (dice.size() != 1 || dice.front().face > std::ssize(previews)) {
        return std::nullopt;
    }
    const Ruled* ruled = shown ? ruledOf(game().entry(*shown)) : nullptr;
    const bool agrees = ruled == nullptr ? ruling.outcome.has_value()
                                         : Cell::fromMarked(previews[dice.front().face - 1]).text ==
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

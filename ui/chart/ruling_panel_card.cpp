// What the result card of a chart's panel says.

#include "core/charts/facets.h"
#include "core/charts/participants.h"
#include "core/dice/trace.h"
#include "core/game/undo.h"
#include "core/game/views/chain_views.h"
#include "core/game/views/history.h"
#include "core/game/views/storyteller.h"
#include "core/game/views/view.h"
#include "ui/chart/ruling_panel.h"
#include "ui/widgets/qt_text.h"

namespace adjutant::ui {

namespace {

const Input* missingDistance(const Request& request) {
    for (const Input& each : request.chart->facts().inputs) {
        if (const auto* distance = each.as<input::Distance>();
            distance != nullptr && distance->needed && !distance->value(request)) {
            return &each;
        }
    }
    return nullptr;
}

} // namespace

ResultView::Content RulingPanel::content(const Result<Ruling>& ruling) {
    using Tone = ResultView::Tone;
    if (model_.waits()) {
        return {Tone::Refusal, "waits to be saved",
                "do not roll again: the banner above says how to save it"};
    }
    if (model_.refusal()) {
        return {Tone::Refusal, "not logged", model_.refusal()->message};
    }
    if (model_.question()) {
        return {Tone::Ready, "this cell has not been entered yet",
                "Type what the sheet says. It is kept in the chart, and the roll is logged with "
                "the same dice. Esc drops the roll."};
    }
    if (const auto ofSide = pending().shownOfSide(); !ofSide.empty()) {
        return resultOf(ofSide);
    }
    if (const auto shown = pending().shown()) {
        return resultOf(*shown);
    }
    if (!pending().isAimed()) {
        const std::string method = join(model_.chart().method(model_.charts()), " ");
        return {.tone = Tone::Preview,
                .headline = pending().lacksTarget() ? "click an enemy" : "click a unit",
                .detail = "or use the buttons above to roll without one",
                .reasons = {withoutMarks(method)},
                .footnote = method.find('?') == std::string::npos ? "" : "This rests on stand-ins"};
    }
    if (ruling) {
        return preview(*ruling);
    }
    if (const Input* missing = missingDistance(model_.request())) {
        return {Tone::Preview, "give the " + missing->name,
                "click the ruler or the table, or press " + missing->label.substr(0, 1) +
                    " and type the inches"};
    }
    // Each roll on the user's own chart starts with something still to be given.
    return model_.chart().facts().isOwn
               ? ResultView::Content{Tone::Ready, ruling.error().message}
               : ResultView::Content{Tone::Refusal, "cannot be resolved", ruling.error().message};
}

ResultView::Content RulingPanel::resultOf(EntryNumber number) {
    const Entry& entry = game().entry(number);
    const Ruled& ruled = *entry.ruling();
    ResultView::Content card = cardFor(number);
    // The controls no longer show what such a roll was for.
    if (isOwnRoll(entry) && !isOfWholeGame(entry)) {
        const std::string reading =
            card.units.empty() ? ""
                               : verdictOn(*entry.charts, ruled.request, ruled.outcome).headline;
        card.detail = join({join({askedIn(game(), entry), reading}, ": "), card.detail}, "\n");
    }
    if (entry.audience.scope == Scope::Umpire) {
        card.footnote += " · For the umpire only";
    }
    const auto* shared = facet<SharedOut>(ruled.request.chart);
    for (const ShareOffer& offer : shared == nullptr ? std::vector<ShareOffer>{}
                                                     : shared->shareOffers(game().board(), ruled)) {
        ActionRow::Action& choice = card.choices.emplace_back(ActionRow::Action{qs(offer.caption)});
        if (!offer.sharing.isEmpty()) {
            choice.act = [this, number, given = offer.sharing] {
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
        card.reasons.push_back(namesOf(game().board(), entry.ruling()->request.participants).actor +
                               " " + diceText(entry.dice));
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

ResultView::Content RulingPanel::preview(const Ruling& ruling) const {
    const ChartSet& charts = model_.charts();
    const Request& request = model_.request();
    const Names names = namesOf(model_.board(), request.participants);
    if (ruling.outcome) {
        const Verdict said = verdictOn(charts, request, *ruling.outcome, names);
        const bool isOwn = model_.chart().facts().isOwn;
        return {.tone = ResultView::Tone::Preview,
                .headline = nameOr(said.fate, said.headline),
                .detail = isOwn ? join({said.detail, actionText(charts, request, names)}, "\n")
                                : said.detail,
                .reasons = ruling.trace.steps,
                .standIns = ruling.trace.standIns,
                .verbatim = isOwn,
                .footnote = "Not logged yet"};
    }
    // The faces of a pool have its chances.
    const bool isPool =
        model_.chart().handful(request).value_or(Handful{}).kind == Handful::Kind::Pool;
    return {.tone = ResultView::Tone::Ready,
            .headline = actionText(charts, request, names),
            .detail =
                isPool ? ""
                       : oddsInWords(charts, request, odds(charts, request, ruling.dice).value()),
            .reasons = ruling.trace.steps,
            .footnote = model_.chart().oddsRestOnStandIns(charts, request, ruling.dice)
                            ? "These chances rest on stand-ins"
                            : ""};
}

} // namespace adjutant::ui

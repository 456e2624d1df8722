#include "ui/chart/roll_model.h"

#include "core/base/numbers.h"
#include "core/charts/own/wording.h"

namespace adjutant::ui {

namespace {

ResultView::Content resultOf(const own::Reading& reading, std::string detail, Trace trace) {
    auto content = ResultView::Content::of({.headline = own::readingText(reading)});
    content.detail = std::move(detail);
    content.reasons = std::move(trace.steps);
    content.standIns = std::move(trace.standIns);
    return content;
}

} // namespace

std::optional<DiceCode> RollModel::dice() const {
    return chart() != nullptr ? chart()->dice : query_.dice;
}

void RollModel::load(ChartSetPtr charts, own::Query query) {
    charts_ = std::move(charts);
    query_ = std::move(query);
    soFar_.clear();
    mistyped_.reset();
    if (const own::Chart* found = chart()) {
        found->menu().dropUnknown(query_.picks);
        for (const auto& [scale, given] :
             {std::pair(&found->rows, &query_.row), {&found->columns, &query_.column}}) {
            if (scale->takesFigures() || given->empty()) {
                continue;
            }
            const auto place = scale->find(*given, Tracer());
            *given =
                place && scale->kind == own::ScaleKind::Choice ? scale->headings[*place].value : "";
        }
    }
}

void RollModel::edit(const std::function<void(own::Query&)>& change) {
    const auto before = dice();
    change(query_);
    if (dice() != before) {
        soFar_.clear();
    }
    mistyped_.reset();
    Q_EMIT touched();
}

own::Query RollModel::nextQuery() const {
    own::Query next{query_.chart, query_.dice};
    if (const own::Chart* found = chart()) {
        next.row = found->rows.takesFigures() ? "" : query_.row;
        next.column = found->columns.takesFigures() ? "" : query_.column;
    }
    return next;
}

void RollModel::finish(const Throw& whole) {
    soFar_.clear();
    mistyped_.reset();
    Q_EMIT thrown(whole);
}

void RollModel::enter(Die die) {
    const auto code = dice();
    if (!code || !lookup()) {
        return;
    }
    soFar_.push_back(die);
    mistyped_.reset();
    if (std::ssize(soFar_) == code->count()) {
        finish({soFar_});
    } else {
        Q_EMIT touched();
    }
}

void RollModel::enterTyped(const std::string& typed) {
    const auto code = dice();
    if (!code || !lookup()) {
        return;
    }
    if (const auto whole = readThrow(*code, typed)) {
        finish(*whole);
    } else {
        mistyped_ = whole.error();
        Q_EMIT touched();
    }
}

void RollModel::roll() {
    if (!lookup()) {
        return;
    }
    const auto code = dice();
    Dice all = code ? code->roll(roller_) : Dice{};
    std::ranges::copy(soFar_, all.begin());
    finish({all});
}

void RollModel::takeBackDie() {
    if (!soFar_.empty()) {
        soFar_.pop_back();
        Q_EMIT touched();
    }
}

Result<own::Reading> RollModel::read(const Throw& thrown, Trace& trace) const {
    ADJ_TRY(const own::Lookup ready, lookup());
    ADJ_TRY(const std::optional<int> total, totalOf(ready, thrown));
    return ready.read(total, Tracer(trace));
}

ResultView::Content RollModel::preview(const std::optional<Throw>& thrown) const {
    using Tone = ResultView::Tone;
    const auto ready = lookup();
    if (!ready) {
        return {Tone::Ready, ready.error().message};
    }
    if (mistyped_) {
        return {Tone::Refusal, "not logged", mistyped_->message};
    }
    const std::string asked = own::queryText(*charts_, query_);
    if (thrown || !ready->dice()) {
        Trace trace;
        const auto reading = read(thrown.value_or(Throw{}), trace);
        return reading ? resultOf(*reading, asked, std::move(trace))
                       : ResultView::Content{Tone::Refusal, "give the dice again",
                                             reading.error().message};
    }
    if (!soFar_.empty()) {
        return {Tone::Ready, asked, "So far " + diceText(soFar_)};
    }
    const auto odds = ready->odds();
    if (chart() == nullptr) {
        return {Tone::Ready, asked,
                fmt::format("From {} to {}", own::readingText(odds.front().outcome),
                            own::readingText(odds.back().outcome))};
    }
    Strings chances;
    for (const auto& [reading, probability] : odds) {
        chances.push_back(
            fmt::format("{} {}", percentText(probability), own::readingText(reading)));
    }
    return {Tone::Ready, asked, join(chances, "  |  "), {own::methodOf(*chart())}};
}

std::vector<PathPoint> RollModel::path(const std::optional<Throw>& thrown) const {
    Trace trace;
    if ((thrown || !dice()) && read(thrown.value_or(Throw{}), trace)) {
        return trace.path;
    }
    return lookup().map(&own::Lookup::settled).value_or(trace.path);
}

} // namespace adjutant::ui

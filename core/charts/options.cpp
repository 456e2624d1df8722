#include "core/charts/options.h"

#include "core/base/numbers.h"
#include "core/charts/participants.h"
#include "core/units/formations.h"

namespace adjutant {

namespace {

/// Reads one option that was given, by the kind of its input.
struct OptionReader {
    const ChartSet& charts;
    const UnitList& board;
    const Options& options;
    const std::string& name;
    Request& request;

    std::string typed() const { return options.get(name).value_or(""); }

    Result<> operator()(const input::Choice& choice) const {
        Strings ids;
        std::ranges::transform(choice.offers(charts), std::back_inserter(ids), &Offer::id);
        std::erase(ids, "");
        ADJ_TRY(const std::string id, charts.labels.pick(name, typed(), ids));
        choice.set(request, id);
        return {};
    }

    Result<> operator()(const input::Count& count) const {
        return options.read(name, count.value(request));
    }

    Result<> operator()(const input::Flag& flag) const {
        return options.read(name, flag.value(request));
    }

    Result<> operator()(const input::Words& /*words*/) const { return {}; }

    Result<> operator()(const input::Public& /*flag*/) const {
        return options.read(name, request.isPublic);
    }

    Result<> operator()(const input::Figure& figure) const { return take(figure.text); }

    Result<> operator()(const input::Number& number) const {
        number.set(request, typed());
        return {};
    }

    Result<> operator()(const input::Text& text) const { return take(text.value); }

    Result<> operator()(const input::WhichDice& dice) const { return take(dice.text); }

    Result<> take(const Bound<std::string>& text) const {
        text(request) = typed();
        return {};
    }

    Result<> operator()(const input::Distance& distance) const {
        if (const std::string doubt = doubtAbout(typed()); !doubt.empty()) {
            return badInput("the {} {}", name, doubt);
        }
        distance.value(request) = parseInches(typed());
        if (!distance.value(request)) {
            return badInput("{} is in inches from 0 to 1000, such as 7 or 10.5, not {}", name,
                            inQuotes(typed()));
        }
        return {};
    }

    Result<> operator()(const input::Units& units) const {
        UnitIds ids;
        for (const auto& unit : options.all(name)) {
            ADJ_TRY(ids.emplace_back(), board.pickUnit(unit));
        }
        request.participants.set(units.part, ids);
        return {};
    }

    Result<> operator()(const input::Formation& /*formation*/) const {
        ADJ_TRY(request.participants.division, pickDivision(board.boardUnits(), typed()));
        return {};
    }

    Result<> operator()(const input::EarlierRound& /*round*/) const {
        int earlier = 0;
        ADJ_CHECK(options.read(name, earlier));
        ADJ_TRY(request, request.chart->requestFor(
                             charts, board,
                             {.kind = Demand::Kind::AtOnce, .calledBy = EntryNumber{earlier}}));
        return {};
    }

    Result<> operator()(const input::Modifiers& modifiers) const {

        const UnitIds& actors = request.participants.actors;
        Picks usual;
        if (modifiers.massed && !actors.empty()) {
            usual[modifiers.massed->modifier] = modifiers.massed->bases(board, actors);
        }
        return request.chart->menuOf(charts, modifiers)
            .read(options.all(name), modifiers.picks(request), usual);
    }
};

} // namespace

std::vector<OptionSpec> optionsOf(const Chart& chart) {
    const Overloaded kindOf{[](const input::Flag&) { return OptionKind::Flag; },
                            [](const input::Public&) { return OptionKind::Flag; },
                            [](const input::Modifiers&) { return OptionKind::Repeatable; },
                            [](const input::Units& units) {
                                return units.several ? OptionKind::Repeatable : OptionKind::Value;
                            },
                            [](const input::Words& words) { return words.kind; },
                            [](const auto&) { return OptionKind::Value; }};
    std::vector<OptionSpec> options;
    for (const Input& each : chart.facts().inputs) {
        if (each.as<input::WhichDice>() == nullptr) {
            options.push_back({each.name, each.help, std::visit(kindOf, each.kind)});
        }
    }
    return options;
}

bool needsGame(const Input& input) {
    return input.as<input::Units>() != nullptr || input.as<input::Formation>() != nullptr ||
           input.as<input::EarlierRound>() != nullptr;
}

Result<Request> applyOptions(const ChartSet& charts, const UnitList& board, Request request,
                             const Options& options) {
    const Chart& chart = *request.chart;
    const auto readEach = [&](const auto& wanted) -> Result<> {
        for (const Input& each : chart.facts().inputs) {
            if (!options.has(each.name) || !wanted(each)) {
                continue;
            }
            if (each.givenBy && request.participants.has(*each.givenBy)) {
                const Names names = namesOf(board, request.participants);
                return badInput("--{} comes from {}; leave it out", each.name,
                                each.givenBy == Part::Actor ? names.actor : names.target);
            }
            ADJ_CHECK(each.read
                          ? each.read(charts, board, options, request)
                          : std::visit(OptionReader{charts, board, options, each.name, request},
                                       each.kind));
        }
        return {};
    };
    const auto isEarlierRound = [](const Input& each) {
        return each.as<input::EarlierRound>() != nullptr;
    };
    ADJ_CHECK(readEach(isEarlierRound));
    const UnitIds actors = request.participants.actors;
    ADJ_CHECK(
        readEach([&](const Input& each) { return needsGame(each) && !isEarlierRound(each); }));
    if (request.participants.actors != actors || (chart.facts().isOwn && actors.empty())) {
        chart.unitsChanged(charts, board, Part::Actor, request);
    }
    ADJ_CHECK(checkParticipants(board, request));
    fillIn(charts, board, request);
    ADJ_CHECK(readEach(std::not_fn(needsGame)));
    return request;
}

} // namespace adjutant

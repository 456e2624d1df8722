#include "core/game/players/appeals.h"

#include "core/charts/own/query.h"
#include "core/charts/own/roll.h"
#include "core/game/commands.h"
#include "core/game/players/player_rolls.h"
#include "core/game/views/view.h"

#include <algorithm>
#include <set>

namespace adjutant {

namespace {

/// Bounds the search, which follows every entry. An appeal is settled within minutes.
constexpr int entriesLookedBack = 1000;

Result<EntryNumber> rollToCorrect(const Game& game, const Seat& seat, const RollRequest& request) {
    const auto number = entrySentAs(game, seat, request.corrects);
    if (!number || !mayBeWrongDie(game, game.entry(*number))) {
        return forbidden("only a die that you tapped, and that still stands, can be put right");
    }
    return *number;
}

bool isOnEmptyCell(const Entry& version) {
    const own::Roll* roll = own::rollOf(version.detail);
    return roll != nullptr && roll->ruled.outcome.as<own::Reading>().row &&
           !roll->ruled.outcome.as<own::Reading>().text;
}

std::string sentenceOf(const Game& game, EntryNumber roll) {
    return viewInForce(game, roll, game.laptop())
        .value_or(EntryView{.sentence = "a secret"})
        .sentence;
}

RightDice diceOf(const Entry& version) {
    return {version.dice,
            version.ruling() == nullptr ? std::nullopt : version.ruling()->request.total};
}

/// A later amendment that keeps the dice, as when hits are shared, is no answer.
bool isAnswered(const Game& game, const Entry& note, const Entry& version) {
    const Entry* asked = &game.entry(*note.refersTo);
    for (int number = toInt(asked->number); number < toInt(note.number); ++number) {
        if (const Entry& each = game.entry(EntryNumber{number});
            each.replacesAnother() && each.refersTo == note.refersTo &&
            game.standing(each.number).counts()) {
            asked = &each;
        }
    }
    return version.number > note.number &&
           (version.kind == EntryKind::Overrule || diceOf(version) != diceOf(*asked));
}

} // namespace

std::string rightDiceText(const RightDice& right) {
    Strings faces;
    std::ranges::transform(right.dice, std::back_inserter(faces),
                           [](Die die) { return std::to_string(die.face); });
    return right.total ? std::to_string(*right.total) : listed(faces);
}

bool mayBeWrongDie(const Game& game, const Entry& roll) {
    return roll.sender && roll.sender->byHand && game.standing(roll.number).counts();
}

Result<Form> wrongDieForm(const Game& game, const Seat& seat, const RollRequest& request) {
    ADJ_TRY(const EntryNumber roll, rollToCorrect(game, seat, request));
    ADJ_TRY(Form form, rollsOn(game, game.entry(roll).chart)
                           .rethrow(game, seat, roll, request.dice.value_or(Dice{})));
    for (FormFace& face : form.faces) {
        face.preview = {};
    }
    form.detail = fmt::format("You gave {}. Tap what the dice really showed{}.",
                              rightDiceText(diceOf(game.inForce(roll))),
                              game.hasUmpire() ? ", and the umpire is asked to put it right" : "");
    return form;
}

Result<Entry> wrongDieEntry(const Game& game, const Seat& seat, const RollRequest& request) {
    ADJ_TRY(const EntryNumber roll, rollToCorrect(game, seat, request));
    RightDice right{request.dice.value_or(Dice{})};
    if (request.options.has("total")) {
        ADJ_CHECK(request.options.read("total", right.total.emplace()));
    }
    if (right == diceOf(game.inForce(roll))) {
        return badInput("that is what was logged");
    }
    // The form knows no more than the player does, so its refusal tells no secret.
    RollRequest beforeLast = request;
    beforeLast.dice = Dice(right.dice.begin(), right.dice.end() - (right.dice.empty() ? 0 : 1));
    ADJ_TRY(const Form form, wrongDieForm(game, seat, beforeLast));
    if (right.dice.empty() != right.total.has_value() ||
        std::ranges::none_of(form.faces, [&](const FormFace& face) {
            return face.last && face.isTotal == right.total.has_value() &&
                   face.die == (right.total ? Die{*right.total} : right.dice.back());
        })) {
        return badInput("give all the dice of that roll");
    }
    return Entry{
        .kind = EntryKind::Note,
        .refersTo = roll,
        .text = game.hasUmpire() ? fmt::format("the dice of entry {} should be {}", toInt(roll),
                                               rightDiceText(right))
                                 : fmt::format("a wrong die was tapped in entry {}", toInt(roll)),
        .audience = game.hasUmpire() ? Audience{Scope::Side, seat.side} : Audience{},
        .sender =
            Sender{.side = seat.side, .player = seat.player, .id = request.id, .right = right}};
}

std::vector<Appeal> appealsIn(const Game& game) {
    std::vector<Appeal> appeals;
    std::set<EntryNumber> noted;
    for (int number = game.size(); number > std::max(0, game.size() - entriesLookedBack);
         --number) {
        const Entry& entry = game.entry(EntryNumber{number});
        if (!entry.sender) {
            continue;
        }
        const auto& right = entry.sender->right;
        const EntryNumber roll = right ? entry.refersTo.value_or(entry.number) : entry.number;
        // Only the player's last word on a roll counts.
        if ((right && !noted.insert(roll).second) || !game.standing(entry.number).counts() ||
            !game.standing(roll).counts()) {
            continue;
        }
        const Entry& version = game.inForce(roll);
        if (right && !isAnswered(game, entry, version)) {
            appeals.push_back(
                {roll, entry.number,
                 !game.hasUmpire()
                     ? fmt::format("{} tapped a wrong die in entry {}, which could not be amended "
                                   "by itself",
                                   entry.sender->name(), toInt(roll))
                     : fmt::format("{} rolled {}, not {}. Entry {} was: {}", entry.sender->name(),
                                   rightDiceText(*right), rightDiceText(diceOf(version)),
                                   toInt(roll), sentenceOf(game, roll))});
        } else if (!right && isOnEmptyCell(version)) {
            appeals.push_back(
                {roll, std::nullopt,
                 fmt::format("The roll of {} landed on an empty cell. Entry {} is: {}",
                             entry.sender->name(), toInt(roll), sentenceOf(game, roll))});
        }
    }
    std::ranges::reverse(appeals);
    return appeals;
}

Result<std::vector<Command>> grant(const Game& game, const Appeal& appeal) {
    return rollsOn(game, game.entry(appeal.roll).chart)
        .withDice(game, appeal.roll, game.entry(appeal.note.value()).sender->right.value());
}

std::vector<Entry> grantedAtOnce(const Game& game, const Entry& note) {
    Game ahead = game.with(note);
    std::vector<Entry> entries;
    for (const Command& command : grant(ahead, {note.refersTo.value(), EntryNumber{ahead.size()}})
                                      .value_or(std::vector<Command>{})) {
        const auto draft = command(ahead);
        if (!draft) {
            return {};
        }
        std::vector<Entry> drafts = followersOf(ahead, *draft);
        drafts.insert(drafts.begin(), *draft);
        for (Entry& each : drafts) {
            each.text = entries.empty() ? "the wrong die was tapped" : each.text;
            ahead.addDraft(entries.emplace_back(std::move(each)));
        }
    }
    return entries;
}

} // namespace adjutant

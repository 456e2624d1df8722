#include "tests/ui/jobs.h"

#include "core/charts/participants.h"
#include "core/game/commands.h"
#include "core/rules/republic/play/unit_commands.h"
#include "tests/support/campaigns.h"
#include "tests/support/whole_games.h"

namespace adjutant::test {

namespace {

void name(const Player& player, const QString& letters, const QString& key = "Return") {
    player.press("F3");
    player.type(letters);
    player.press(key);
}

void range(const Player& player, const QString& inches) {
    player.type("r" + inches);
    player.press("Return");
}

void clickAll(const Player& player, const QStringList& units) {
    for (const QString& unit : units) {
        player.clickUnit(unit, unit == units.front() ? Qt::NoModifier : Qt::ShiftModifier);
    }
}

void shoot(const Player& player, const QStringList& batteries, const QString& target, int die) {
    clickAll(player, batteries);
    player.clickUnit(target);
    player.clickInches(7);
    player.die(die);
}

std::vector<Job> firing() {
    constexpr int phase = 2;
    // An M Rifle at 7 inches starts on 2M. One cell left is 2M, two are 3M, and three 3M 1B.
    return {{"A named battery fires on a named unit",
             4,
             phase,
             {},
             [](const Player& player) { shoot(player, {"Hall's Battery"}, "Archer", 5); },
             [](const Player& player) {
                 name(player, "hal");
                 name(player, "arc");
                 range(player, "7");
                 player.type("5");
             },
             "Archer is shaken"},
            {"The same battery's next base, same target", 1, phase,
             [](const Player& player) { shoot(player, {"Reynolds"}, "Lane", 5); },
             [](const Player& player) { player.die(5); },
             [](const Player& player) { player.type("5"); }, "Lane is demoralized"},
            {"Three batteries fire jointly",
             6,
             phase,
             {},
             [](const Player& player) {
                 shoot(player, {"Hall's Battery", "Cooper", "Wheeler"}, "Lane", 5);
             },
             [](const Player& player) {
                 name(player, "hal");
                 name(player, "coo", "Shift+Return");
                 name(player, "whe", "Shift+Return");
                 name(player, "lan");
                 range(player, "7");
                 player.type("5");
             },
             "Lane is shaken and loses one base"},
            {"A skirmish attack on a named unit",
             3,
             phase,
             {},
             [](const Player& player) {
                 player.clickUnit("Paul");
                 player.clickUnit("Lane");
                 player.die(8);
             },
             [](const Player& player) {
                 name(player, "pau");
                 name(player, "lan");
                 player.type("8");
             },
             "Lane is unformed"},
            {"Put a forgotten modifier right, three rolls later", 4, phase,
             [](const Player& player) {
                 shoot(player, {"Hall's Battery"}, "Doles", 9);
                 for (const char* battery : {"Cooper", "Wheeler", "Calef"}) {
                     shoot(player, {battery}, battery == QString("Calef") ? "Perrin" : "Lane", 1);
                 }
             },
             [](const Player& player) {
                 player.clickRow("Turn history", "→ Doles");
                 player.press("F2");
                 player.click("Deep target");
                 player.click("Amend (Space)");
             },
             [](const Player& player) {
                 for (const char* key :
                      {"F9", "Down", "Down", "Down", "F2", "D", "Space", "Return", "Space"}) {
                     player.press(key);
                 }
             },
             "Doles is shaken"},
            {"A shot with no units at all",
             3,
             phase,
             {},
             [](const Player& player) {
                 player.click("Gun: M Rifle");
                 player.clickInches(7);
                 player.die(10);
             },
             [](const Player& player) {
                 player.type("g");
                 player.press("Right");
                 range(player, "7");
                 player.type("0");
             },
             "3 morale hits"}};
}

Game sevenAgainstFive() {
    std::string forces =
        "power,name,infantry,strategic,tactical\nFrance,Soult,,3,3\nAustria,Mack,,1,2\n";
    for (const char* corps : {"Alps", "Berg", "Cleves", "Doubs", "Elbe", "Finistere", "Gard"}) {
        forces += fmt::format("France,{},10\n", corps);
    }
    for (const char* corps : {"Hungary", "Istria", "Krain", "Linz", "Tyrol"}) {
        forces += fmt::format("Austria,{},10\n", corps);
    }
    return campaignGame(forces);
}

std::vector<Job> campaignJobs() {
    static const QStringList everyone{"Soult",  "Alps",      "Berg", "Cleves", "Doubs",
                                      "Elbe",   "Finistere", "Gard", "Mack",   "Hungary",
                                      "Istria", "Krain",     "Linz", "Tyrol"};
    const auto byMouse = [](const QStringList& units) {
        return [units](const Player& player) {
            for (const QString& unit : units) {
                player.clickRow("Armies", unit);
            }
            player.click("Terrain: Forest");
            player.click("Begin");
        };
    };
    const auto byKeys = [](const QStringList& units) {
        return [units](const Player& player) {
            for (const QString& unit : units) {
                name(player, unit.left(3).toLower());
            }
            for (const char* key : {"T", "Right", "Right", "Return", "Return"}) {
                player.press(key);
            }
        };
    };
    const auto fight = [](const Player& player) {
        for (const QString& unit : everyone) {
            player.clickRow("Armies", unit);
        }
        player.clickCell("Tactics table", {"tactics", "assault/counterattack", "attacker-tables"});
        player.click("Fight this pair openly");
        player.type("111111");
    };
    // At -1 a 1 costs the French nothing. The Austrians lose 0, 5% of 70 and 5% of 70: 8.
    return {{"Seven corps against five are set up",
             16,
             0,
             {},
             byMouse(everyone),
             byKeys(everyone),
             "70 factors at morale 4.0 against 50",
             sevenAgainstFive},
            {"The same armies fight again", 4, 0, fight, byMouse({"Soult", "Mack"}),
             byKeys({"Soult", "Mack"}), "70 factors at morale 4.0 against 42", sevenAgainstFive},
            // A 5 in round 1 is 10% of 70.
            {"Put right the first die of a battle", 4, 0, fight,
             [](const Player& player) {
                 player.clickCell("Rounds", {"rounds", "1", "2"});
                 player.die(5);
             },
             [](const Player& player) {
                 for (const char* key : {"R", "Down", "Right", "Right", "Space", "5"}) {
                     player.press(key);
                 }
             },
             "Austria has lost 15", sevenAgainstFive}};
}

/// On the chart that the game opens with, or else on `tab`.
Job ofOwnGame(const std::string& title, int mostActions, const std::string& game,
              const QString& tab, const QStringList& units, const QString& dice,
              const QString& result) {
    return {title,
            mostActions,
            0,
            [tab](const Player& player) { player.open(tab); },
            [units, dice](const Player& player) {
                for (const QString& unit : units) {
                    player.clickUnit(unit);
                }
                for (const QChar face : dice) {
                    face == ' ' ? player.click("Roll") : player.die(face.digitValue());
                }
            },
            [units, dice](const Player& player) {
                for (const QString& unit : units) {
                    name(player, unit.left(5));
                }
                player.type(dice);
            },
            result,
            [game] { return caseGame(game); }};
}

std::vector<Job> ofOwnGames() {
    // 13 against 8 is 3:2, and a 4 with 1 for armour is D1.
    return {ofOwnGame("Two stacks of two on an odds table", 5, "river-line", "Combat",
                      {"1st Tank", "5th Rifle", "Bridge Guard", "2nd Jaeger"}, "4",
                      "Bridge Guard loses 1 step"),
            ofOwnGame("An opposed melee, with its look-up", 4, "shield-wall", "Melee",
                      {"Clansmen", "Town Levy"}, "53", "Town Levy is lost"),
            ofOwnGame("Shoot, save and test, with real dice", 6, "volley", "Shooting",
                      {"Grenadiers", "Militia"}, "3234", "Militia retires one move"),
            ofOwnGame("The same with the app's dice", 3, "volley", "Shooting",
                      {"Grenadiers", "Militia"}, " ", "Shooting by Grenadiers against Militia")};
}

} // namespace

std::vector<Job> umpiresJobs() {
    std::vector<Job> jobs = firing();
    std::ranges::move(ofOwnGames(), std::back_inserter(jobs));
    // 7 + 1 for veterans, against 5 - 1 for green troops and - 2 for rattled: a difference of 6.
    jobs.insert(
        jobs.end(),
        {{"Two units assault two, first round",
          7,
          3,
          {},
          [](const Player& player) {
              clickAll(player, {"Meredith", "Cutler"});
              clickAll(player, {"Davis", "Pettigrew"});
              player.die(7);
              player.die(5);
          },
          [](const Player& player) {
              name(player, "mere");
              name(player, "cut", "Shift+Return");
              name(player, "dav");
              name(player, "pet", "Shift+Return");
              player.type("75");
          },
          "Davis panics and must retreat"},
         {"A brigade's maneuver roll",
          2,
          1,
          {},
          [](const Player& player) {
              player.clickUnit("Biddle");
              player.die(2);
          },
          [](const Player& player) {
              name(player, "bid");
              player.type("2");
          },
          "Biddle may only pull back"},
         {"The next brigade's maneuver roll", 1, 1, [](const Player& player) { player.die(9); },
          [](const Player& player) { player.die(9); },
          [](const Player& player) { player.type("9"); }, "Cutler may do as it likes"},
         {"A rally",
          2,
          0,
          {},
          [](const Player& player) {
              player.clickUnit("Baxter");
              player.die(10);
          },
          [](const Player& player) {
              name(player, "bax");
              player.type("0");
          },
          "Baxter rallies, and is formed"},
         {"Maneuver for a whole side, with the app's dice",
          2,
          1,
          {},
          [](const Player& player) { player.click("Roll for the whole side"); },
          [](const Player& player) {
              player.type("r");
              player.press("Return");
          },
          "held back"}});
    std::ranges::move(campaignJobs(), std::back_inserter(jobs));
    return jobs;
}

void keepAMonthsBooks(const Player& player) {
    const std::vector<std::pair<QString, QString>> corps{
        {"I Corps", "France"},   {"III Corps", "France"}, {"IV Corps", "France"},
        {"Guard", "France"},     {"V Corps", "France"},   {"Bavarians", "France"},
        {"I Corps", "Austria"},  {"II Corps", "Austria"}, {"III Corps", "Austria"},
        {"IV Corps", "Austria"}, {"I Corps", "Russia"},   {"II Corps", "Russia"}};
    const auto change = [&](const std::pair<QString, QString>& unit, const QString& phrase) {
        player.clickNumberOf(unit.first, unit.second);
        player.say(phrase);
    };
    for (std::size_t i = 0; i < corps.size(); ++i) {
        change(corps[i], i == 0 ? "-1\tForaging" : "-1");
    }
    for (std::size_t i = 0; i < 8; ++i) {
        change(corps[i], i == 0 ? "+2 inf\tRecruits" : "+2 inf");
    }
    for (const std::size_t i : {1, 2, 7, 8}) {
        change(corps[i], i == 1 ? "3 to I Corps\tDrafts" : "3 to I Corps");
    }
    for (const QString power : {"France", "Austria", "Russia", "Britain"}) {
        change({power, power}, power == "France" ? "+1\tDiplomacy" : "-1");
    }
}

Game sixtyUnits(int phases) {
    Game game = rosterGame("sixty-units.csv");
    using republic::Morale;
    for (const auto& unit : {std::pair("Cutler", Morale::Unformed),
                             {"Baxter", Morale::Rattled},
                             {"Stone", Morale::Shaken},
                             {"Archer", Morale::Unformed},
                             {"Davis", Morale::Rattled},
                             {"Iverson", Morale::Demoralized}}) {
        need(append(game, [&](const Game& now) {
            return republic::setStateEntry(
                now, need(now.board().pickUnit(unit.first)),
                [&](republic::Condition& state) { state.morale = unit.second; }, "");
        }));
    }
    nextPhases(game, phases);
    return game;
}

JobDone doJob(const Job& job, const std::function<void(const Player&)>& way) {
    const Player player(job.game ? job.game() : sixtyUnits(std::max(0, job.phases - 1)));
    if (job.phases > 0) {
        player.press("F5");
    }
    if (job.prepare) {
        job.prepare(player);
    }
    const int before = player.actions();
    way(player);
    player.shoot("job-" + asText(asId(job.name)).remove(QRegularExpression("[^a-z-]")));
    return {player.actions() - before, player.result()};
}

} // namespace adjutant::test
